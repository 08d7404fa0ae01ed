"""`opening`: finds plays that add up to a seat's first points, and pay any debt on the way.

Any turn can be retold as melds of three and lay-offs of one card. So the search takes the dearest card that
could be played, and tries each triple and each chain of lay-offs that puts it down, and then doing without
it. A branch is dropped as soon as all the cards still in question are worth too little.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rummy500.rules.model.board import Board, replaced
from rummy500.rules.model.cards import BIT, JOKER, Cards, face_of, mask_of, without
from rummy500.rules.model.melds import NO_MELD, Meld, Placing, grown
from rummy500.rules.model.rule_set import Rules
from rummy500.rules.play.new_melds import makes_a_triple, triples_with
from rummy500.rules.play.scoring import meld_points, points_gained, points_table

Plays = tuple[tuple[int, Placing], ...]  # a meld's number, or 0 for a new one, and what joins it


class _Attempt(NamedTuple):
    melds: tuple[Meld, ...]
    cards: Cards  # the held cards that are still in question, dearest first
    spare: int  # how many more cards may leave the hand
    missing: int
    owed: str | None
    needs_meld: bool  # before its lay-offs are allowed
    plays: Plays = ()


def plays_to_open(board: Board, hand: Cards) -> Plays | None:
    """Plays in a legal order that meet the mover's opening and leave the turn able to finish, if any do."""
    rules = board.rules
    cards = tuple(sorted(sorted(hand), key=points_table(rules).__getitem__, reverse=True))
    start = _Attempt(
        board.melds, cards, len(hand) - rules.must_keep, board.missing, board.owed, not board.may_lay_off
    )
    if not (found := _completed(rules, board.mover, start)):
        return None
    plays = found.plays
    first = [number for number, _ in plays].index(0) if start.needs_meld else 0
    return (*plays[first : first + 1], *plays[:first], *plays[first + 1 :])


def unopened_after(board: Board, number: int, meld: Meld) -> tuple[int, ...]:
    """What each seat lacks once the mover has grown meld `number` into this, or started it if that is 0."""
    gain = points_gained(board.rules, board.melds[number - 1] if number else NO_MELD, meld, board.mover)
    return replaced(board.unopened, board.mover, max(0, board.missing - gain))


@lru_cache(maxsize=256)
def _completed(rules: Rules, seat: int, start: _Attempt) -> _Attempt | None:
    """A screen asks twice: whether a take is legal, and how."""
    return _Search(rules, seat).completed(start)


def _dearest_natural(cards: Cards) -> str | None:
    return next((card for card in cards if card != JOKER), None)


def _doing_without(face: str, cards: Cards) -> Cards:
    return tuple([card for card in cards if card != face])


