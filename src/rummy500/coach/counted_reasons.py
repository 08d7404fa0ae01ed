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
from rummy500.coach.links import Link, call_on, claims_of, own_links, pressure, their_links, use_of
from rummy500.coach.sentences import Fact
from rummy500.coach.stories import Story
from rummy500.rules.model.cards import BIT, JOKER, Cards, mask_of, without
from rummy500.rules.model.view import View

Event = Callable[[Story], object]

_RAREST = 0.13  # a smaller difference in frequency convinces nobody
_FEWEST_POINTS = 3
_LIKELY, _SURE = 6, 8  # in tenths
# Of what it accounts for, the share that counts for a reason that names no card, or only a total.
_NO_CARD, _TOTAL = 0.5, 0.25


class Counted(NamedTuple):
    points: float  # of the gap that it accounts for
    facts: list[Fact]


class Comparison:
    def __init__(
        self, view: View, better: Choice, other: Choice, stories: list[list[Story]], loss: float
    ) -> None:
        """`loss` is the gap as it was judged, which is surer than that of these longer stories."""
        self._view, self._better, self._other = view, better, other
        self._good, self._bad = stories
        self._loss = loss
        self._gaps = [one.worth - two.worth for one, two in zip(*stories, strict=True)]
        self._deed, self._deals = deed_of(view, other, better), len(self._gaps)
        deeper = better.wanted and better.moves[0].number > other.moves[0].number
        self._use = use_of(better) if deeper else None

    def best(self, least_share: float) -> list[Fact] | None:
        """The reason that accounts for most of the gap, if that is more than a share of it."""
        found = [*self._of_the_game(), *self._of_the_end(), *self._of_my_cards(), *self._of_theirs()]
        best = max(found, key=lambda reason: reason.points, default=None)
        facts = best.facts if best and best.points > max(0, least_share * self._loss) else []
        if self._better.goes_out and not self._other.goes_out:
            game = [fact for fact in facts if fact["kind"] in ("wins_game", "loses_game")]
            return [self._catch("catches", self._good), *game]
        if self._other.goes_out and not self._better.goes_out and not facts:
            return [self._catch("catches_little", self._bad)]
        if facts and self._other.wanted and not use_of(self._other) and not self._better.wanted:
            return [{"kind": "take_is_idle", "card": self._other.wanted}, facts[-1]]
        if facts and self._use:
            return [self._use, facts[-1]]
        return facts or None

    def time_to_spare(self) -> Iterator[Fact]:
        """Why the better choice can afford to hold cards back, if it does so and can."""
        often = self._tenths(sum(story.another_turn for story in self._good))
        if self._better.points < self._other.points and not self._better.put_down and often >= _SURE:
            yield {"kind": "no_hurry", "often": often, "deals": self._deals}

    def _catch(self, kind: str, stories: list[Story]) -> Fact:
        points = round(fmean(story.theirs.held for story in stories))
        return {"kind": kind, "points": points, "deals": self._deals}

    def _of_the_game(self) -> Iterator[Counted]:
        yield from self._gained("wins_game", lambda story: story.own.won, weight=1.2)
        yield from self._spared("loses_game", lambda story: story.theirs.won, weight=1.2)

    def _of_the_end(self) -> Iterator[Counted]:
        yield from self._gained("out_sooner", lambda story: story.own.out, weight=_NO_CARD)
        yield from self._spared("lets_out", lambda story: story.theirs.out, weight=_NO_CARD)
        if not self._other.ends_the_hand:
            yield from self._spared("ends_early", lambda story: story.own.out and story.over, weight=_NO_CARD)
        saved, ended = self._more(lambda story: -story.own.held), [story for story in self._bad if story.over]
        if saved and (often := self._tenths(len(ended))):
            points = round(fmean(story.own.held for story in ended))
            fewer = round(fmean([story.own.held for story in self._good if story.over] or [points]))
            if points - fewer >= _FEWEST_POINTS:
                fact = self._fact("caught", often=often, points=points, rival_points=fewer)
                yield Counted(saved, [*filter(None, [pressure(self._view)]), fact])

    def _of_my_cards(self) -> Iterator[Counted]:
        better, other = self._better, self._other
        yield from self._of_claims()
        if not (gain := self._more(lambda story: story.own.points, fewest=0)):
            return
        if self._more(lambda story: story.own.points):
            points, fewer = (round(fmean(s.own.points for s in own)) for own in (self._good, self._bad))
            fact = self._fact("scores_more", points=points, rival_points=fewer)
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

    def _of_claims(self) -> Iterator[Counted]:
        """A take that the better choice leaves open. Hard often waits for it beyond the look-ahead."""
        better, other = self._better, self._other
        if other.wanted and not better.wanted and other.wanted != JOKER and use_of(other):
            yield from self._still_there("can_wait", other.wanted, [], 0.9)
        elif self._view.phase == "play":
            claims, rivals = claims_of(better.after), claims_of(other.after)
            if better.discard in claims and other.discard not in rivals:
                bait = claims[better.discard] | {"kind": "is_bait"}
                yield from self._still_there("bait", better.discard, [bait], 0.8)
            if not rivals.keys() - {other.discard}:
                for card in [card for card in claims if card != better.discard][:1]:
                    yield from self._still_there("claim", card, [claims[card]], 0.7)

    def _still_there(self, kind: str, card: str, cause: list[Fact], weight: float) -> Iterator[Counted]:
        bit = BIT[card]
        there = [bool(story.next_pile & bit) for story in self._good]
        if (often := self._tenths(sum(there))) >= _LIKELY:
            yield Counted(
                self._loss * fmean(there) * weight, [*cause, self._fact(kind, card=card, often=often)]
            )

    def _of_theirs(self) -> Iterator[Counted]:
        better, other = self._better, self._other
        if not (gain := self._more(lambda story: -story.theirs.points, fewest=0)):
            return
        if self._more(lambda story: -story.theirs.points):
            fewer, points = (round(fmean(s.theirs.points for s in own)) for own in (self._good, self._bad))
            fact = self._fact("gives_more", points=points, rival_points=fewer)
            yield Counted(min(gain, self._loss) * _TOTAL, [fact])
        yield from self._spared("loses_pile", lambda story: story.theirs.taken, weight=_NO_CARD)
        thrown, kept = better.discard, other.discard
        called = call_on(better) or call_on(other)  # a story leaves calls out
        if thrown and kept and thrown != kept and JOKER not in (thrown, kept) and not called:
            cause = self._cause(their_links(other.after, kept), kept, own=False)
            blanks = {"card": kept, "rival_card": thrown}
            yield from self._spared("feeds", _they_score(kept), _they_score(thrown), cause, 1.1, **blanks)
        for card in faces_of(other.after.board.fits & ~better.after.board.fits):
            if card not in self._view.hand:
                yield from self._spared("opens_layoff", _they_lay_off(card), card=card)
        for card in better.after.hand[len(self._view.hand) :] if better.wanted else ():
            if card != JOKER and card in other.after.board.pile:
                yield from self._spared("loses_card", _they_score(card), weight=0.8, card=card)

    def _more(self, figure: Callable[[Story], float], fewest: float = _FEWEST_POINTS) -> float:
        """How much higher a figure is after the better choice. Given a least amount, it must be clear."""
        gain, noise = mean_and_noise(
            [figure(a) - figure(b) for a, b in zip(self._good, self._bad, strict=True)]
        )
        return gain if gain > (max(fewest, noise) if fewest else 0) else 0.0

    def _cause(self, links: Iterable[Link], card: str, own: bool) -> Fact | None:
        """The link that is at work in most of the worlds where the card scores, if any is."""
        bit = BIT[card]
        sides = [story.own for story in self._good] if own else [story.theirs for story in self._bad]
        if not (sides := [side for side in sides if side.scored & bit]):
            return None
        shares = []
        for link in links:
            mates = mask_of(link.mates)
            share = fmean(
                side.scored & mates == mates if mates else side.laid_off & bit > 0 for side in sides
            )
            shares.append((share + 0.2 * link.ready, link.fact))
        share, fact = max(shares, key=lambda pair: pair[0], default=(0.0, None))
        return fact if share >= 0.4 else None

    def _gained(
        self, kind: str, event: Event, rival: Event | None = None, cause: Fact | None = None,
        weight: float = 1.0, **blanks: object,
    ) -> Iterator[Counted]:  # fmt: skip
        """A good event after the better choice, against the same or a rival event after the other."""
        return self._counted(
            kind, map(event, self._good), map(rival or event, self._bad), cause, weight, blanks
        )

    def _spared(
        self, kind: str, event: Event, rival: Event | None = None, cause: Fact | None = None,
        weight: float = 1.0, **blanks: object,
    ) -> Iterator[Counted]:  # fmt: skip
        """A bad event after the other choice, against the same or a rival event after the better."""
        return self._counted(
            kind, map(event, self._bad), map(rival or event, self._good), cause, weight, blanks
        )

    def _counted(
        self, kind: str, more: Iterable[object], less: Iterable[object], cause: Fact | None,
        weight: float, blanks: Fact,
    ) -> Iterator[Counted]:  # fmt: skip
        often, seldom = list(map(bool, more)), list(map(bool, less))
        changes = [one - two for one, two in zip(often, seldom, strict=True)]
        change, noise = mean_and_noise(changes)
        tenths = self._tenths(sum(often)), self._tenths(sum(seldom))
        if change > max(_RAREST, noise) and tenths[0] > tenths[1] + 1:
            points = fmean(gap * abs(change) for gap, change in zip(self._gaps, changes, strict=True))
            fact = self._fact(kind, often=tenths[0], seldom=tenths[1], **blanks)
            yield Counted(points * weight, [cause, fact] if cause else [fact])

    def _fact(self, kind: str, **blanks: object) -> Fact:
        return {"kind": kind, **blanks, "other": self._deed, "deals": self._deals}

    def _tenths(self, count: int) -> int:
        return round(10 * count / self._deals)


def _names(cause: Fact, cards: Cards) -> bool:
    return any(card == cause.get("mate") or card in cause.get("meld", ()) for card in cards)


def _scores(card: str) -> Event:
    bit = BIT[card]
    return lambda story: story.own.scored & bit


def _they_score(card: str) -> Event:
    bit = BIT[card]
    return lambda story: story.theirs.scored & bit


def _they_lay_off(card: str) -> Event:
    bit = BIT[card]
    return lambda story: story.theirs.laid_off & bit
