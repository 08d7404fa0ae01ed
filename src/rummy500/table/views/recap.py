"""What a player has missed: the moves of this hand since their last turn."""

from rummy500.rules.model.board import Board


def first_missed(board: Board, seat: int) -> int:
    """Its place in the hand's history. A turn that is under way is not the last, and a call is no turn."""
    is_under_way = board.turn == seat
    for place in reversed(range(len(board.history))):
        step = board.history[place]
        if step.seat != seat:
            is_under_way = False
        elif not is_under_way and step.move.kind != "rummy":
            return place + 1
    return 0
