"""The few sensible ways to put a hand's cards down, found without listing every meld.

A spread starts from one first play and grows greedily: melds of three, then lay-offs, then jokers.
Only beginnings are compared, so the work grows gently with the size of the hand.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from rummy500.bots.patterns import patterns_for
from rummy500.rules.model.board import Board
from rummy500.rules.model.cards import BIT, JOKER, Cards, face_of, mask_of, without
from rummy500.rules.model.melds import SHORTEST, Placing, is_set
from rummy500.rules.model.moves import Move, play_of
from rummy500.rules.model.rule_set import side_of
from rummy500.rules.play.new_melds import new_melds
from rummy500.rules.play.opening import plays_to_open
from rummy500.rules.play.options import way_to_pay
from rummy500.rules.play.scoring import meld_points, table_points
from rummy500.rules.play.swaps import after_swap, legal_swaps

MOST_BEGINNINGS = 6


class Spread(NamedTuple):
    """Plays for one turn, and how things lie after them."""

    hand: Cards
    melds: tuple[Cards, ...]
    plays: tuple[tuple[int, Placing], ...] = ()  # a meld's index, and what joins it or takes a joker's place
    points: int = 0

    def goes_out(self) -> bool:
        """Or floats, which also leaves no card and no choice of discard."""
        return len(self.hand) <= 1

    def first_move(self, board: Board) -> Move:
        """A move that `legal_moves` lists: a new meld with all that joins it, a lay-off or a swap."""
        index, way = self.plays[0]
        if index < len(board.melds):
            if len(way.result) == len(board.melds[index].cards):
                return Move("swap", way.added, index + 1)
            return play_of(index + 1, way)
        return play_of(0, Placing(self.melds[index], self.melds[index]))


class Planner:
    """Finds the mover's spreads. Each one pays any debt and leaves the turn able to finish."""

    def __init__(self, board: Board, hand: Cards, keep: int = 0, overlooked: int = 0) -> None:
        """Plays that are not forced leave `keep` cards, and lay off none of the mask `overlooked`."""
        self._board, self._rules, self._shapes = board, board.rules, board.rules.shapes
        self._keep = max(keep, board.rules.must_keep)
        self._overlooked = overlooked
        self._start = Spread(hand, tuple(meld.cards for meld in board.melds))

    def spreads(self) -> list[Spread]:
        """Spreads that leave different cards, some with jokers saved and some with them spent."""
        best: dict[Cards, Spread] = {}
        beginnings, hand = self.beginnings(), self._start.hand
        # An opening is put off only to save a joker, or to keep cards.
        free = [
            way
            for way in beginnings
            if way.hand.count(JOKER) == hand.count(JOKER) and len(way.hand) >= self._keep
        ]
        if self._board.missing and not self._board.must_open and not free:
            best[hand] = self._start
        for spread in chain(*map(self._stages, beginnings), self._after_a_swap()):
            if spread.hand not in best or spread.points > best[spread.hand].points:
                best[spread.hand] = spread
        return list(best.values())

    def _after_a_swap(self) -> Iterator[Spread]:
        """The spreads that begin with the best swap. Any other swap is found in its turn."""
        board, hand = self._board, self._start.hand
        if not self._rules.joker_swap or not (swaps := legal_swaps(board, hand)):
            return
        swap = max(swaps, key=lambda swap: _table_lead(after_swap(board, hand, swap)[0]))
        after, held = after_swap(board, hand, swap)
        play = swap.number - 1, Placing(swap.cards, after.meld(swap.number).cards)
        gain = round(_table_lead(after) - _table_lead(board))
        for spread in Planner(after, held, self._keep, self._overlooked).spreads():
            yield spread._replace(plays=(play, *spread.plays), points=spread.points + gain)

    def beginnings(self) -> list[Spread]:
        """A way to open; or the ways to pay a debt; or no play, and each meld that competes for a card."""
        if self._board.missing:
            plays = plays_to_open(self._board, self._start.hand)
            return [self._after(plays)] if plays else []
        if self._board.owed:
            return self._payments(self._board.owed)[:MOST_BEGINNINGS]
        triples = self._triples(self._start)
        cards = [card for triple in triples for card in triple]
        rivals = triples[1:MOST_BEGINNINGS] if len(set(cards)) < len(cards) else []
        return [self._start, *(self._meld(self._start, triple) for triple in rivals)]

    def _payments(self, owed: str) -> list[Spread]:
        start, rules = self._start, self._rules
        ways = []
        if self._board.may_lay_off and not rules.take_for_new_meld:
            ways += self._layoffs_of(start, owed)
        if len(start.hand) - rules.must_keep >= SHORTEST:
            triples = [triple for triple in self._natural_triples(start.hand) if owed in triple]
            if not triples and not ways and JOKER in start.hand:
                triples = [meld for meld in self._joker_triples(start.hand) if owed in map(face_of, meld)]
            ways += [self._meld(start, triple) for triple in triples]
        if not ways:
            plays = way_to_pay(self._board, start.hand)
            ways.append(self._after((move.number, Placing(move.cards, meld.cards)) for move, meld in plays))
        return ways

    def _after(self, plays: Iterable[tuple[int, Placing]]) -> Spread:
        """The plays name their melds by number, with 0 for a new one."""
        spread = self._start
        for number, way in plays:
            spread = self._put(spread, number - 1 if number else len(spread.melds), way)
        return spread

    def _stages(self, spread: Spread) -> Iterator[Spread]:
        while triples := self._triples(spread):
            spread = self._meld(spread, triples[0])
        spread = self._laid_off(spread)
        yield spread
        while JOKER in spread.hand and (uses := self._joker_uses(spread)):
            spread = max(map(self._laid_off, uses), key=lambda use: use.points)
            yield spread

    def _triples(self, spread: Spread) -> list[Cards]:
        """The natural melds of three, dearest first, but for those that continue a run on the table."""
        if len(spread.hand) - self._keep < SHORTEST:
            return []
        triples = self._natural_triples(spread.hand)
        if triples and self._may_lay_off(spread) and not self._overlooked:
            return [triple for triple in triples if not self._continues(spread, triple)]
        return triples

    def _continues(self, spread: Spread, triple: Cards) -> bool:
        shapes, mask = self._shapes, mask_of(triple)
        return any(shapes.fits(meld) & mask and shapes.placings(meld, triple) for meld in spread.melds)

    def _natural_triples(self, hand: Cards) -> list[Cards]:
        naturals = tuple(card for card in hand if card != JOKER) if JOKER in hand else hand
        return sorted(new_melds(naturals, self._shapes, SHORTEST), key=self._worth, reverse=True)

    def _joker_triples(self, hand: Cards) -> list[Cards]:
        """Pairs with a joker, dearest first; or, if there are none, single cards with two."""
        pairs = patterns_for(self._rules).pairs_in(mask_of(hand))
        groups: list[Cards] = [(a, b, JOKER) for a, b, _ in pairs]
        if not groups and hand.count(JOKER) > 1:
            groups = [(card, JOKER, JOKER) for card in sorted(hand) if card != JOKER]
        melds = [way.result for group in groups for way in self._shapes.placings((), group)]
        return sorted(melds, key=self._worth, reverse=True)

    def _joker_uses(self, spread: Spread) -> list[Spread]:
        spare = len(spread.hand) - self._keep
        triples = self._joker_triples(spread.hand)[:2] if spare >= SHORTEST else []
        uses = [self._meld(spread, triple) for triple in triples]
        if spare and self._may_lay_off(spread):
            mask = mask_of(spread.hand)
            layoffs = [
                (index, way)
                for index, meld in enumerate(spread.melds)
                for way in self._shapes.extensions(meld)
                if face_of(way.added[0]) == JOKER
            ]
            bridges = [play for play in layoffs if self._shapes.fits(play[1].result) & mask]
            # A joker that brings no card with it goes where it opens least for the others.
            quiet = sorted(layoffs, key=lambda play: not is_set(play[1].result))
            uses += [self._put(spread, *play) for play in bridges[:2] or quiet[:1]]
        return uses

    def _layoffs_of(self, spread: Spread, card: str) -> list[Spread]:
        """The spread with the card laid off at once, on each meld that it fits."""
        if len(spread.hand) <= self._rules.must_keep:
            return []
        return [
            self._put(spread, index, way)
            for index, meld in enumerate(spread.melds)
            for way in self._shapes.extensions(meld)
            if face_of(way.added[0]) == card
        ]

    def _laid_off(self, spread: Spread) -> Spread:
        if not self._may_lay_off(spread):
            return spread
        old = len(self._start.melds)
        while len(spread.hand) > self._keep:
            mask = mask_of(spread.hand)
            noticed = mask & ~self._overlooked
            plays = [
                (index, way)
                for index, meld in enumerate(spread.melds)
                if (usable := self._shapes.fits(meld) & (noticed if index < old else mask))
                for way in self._shapes.extensions(meld)
                if BIT[face_of(way.added[0])] & usable
            ]
            if not plays:
                break
            if len(plays) > 1:
                plays.sort(key=lambda play: self._layoff_order(spread, *play), reverse=True)
            spread = self._put(spread, *plays[0])
        return spread

    def _layoff_order(self, spread: Spread, index: int, way: Placing) -> tuple[bool, bool, bool]:
        """First a card that lets another follow it, then any but a low ace, then one that closes a set."""
        opened = self._shapes.fits(way.result) & ~self._shapes.fits(spread.melds[index])
        return bool(opened & mask_of(spread.hand)), way.ace_end != "low", is_set(way.result)

    def _may_lay_off(self, spread: Spread) -> bool:
        return len(spread.melds) > len(self._start.melds) or self._board.may_lay_off

    def _worth(self, meld: Cards) -> int:
        return sum(meld_points(self._rules, meld))

    def _meld(self, spread: Spread, meld: Cards) -> Spread:
        return self._put(spread, len(spread.melds), Placing(meld, meld))

    def _put(self, spread: Spread, index: int, way: Placing) -> Spread:
        melds = spread.melds
        gain = self._worth(way.result) - (self._worth(melds[index]) if index < len(melds) else 0)
        return Spread(
            without(spread.hand, way.added),
            (*melds[:index], way.result, *melds[index + 1 :]),
            (*spread.plays, (index, way)),
            spread.points + gain,
        )


def _table_lead(board: Board) -> float:
    """The mover's side's points on the table, less the mean of the other sides'."""
    sides = [side_of(board.rules, seat) for seat in range(board.players)]
    points = table_points(board)
    own = sum(down for down, side in zip(points, sides, strict=True) if side == sides[board.mover])
    return own - (sum(points) - own) / (len(set(sides)) - 1)
