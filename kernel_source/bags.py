"""Cards among which a face can be twice: the hands, the pile and the table."""

from kernel_source.cards import among, points_of, size_of
from kernel_source.jit import compiled, count_bits, inlined
from rummy500.bots.kernel.layout import JOKER, NATURALS, Bag, State


@inlined
def joined(one: Bag, other: Bag) -> Bag:
    both = one[0] & other[0] & NATURALS
    return one[0] + other[0] - both, one[1] | other[1] | both


@inlined
def less(bag: Bag, gone: Bag) -> Bag:
    """All that is gone must be in the bag."""
    return bag[0] - gone[0] + (bag[1] & gone[0] & ~gone[1]), bag[1] & ~gone[0]


@inlined
def only(bag: Bag, faces: int) -> Bag:
    return bag[0] & faces, bag[1] & faces


@inlined
def bag_size(bag: Bag) -> int:
    return size_of(bag[0]) + count_bits(bag[1])


@inlined
def bag_points(s: State, bag: Bag) -> int:
    return points_of(s, bag[0]) + (points_of(s, bag[1]) if bag[1] else 0)


@inlined
def hand_of(s: State, seat: int) -> Bag:
    return s.hands[seat], s.hand_twins[seat]


@inlined
def known_of(s: State, seat: int) -> Bag:
    return s.known[seat], s.known_twins[seat]


@inlined
def pile_of(s: State) -> Bag:
    return s.piled, s.piled_twins


@inlined
def table_of(s: State) -> Bag:
    return s.tabled, s.tabled_twins


@inlined
def hand_size(s: State, seat: int) -> int:
    return bag_size(hand_of(s, seat))


@inlined
def hidden_size(s: State, seat: int) -> int:
    return hand_size(s, seat) - bag_size(known_of(s, seat))


@inlined
def shown_to(s: State, seat: int, other: int) -> Bag:
    """What the seat can see of a hand."""
    return hand_of(s, other) if other == seat else known_of(s, other)


@compiled
def unseen_by(s: State, seat: int) -> Bag:
    decks = (NATURALS + 2 * s.jokers * JOKER, NATURALS) if s.two_decks else (NATURALS + s.jokers * JOKER, 0)
    unseen = less(less(decks, table_of(s)), pile_of(s))
    for other in range(s.players):
        unseen = less(unseen, shown_to(s, seat, other))
    return unseen


@inlined
def pick_up(s: State, cards: Bag) -> None:
    """Into the mover's hand, for all to see."""
    seat = s.mover
    s.hands[seat], s.hand_twins[seat] = joined(hand_of(s, seat), cards)
    s.known[seat], s.known_twins[seat] = joined(known_of(s, seat), cards)


@inlined
def give_up(s: State, cards: int) -> None:
    """From the mover's hand."""
    seat = s.mover
    s.hands[seat], s.hand_twins[seat] = less(hand_of(s, seat), (cards, 0))
    s.known[seat], s.known_twins[seat] = less(known_of(s, seat), (among(s.known[seat], cards), 0))
