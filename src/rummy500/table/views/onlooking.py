"""What a watcher is told. It is made from the open board alone, and names no table and no player's id."""

from rummy500.rules.model.game import board_of
from rummy500.rules.play.scoring import hand_scores
from rummy500.table.scene import Scene
from rummy500.table.state import Json
from rummy500.table.views import messages, narration

_SHOWN = ("type", "mode", "status", "rules", "seats", "winners", "resigned", "number", "watchers", "view")


def watcher_message(scene: Scene) -> Json:
    common = messages.common_part(scene)
    message = {name: common[name] for name in _SHOWN} | {"event": None, "result": None}
    if not scene.hand:
        return message
    view, board = messages.onlookers(scene.hand.game.view(0)), board_of(scene.hand.game)
    message["view"] = common["view"] | {
        "hand_sizes": view.hand_sizes,
        "stock_size": view.stock_size,
        "moves": messages.moves(view, -1),
    }
    if view.revealed:
        scores = hand_scores(board, view.revealed)
        message["result"] = {"ending": board.ending, "by": board.mover, "scores": scores}
    if event := scene.event:
        is_move = event.kind == "move"
        message["event"] = (
            narration.last_move(view, False)
            if is_move
            else narration.other_event(event.kind, event.seat, False)
        )
    return message
