"""What a position is worth near the end of a game, where winning matters more than points."""

import math

from kernel_source.bags import bag_points, hidden_size, shown_to
from kernel_source.jit import compiled
from kernel_source.maths import erfc
from kernel_source.moves import ends_the_hand
from rummy500.bots.kernel.layout import State

# In a close game with a hand or two to go, these make a point of worth about one point of lead.
_WIN, _POINT = 200.0, 0.15
_HIDDEN_CARD_POINTS, _HIDDEN_CARD_VARIANCE = 6.5, 12.0
_STOCK_CARD_POINTS, _STOCK_CARD_VARIANCE = 4.5, 90.0
_MOST_DRAWS = 40  # with two decks someone goes out long before the stock ends
_LAST_TURNS_VARIANCE = 200.0
_HAND_POINTS, _HAND_VARIANCE = 90.0, 65.0**2


@compiled
def _chance_above_zero(mean: float, variance: float) -> float:
    return 0.5 * erfc(-mean / math.sqrt(2 * variance + 1e-6))


@compiled
def _draws_left(s: State) -> int:
    return int(min(s.stock_size, _MOST_DRAWS))


@compiled
def _hand_score(s: State, seat: int, other: int, over: bool) -> float:
    """About what `other` will score for this hand, as far as the seat can tell."""
    if not over:
        return float(s.points[other] + _STOCK_CARD_POINTS * _draws_left(s) / s.players)
    hidden = 0 if other == seat else hidden_size(s, other)
    return float(s.points[other] - bag_points(s, shown_to(s, seat, other)) - _HIDDEN_CARD_POINTS * hidden)


@compiled
def game_worth(s: State, seat: int, lead: float) -> float:
    """The chance of winning the game, scaled to points, if the seat expects this lead from the hand."""
    over, sides = ends_the_hand(s, seat), 2 if s.partners else s.players
    variance = 0.0 if over else _LAST_TURNS_VARIANCE + _STOCK_CARD_VARIANCE * _draws_left(s)
    for other in range(s.players):
        if over and other != seat:
            variance += _HIDDEN_CARD_VARIANCE * hidden_size(s, other)
    rivals_score, best_rival = 0.0, -1e9
    for side in range(sides):
        score = _hand_score(s, seat, side, over) + (_hand_score(s, seat, side + 2, over) if s.partners else 0)
        if side != seat % sides:
            rivals_score += score / (sides - 1)
            best_rival = max(best_rival, s.totals[side] + score)
    own = s.totals[seat] + rivals_score + lead
    shortfall = s.target - 0.5 - max(own, best_rival)
    last_hand = 1.0 if s.playoff else _chance_above_zero(-shortfall, variance / 2)
    later = _HAND_VARIANCE * max(1.0, 0.5 + shortfall / _HAND_POINTS)
    chance = last_hand * _chance_above_zero(own - best_rival, variance)
    chance += (1 - last_hand) * _chance_above_zero(own - best_rival, variance + later)
    return _WIN * chance + _POINT * lead
