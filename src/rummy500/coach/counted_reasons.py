"""Reasons that are counted: what happens more often after one choice than the other, in the same worlds.

An event accounts for as much of the gap between two choices as arises in the worlds where it follows one
and not the other. It is a candidate only if its part of the lead, such as what the opponents score, moves
the same way.
"""

from collections.abc import Callable, Iterable, Iterator
from statistics import fmean
from typing import NamedTuple

from rummy500.bots.kernel.search import mean_and_noise
from rummy500.bots.patterns import faces_of
from rummy500.coach.choices import Choice, deed_of
from rummy500.coach.links import Link, call_on, own_links, pressure, sets_apart, their_links, use_of
from rummy500.coach.sentences import COUNTED, Fact
from rummy500.coach.stories import Story
from rummy500.rules.model.cards import BIT, JOKER, Cards, mask_of, without
from rummy500.rules.model.view import View
from rummy500.rules.play.scoring import held_points

Event = Callable[[Story], object]

_RAREST = 0.13  # a smaller difference in frequency convinces nobody
_FEWEST_POINTS = 3
# Of what it accounts for, the share that counts for a reason that names no card, or only a total.
_NO_CARD, _TOTAL = 0.5, 0.25
_SEEN = 1.6  # and for one with a cause that the player could see


class Counted(NamedTuple):
    points: float  # of the gap that it accounts for
    facts: list[Fact]


