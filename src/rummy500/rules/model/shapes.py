"""What makes a set or a run, and what can be added to one. `rules.shapes` answers for a rule set."""

from functools import cache, cached_property, lru_cache
from itertools import combinations

from rummy500.rules.model.cards import BIT, FACES, JOKER, RANKS, SUITS, Cards, mask_of, meaning_of
from rummy500.rules.model.melds import (
    FULL_RUN,
    FULL_SET,
    HIGH_ACE,
    SHORTEST,
    Placing,
    face_at,
    is_set,
    span_of,
)

# Masks of a card, its suit, the cards one rank away and those that can share a triple with it; then each
# choice among the last that completes a triple. A plain tuple, which unpacks faster than a named one.
Neighbours = tuple[int, int, int, int, frozenset[int]]

_LADDERS = {suit: tuple(rank + suit for rank in RANKS * 2) for suit in SUITS}


class Shapes:
    def __init__(self, big_sets: bool, round_the_corner: bool) -> None:
        self.longest_set = FULL_RUN if big_sets else FULL_SET
        self.round_the_corner = round_the_corner
        # The places that a run may cover. Round the corner they go on past either ace.
        self.places = range(-FULL_RUN, 2 * FULL_RUN) if round_the_corner else range(1, HIGH_ACE + 1)
        self.runs = cache(self._runs)
        self.placings = lru_cache(maxsize=8192)(self._placings)
        self.extensions = lru_cache(maxsize=8192)(self._extensions)
        self.paths = lru_cache(maxsize=8192)(self._paths)
        self.fits = lru_cache(maxsize=8192)(self._fits)
        self.gaps = lru_cache(maxsize=8192)(self._gaps)

    def starts(self, length: int) -> range:
        """The places where a run of a length may start. A full run lies from the ace or from the 2."""
        turns = self.round_the_corner and length < FULL_RUN
        return range(1, (FULL_RUN if turns else HIGH_ACE - length + 1) + 1)

    def _runs(self, suit: str, length: int) -> list[Cards]:
        """The faces of every run of a length."""
        return [_LADDERS[suit][low - 1 : low - 1 + length] for low in self.starts(length)]

    def _placings(self, meld: Cards, labels: Cards) -> tuple[Placing, ...]:
        """Every way to add the labels to a meld, which is empty for a new one. Jokers may be bare."""
        naturals = [label for label in meld + labels if not label.startswith(JOKER)]
        if not naturals or not labels or not SHORTEST <= len(meld) + len(labels) <= FULL_RUN:
            return ()
        rank, suit = naturals[0][0], naturals[0][1]
        as_set = self._as_set(meld, labels, rank) if not meld or is_set(meld) else []
        as_runs = self._as_runs(meld, labels, suit) if not meld or not is_set(meld) else []
        return (*as_set, *as_runs)

    def _as_set(self, meld: Cards, labels: Cards, rank: str) -> list[Placing]:
        joker = f"{JOKER}={rank}"
        order = [rank + suit for suit in SUITS] + [joker]
        added = [joker if label == JOKER else label for label in labels]
        whole = [*meld, *added]
        if any(label not in order or (label != joker and whole.count(label) > 1) for label in added):
            return []
        if len(whole) > self.longest_set:
            return []
        return [Placing(tuple(sorted(added, key=order.index)), tuple(sorted(whole, key=order.index)))]

    def _as_runs(self, meld: Cards, labels: Cards, suit: str) -> list[Placing]:
        fixed = [label for label in meld + labels if label != JOKER]
        by_face = {meaning_of(label): label for label in fixed}
        if len(by_face) < len(fixed):
            return []
        found, runs = [], self.runs(suit, len(meld) + len(labels))
        ace, faces_needed = "A" + suit, set(by_face)
        if len(runs[0]) == FULL_RUN and ace in map(meaning_of, meld):
            runs = runs[:1] if meaning_of(meld[0]) == ace else runs[1:]  # the ace stays low, or high
        for faces in runs:
            if faces_needed.issubset(faces):
                result = tuple([by_face.get(face) or f"{JOKER}={face}" for face in faces])
                found.append(Placing(tuple([label for label in result if label not in meld]), result))
        return found

    def _paths(self, meld: Cards) -> list[Cards]:
        """The faces that could join the meld, in rows. Each needs those before it in its row."""
        if is_set(meld):
            faces = [meaning_of(meld[0])[0] + suit for suit in SUITS if len(meld) < self.longest_set]
            return [(face,) for face in faces if face not in meld]
        suit, low, high = span_of(meld)
        ends = range(low - 1, self.places.start - 1, -1), range(high + 1, self.places.stop)
        rows = [tuple([face_at(place, suit) for place in places[: FULL_RUN - len(meld)]]) for places in ends]
        return [row for row in dict.fromkeys(rows) if row]

    def _extensions(self, meld: Cards) -> tuple[Placing, ...]:
        """Every single card that fits the meld."""
        faces = [path[0] for path in self.paths(meld)]
        return tuple(way for face in (*faces, JOKER) for way in self.placings(meld, (face,)))

    def _fits(self, *melds: Cards) -> int:
        """The mask of the natural cards that could be laid off on any of the melds."""
        return mask_of(path[0] for meld in melds for path in self.paths(meld))

    def _gaps(self, meld: Cards) -> dict[str, list[int]]:
        """For each card that could ever join the meld, the masks of what must be laid off before it."""
        found = {JOKER: [0]} if self.placings(meld, (JOKER,)) else {}
        for path in self.paths(meld):
            for distance, face in enumerate(path):
                found.setdefault(face, []).append(mask_of(path[:distance]))
        return found

    @cached_property
    def pairs(self) -> dict[str, list[Cards]]:
        """For each face, the pairs that make a meld with it."""
        triples = [three for rank in RANKS for three in combinations([rank + s for s in SUITS], SHORTEST)]
        triples += [run for suit in SUITS for run in self.runs(suit, SHORTEST)]
        return {
            face: [tuple(card for card in triple if card != face) for triple in triples if face in triple]
            for face in BIT
        }

    @cached_property
    def neighbours(self) -> dict[str, Neighbours]:
        return {face: self._neighbours_of(face) for face in FACES} | {JOKER: (0, 0, 0, 0, frozenset[int]())}

    def _neighbours_of(self, face: str) -> Neighbours:
        place, suit, pairs = RANKS.index(face[0]) + 1, face[1], self.pairs[face]
        choices = [0]
        for card in {card for pair in pairs for card in pair}:
            choices += [choice | BIT[card] for choice in choices]
        triples = frozenset(choice | pair for pair in map(mask_of, pairs) for choice in choices)
        adjacent = mask_of(face_at(place + step, suit) for step in (-1, 1))
        return BIT[face], mask_of(_LADDERS[suit]), adjacent, max(choices), triples


shapes_for = cache(Shapes)  # so that rule sets share their answers
PLAIN_SHAPES = shapes_for(False, False)
