"""What a table does unasked: it plays its computers, deals, and keeps time.

After every change, and again at the time of `alarm`, the runner commits what is `due`.
"""

from typing import NamedTuple

from rummy500.bots import make_bot
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View
from rummy500.table import log
from rummy500.table.changes import Change, logged
from rummy500.table.features.calls import calling
from rummy500.table.features.pace import waiting
from rummy500.table.features.practice import practice
from rummy500.table.features.seat_requests import claims
from rummy500.table.modes import lesson
from rummy500.table.moment import Moment
from rummy500.table.scene import Scene
from rummy500.table.state import BY_CLOCK
from rummy500.text.sentences import say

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
    if not (level := scene.level_at(turn)) or (hand.discard and calling.holds_computers(scene)):
        return None
    return ComputerTurn(level, table.bot_seed, hand.game.view(turn), scene.mode.guided)


def computer_move(scene: Scene, move: Move | str, moment: Moment) -> Change:
    assert scene.hand, "a computer's turn comes after a deal"
    turn = scene.hand.game.turn
    request = BY_CLOCK if turn is not None and not scene.table.level_at(turn) else None
    return logged(log.move_entry(scene.table, scene.hand, move, moment, request), moment)


def alarm(scene: Scene) -> float | None:
    """When something will be `due` though nothing else changes, by `Moment.now`. It may have passed."""
    if practice.waits(scene):
        return None
    return min(filter(None, (calling.pause_ends(scene), waiting.ends(scene))), default=None)


def may_be_due(scene: Scene, has_alarm: bool) -> bool:
    """Whether this scene's event can have made something due. Most moves spare a host the question."""
    if not (hand := scene.hand) or hand.discard:
        return bool(hand)
    # Without a clock, nobody minds if the last wait's alarm is the one that finds this wait.
    is_urgent = bool(scene.table.pace.clock) or hand.game.turn is None
    return hand.wait.number == hand.number and scene.mode.friends and (is_urgent or not has_alarm)


def due(scene: Scene, moment: Moment, resumed: bool = False) -> Change | None:
    """What follows from the time, or from people's coming and going, if anything.

    `resumed` says that nobody was at the table until just now.
    """
    if practice.waits(scene):
        return None
    return (
        (waiting.resumed(scene, moment) if resumed else None)
        or claims.due(scene)
        or calling.due(scene, moment)
        or next_deal(scene, moment)
        or waiting.due(scene, moment)
    )


def next_deal(scene: Scene, moment: Moment) -> Change | None:
    table, hand = scene.table, scene.hand
    if table.status != "playing" or not hand or hand.game.phase != "hand_over":
        return None
    return logged(log.deal_entry(table, hand, moment), moment) if waiting.has_seen_the_scores(scene) else None
