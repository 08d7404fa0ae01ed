"""The coach's review of a record."""

from collections.abc import Generator
from functools import lru_cache

from rummy500 import coach
from rummy500.history import replays, tags
from rummy500.rules.game import Game
from rummy500.rules.records import Record
from rummy500.table import limits
from rummy500.table.refusals import Refusal
from rummy500.table.state import Json


def review(record: Record, seat: int | None, wanted: int | None) -> Generator[float, None, Json]:
    """Of one hand or of all, and without a seat, of the record's own. Yields the share that is done."""
    outline = replays.outline(record)
    seat = outline["seat"] if seat is None else seat
    if seat >= len(record.players):
        raise Refusal("bad_request", f"There is no seat {seat} among {len(record.players)} players.")
    finished, hands, left_out = [], [], tags.hands_not_played(record, seat)
    played = zip(record.hands, record.positions(), strict=True)
    for number, (hand, games) in enumerate(played, record.first_hand):
        if games[-1].turn is None and number not in left_out:
            finished.append(number)
            if wanted in (None, number):
                hands.append((games[0], hand.moves))
        yield 0.0
    if not hands and left_out and wanted in (None, *left_out):
        raise Refusal("no_hand", "A computer played for this seat then, so there is nothing to review.")
    if not hands:
        raise replays.no_hand(wanted, bool(finished))
    answer = outline | {
        "seat": seat,
        "finished": finished,
        "left_out": sorted(left_out),
        "review": None,
        "problem": None,
    }
    if sum(len(moves) for _, moves in hands) > limits.REVIEWED_MOVES:
        return answer | {"problem": "This game is too long to review at once. Choose one hand at a time."}
    if not (kept := _kept(tuple(hands), seat)):
        kept.update((yield from coach.reviewing(hands, seat)).to_json())
    return answer | {"review": kept}


@lru_cache(maxsize=32)
def _kept(hands: tuple[tuple[Game, tuple[str, ...]], ...], seat: int) -> Json:
    """Where that review is kept once it is made."""
    return {}
