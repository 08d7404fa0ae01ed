"""A club player's rules of thumb. At a large table most seats play so, and not as the network does."""

from kernel_source.bags import bag_points, hand_of, hand_size, less, pile_of
from kernel_source.cards import completions, in_melds, jokers_in, open_ends, playable, points_of
from kernel_source.jit import compiled
from rummy500.bots.kernel.layout import DRAWING, NATURALS, PLAYING, State

# By turns left: how much of a held card counts against it, and of the cards that its pairs wait for.
_BURDEN = (1.0, 0.7, 0.45, 0.25, 0.15, 0.05, 0.0)
_HOPE = (0.0, 0.12, 0.21, 0.27, 0.3, 0.33, 0.36)
_JOKER_HOPE = (0.0, 0.0, 15.0, 24.0, 26.0, 28.0, 28.0)
_GOING_OUT, _FRESH_CARD, _USUAL_DISCARD = 20.0, 2.0, 7.0


@compiled
def _turns_left(s: State, seat: int) -> int:
    turns: int = min(len(_BURDEN) - 1, s.stock_size // s.players)
    for step in range(1, s.players):
        turns = min(turns, hand_size(s, (seat + step) % s.players))
    return turns


@compiled
def _gift(s: State) -> float:
    """What the discard seems to give away."""
    top = 1 << s.pile[s.pile_size - 1]
    danger = (
        2.5 if top & completions(s, less(pile_of(s), (top, 0))[0]) else 1.0 * (top & open_ends(s, 0) != 0)
    )
    return danger * (points_of(s, top) + 4)


@compiled
def worth_by_habit(before: State, s: State) -> float:
    """How much the mover likes `s`, the position that an option leads to."""
    seat = before.mover
    turns, hand, worth = _turns_left(s, seat), hand_of(s, seat), 1.0 * s.points[seat]
    if before.phase == DRAWING:
        ready = playable(s, hand[0])
        if s.owed & ~ready:
            ready |= in_melds(s, hand[0], jokers_in(hand[0])) & s.owed
        hand = less(hand, (ready, 0))
        worth += points_of(s, ready) + (
            _BURDEN[turns] * _USUAL_DISCARD if s.phase == PLAYING else _FRESH_CARD
        )
    elif hand[0] == 0:
        worth += _GOING_OUT
    else:
        worth -= _gift(s)
    awaited = completions(s, hand[0] & NATURALS) & ~hand[0]
    hopes = _HOPE[turns] * points_of(s, awaited) + _JOKER_HOPE[turns] * jokers_in(hand[0])
    return float(worth + hopes - _BURDEN[turns] * bag_points(s, hand))
