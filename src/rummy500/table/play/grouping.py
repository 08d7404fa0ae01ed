"""The melds that a hand holds, chosen so that none shares a card. A page sorts the hand by them."""

from functools import lru_cache

from rummy500.rules.model.cards import JOKER, Cards, face_of, mask_of, without
from rummy500.rules.model.melds import SHORTEST
from rummy500.rules.model.rule_set import Rules
from rummy500.rules.play.new_melds import meld_groups, new_melds
from rummy500.rules.play.scoring import held_points

# With more to choose from, the longest is taken without trying the rest.
_MOST_COMPARED = 12


def melds_in(rules: Rules, hand: Cards) -> tuple[Cards, ...]:
    """They hold the most natural cards, then the most points. Jokers complete what is left."""
    is_bare = not (rules.jokers or rules.round_the_corner or meld_groups(mask_of(hand)))
    return () if is_bare else _melds_in(rules, tuple(sorted(hand)))


@lru_cache(maxsize=4096)
def _melds_in(rules: Rules, hand: Cards) -> tuple[Cards, ...]:
    naturals = tuple(card for card in hand if card != JOKER)
    candidates = sorted(new_melds(naturals, rules.shapes), key=lambda meld: _worth(rules, meld), reverse=True)
    melds = _best(rules, naturals, candidates)
    rest = without(hand, sum(melds, ()))
    while JOKER in rest and (wild := new_melds(rest, rules.shapes, SHORTEST)):
        triples = (tuple(map(face_of, meld)) for meld in wild)
        melds += (max(triples, key=lambda triple: (-triple.count(JOKER), held_points(rules, triple))),)
        rest = without(rest, melds[-1])
    return melds


def _best(rules: Rules, cards: Cards, candidates: list[Cards]) -> tuple[Cards, ...]:
    if not candidates:
        return ()
    rest = without(cards, candidates[0])
    taken = (candidates[0], *_best(rules, rest, list(filter(set(rest).issuperset, candidates))))
    if len(candidates) > _MOST_COMPARED:
        return taken
    return max(taken, _best(rules, cards, candidates[1:]), key=lambda melds: _worth(rules, sum(melds, ())))


def _worth(rules: Rules, cards: Cards) -> tuple[int, int]:
    return len(cards), held_points(rules, cards)
