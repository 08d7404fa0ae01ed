"""What a bonus for going out and dear jokers add to a lead. No input tells the networks of either."""

from kernel_source.cards import jokers_in, playable, size_of
from kernel_source.jit import compiled
from kernel_source.moves import share_of
from rummy500.bots.kernel.layout import NATURALS, PLAIN_JOKER, State

_DRAWS_A_CARD = 2.0  # about how many turns it takes to be rid of one loose card


@compiled
def _shown(s: State, seat: int, other: int) -> int:
    return int(s.hands[other] if other == seat else s.known[other])


@compiled
def _pace(cards: float) -> float:
    """Of a race to end the hand, with so many cards still to shed."""
    return 1.0 / ((cards + 0.5) * (cards + 0.5))


@compiled
def _pace_of(s: State, seat: int, other: int) -> float:
    shown = _shown(s, seat, other)
    hidden = size_of(s.hands[other]) - size_of(shown)
    return _pace(0.5 + 0.8 * hidden + size_of(shown & NATURALS & ~playable(s, shown)))


@compiled
def _bonus_lead(s: State, seat: int) -> float:
    lead, all_paces = 0.0, _pace(s.stock_size / s.players / _DRAWS_A_CARD)
    for other in range(s.players):
        pace = _pace_of(s, seat, other)
        lead += share_of(s, seat, other) * pace
        all_paces += pace
    return float(s.out_bonus * lead / all_paces)


@compiled
def _chance_to_play(s: State, seat: int, holder: int) -> float:
    """That the hand lasts until the holder's next turn."""
    wait = (holder - s.mover + s.players) % s.players
    if wait and s.stock_size <= wait:
        return 0.0
    chance = 1.0
    for step in range(wait):
        chance *= 1.0 - _pace_of(s, seat, (s.mover + step) % s.players)
    return chance


@compiled
def premium_lead(s: State, seat: int) -> float:
    """For a hand that goes on. A held joker's extra points will be won or lost."""
    lead = _bonus_lead(s, seat) if s.out_bonus else 0.0
    for other in range(s.players):
        extra = (s.joker_points - PLAIN_JOKER) * jokers_in(_shown(s, seat, other))
        if extra:
            lead += share_of(s, seat, other) * extra * (2 * _chance_to_play(s, seat, other) - 1)
    return lead