class _Search:
    def __init__(self, rules: Rules, seat: int) -> None:
        self._rules, self._shapes, self._seat = rules, rules.shapes, seat
        points = points_table(rules)  # the most that each card can bring
        self._points = points | {JOKER: max(points.values())} if rules.joker_as_card else points

    def completed(self, at: _Attempt) -> _Attempt | None:
        if at.spare < 0:
            return None
        if at.missing <= 0 and not at.owed and not at.needs_meld:
            return at
        return next(filter(None, map(self.completed, self._branches(at))), None)

    def _branches(self, at: _Attempt) -> Iterator[_Attempt]:
        if (cards := self._worth_trying(at)) is None or (at.owed and at.owed not in cards):
            return
        at = at._replace(cards=cards)
        if at.owed and self._rules.take_for_new_meld:
            yield from self._melding(at, triples_with(at.owed, at.cards, self._shapes))
        elif at.owed and at.owed != JOKER:  # an owed joker is paid wherever one ends up
            yield from self._playing(at, at.owed)
        elif at.needs_meld:
            left = at.cards
            while card := _dearest_natural(left):
                yield from self._melding(at, triples_with(card, left, self._shapes))
                left = _doing_without(card, left)
        else:
            if at.missing <= 0:
                yield from self._shedding_a_joker(at)
            if card := _dearest_natural(at.cards):
                yield from self._playing(at, card)
                yield at._replace(cards=_doing_without(card, at.cards))
            elif at.missing > 0:
                yield from self._shedding_a_joker(at)

    def _worth_trying(self, at: _Attempt) -> Cards | None:
        """The cards, less some that cannot be played, so that the dearest natural card can.

        None if all that could each be put down, with no rivalry for a place or a joker, are worth too little.
        """
        mask, jokers = mask_of(at.cards), at.cards.count(JOKER)
        missing, reached = at.missing - self._most_from_aces(at), None
        playable: list[str] = []
        for index, card in enumerate(at.cards):
            if card != JOKER and not makes_a_triple(card, mask, jokers, self._shapes):
                reached = self._reached(at, mask, jokers) if reached is None else reached
                if not BIT[card] & reached:
                    continue
            missing -= self._points[card] if len(playable) < at.spare else 0
            playable.append(card)
            if missing <= 0 and card != JOKER:
                return (*playable, *at.cards[index + 1 :])
        return tuple(playable) if missing <= 0 else None

    def _reached(self, at: _Attempt, mask: int, jokers: int) -> int:
        """The cards of the mask that a chain of lay-offs could end with."""
        reached = 0
        for meld in at.melds:
            for path in self._shapes.paths(meld.cards):
                bridges = jokers
                for face in path:
                    if mask & BIT[face]:
                        reached |= BIT[face]
                    elif (bridges := bridges - 1) < 0:
                        break
        return reached

    def _most_from_aces(self, at: _Attempt) -> int:
        """What kings could add by raising the seat's own low aces."""
        melds = at.melds if self._shapes.round_the_corner else ()
        led = [cards for cards, by in melds if by[0] == self._seat]
        return sum(self._points[face_of(cards[0])] - meld_points(self._rules, cards)[0] for cards in led)

    def _playing(self, at: _Attempt, card: str) -> Iterator[_Attempt]:
        """Each least way to put the card down. Those that need no joker come first."""
        missing, jokers = ~mask_of(at.cards), at.cards.count(JOKER)
        chains = [
            (lacking, len(chain), number, chain)
            for number, meld in enumerate(at.melds, 1)
            for path in self._shapes.paths(meld.cards)
            if card in path[: at.spare]
            and (lacking := (mask_of(chain := path[: path.index(card) + 1]) & missing).bit_count()) <= jokers
        ]
        melded = False
        for lacking, _, number, chain in sorted(chains):
            if lacking and not melded:
                yield from self._melding(at, triples_with(card, at.cards, self._shapes))
                melded = True
            yield from self._laying_off(at, number, chain)
        if not melded:
            yield from self._melding(at, triples_with(card, at.cards, self._shapes))

    def _melding(self, at: _Attempt, triples: tuple[Cards, ...]) -> Iterator[_Attempt]:
        for triple in triples:
            yield self._after(at, 0, Placing(triple, triple))

    def _laying_off(self, at: _Attempt, number: int, chain: Cards) -> Iterator[_Attempt]:
        """A joker may stand in for any card of the chain but the last."""
        face, rest = chain[0], chain[1:]
        for label in (face, f"{JOKER}={face}") if rest else (face,):
            if face_of(label) in at.cards:
                ace_high = self._shapes.placings(at.melds[number - 1].cards, (label,))[-1]
                after = self._after(at, number, ace_high)
                yield from self._laying_off(after, number, rest) if rest else (after,)

    def _shedding_a_joker(self, at: _Attempt) -> list[_Attempt]:
        """Its best place. Where its worth depends on the place, also the best for a row of two, and so on."""
        ways = [
            (number, after)
            for number in range(1, len(at.melds) + 1 if JOKER in at.cards else 0)
            for after in self._with_a_joker(at, number)
        ]
        rows = range(at.cards.count(JOKER) if self._rules.joker_as_card else 1) if ways else ()
        best = (min(ways, key=lambda way: self._least_missing(way[1], way[0], more)) for more in rows)
        return list(dict.fromkeys(after for _, after in best))

    def _with_a_joker(self, at: _Attempt, number: int) -> Iterator[_Attempt]:
        for way in self._shapes.placings(at.melds[number - 1].cards, (JOKER,)):
            yield self._after(at, number, way)

    def _least_missing(self, at: _Attempt, number: int, more: int) -> int:
        further = self._with_a_joker(at, number) if more else ()
        return min((self._least_missing(after, number, more - 1) for after in further), default=at.missing)

    def _after(self, at: _Attempt, number: int, way: Placing) -> _Attempt:
        before = at.melds[number - 1] if number else NO_MELD
        meld = grown(before, way.result, self._seat)
        return _Attempt(
            replaced(at.melds, number - 1, meld) if number else (*at.melds, meld),
            without(at.cards, way.added),
            at.spare - len(way.added),
            at.missing - points_gained(self._rules, before, meld, self._seat),
            at.owed if at.owed and at.owed not in map(face_of, way.added) else None,
            at.needs_meld and number > 0,
            (*at.plays, (number, way)),
        )
