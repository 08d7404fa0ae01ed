"""Everything about a hand that all players can see."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

from rummy500.rules.model.cards import Cards
from rummy500.rules.model.errors import illegal
from rummy500.rules.model.melds import Meld
from rummy500.rules.model.moves import DISCARDS, DRAW, Move
from rummy500.rules.model.rule_set import SEATS, Rules
from rummy500.rules.play.layoffs import Layoffs, fitting, layoffs_on
from rummy500.text.sentences import say

Phase = Literal["draw", "play", "hand_over", "game_over"]
Ending = Literal["out", "stock", "stalemate"]

IDLE_ROUNDS = 10

_T = TypeVar("_T")
_new_tuple = tuple.__new__


def replaced(values: tuple[_T, ...], index: int, value: _T) -> tuple[_T, ...]:
    changed = [*values]
    changed[index] = value
    return (*changed,)


def dealer_of(hand_number: int, players: int) -> int:
    """The last seat deals first, so that seat 0 begins."""
    return (hand_number - 2) % players


class Step(NamedTuple):
    """A move as everyone saw it."""

    seat: int
    move: Move
    taken: Cards = ()  # what a take picked up, deepest first


@lru_cache(maxsize=8192)
def plain_step(seat: int, move: Move) -> Step:
    """A move that puts cards down. The same few keep coming, and finding one is quicker than making it."""
    return Step(seat, move)


# By seat, for the commonest moves.
DRAW_STEPS = [Step(seat, DRAW) for seat in range(SEATS[-1])]
DISCARD_STEPS = [{card: Step(seat, move) for card, move in DISCARDS.items()} for seat in range(SEATS[-1])]


class Board(NamedTuple):
    rules: Rules
    hand_number: int
    totals: tuple[int, ...]
    playoff: bool  # the target was reached with a tie, so the next clear lead wins
    known: tuple[Cards, ...]
    pile: Cards
    melds: tuple[Meld, ...] = ()
    melded: frozenset[int] = frozenset()  # seats that have started a meld
    mover: int = 0  # whose turn it is, or was when the hand ended
    phase: Phase = "draw"
    owed: str | None = None
    kept: str | None = None  # a free top card, which may not go straight back
    idle_turns: int = 0
    history: tuple[Step, ...] = ()
    ending: Ending | None = None
    winners: tuple[int, ...] = ()
    # These two follow from `melds`. They are kept because every move needs them and few change them.
    layoffs: tuple[Layoffs, ...] = ()
    fits: int = 0
    unopened: tuple[int, ...] = ()  # under `opening`, the points that each seat has yet to put down

    @property
    def players(self) -> int:
        return len(self.totals)

    @property
    def dealer(self) -> int:
        return dealer_of(self.hand_number, self.players)

    @property
    def turn(self) -> int | None:
        return None if self.ending else self.mover

    @property
    def may_lay_off(self) -> bool:
        return not self.rules.meld_before_layoff or self.mover in self.melded

    def may_lay_off_for(self, seat: int) -> bool:
        return not self.rules.meld_before_layoff or seat in self.melded

    @property
    def missing(self) -> int:
        """The points still missing from the mover's opening."""
        return self.missing_for(self.mover)

    def missing_for(self, seat: int) -> int:
        return self.unopened[seat] if self.unopened else 0

    @property
    def must_open(self) -> bool:
        """Whether the mover has begun an opening, or owes a card, and so must reach it in this turn."""
        return self.missing > 0 and (self.owed is not None or self.missing < self.rules.opening)

    def meld(self, number: int) -> Meld:
        if not 1 <= number <= len(self.melds):
            raise illegal(say("There is no meld {number} on the table.", number=number))
        return self.melds[number - 1]

    def with_meld(self, step: Step, meld: Meld) -> "Board":
        """The board after a call or a swap, which changes one meld and leaves the turn as it is."""
        changed = self.after(step, "play", self.known, self.pile, 0, self.owed, self.kept, meld)
        return changed._replace(phase=self.phase)

    def after(
        self,
        step: Step,
        phase: Phase,
        known: tuple[Cards, ...],
        pile: Cards,
        idle_turns: int,
        owed: str | None = None,
        kept: str | None = None,
        meld: Meld | None = None,
    ) -> "Board":
        """The board after a move, with the meld that it started or grew. `_replace` would be far slower."""
        # The slice is a plain tuple, which unpacks faster than a named one.
        (
            rules, hand, totals, playoff, _, _, melds, melded, mover,
            _, _, _, _, history, _, _, layoffs, fits, unopened,
        ) = self[:]  # fmt: skip
        if phase == "draw":
            mover = (mover + 1) % len(totals)
        elif meld and (number := step.move.number):
            melds = replaced(melds, number - 1, meld)
            layoffs = replaced(layoffs, number - 1, layoffs_on(number, meld.cards, rules.shapes))
            fits = fitting(layoffs)
        elif meld:
            melds += (meld,)
            layoffs += (layoffs_on(len(melds), meld.cards, rules.shapes),)
            fits |= layoffs[-1][0]
            melded |= {mover}
        history += (step,)
        fields = (
            rules, hand, totals, playoff, known, pile, melds, melded, mover,
            phase, owed, kept, idle_turns, history, None, (), layoffs, fits, unopened,
        )  # fmt: skip
        return _new_tuple(Board, fields)
