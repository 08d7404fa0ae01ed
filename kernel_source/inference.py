"""Reads another seat's play: which hidden hands fit what it threw, took and left, and deals some that do."""

from kernel_source.bags import bag_size, hand_size, hidden_size, joined, known_of, less, unseen_by
from kernel_source.cards import (
    completions,
    in_melds,
    jokers_in,
    kin_of,
    neighbours,
    open_ends,
    outs_of,
    playable,
    points_of,
    random_below,
    random_share,
    ranks_held,
    two_away,
)
from kernel_source.features import note_cards, note_rules, pile_from
from kernel_source.jit import compiled, count_bits, lowest_index
from kernel_source.maths import exp
from kernel_source.network import note, note_one_of, output, start_inputs
from rummy500.bots.kernel.layout import (
    ACES,
    JOKER_INDEX,
    LARGE_TABLE,
    NATURALS,
    TENS,
    Array,
    Bag,
    Network,
    Scratch,
    State,
)

_FIRST_SWAPS = 60  # for each seat, before the first world
_SWAPS, _FEWEST_SWAPS = 14, 4  # between worlds: for the next seat, and for the others of a large table


@compiled
def _note_shape(s: State, scratch: Scratch, hand: int) -> None:
    ready = playable(s, hand)
    loose = hand & NATURALS & ~ready
    paired = ranks_held(loose, 2) * ACES & loose
    linked = loose & (neighbours(loose) | two_away(s, loose))
    lone = loose & ~paired & ~linked
    gone = s.tabled | s.piled
    note_one_of(scratch, count_bits(ready), 6)
    note_one_of(scratch, count_bits(loose), 4)
    for cards in (
        in_melds(s, hand, 0),
        ready & ~in_melds(s, hand, 0),
        paired,
        linked,
        lone,
        lone & kin_of(s.piled),
    ):
        note_cards(s, scratch, cards)
    note_cards(s, scratch, completions(s, loose) & ~gone & ~hand)
    note_cards(s, scratch, loose & ~playable(s, NATURALS & ~s.tabled))
    note_cards(s, scratch, loose & completions(s, s.piled))


@compiled
def describe_hand(s: State, scratch: Scratch, other: int, guess: Bag) -> None:
    """Notes the reader's inputs: a guess at a seat's hidden cards, beside what everyone has seen it do."""
    known, thrown, latest = s.known[other], s.thrown[other], s.latest[other]
    (hand, twins), hidden, passed = joined(known_of(s, other), guess), guess[0], s.passed[other]
    start_inputs(scratch)
    note_rules(s, scratch, other)
    note_one_of(scratch, bag_size(guess), 9)
    note_one_of(scratch, count_bits(thrown), 8)
    note(scratch, s.stock_size / 20)
    note(scratch, hand_size(s, (other + 1) % s.players) / 5)
    for cards in (known, passed, latest, hidden, twins, hidden & thrown):
        note_cards(s, scratch, cards)
    note(scratch, 1.0 * jokers_in(hidden))
    for cards in (
        ACES,
        TENS,
        0x1E * ACES,
        open_ends(s, known),
        completions(s, known),
        completions(s, passed),
    ):
        note(scratch, 0.5 * count_bits(hidden & cards))
    for cards in (known, passed, thrown, latest, s.tabled, s.piled & ~passed):
        note(scratch, 0.5 * count_bits(hidden & ranks_held(cards, 1) * ACES))
        note(scratch, 0.5 * count_bits(hidden & neighbours(cards)))
        note(scratch, 0.5 * count_bits(hidden & two_away(s, cards)))
    _note_shape(s, scratch, hand)
    # What it could have had from the pile and left there, and what it has set up for its next turn.
    missed = playable(s, hand | passed) & passed
    note_one_of(scratch, count_bits(missed), 3)
    note_cards(s, scratch, playable(s, hand | passed) & ~playable(s, hand))
    note_cards(s, scratch, pile_from(s, missed)[0])
    note(scratch, count_bits(outs_of(s, hand) & passed) * 1.0)
    note(scratch, count_bits(outs_of(s, hand) & thrown) * 1.0)
    note(scratch, 1.0 * (outs_of(s, hand) & latest != 0))
    note(scratch, 1.0 * (playable(s, hand | passed | latest) & latest != 0))
    note(scratch, points_of(s, completions(s, hand | passed) & ~hand & ~s.tabled & ~s.piled) / 80)


@compiled
def _fit(s: State, reader: Network, scratch: Scratch, other: int, hidden: Bag, like_the_base: bool) -> float:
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
    size = bag_size(unseen)
    for place in range(size):
        scratch.pool[place] = min(lowest_index(unseen[0]), JOKER_INDEX)
        unseen = less(unseen, (1 << scratch.pool[place], 0))
    shuffle_pool(scratch, 0, size)
    return size


@compiled
def pooled(scratch: Scratch, first: int, count: int) -> Bag:
    cards = (0, 0)
    for place in range(first, first + count):
        cards = joined(cards, (1 << scratch.pool[place], 0))
    return cards


@compiled
def deal_worlds(s: State, reader: Network, scratch: Scratch, worlds: Array, wanted: int) -> None:
    """Fills `worlds` with deals of the cards that the mover cannot see, each as often as it is likely.

    It is a Metropolis walk that swaps a hidden card with one of the stock.
    """
    pool, size, held = scratch.pool, pool_unseen(s, scratch, s.mover), 0
    for other in range(s.players):
        held += 0 if other == s.mover else hidden_size(s, other)
    for index in range(wanted):
        worlds[index] = s
        first = 0
        if held == size:
            shuffle_pool(scratch, 0, size)
        for other in range(s.players):
            count = hidden_size(s, other)
            if other == s.mover or count == 0:
                continue
            hidden = pooled(scratch, first, count)
            if held < size:
                fit = _fit(s, reader, scratch, other, hidden, False)
                matters_most = s.players < LARGE_TABLE or other == (s.mover + 1) % s.players
                for _ in range(_FIRST_SWAPS if index == 0 else _SWAPS if matters_most else _FEWEST_SWAPS):
                    out, into = (
                        first + random_below(scratch, count),
                        held + random_below(scratch, size - held),
                    )
                    swapped = joined(less(hidden, (1 << pool[out], 0)), (1 << pool[into], 0))
                    new_fit = _fit(s, reader, scratch, other, swapped, True)
                    if new_fit >= fit or random_share(scratch) < exp(new_fit - fit):
                        hidden, fit, pool[out], pool[into] = swapped, new_fit, pool[into], pool[out]
            worlds[index].hands[other], worlds[index].hand_twins[other] = joined(known_of(s, other), hidden)
            # Most people meld at once. In every other world, so does a seat that is holding nothing back.
            if index % 2 and not playable(s, s.known[other] | hidden[0]):
                worlds[index].eager |= 1 << other
                worlds[index].habitual |= (s.players >= LARGE_TABLE) << other
            first += count
        shuffle_pool(scratch, held, size)
        for place in range(s.stock_size):
            worlds[index].stock[place] = pool[held + place]
