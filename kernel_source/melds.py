"""What fits a meld, and what its cards are worth."""

from kernel_source.cards import HIGH_ACE, higher, inner, jokers_in, lower, points_of, ranks_held, size_of
from kernel_source.jit import compiled, inlined
from kernel_source.rule_constants import FULL_RUN, FULL_SET
from rummy500.bots.kernel.layout import ACES, JOKERS, LOW, NATURALS, SET, SUIT, State


@inlined
def beyond(s: State, run: int, upward: bool) -> int:
    """The card that fits one end of a run, if any does."""
    return (higher(inner(s, run)) if upward else lower(inner(s, run))) & ~run


@inlined
def missing_suits(meld: int) -> int:
    return ranks_held(meld & NATURALS, 1) * ACES & ~meld


@inlined
def has_room(s: State, meld: int) -> bool:
    if meld & SET:
        return s.big_sets != 0 or size_of(meld) < FULL_SET
    return size_of(meld) < FULL_RUN


@compiled
def survey_melds(s: State) -> None:
    """Renews the summary of what fits the table."""
    below = above = set_fits = 0
    for number in range(s.meld_count):
        meld = s.melds[number]
        if not meld & SET:
            below |= beyond(s, meld, False)
            above |= beyond(s, meld, True)
        elif has_room(s, meld):
            set_fits |= missing_suits(meld)
    s.below, s.above, s.set_fits = below, above, set_fits


@inlined
def worth_in(s: State, meld: int, cards: int) -> int:
    return points_of(s, cards) - (HIGH_ACE - int(s.low_ace) if meld & LOW and cards & ACES else 0)


@compiled
def points_down(s: State, number: int, cards: int, result: int) -> int:
    """What the cards are worth once they have made meld `number` into the result."""
    if not (s.joker_as_card and cards & JOKERS):
        return worth_in(s, result, cards)
    if result & SET:
        heart = ranks_held(result & NATURALS, 1) << SUIT  # a joker in a set is no queen of spades
        return points_of(s, cards & NATURALS) + jokers_in(cards) * points_of(s, heart)
    return worth_in(s, result, result & ~s.melds[number] & NATURALS)
