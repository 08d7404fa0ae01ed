"""Reads another seat's play: which hidden hands fit what it threw, took and left, and deals some that do."""

from kernel_source.cards import (
    completions,
    in_melds,
    jokers_in,
    kin_of,
    open_ends,
    outs_of,
    playable,
    points_of,
    random_below,
    random_share,
    ranks_held,
    run_neighbours,
    size_of,
)
from kernel_source.features import note_cards, note_rules, pile_from, unseen_by
from kernel_source.jit import compiled, count_bits, lowest_index
from kernel_source.maths import exp
from kernel_source.network import note, note_one_of, output, start_inputs
from rummy500.bots.kernel.layout import ACES, JOKER_INDEX, NATURALS, TENS, Array, Network, Scratch, State

_FIRST_SWAPS, _SWAPS = 60, 14  # for each seat: before the first world, and between worlds


@compiled
def _note_shape(s: State, scratch: Scratch, hand: int) -> None:
    ready = playable(s, hand)
    loose = hand & NATURALS & ~ready
    paired = ranks_held(loose, 2) * ACES & loose
    linked = loose & (run_neighbours(loose, 1) | run_neighbours(loose, 2))
    lone = loose & ~paired & ~linked
    gone = s.tabled | s.piled
    note_one_of(scratch, count_bits(ready), 6)
    note_one_of(scratch, count_bits(loose), 4)
    for cards in (
        in_melds(hand, 0),
        ready & ~in_melds(hand, 0),
        paired,
        linked,
        lone,
        lone & kin_of(s.piled),
    ):
        note_cards(s, scratch, cards)
    note_cards(s, scratch, completions(loose) & ~gone & ~hand)
    note_cards(s, scratch, loose & ~playable(s, NATURALS & ~s.tabled))
    note_cards(s, scratch, loose & completions(s.piled))


@compiled
def describe_hand(s: State, scratch: Scratch, other: int, hidden: int) -> None:
    """Notes the reader's inputs: a guess at a seat's hidden cards, beside what everyone has seen it do."""
    known, thrown, latest = s.known[other], s.thrown[other], s.latest[other]
    hand, passed = known + hidden, s.passed[other] & NATURALS
    start_inputs(scratch)
    note_rules(s, scratch, other)
    note_one_of(scratch, size_of(hidden), 9)
    note_one_of(scratch, count_bits(thrown), 8)
    note(scratch, s.stock_size / 20)
    note(scratch, size_of(s.hands[(other + 1) % s.players]) / 5)
    for cards in (known, passed, latest, hidden):
        note_cards(s, scratch, cards)
    note(scratch, 1.0 * jokers_in(hidden))
    for cards in (ACES, TENS, 0x1E * ACES, open_ends(s, known), completions(known), completions(passed)):
        note(scratch, 0.5 * count_bits(hidden & cards))
    for cards in (known, passed, thrown, latest, s.tabled, s.piled & ~passed):
        note(scratch, 0.5 * count_bits(hidden & ranks_held(cards, 1) * ACES))
        note(scratch, 0.5 * count_bits(hidden & run_neighbours(cards, 1)))
        note(scratch, 0.5 * count_bits(hidden & run_neighbours(cards, 2)))
    _note_shape(s, scratch, hand)
    # What it could have had from the pile and left there, and what it has set up for its next turn.
    missed = playable(s, hand | passed) & passed
    note_one_of(scratch, count_bits(missed), 3)
    note_cards(s, scratch, playable(s, hand | passed) & ~playable(s, hand))
    note_cards(s, scratch, pile_from(s, missed))
    note(scratch, count_bits(outs_of(s, hand) & passed) * 1.0)
    note(scratch, count_bits(outs_of(s, hand) & thrown) * 1.0)
    note(scratch, 1.0 * (outs_of(s, hand) & latest != 0))
    note(scratch, 1.0 * (playable(s, hand | passed | latest) & latest != 0))
    note(scratch, points_of(s, completions(hand | passed) & ~hand & ~s.tabled & ~s.piled) / 80)


@compiled
def _fit(s: State, reader: Network, scratch: Scratch, other: int, hidden: int, like_the_base: bool) -> float:
    """The logarithm of how well the hidden cards explain the seat's play, give or take a constant."""
    describe_hand(s, scratch, other, hidden)
    return output(reader, scratch, like_the_base)


@compiled
def shuffle_pool(scratch: Scratch, first: int, size: int) -> None:
    pool = scratch.pool
    for place in range(first + 1, size):
        other = first + random_below(scratch, place - first + 1)
        pool[place], pool[other] = pool[other], pool[place]


@compiled
def pool_unseen(s: State, scratch: Scratch, seat: int) -> int:
    """Shuffles the cards that the seat cannot see into the pool, and counts them."""
    unseen = unseen_by(s, seat)
    size, naturals = size_of(unseen), unseen & NATURALS
    for place in range(size):
        scratch.pool[place] = lowest_index(naturals) if naturals else JOKER_INDEX
        naturals &= naturals - 1
    shuffle_pool(scratch, 0, size)
    return size


@compiled
def pooled(scratch: Scratch, first: int, count: int) -> int:
    cards = 0
    for place in range(first, first + count):
        cards += 1 << scratch.pool[place]
    return cards


@compiled
def deal_worlds(s: State, reader: Network, scratch: Scratch, worlds: Array, wanted: int) -> None:
    """Fills `worlds` with deals of the cards that the mover cannot see, each as often as it is likely.

    It is a Metropolis walk that swaps a hidden card with one of the stock.
    """
    pool, size, held = scratch.pool, pool_unseen(s, scratch, s.mover), 0
    for other in range(s.players):
        held += 0 if other == s.mover else size_of(s.hands[other]) - size_of(s.known[other])
    for index in range(wanted):
        worlds[index] = s
        first = 0
        if held == size:
            shuffle_pool(scratch, 0, size)
        for other in range(s.players):
            count = size_of(s.hands[other]) - size_of(s.known[other])
            if other == s.mover or count == 0:
                continue
            hidden = pooled(scratch, first, count)
            if held < size:
                fit = _fit(s, reader, scratch, other, hidden, False)
                for _ in range(_SWAPS if index else _FIRST_SWAPS):
                    out, into = (
                        first + random_below(scratch, count),
                        held + random_below(scratch, size - held),
                    )
                    swapped = hidden - (1 << pool[out]) + (1 << pool[into])
                    new_fit = _fit(s, reader, scratch, other, swapped, True)
                    if new_fit >= fit or random_share(scratch) < exp(new_fit - fit):
                        hidden, fit, pool[out], pool[into] = swapped, new_fit, pool[into], pool[out]
            worlds[index].hands[other] = s.known[other] + hidden
            # Most people meld at once. In every other world, so does a seat that is holding nothing back.
            if index % 2 and not playable(s, s.known[other] + hidden):
                worlds[index].eager |= 1 << other
            first += count
        shuffle_pool(scratch, held, size)
        for place in range(s.stock_size):
            worlds[index].stock[place] = pool[held + place]
