"""One person's game against computers, which can be put down as a record and taken up again."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from rummy500.bots import make_bot
from rummy500.rules.errors import illegal
from rummy500.rules.fingerprints import new_salt
from rummy500.rules.game import Game, board_of, deal_next
from rummy500.rules.moves import Move
from rummy500.rules.records import Record, RecordedHand
from rummy500.rules.records.record import hand_of
from rummy500.rules.shuffling import shuffled_deck
from rummy500.rules.switches import Rules
from rummy500.rules.view import View

YOU = 0


class Setup(NamedTuple):
    rules: Rules
    levels: tuple[str, ...]  # from seat 1 on
    seed: int | None = None

    @property
    def players(self) -> int:
        return 1 + len(self.levels)

    @property
    def names(self) -> tuple[str, ...]:
        """Computers that share a level are told apart by their seats."""
        numbered = len(set(self.levels)) < len(self.levels)
        names = (level.title() + f" {seat}" * numbered for seat, level in enumerate(self.levels, 1))
        return ("You", *names)


@dataclass
class Sitting:
    setup: Setup
    tags: dict[str, str]
    positions: list[Game]  # of the current hand, from its deal
    salt: str = field(default_factory=new_salt)
    earlier: Sequence[RecordedHand] = ()
    resigned: bool = False

    def __post_init__(self) -> None:
        seed = self.tags.get("bot-seed", "")
        self._bots = {
            seat: make_bot(level, f"{seed}/{seat}") for seat, level in enumerate(self.setup.levels, 1)
        }

    @classmethod
    def start(cls, setup: Setup) -> "Sitting":
        tags = {"date": date.today().isoformat(), "levels": " ".join(("person", *setup.levels))}
        if setup.seed is not None:
            tags["seed"] = str(setup.seed)
        tags["bot-seed"] = tags.get("seed") or secrets.token_hex(4)
        return cls(setup, tags, [Game.new(setup.rules, setup.players, setup.seed)])

    @classmethod
    def resume(cls, record: Record) -> "Sitting":
        """Raises `ValueError` unless the record is sound and was made by `record` below."""
        tags = dict(record.tags)
        seed = int(tags["seed"]) if "seed" in tags else None
        setup = Setup(record.rules, tuple(tags.get("levels", "").split()[1:]), seed)
        if setup.players != len(record.players) or not record.hands or record.first_hand != 1:
            raise ValueError("It was not saved by rummy500 play.")
        *_, positions = record.positions()
        salt = record.hands[-1].salt or new_salt()
        return cls(setup, tags, list(positions), salt, record.hands[:-1], bool(record.resigned))

    @property
    def game(self) -> Game:
        return self.positions[-1]

    @property
    def view(self) -> View:
        return self.game.view(YOU)

    @property
    def hand(self) -> RecordedHand:
        return hand_of(self.game, self.salt)

    @property
    def is_over(self) -> bool:
        return self.resigned or self.game.phase == "game_over"

    def record(self) -> Record:
        """The whole game so far, hidden cards and all."""
        hands, resigned = (*self.earlier, self.hand), (YOU,) if self.resigned else ()
        return Record(self.setup.rules, self.setup.names, hands, tags=self.tags, resigned=resigned)

    def play(self, move: Move | str) -> None:
        self.positions.append(self.game.play(move))

    def play_computer(self) -> None:
        seat = board_of(self.game).mover
        self.play(self._bots[seat].choose(self.game.view(seat)))

    def undo(self) -> None:
        """Takes back a take, meld or lay-off. Whatever showed a new card or passed the turn is final."""
        if self.game.phase != "play":
            raise illegal("There is nothing to undo: a discard and the end of a hand are final.")
        if board_of(self.game).history[-1].move.kind == "draw":
            raise illegal("A draw cannot be undone, since you have seen the card.")
        self.positions.pop()

    def next_hand(self) -> None:
        setup = self.setup
        deck = shuffled_deck(setup.rules, setup.players, setup.seed, board_of(self.game).hand_number + 1)
        game = deal_next(self.game, deck)
        self.earlier, self.positions, self.salt = (*self.earlier, self.hand), [game], new_salt()
