"""Two choices, each played on for a few turns in one guess at the hidden cards. It gets only a view."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rummy500.bots.kernel.search import Search
from rummy500.bots.player import opponents
from rummy500.coach.choices import Choice
from rummy500.coach.judge import Judge
from rummy500.coach.sentences import Fact
from rummy500.rules.model.cards import face_of
from rummy500.rules.model.game import Game, board_of, hands_of
from rummy500.rules.model.view import View
from rummy500.rules.play.scoring import held_points, table_points

_GUESSES = 14
_OWN_TURNS, _OWN_TURNS_OF_A_SLOW_IDEA = 2, 4  # after the choice
_MOST_TURNS = 12
# The reasons that promise a card to the seat after the better choice, or to an opponent after the other.
_MINE = ("keeps", "scores_later", "takes_later", "comes", "take_waits", "play_waits")
_THEIRS = ("feeds", "opens_layoff", "loses_card")

Line = list[Game]  # every position, from the one before the choice


class _Try(NamedTuple):
    lines: tuple[Line, Line]
    shows_it: bool
    gap: float


def both_ways(view: View, better: Choice, other: Choice, facts: Sequence[Fact]) -> tuple[Line, Line]:
    """Of the guesses that show the reason, the one with the middling result. Raises KernelError."""
    promise = next((fact for fact in facts if fact["kind"] in _MINE + _THEIRS), None)
    turns = _OWN_TURNS_OF_A_SLOW_IDEA if promise and promise.get("when") == "end" else _OWN_TURNS
    tries = []
    for guess in Judge().guesses(view, _GUESSES):
        good, bad = (_played_on(guess, view.seat, choice, turns) for choice in (better, other))
        shown_at = _when_shown(view, promise, good, bad) if promise else None
        if shown_at is not None:
            good, bad = (_until_turn(line, shown_at) for line in (good, bad))
        tries.append(_Try((good, bad), shown_at is not None, _standing(view, good) - _standing(view, bad)))
    fitting = max((each.shows_it, each.gap > 0) for each in tries)
    kept = sorted(
        (each for each in tries if (each.shows_it, each.gap > 0) == fitting), key=lambda each: each.gap
    )
    return kept[(len(kept) - 1) // 2].lines


def _played_on(guess: Game, seat: int, choice: Choice, own_turns: int) -> Line:
    """Each seat goes by Hard's judgement at a glance, on what it can see. The others hold no play back."""
    line, moves, turns = [guess], list(choice.moves), 0
    while True:
        mover = line[-1].turn
        for move in moves:
            line.append(line[-1].play(move))
        game = line[-1]
        turns, own_turns = turns + (game.turn != mover), own_turns - (game.turn != mover == seat)
        if game.turn is None or own_turns < 0 or turns >= _MOST_TURNS:
            return line
        search = Search(game.view(game.turn), 0)
        search.state.eager = (game.turn != seat) << game.turn
        moves = search.options(1)[0].moves


def _turn_numbers(line: Line) -> list[int]:
    """For each position after the first, the turn in which it arose."""
    numbers = [0]
    for before, game in pairwise(line[:-1]):
        numbers.append(numbers[-1] + (game.turn != before.turn))
    return numbers


def _until_turn(line: Line, last: int) -> Line:
    return line[: 1 + sum(number <= max(1, last) for number in _turn_numbers(line))]


def _when_shown(view: View, promise: Fact, good: Line, bad: Line) -> int | None:
    line, seats = (good, [view.seat]) if promise["kind"] in _MINE else (bad, opponents(view))
    for number, game in zip(_turn_numbers(line), line[1:], strict=True):
        seat, move, _ = board_of(game).history[-1]
        if seat in seats and move.kind != "discard" and promise["card"] in map(face_of, move.cards):
            return number
    return None


def _standing(view: View, line: Line) -> float:
    """As a player would count it: the points put down, less those that the end of the hand catches."""
    board = board_of(line[-1])
    caught = [held_points(view.rules, hand) * bool(board.ending) for hand in hands_of(line[-1])]
    scores, rivals = (
        [down - lost for down, lost in zip(table_points(board), caught, strict=True)],
        opponents(view),
    )
    return scores[view.seat] - sum(scores[seat] for seat in rivals) / len(rivals)
