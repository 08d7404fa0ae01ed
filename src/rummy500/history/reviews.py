"""The coach's review of a record."""

from functools import lru_cache

from rummy500 import coach
from rummy500.history import replays
from rummy500.rules.game import Game
from rummy500.rules.records import Record
from rummy500.table import limits
from rummy500.table.refusals import Refusal
from rummy500.table.state import Json


def review(record: Record, seat: int | None, wanted: int | None) -> Json:
    """Of one hand or of all. Without a seat, of the one that the record was made for."""
    outline = replays.outline(record)
    seat = outline["seat"] if seat is None else seat
    if seat >= len(record.players):
        raise Refusal("bad_request", f"There is no seat {seat} among {len(record.players)} players.")
    finished, hands = [], []
    played = zip(record.hands, record.positions(), strict=True)
    for number, (hand, games) in enumerate(played, record.first_hand):
        if games[-1].turn is None:
            finished.append(number)
            if wanted in (None, number):
                hands.append((games[0], hand.moves))
    if not hands:
        raise replays.no_hand(wanted, bool(finished))
    answer = outline | {"seat": seat, "finished": finished, "review": None, "problem": None}
    if sum(len(moves) for _, moves in hands) > limits.REVIEWED_MOVES:
        return answer | {"problem": "This game is too long to review at once. Choose one hand at a time."}
    return answer | {"review": _judged(tuple(hands), seat)}


@lru_cache(maxsize=32)
def _judged(hands: tuple[tuple[Game, tuple[str, ...]], ...], seat: int) -> Json:
    return coach.review(list(hands), seat).to_json()
