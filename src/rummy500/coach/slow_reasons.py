"""Why not meld, lay off or take now. Such ideas pay late, so both choices are played to the hand's end.

A reason names the idea, says that the points are not lost by waiting, and says what the wait brings.
"""

from collections.abc import Iterator
from statistics import fmean

from rummy500.coach.choices import Choice
from rummy500.coach.counted_reasons import Comparison
from rummy500.coach.links import FEW_CARDS, claims_of, use_of
from rummy500.coach.sentences import Fact
from rummy500.coach.shown_reasons import opened_by
from rummy500.coach.stories import Story
from rummy500.rules.model.cards import JOKER, Cards, mask_of, without
from rummy500.rules.model.view import View

_LIKELY, _OFTEN = 7, 3  # in tenths
_FEWEST_CARDS = 0.8


def is_slow(view: View, better: Choice, other: Choice) -> bool:
    if better.ends_the_hand:
        return False
    if view.phase == "draw":
        return better.moves[0].number < other.moves[0].number and use_of(other) is not None
    return bool(_withheld(better, other) or _claim(better, other))


def slow_reason(view: View, better: Choice, other: Choice, counts: Comparison) -> list[Fact] | None:
    """`counts` is of stories that go to the end of the hand."""
    gain = next(_gains(view, better, other, counts), None)
    if view.phase == "draw":
        waits = list(_still(counts, "take_waits", (str(other.wanted),), _LIKELY))
        return [fact for fact in (use_of(better), *waits, gain) if fact] if waits else None
    if other.goes_out:
        return [counts.catch("catches_little", counts.bad), *filter(None, [counts.in_all()])]
    if (claim := _claim(better, other)) and (
        made := list(_still(counts, "comes", (claim[0]["card"],), _OFTEN))
    ):
        return [*claim, *made, *filter(None, [gain])]
    if not (held := _withheld(better, other)):
        return None
    waits = list(_still(counts, "play_waits", held, _LIKELY))
    if better.after.hand.count(JOKER) > other.after.hand.count(JOKER):
        return [{"kind": "keeps_joker"}, *waits, *filter(None, [gain])]
    if cause := next(_costs_of_playing(view, better, other, counts), None):
        return [*waits, *cause]
    return [*waits, gain] if waits and gain else None


def _withheld(better: Choice, other: Choice) -> Cards:
    """What the other choice puts down besides, unless the better one plays as much in another way."""
    return without(other.put_down, better.put_down) if better.points < other.points else ()


def _claim(better: Choice, other: Choice) -> list[Fact] | None:
    """A take that only the better choice prepares."""
    claims, rivals = claims_of(better.after), claims_of(other.after)
    if better.discard in claims and other.discard not in rivals:
        return [claims[better.discard] | {"kind": "is_bait"}]
    if rivals.keys() - {other.discard}:
        return None
    lost = (fact for card, fact in claims.items() if card != better.discard)
    rival_melds = [sorted(fact["meld"]) for fact in rivals.values()]
    return next(
        ([fact | {"kind": "is_claim"}] for fact in lost if sorted(fact["meld"]) not in rival_melds), None
    )


def _still(counts: Comparison, kind: str, cards: Cards, fewest: int) -> Iterator[Fact]:
    """How often the seat scores the cards after all."""
    if naturals := [card for card in cards if card != JOKER]:
        mask = mask_of(naturals)
        if (often := counts.tenths(sum(story.own.scored & mask == mask for story in counts.good))) >= fewest:
            yield counts.fact(kind, card=naturals[0], cards=naturals, often=often)


def _gains(view: View, better: Choice, other: Choice, counts: Comparison) -> Iterator[Fact]:
    def picked_up(choice: Choice, stories: list[Story]) -> list[float]:
        now = choice.moves[0].number if view.phase == "draw" else 0
        return [now + story.own.taken.bit_count() for story in stories]

    more, fewer = picked_up(better, counts.good), picked_up(other, counts.bad)
    if counts.clear_gap(more, fewer, _FEWEST_CARDS) and round(fmean(more)) > round(fmean(fewer)):
        yield counts.fact("picks_up_more", cards_count=round(fmean(more)), count=round(fmean(fewer)))
    if in_all := counts.in_all():
        yield in_all


def _costs_of_playing(view: View, better: Choice, other: Choice, counts: Comparison) -> Iterator[list[Fact]]:
    """The most telling first."""
    gain = next(_gains(view, better, other, counts), None)
    if counted := counts.best_of("opens_layoff", "keeps", "feeds"):
        yield [*counted, gain] if gain and len(counted) == 1 else counted  # one lay-off is seldom all of it
    left, more = len(other.after.hand), len(better.after.hand)
    larger_hand = {"kind": "more_to_match", "cards_count": more, "count": left, "other": counts.deed}
    if 0 < left < more and gain:
        yield [larger_hand, gain]
    yield from opened_by(view, better, other)
    if 0 < left < more and left <= FEW_CARDS:
        yield [larger_hand]
