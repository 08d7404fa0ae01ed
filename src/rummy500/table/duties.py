"""What a table does unasked: it plays its computers, deals, and gives a seat back."""

from typing import NamedTuple

from rummy500.bots import make_bot
from rummy500.rules.game import board_of
from rummy500.rules.moves import Move
from rummy500.rules.view import View
from rummy500.table import lesson, log, seating
from rummy500.table.changes import Change, logged
from rummy500.table.modes import STAND_IN_LEVEL
from rummy500.table.moment import Moment
from rummy500.table.scene import Scene

COMPUTER_FAILED = "The computer could not make its move. Your game is safe, and it will try again."


class ComputerTurn(NamedTuple):
    """All that a computer gets. The host decides where and when it thinks."""

    level: str
    seed: int
    view: View
    scripted: bool

    def choose(self) -> Move:
        if self.scripted:
            return lesson.next_step(self.view.board).move
        return make_bot(self.level, self.seed).choose(self.view)


def computer_turn(scene: Scene) -> ComputerTurn | None:
    table, hand = scene.table, scene.hand
    if table.status != "playing" or not hand or (turn := hand.game.turn) is None:
        return None
    level = STAND_IN_LEVEL if table.seats[turn].stand_in else table.seats[turn].level
    return ComputerTurn(level, table.bot_seed, hand.game.view(turn), scene.mode.guided) if level else None


def computer_move(scene: Scene, move: Move | str, moment: Moment) -> Change:
    assert scene.hand, "a computer's turn comes after a deal"
    return logged(log.move_entry(scene.table, scene.hand, move, moment), moment)


def due(scene: Scene, moment: Moment) -> Change | None:
    """What follows from people's coming and going, if anything."""
    here = [seat for seat, state in enumerate(scene.presence) if state == "connected"]
    if scene.table.status == "playing" and seating.taken_back(scene.table, here) != scene.table:
        return Change(edit=lambda table: seating.taken_back(table, here))
    return next_deal(scene, moment)


def next_deal(scene: Scene, moment: Moment) -> Change | None:
    """The next hand, once everyone who is present has seen the scores."""
    table, hand = scene.table, scene.hand
    if table.status != "playing" or not hand or hand.game.phase != "hand_over" or not scene.present:
        return None
    if any(table.seats[seat].ready_hand != board_of(hand.game).hand_number for seat in scene.present):
        return None
    return logged(log.deal_entry(table, hand, moment), moment)
