"""Everything about a hand that all players can see."""

from typing import Literal, NamedTuple

from rummy500.rules.cards import Cards
from rummy500.rules.melds import Meld
from rummy500.rules.moves import Move
from rummy500.rules.switches import Rules

Phase = Literal["draw", "play", "hand_over", "game_over"]
Ending = Literal["out", "stock", "stalemate"]

IDLE_ROUNDS = 10


class Step(NamedTuple):
    """A move as everyone saw it."""

    seat: int
    move: Move
    taken: Cards = ()  # what a take picked up, deepest first


class Board(NamedTuple):
    rules: Rules
    hand_number: int
    totals: tuple[int, ...]
    playoff: bool  # the target was reached with a tie, so the next clear lead wins
    known: tuple[Cards, ...]
    pile: Cards
    melds: tuple[Meld, ...] = ()
    opened: frozenset[int] = frozenset()  # seats that have started a meld
    mover: int = 0  # whose turn it is, or was when the hand ended
    phase: Phase = "draw"
    owed: str | None = None
    kept: str | None = None  # a free top card, which may not go straight back
    idle_turns: int = 0
    history: tuple[Step, ...] = ()
    ending: Ending | None = None
    winners: tuple[int, ...] = ()

    @property
    def players(self) -> int:
        return len(self.totals)

    @property
    def dealer(self) -> int:
        return (self.hand_number - 2) % self.players

    @property
    def turn(self) -> int | None:
        return None if self.ending else self.mover

    @property
    def may_lay_off(self) -> bool:
        return not self.rules.meld_before_layoff or self.mover in self.opened
