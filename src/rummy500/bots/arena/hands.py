"""Plays one hand between bots, and turns any fault of theirs into a record."""

import traceback
from collections.abc import Sequence
from dataclasses import replace

from rummy500.bots.arena.entrants import ArenaError, factory_for
from rummy500.bots.chance import roll
from rummy500.rules.errors import MoveError
from rummy500.rules.game import Game
from rummy500.rules.moves import Move
from rummy500.rules.records import Record


class BotFault(ArenaError):
    """An illegal move or a crash. The record ends with that move, or just before the crash."""

    def __init__(self, report: str, record: str) -> None:
        super().__init__(report, record)
        self.record = record

    def __str__(self) -> str:
        return str(self.args[0])


def play_hand(game: Game, names: Sequence[str], seed: str) -> Game:
    """The hand's last position. Each seat gets a new bot, so none can share or carry over what it saw."""
    seeds = [roll(seed, seat) for seat in range(len(names))]
    bots = []
    for seat, name in enumerate(names):
        try:
            bots.append(factory_for(name)(seeds[seat]))
        except (Exception, SystemExit) as error:
            raise _fault(game, names, seat, seeds[seat], _crash(error)) from error
    while (turn := game.turn) is not None:
        view = game.view(turn)
        try:
            move = bots[turn].choose(view)
        except (Exception, SystemExit) as error:
            raise _fault(game, names, turn, seeds[turn], _crash(error)) from error
        try:
            game = game.play(move)
        except MoveError as error:
            said = _as_text(move)
            deed = f"made the illegal move {said!r:.80}. {error}"
            raise _fault(game, names, turn, seeds[turn], deed, said) from error
    return game


def _as_text(move: object) -> str:
    """What a bot answered, as text that a replay refuses just as the game did."""
    if isinstance(move, str):
        return move
    try:
        return str(move) if isinstance(move, Move) else f"<{type(move).__name__}>"
    except TypeError:
        return "<Move>"


def _crash(error: BaseException) -> str:
    bots_own_frames = error.__traceback__ and error.__traceback__.tb_next
    return "crashed.\n" + "".join(traceback.format_exception(type(error), error, bots_own_frames)).rstrip()


def _fault(game: Game, names: Sequence[str], seat: int, seed: int, deed: str, *refused: str) -> BotFault:
    record = Record.from_games([game], names, {"fault-seat": str(seat), "bot-seed": str(seed)})
    hand = replace(record.hands[0], moves=record.hands[0].moves + refused)
    return BotFault(f"{names[seat]} in seat {seat} {deed}", str(replace(record, hands=(hand,))))
