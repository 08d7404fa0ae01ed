"""A game as it is kept and shared."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import pairwise
from types import MappingProxyType
from typing import TypeVar

from rummy500.rules.model.fingerprints import fingerprint
from rummy500.rules.model.game import Game, board_of, deal, deal_next, origin_of
from rummy500.rules.model.rule_set import Rules, check_seats
from rummy500.rules.play.scoring import leaders
from rummy500.rules.records.errors import RecordError
from rummy500.rules.records.hands import RecordedHand, check_form, fault, played_through, results_of
from rummy500.rules.records.reading import TAG_NAME, read_fields
from rummy500.rules.records.text import check_value
from rummy500.rules.records.turns import with_caller
from rummy500.rules.records.writing import written

_Item = TypeVar("_Item")


@dataclass(frozen=True, slots=True)
class Record:
    """Rules, players, and each hand's deck and moves. `str(record)` is its text."""

    rules: Rules
    players: tuple[str, ...]
    hands: tuple[RecordedHand, ...] = ()
    _: KW_ONLY
    tags: Mapping[str, str] = field(default_factory=dict, hash=False)
    resigned: tuple[int, ...] = ()
    first_hand: int = 1
    carried: tuple[int, ...] = ()  # the totals before the first hand; zeros if left out
    playoff: bool = False  # a tie at the target came before the first hand
    _lines: Mapping[str, int] = field(default_factory=dict, repr=False, compare=False)

    def __post_init__(self) -> None:
        carried = tuple(self.carried) or (0,) * len(self.players)
        object.__setattr__(self, "players", tuple(self.players))
        object.__setattr__(self, "hands", tuple(self.hands))
        object.__setattr__(self, "tags", MappingProxyType(dict(self.tags)))
        object.__setattr__(self, "resigned", tuple(sorted(set(self.resigned))))
        object.__setattr__(self, "carried", carried)
        object.__setattr__(self, "playoff", self.playoff or max(carried, default=0) >= self.rules.target)
        self._check_heading()
        for number, hand in enumerate(self.hands, self.first_hand):
            check_form(hand, number, self.rules, len(self.players))

    @classmethod
    def read(cls, data: bytes | str) -> "Record":
        """Reads a record's bytes or text. Only `replay` checks that its moves are legal."""
        return cls(**read_fields(data))

    @classmethod
    def from_games(
        cls, games: Iterable[Game], players: Sequence[str], tags: Mapping[str, str] | None = None
    ) -> "Record":
        """The record of hands that follow one another, each given as its last position."""
        games, players = _listed(games, Game, "games"), _listed(players, str, "names as text")
        try:
            tags = dict(tags or {})
        except (TypeError, ValueError):
            raise RecordError(f"Give the tags as a dict, not as {type(tags).__name__}.") from None
        if not games or not all(origin_of(game).deck for game in games):
            raise RecordError("A record needs at least one game, dealt by Game.new and not set up.")
        board, origin = board_of(games[0]), origin_of(games[0])
        if len(players) != board.players:
            raise RecordError(f"A game of {board.players} needs {board.players} names, not {len(players)}.")
        for before, after in pairwise(games):
            if not _follows(before, after):
                raise RecordError("Give the last position of each hand of one game, in order.")
        return cls(
            board.rules,
            tuple(players),
            tuple(map(hand_of, games)),
            tags=tags,
            first_hand=board.hand_number,
            carried=origin.totals,
            playoff=origin.playoff,
        )

    def finished(self) -> "Record":
        """The record without an unfinished last hand, whose deck would give hidden cards away."""
        games = self.replay()
        return replace(self, hands=self.hands[:-1]) if games and games[-1].turn is not None else self

    def replay(self) -> list[Game]:
        """The last position of each hand. Checks every move, fingerprint and stated score."""
        return [games[-1] for games in self.positions()]

    def positions(self) -> Iterator[tuple[Game, ...]]:
        """For each hand in turn, the game as dealt and after each move. Checks as it goes."""
        last: Game | None = None
        for number, hand in enumerate(self.hands, self.first_hand):
            if last is None:
                dealt = deal(self.rules, hand.deck, self.carried, number, self.playoff)
            elif last.phase == "hand_over":
                dealt = deal_next(last, hand.deck)
            else:
                cause = "the game is over" if last.phase == "game_over" else "the hand before is not over"
                raise fault(hand, "hand", f"Hand {number} cannot be dealt: {cause}.")
            games = tuple(played_through(hand, dealt))
            yield games
            last = games[-1]

    def __str__(self) -> str:
        return written(self)

    def __reduce__(self) -> tuple[Callable[[str], "Record"], tuple[str]]:
        return Record.read, (str(self),)

    def _fault(self, keyword: str, cause: str) -> RecordError:
        return RecordError(cause, self._lines.get(keyword))

    def _check_heading(self) -> None:
        seats = len(self.players)
        try:
            check_seats(self.rules, seats)
        except ValueError as error:
            raise self._fault("player", str(error)) from None
        for text in (*self.players, *self.tags, *self.tags.values()):
            check_value(text)
        for name in self.tags:
            if not re.fullmatch(TAG_NAME, name):
                raise RecordError(f"A tag's name is up to 40 of a-z, 0-9, - and _, not {name!r:.40}.")
        for seat in self.resigned:
            if seat not in range(seats):
                raise self._fault("resigned", f"There is no seat {seat} among {seats} players.")
        if len(self.resigned) == seats:
            raise self._fault("resigned", "The last player left cannot resign.")
        if len(self.carried) != seats:
            raise self._fault("carried", f"'carried' needs {seats} numbers, one for each seat.")
        if self.rules.partners and self.carried[:2] != self.carried[2:]:
            raise self._fault("carried", "Partners share one total: seats 0 and 2, and seats 1 and 3.")
        if self.first_hand < 1:
            raise RecordError("Hands count from 1.")


def hand_of(game: Game, salt: str | None = None) -> RecordedHand:
    """A dealt hand as far as it has been played."""
    deck, results = origin_of(game).deck, results_of(game)
    moves = tuple(with_caller(seat, move.kind, str(move)) for seat, move, _ in board_of(game).history)
    return RecordedHand(
        deck, moves, salt, salt and fingerprint(deck, salt), results["scores"], results["totals"]
    )


def winners_of(record: Record, game: Game) -> tuple[int, ...]:
    """Empty unless this position ends the game. A seat that resigned may play on, but cannot win."""
    board = board_of(game)
    return leaders(board.totals, record.resigned) if board.winners else ()


def _listed(items: Iterable[_Item], kind: type[_Item], what: str) -> list[_Item]:
    if not isinstance(items, Iterable):
        raise RecordError(f"Give a list of {what}, not {type(items).__name__}.")
    listed = list(items)
    for item in listed:
        if not isinstance(item, kind):
            raise RecordError(f"Give a list of {what}, not of {type(item).__name__}.")
    return listed


def _follows(before: Game, after: Game) -> bool:
    board = board_of(before)
    wanted = ("hand_over", board.rules, board.hand_number + 1, board.totals)
    return (board.phase, after.rules, board_of(after).hand_number, origin_of(after).totals) == wanted
