"""The coach's review of a record. Each hand of a stored game is judged once, and its facts are kept."""

from collections.abc import Callable, Generator, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar

from rummy500 import coach
from rummy500.bots.kernel.running import KernelError
from rummy500.history import replays, tags
from rummy500.rules.model.game import Game
from rummy500.rules.records import Record
from rummy500.table import limits
from rummy500.table.refusals import Refusal, no_coach
from rummy500.table.state import Json
from rummy500.table.storage.store import Store
from rummy500.text.sentences import say

_T = TypeVar("_T")
Sliced = Generator[float | Callable[[], Any], Any, _T]  # as in `api/slices.py`


class StoredReviews(NamedTuple):
    """Where one player's reviews of one game are stored."""

    store: Store
    player: str
    game: str

    def read(self) -> dict[int, coach.HandReview]:
        stored = self.store.reviews(self.player, self.game)
        return {facts["hand"]: facts for facts in stored if facts["version"] == coach.VERSION}


class _Hand(NamedTuple):
    number: int
    start: Game
    moves: tuple[str, ...]


def review(
    record: Record, seat: int | None, wanted: int | None, stored: StoredReviews | None = None
) -> Sliced[Json]:
    """Of one hand or of all, and without a seat, of the record's own. Yields the share that is done."""
    outline = replays.outline(record)
    seat = outline["seat"] if seat is None else seat
    if seat >= len(record.players):
        raise Refusal(
            "bad_request",
            say("There is no seat {seat} among {number} players.", seat=seat, number=len(record.players)),
        )
    finished, left_out = (yield from _own_hands(record, seat)), tags.hands_not_played(record, seat)
    hands = [hand for hand in finished if wanted in (None, hand.number)]
    if not hands and left_out and wanted in (None, *left_out):
        raise Refusal("no_hand", say("A computer played for this seat then, so there is nothing to review."))
    if not hands:
        raise replays.no_hand(wanted, bool(finished))
    answer = outline | {
        "seat": seat,
        "finished": [hand.number for hand in finished],
        "left_out": sorted(left_out),
        "review": None,
        "problem": None,
    }
    if sum(len(hand.moves) for hand in hands) > limits.REVIEWED_MOVES:
        return answer | {
            "problem": say("This game is too long to review at once. Choose one hand at a time.")
        }
    known = (yield stored.read) if stored else _of_a_file(tuple(finished), seat)
    yield from _judge([hand for hand in hands if hand.number not in known], seat, known, stored)
    judged = [(start, moves, known[number]) for number, start, moves in hands]
    return answer | {"review": coach.review_from(judged, seat).to_json()}


def review_one_more(record: Record, seat: int, stored: StoredReviews) -> Sliced[Json]:
    """Stores the review of the first hand that has none, and says how many are left."""
    hands, known = (yield from _own_hands(record, seat)), (yield stored.read)
    due = [hand for hand in hands if hand.number not in known and len(hand.moves) <= limits.REVIEWED_MOVES]
    yield from _judge(due[:1], seat, known, stored)
    return {"left": len(due[1:])}


def _own_hands(record: Record, seat: int) -> Sliced[list[_Hand]]:
    hands, left_out = [], tags.hands_not_played(record, seat)
    played = zip(record.hands, record.positions(), strict=True)
    for number, (hand, games) in enumerate(played, record.first_hand):
        if games[-1].turn is None and number not in left_out:
            hands.append(_Hand(number, games[0], hand.moves))
        yield 0.0
    return hands


def _judge(
    hands: Sequence[_Hand], seat: int, known: dict[int, coach.HandReview], stored: StoredReviews | None
) -> Sliced[None]:
    for done, (number, start, moves) in enumerate(hands):
        steps = coach.reviewing_hand(start, moves, seat)
        try:
            while True:
                yield (done + next(steps)) / len(hands)
        except StopIteration as end:
            known[number] = end.value
        except KernelError:
            raise no_coach() from None
        if stored:
            yield partial(stored.store.keep_review, stored.player, stored.game, known[number])


@lru_cache(maxsize=32)
def _of_a_file(hands: tuple[_Hand, ...], seat: int) -> dict[int, coach.HandReview]:
    """A file is never stored, so its reviews stay here for a while."""
    return {}
