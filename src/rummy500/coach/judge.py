"""Judges with Hard's network and look-ahead."""

from collections.abc import Sequence
from operator import sub
from statistics import fmean
from typing import Literal, NamedTuple

from rummy500.bots.hard import Hard, seed_for
from rummy500.bots.kernel.layout import DRAWING, LEAD, OVER, PLAYING, WORTH, State
from rummy500.bots.kernel.search import Samples, Search, mean_and_noise
from rummy500.bots.kernel.translate import bag_of, game_in, state_of
from rummy500.coach.choices import Choice, choice_of, distinct
from rummy500.coach.stories import Story, last_stories
from rummy500.rules.model.cards import Cards, mask_of
from rummy500.rules.model.game import Game
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View

# Network evaluations. They never depend on how much else there is to judge, so neither do the verdicts.
_RACE, _EACH_VALUE, _EACH_STORY, _EACH_WHOLE_STORY, _NO_LIMIT = 12_000, 6_000, 14_000, 28_000, 10**9
_WORLDS, _FEWEST_FOR_VALUES, _FEWEST_FOR_STORIES = 300, 16, 48
_TWO_MORE_TURNS = {"draw": 5, "play": 4}  # in the seat's own decisions
_TO_THE_END = 1000
_SMALLEST_MISTAKE = 2.0  # points; below this the network's own errors could decide


class Value(NamedTuple):
    """Of a choice, beside the first of those that were weighed with it."""

    lead: float  # that the seat can expect from the hand
    standing: Literal["better", "equal", "worse"]
    loss: float
    noise: float
    points: float  # lost in this hand's score, whatever the loss is counted in
    for_the_game: bool = False  # the loss is in the chance of winning, not in this hand's score


class Judge:
    """Any method may raise KernelError."""

    def __init__(self, seed: int = 0) -> None:
        # Values and stories each get fresh worlds, since those that picked a winner would flatter it.
        self._race_seed, self._value_seed, self._story_seed = range(3 * seed, 3 * seed + 3)

    def move(self, view: View) -> Move:
        return Hard(self._race_seed).choose(view)

    def shortlist(self, view: View, most: int) -> list[Choice]:
        return distinct(choice_of(view, option.moves) for option in Search(view, 0).options(most))

    def challenger(self, view: View, played: Choice) -> Choice:
        """The choice most likely to beat the one played, which it may be itself."""
        if self.shortlist(view, 1)[0].outcome == played.outcome:
            return played
        search = Search(view, seed_for(view, self._race_seed))
        return choice_of(view, search.best(_RACE, whole_turn=True).moves)

    def weigh(self, view: View, choices: Sequence[Choice]) -> list[Value]:
        samples = _sampled(view, choices, self._value_seed, _EACH_VALUE, _FEWEST_FOR_VALUES)
        return [_value(samples[0], own) for own in samples]

    def weigh_in(self, view: View, choices: Sequence[Choice], worlds: int) -> list[Value]:
        """As `weigh`, in so many worlds whatever they cost."""
        search = Search(view, seed_for(view, self._value_seed))
        samples = search.sample([_position_after(each, search.state) for each in choices], worlds, _NO_LIMIT)
        return [_value(samples[0], own) for own in samples]

    def stories(self, view: View, choices: Sequence[Choice], to_the_end: bool = False) -> list[list[Story]]:
        depth, budget = (
            (_TO_THE_END, _EACH_WHOLE_STORY) if to_the_end else (_TWO_MORE_TURNS[view.phase], _EACH_STORY)
        )
        return last_stories(
            view, _sampled(view, choices, self._story_seed, budget, _FEWEST_FOR_STORIES, depth)
        )

    def guesses(self, view: View, count: int) -> list[Game]:
        """Deals of the hidden cards that fit how the others have played."""
        return [
            game_in(world, view) for world in Search(view, seed_for(view, self._story_seed)).worlds(count)
        ]

    def expected_lead(self, view: View) -> float:
        search = _for_points(view)
        return (
            search.best_worths([search.state])[0] if view.turn == view.seat else search.glance(search.state)
        )

    def worth_of_deal(self, view: View) -> float:
        """What the seat's cards promise it, give or take a constant."""
        search = _for_points(view)
        search.state.mover, search.state.phase = view.seat, DRAWING
        return search.best_worths([search.state])[0]

    def worth_of_draws(self, view: View, cards: Cards) -> list[float]:
        search, positions = _for_points(view), []
        state = search.state
        state.phase, state.stock_size = PLAYING, view.stock_size - 1
        state.passed[view.seat], state.idle_turns = mask_of(view.board.pile), 0
        for card in cards:
            state.hands[view.seat], state.hand_twins[view.seat] = bag_of((*view.hand, card))
            positions.append(State.from_buffer_copy(state))
        return search.best_worths(positions)


def _for_points(view: View) -> Search:
    search = Search(view, 0)
    search.state.endgame = False
    return search


def _position_after(choice: Choice, start: State) -> State:
    position = state_of(choice.after)
    position.endgame = start.endgame  # or a play that nears the target would be weighed on another scale
    if choice.ends_the_hand:
        position.phase, position.mover = OVER, start.mover
    return position


def _sampled(
    view: View, choices: Sequence[Choice], seed: int, budget: int, fewest: int, depth: int = 0
) -> list[Samples]:
    search = Search(view, seed_for(view, seed))
    positions = [_position_after(choice, search.state) for choice in choices]
    samples = search.sample(positions, _WORLDS, budget * len(choices), depth)
    return samples if len(samples[0][LEAD]) >= fewest else search.sample(positions, fewest, _NO_LIMIT, depth)


def _value(first: Samples, own: Samples) -> Value:
    gaps = {side: mean_and_noise(list(map(sub, first[side], own[side]))) for side in (LEAD, WORTH)}
    lead, (gap, doubt) = fmean(own[LEAD]), gaps[WORTH]
    if gap > doubt:
        for side, (loss, noise) in gaps.items():
            if loss > max(noise, _SMALLEST_MISTAKE):
                return Value(lead, "worse", loss, noise, gaps[LEAD][0], side == WORTH)
    return Value(
        lead, "better" if -gap > max(doubt, _SMALLEST_MISTAKE) else "equal", *gaps[LEAD], gaps[LEAD][0]
    )