class Comparison:
    def __init__(
        self,
        view: View,
        better: Choice,
        other: Choice,
        stories: list[list[Story]],
        loss: float,
        to_the_end: bool,
    ) -> None:
        """`loss` is the gap as it was judged, which is surer than that of these longer stories."""
        self._view, self._better, self._other = view, better, other
        self.good, self.bad = stories
        self._loss, self._to_the_end = loss, to_the_end
        self._gaps = [one.worth - two.worth for one, two in zip(*stories, strict=True)]
        self.deed, self._deals = deed_of(view, other, better), len(self._gaps)
        deeper = better.wanted and better.moves[0].number > other.moves[0].number
        self._use = use_of(better) if deeper else None

    def best_of(self, *kinds: str) -> list[Fact]:
        """The reason that accounts for most of the gap, of those kinds if any are named."""
        soon = () if self._to_the_end else (*self._of_the_game(), *self._of_the_end())
        found = [*soon, *self._of_my_cards(), *self._of_theirs()]
        wanted = [each for each in found if each.points > 0 and each.facts[-1]["kind"] in (kinds or COUNTED)]
        return max(wanted, key=lambda reason: reason.points).facts if wanted else []

    def best(self) -> list[Fact]:
        facts = self.best_of()
        if self._better.goes_out and not self._other.goes_out:
            game = [fact for fact in facts if fact["kind"] in ("wins_game", "loses_game")]
            return [self.catch("catches", self.good), *game]
        if self._other.goes_out and not self._better.goes_out and not facts:
            return [self.catch("catches_little", self.bad)]
        if facts and self._other.wanted and not use_of(self._other) and not self._better.wanted:
            return [{"kind": "take_is_idle", "card": self._other.wanted}, facts[-1]]
        if facts and self._use:
            return [self._use, facts[-1]]
        return facts

    def in_all(self) -> Fact | None:
        """What the seat puts down, if that is clearly more after the better choice."""
        if not self._more(lambda story: story.own.points):
            return None
        points, fewer = (round(fmean(story.own.points for story in own)) for own in (self.good, self.bad))
        return self.fact(
            "scores_in_all" if self._to_the_end else "scores_more", points=points, rival_points=fewer
        )

    @staticmethod
    def clear_gap(more: list[float], less: list[float], fewest: float) -> float:
        """How much higher the first figures are. Given a least amount, that must be clear of the noise."""
        gain, noise = mean_and_noise([one - two for one, two in zip(more, less, strict=True)])
        return gain if gain > (max(fewest, noise) if fewest else 0) else 0.0

    def catch(self, kind: str, stories: list[Story]) -> Fact:
        points = round(fmean(story.theirs.held for story in stories))
        return {"kind": kind, "points": points, "deals": self._deals, "when": "soon"}

    def _of_the_game(self) -> Iterator[Counted]:
        yield from self._gained("wins_game", lambda story: story.own.won, weight=1.2)
        yield from self._spared("loses_game", lambda story: story.theirs.won, weight=1.2)

    def _of_the_end(self) -> Iterator[Counted]:
        yield from self._gained("out_sooner", lambda story: story.own.out, weight=_NO_CARD)
        yield from self._spared("lets_out", lambda story: story.theirs.out, weight=_NO_CARD)
        if not self._other.ends_the_hand:
            yield from self._spared("ends_early", lambda story: story.own.out and story.over, weight=_NO_CARD)
        saved, ended = self._more(lambda story: -story.own.held), [story for story in self.bad if story.over]
        # To be caught with more after shedding more would read as a slip.
        now = [held_points(self._view.rules, each.after.hand) for each in (self._better, self._other)]
        if saved and (now[0] < now[1] or self._view.phase == "draw") and (often := self.tenths(len(ended))):
            points = round(fmean(story.own.held for story in ended))
            fewer = round(fmean([story.own.held for story in self.good if story.over] or [points]))
            if points - fewer >= _FEWEST_POINTS:
                fact = self.fact("caught", often=often, points=points, rival_points=fewer)
                yield Counted(saved, [*filter(None, [pressure(self._view)]), fact])

    def _of_my_cards(self) -> Iterator[Counted]:
        better, other = self._better, self._other
        if not (gain := self._more(lambda story: story.own.points, fewest=0)) and not self._to_the_end:
            return
        if fact := self.in_all():
            yield Counted(min(gain, self._loss) * (1.5 if self._use else _TOTAL), [fact])
        thrown, kept = better.discard, other.discard
        if self._use or (other.wanted and not better.wanted and not use_of(other)):
            return  # a take is told by its total, and one free card changes little about the rest
        # Of so many cards one would stand out by chance, so it must go with a card that only this keeps.
        spared = without(better.after.hand, other.after.hand)
        for card in dict.fromkeys(better.after.hand):
            if card == JOKER or card in other.put_down:
                continue
            cause = self._cause(own_links(better.after, card), card, own=True)
            if card == kept and thrown and thrown in other.after.hand:
                blanks = {"card": card, "rival_card": thrown}
                yield from self._gained("keeps", _scores(card), _scores(thrown), cause, 1.1, **blanks)
            elif cause and (card not in other.after.hand or _names(cause, spared)):
                yield from self._gained("scores_later", _scores(card), None, cause, _NO_CARD, card=card)
        for card in (pile := better.after.board.pile):
            if card not in (JOKER, thrown, *other.after.hand):
                # The card to name is the one to reach for, which is the meld's deepest.
                deeper = set(pile[: pile.index(card)]).difference(better.after.hand)
                links = own_links(better.after, card)
                melds = [link for link in links if link.ready and deeper.isdisjoint(link.mates)]
                cause = self._cause(melds, card, own=True)
                if cause and (self._view.phase == "draw" or _names(cause, (*spared, thrown or ""))):
                    yield from self._gained("takes_later", _scores(card), None, cause, 0.9, card=card)

    def _of_theirs(self) -> Iterator[Counted]:
        better, other = self._better, self._other
        if not (gain := self._more(lambda story: -story.theirs.points, fewest=0)) and not self._to_the_end:
            return
        if self._more(lambda story: -story.theirs.points) and not self._to_the_end:
            fewer, points = (round(fmean(s.theirs.points for s in own)) for own in (self.good, self.bad))
            fact = self.fact("gives_more", points=points, rival_points=fewer)
            yield Counted(min(gain, self._loss) * _TOTAL, [fact])
        yield from self._spared("loses_pile", lambda story: story.theirs.taken, weight=_NO_CARD)
        thrown, kept = better.discard, other.discard
        called = call_on(better) or call_on(other)  # a story leaves calls out
        if thrown and kept and thrown != kept and JOKER not in (thrown, kept) and not called:
            cause = self._cause(their_links(other.after, kept), kept, own=False)
            blanks = {"card": kept, "rival_card": thrown}
            yield from self._spared("feeds", _they_score(kept), _they_score(thrown), cause, 1.1, **blanks)
            yield from self._spared("tempts", _they_take(kept), _they_take(thrown), None, _NO_CARD, **blanks)
        for card in faces_of(other.after.board.fits & ~better.after.board.fits):
            if card not in self._view.hand:
                yield from self._spared("opens_layoff", _they_lay_off(card), card=card)
        for card in better.after.hand[len(self._view.hand) :] if better.wanted else ():
            if card != JOKER and card in other.after.board.pile:
                yield from self._spared("loses_card", _they_score(card), weight=0.8, card=card)

    def _more(self, figure: Callable[[Story], float], fewest: float = _FEWEST_POINTS) -> float:
        return self.clear_gap(list(map(figure, self.good)), list(map(figure, self.bad)), fewest)

    def _cause(self, links: Iterable[Link], card: str, own: bool) -> Fact | None:
        """The link that is at work in most of the worlds where the card scores, if any is."""
        bit = BIT[card]
        sides = [story.own for story in self.good] if own else [story.theirs for story in self.bad]
        if not (sides := [side for side in sides if side.scored & bit]):
            return None
        shares = []
        for link in (link for link in links if sets_apart(link, self._better, self._other, own)):
            mates = mask_of(link.mates)
            share = fmean(
                side.scored & mates == mates if mates else side.laid_off & bit > 0 for side in sides
            )
            # A pick-up is what a player could have noticed, so it comes first even if it is seldom at work.
            shares.append((share + 0.2 * link.ready + link.fact["kind"].startswith("their"), link.fact))
        share, fact = max(shares, key=lambda pair: pair[0], default=(0.0, None))
        return fact if share >= 0.4 else None

    def _gained(
        self, kind: str, event: Event, rival: Event | None = None, cause: Fact | None = None,
        weight: float = 1.0, **blanks: object,
    ) -> Iterator[Counted]:  # fmt: skip
        """A good event after the better choice, against the same or a rival event after the other."""
        return self._counted(
            kind, map(event, self.good), map(rival or event, self.bad), cause, weight, blanks
        )

    def _spared(
        self, kind: str, event: Event, rival: Event | None = None, cause: Fact | None = None,
        weight: float = 1.0, **blanks: object,
    ) -> Iterator[Counted]:  # fmt: skip
        """A bad event after the other choice, against the same or a rival event after the better."""
        return self._counted(
            kind, map(event, self.bad), map(rival or event, self.good), cause, weight, blanks
        )

    def _counted(
        self, kind: str, more: Iterable[object], less: Iterable[object], cause: Fact | None,
        weight: float, blanks: Fact,
    ) -> Iterator[Counted]:  # fmt: skip
        often, seldom = list(map(bool, more)), list(map(bool, less))
        changes = [one - two for one, two in zip(often, seldom, strict=True)]
        change, noise = mean_and_noise(changes)
        tenths = self.tenths(sum(often)), self.tenths(sum(seldom))
        if change > max(_RAREST, noise) and tenths[0] > tenths[1] + 1:
            points = fmean(gap * abs(change) for gap, change in zip(self._gaps, changes, strict=True))
            if self._to_the_end:  # whole hands differ by far more than the choice explains
                points = change * self._loss
            fact = self.fact(kind, often=tenths[0], seldom=tenths[1], **blanks)
            yield Counted(points * weight * (_SEEN if cause else 1), [cause, fact] if cause else [fact])

    def fact(self, kind: str, **blanks: object) -> Fact:
        when = "end" if self._to_the_end else "soon"
        return {"kind": kind, **blanks, "other": self.deed, "deals": self._deals, "when": when}

    def tenths(self, count: int) -> int:
        return round(10 * count / self._deals)


def _names(cause: Fact, cards: Cards) -> bool:
    return any(card == cause.get("mate") or card in cause.get("meld", ()) for card in cards)


def _scores(card: str) -> Event:
    bit = BIT[card]
    return lambda story: story.own.scored & bit


def _they_score(card: str) -> Event:
    bit = BIT[card]
    return lambda story: story.theirs.scored & bit


def _they_take(card: str) -> Event:
    bit = BIT[card]
    return lambda story: story.theirs.taken & bit


def _they_lay_off(card: str) -> Event:
    bit = BIT[card]
    return lambda story: story.theirs.laid_off & bit
