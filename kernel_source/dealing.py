"""Deals a hand inside the kernel, for training and for the vector environment."""

from kernel_source.bags import hand_of, joined
from kernel_source.cards import random_below
from kernel_source.jit import compiled
from rummy500.bots.kernel.layout import JOKER_INDEX, Scratch, State


@compiled
def deal(s: State, scratch: Scratch, hand_size: int) -> None:
    """Shuffles and deals into a state that holds nothing but its rules."""
    deck = JOKER_INDEX + s.jokers
    size = deck * (1 + s.two_decks)
    for place in range(size):
        other = random_below(scratch, place + 1)
        s.stock[place] = s.stock[other]
        s.stock[other] = min(place % deck, JOKER_INDEX)
    for seat in range(s.players):
        s.missing[seat] = s.opening
        for _ in range(hand_size):
            size -= 1
            s.hands[seat], s.hand_twins[seat] = joined(hand_of(s, seat), (1 << s.stock[size], 0))
    s.stock_size, s.pile_size = size - 1, 1
    s.pile[0] = s.stock[size - 1]
    s.piled = 1 << s.pile[0]
