"""The coach on any decision of a finished hand, from what that seat could see."""

from rummy500 import coach
from rummy500.history.retries import decision_at
from rummy500.rules.records import Record
from rummy500.table.refusals import coached
from rummy500.table.state import Json
from rummy500.table.views.pictures import shown_both_ways


def opinion(record: Record, hand: int, move: int) -> Json:
    """On the decision that the move is part of."""
    start, view, moves = decision_at(record, hand, move)
    advice, played = coached(coach.opinion, view, moves)
    return {
        "move": start,
        "seat": view.seat,
        "position": view.to_json(),
        "played": played._asdict(),
        "options": [option._asdict() for option in advice.options],
        "reason": advice.reason,
        "can_show": len(advice.compared) > 1,
    }


def both_ways(record: Record, hand: int, move: int) -> Json:
    _, view, moves = decision_at(record, hand, move)
    advice, _ = coached(coach.opinion, view, moves)
    return coached(shown_both_ways, view, advice.compared, advice.facts)
