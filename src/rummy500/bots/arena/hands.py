"""Plays one hand between bots, and turns any fault of theirs into a record."""

import traceback
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from rummy500.bots import Bot
from rummy500.bots.arena.clock import Caller, Overtime, at_leisure, first_of_the_bots, limited_to
from rummy500.bots.arena.entrants import ArenaError, factory_for, is_built_in
from rummy500.bots.chance import roll
from rummy500.rules.model.errors import MoveError
from rummy500.rules.model.game import Game
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View
from rummy500.rules.records import Record

_Answer = TypeVar("_Answer")
Interlude = Callable[[Game], Game | None]  # may play a move of its own before a bot is asked


class BotFault(ArenaError):
    """An illegal move, a crash or a late answer. The record ends with that move, or where it was due."""

    def __init__(self, report: str, record: str) -> None:
        super().__init__(report, record)
        self.record = record

    def __str__(self) -> str:
        return str(self.args[0])


def play_hand(
    game: Game,
    names: Sequence[str],
    seed: str,
    move_seconds: float | None = None,
    interlude: Interlude | None = None,
) -> Game:
    """The hand's last position. Each seat gets a new bot, so none can share or carry over what it saw."""
    with limited_to(move_seconds) as in_time:
        # The levels always answer, and timing them would make a match depend on the machine's load.
        callers = [at_leisure if is_built_in(name) else in_time for name in names]
        return _played(game, names, [roll(seed, seat) for seat in range(len(names))], callers, interlude)


def _played(
    game: Game,
    names: Sequence[str],
    seeds: Sequence[int],
    callers: Sequence[Caller],
    interlude: Interlude | None,
) -> Game:
    def ask(seat: int, job: Callable[[], _Answer]) -> _Answer:
        try:
            return callers[seat](job)
        except Overtime as error:
            deed = f"ran out of time.\n{error}".rstrip()
            raise _fault(game, names, seat, seeds[seat], deed) from None
        except (Exception, SystemExit) as error:
            raise _fault(game, names, seat, seeds[seat], _crash(error)) from error

    bots = [ask(seat, partial(factory_for(name), seeds[seat])) for seat, name in enumerate(names)]
    while (turn := game.turn) is not None:
        if interlude and (after := interlude(game)):
            game = after
            continue
        move = ask(turn, partial(_choice, bots[turn], game.view(turn)))
        try:
            game = game.play(move)
        except MoveError as error:
            said = _as_text(move)
            deed = f"made the illegal move {said!r:.80}. {error}"
            raise _fault(game, names, turn, seeds[turn], deed, said) from error
    return game


def _choice(bot: Bot, view: View) -> Move:
    return bot.choose(view)


def _as_text(move: object) -> str:
    """What a bot answered, as text that a replay refuses just as the game did."""
    if isinstance(move, str):
        return move
    try:
        return str(move) if isinstance(move, Move) else f"<{type(move).__name__}>"
    except TypeError:
        return "<Move>"


def _crash(error: BaseException) -> str:
    report = traceback.TracebackException.from_exception(error)
    del report.stack[: first_of_the_bots(report.stack)]
    return "crashed.\n" + "".join(report.format()).rstrip()


def _fault(game: Game, names: Sequence[str], seat: int, seed: int, deed: str, *refused: str) -> BotFault:
    record = Record.from_games([game], names, {"fault-seat": str(seat), "bot-seed": str(seed)})
    hand = replace(record.hands[0], moves=record.hands[0].moves + refused)
    return BotFault(f"{names[seat]} in seat {seat} {deed}", str(replace(record, hands=(hand,))))
