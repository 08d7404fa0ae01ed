"""The coach's review of a record, off the event loop."""

from functools import lru_cache
from typing import Any, NamedTuple

from rummy500.rules.game import Game
from rummy500.rules.records import Record
from rummy500.tables import limits, records
from rummy500.tables.refusals import Refusal
from rummy500.tables.thinking import Thinking

Json = dict[str, Any]
_Hands = tuple[tuple[Game, tuple[str, ...]], ...]


class _Chosen(NamedTuple):
    finished: list[int]  # the numbers of all finished hands
    hands: _Hands  # those to review: each as dealt, and its moves


async def review(thinking: Thinking, record: Record, seat: int | None, hand: int | None) -> Json:
    """Of one hand or of all. With neither `review` nor `problem`, the compiler is at work: ask again."""
    outline = records.outline(record)
    seat = outline["seat"] if seat is None else seat
    if seat >= len(record.players):
        raise Refusal("bad_request", f"There is no seat {seat} among {len(record.players)} players.")
    chosen = await thinking.study(lambda: _choose(record, hand), long=True)
    answer = outline | {"seat": seat, "finished": chosen.finished, "review": None, "problem": None}
    if sum(len(moves) for _, moves in chosen.hands) > limits.REVIEWED_MOVES:
        return answer | {"problem": "This game is too long to review at once. Choose one hand at a time."}
    if thinking.is_cold(len(record.players)):
        return answer
    return answer | {"review": await thinking.study(lambda: _judged(chosen.hands, seat), long=True)}


def _choose(record: Record, wanted: int | None) -> _Chosen:
    finished, hands = [], []
    played = zip(record.hands, record.positions(), strict=True)
    for number, (hand, games) in enumerate(played, record.first_hand):
        if games[-1].turn is None:
            finished.append(number)
            if wanted in (None, number):
                hands.append((games[0], hand.moves))
    if not hands:
        raise records.no_hand(wanted, bool(finished))
    return _Chosen(finished, tuple(hands))


@lru_cache(maxsize=32)
def _judged(hands: _Hands, seat: int) -> Json:
    from rummy500.coach import review

    judged: Json = review(list(hands), seat).to_json()
    return judged
