"""The terminal as a host: one table in memory, which is put down as a record and taken up again."""

import secrets
import sys
from contextlib import redirect_stdout
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from rummy500.bots import Bot, make_bot
from rummy500.bots.arena.entrants import ArenaError, factory_for
from rummy500.bots.chance import roll
from rummy500.history.records import changes_of, log_of, recorded_hands
from rummy500.rules.model.errors import MoveError
from rummy500.rules.model.moves import Move
from rummy500.rules.model.rule_set import Rules
from rummy500.rules.model.view import View
from rummy500.rules.records import Record
from rummy500.table import seating
from rummy500.table.changes import logged
from rummy500.table.features.calls import calling
from rummy500.table.local import LocalTable
from rummy500.table.log import Hand, deal_entry
from rummy500.table.modes import kinds
from rummy500.table.modes.new_tables import new_table
from rummy500.table.moment import this_moment
from rummy500.table.refusals import Refusal
from rummy500.table.state import Json, Player
from rummy500.table.storage.memory import MemoryStore
from rummy500.table.unasked import ComputerTurn

YOU = 0
_PLAYER = Player("you", "", {})


class BotFailed(Exception):
    """The player's own bot crashed, or made an illegal move."""


class Setup(NamedTuple):
    rules: Rules
    levels: tuple[str, ...]  # from seat 1 on: a level, or module:factory
    seed: int | None = None

    @property
    def names(self) -> tuple[str, ...]:
        """Computers that share a name are told apart by their seats."""
        titles = [level.partition(":")[2] or level.title() for level in self.levels]
        numbered = len(set(titles)) < len(titles)
        return ("You", *(title + f" {seat}" * numbered for seat, title in enumerate(titles, 1)))


class Solo:
    """Raises `ValueError` for a bot that cannot be made."""

    def __init__(self, setup: Setup, saved: Record | None = None) -> None:
        self.setup, self._tags = setup, dict(saved.tags) if saved else _new_tags(setup)
        seed = self._tags.get("bot-seed", "")
        # The table makes the computers' calls, and in its turn a computer must miss the same ones.
        calls_seed = roll(seed)
        self._bots = {
            seat: _bot(level, calls_seed if setup.rules.rummy_call else roll(f"{seed}/{seat}"))
            for seat, level in enumerate(setup.levels, 1)
        }
        clock, self._store = partial(this_moment, setup.seed), MemoryStore()
        table = new_table("custom", _PLAYER, clock(), kinds.Setup("standard", setup.rules, setup.levels))
        table = seating.started(
            replace(table, bot_seed=calls_seed, totals=saved.carried if saved else table.totals)
        )
        self._table = LocalTable(
            self._store, self._store.create(table, None), _PLAYER.id, clock=clock, choose=self._choose
        )
        for change in (
            changes_of(saved, table, clock())
            if saved
            else [logged(deal_entry(table, None, clock()), clock())]
        ):
            self._table.commit(change)
        if saved and saved.resigned:
            self.ask("resign")

    @classmethod
    def resume(cls, record: Record) -> "Solo":
        """Raises `ValueError` unless the record is sound and was made by `record` below."""
        record.replay()
        return cls(setup_of(record), record)

    @property
    def hand(self) -> Hand:
        assert self._table.scene.hand
        return self._table.scene.hand

    @property
    def view(self) -> View:
        return self.hand.game.view(YOU)

    @property
    def is_over(self) -> bool:
        return self._table.scene.table.status == "over"

    @property
    def may_call(self) -> bool:
        return not calling.why_no_try(self._table.scene, YOU)

    @property
    def is_awaited(self) -> bool:
        """Whether the computers wait for the player to call "Rummy!" or pass. There is no limit."""
        return bool(calling.awaited(self._table.scene))

    def record(self) -> Record:
        """The whole game so far, hidden cards and all."""
        table, _, events = log_of(self._store, self._table.scene.table.id, _PLAYER.id)
        tags = self._tags | ({"hints": "used"} if table.seats[YOU].hinted else {})
        hands, resigned = tuple(recorded_hands(events)), (YOU,) * table.seats[YOU].resigned
        return Record(table.rules, self.setup.names, hands, tags=tags, resigned=resigned)

    def ask(self, kind: str, **fields: object) -> Json:
        """Raises `Refusal`."""
        reply = self._table.ask({"type": kind, "id": "typed", "after": self.hand.number, **fields})
        if error := reply.get("error"):
            raise Refusal(error["code"], error["message"])
        return reply

    def do_what_is_due(self) -> bool:
        return self._table.do_what_is_due()

    def play_computer(self) -> None:
        name = self.setup.names[self.view.board.mover]
        try:
            self._table.play_computer()
        except MoveError as error:
            raise BotFailed(f"{name} made an illegal move. {error}") from None
        except Exception as error:
            raise BotFailed(f"{name} failed: {type(error).__name__}: {error}") from None

    def _choose(self, turn: ComputerTurn) -> Move | str:
        with redirect_stdout(sys.stderr):
            return self._bots[turn.view.seat].choose(turn.view)


def setup_of(record: Record) -> Setup:
    tags = record.tags
    setup = Setup(
        record.rules, tuple(tags.get("levels", "").split()[1:]), int(tags["seed"]) if "seed" in tags else None
    )
    if len(setup.names) != len(record.players) or not record.hands or record.first_hand != 1:
        raise ValueError("It was not saved by rummy500 play.")
    return setup


def _new_tags(setup: Setup) -> dict[str, str]:
    tags = {"date": date.today().isoformat(), "levels": " ".join(("person", *setup.levels))}
    if setup.seed is not None:
        tags["seed"] = str(setup.seed)
    return tags | {"bot-seed": tags.get("seed") or secrets.token_hex(4)}


def _bot(name: str, seed: int) -> Bot:
    if ":" not in name:
        return make_bot(name, seed)
    try:
        return factory_for(name)(seed)
    except ArenaError as error:
        raise ValueError(str(error)) from None
    except Exception as error:
        raise ValueError(f"{name} failed: {type(error).__name__}: {error}") from None
