"""What a table does unasked: it plays its computers, deals, and gives a seat back.

After every change, and again at the time of `alarm`, a host commits what is `due` and plays the computers.
"""

from typing import NamedTuple

from rummy500.bots import make_bot
from rummy500.rules.game import board_of
from rummy500.rules.moves import Move
from rummy500.rules.sentences import say
from rummy500.rules.view import View
from rummy500.table import calling, lesson, log, practice, seating
from rummy500.table.changes import Change, logged
from rummy500.table.moment import Moment
from rummy500.table.scene import Scene

COMPUTER_FAILED = say("The computer could not make its move. Your game is safe, and it will try again.")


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
    if practice.waits(scene):
        return None
    if not (level := table.level_at(turn)) or (hand.discard and calling.holds_computers(scene)):
        return None
    return ComputerTurn(level, table.bot_seed, hand.game.view(turn), scene.mode.guided)


def computer_move(scene: Scene, move: Move | str, moment: Moment) -> Change:
    assert scene.hand, "a computer's turn comes after a deal"
    return logged(log.move_entry(scene.table, scene.hand, move, moment), moment)


def alarm(scene: Scene) -> float | None:
    """When something will be `due` though nothing else changes, by `Moment.now`. It may have passed."""
    return None if practice.waits(scene) else calling.pause_ends(scene)


def may_be_due(scene: Scene) -> bool:
    """Whether this scene's event can have made something due. Most moves spare a host the question."""
    return bool(scene.hand and scene.hand.discard)


def due(scene: Scene, moment: Moment) -> Change | None:
    """What follows from the time, or from people's coming and going, if anything."""
    here = [seat for seat, state in enumerate(scene.presence) if state == "connected"]
    if scene.table.status == "playing" and seating.taken_back(scene.table, here) != scene.table:
        return Change(edit=lambda table: seating.taken_back(table, here))
    return None if practice.waits(scene) else calling.due(scene, moment) or next_deal(scene, moment)


def next_deal(scene: Scene, moment: Moment) -> Change | None:
    """The next hand, once everyone who is present has seen the scores."""
    table, hand = scene.table, scene.hand
    if table.status != "playing" or not hand or hand.game.phase != "hand_over" or not scene.present:
        return None
    if any(table.seats[seat].ready_hand != board_of(hand.game).hand_number for seat in scene.present):
        return None
    return logged(log.deal_entry(table, hand, moment), moment)
