"""Options and leads by the plain-Python Hard's rules of thumb, for where the kernel does not play."""

from collections.abc import Iterator

from rummy500.bots.appraisal import MORE_SEATS, TWO_SEATS, Appraisal
from rummy500.bots.player import likely_held, spreads_for
from rummy500.bots.spreads import Spread
from rummy500.rules.model.moves import DISCARDS, DRAW, Move
from rummy500.rules.model.rule_set import side_of
from rummy500.rules.model.view import View, imagine
from rummy500.rules.play.listing import legal_takes
from rummy500.rules.play.scoring import held_points, table_points

DOUBT = 8.0  # points that rules of thumb may well be out by
_DEEPEST_TAKE = 20


def appraisal_of(view: View) -> Appraisal:
    return Appraisal(view, TWO_SEATS if view.board.players == 2 else MORE_SEATS)


def ends_to_the_turn(view: View, appraisal: Appraisal) -> Iterator[tuple[float, Spread, str]]:
    """Each with its worth and its discard, which is empty if no card is left."""
    for spread in spreads_for(view, view.board, view.hand):
        if spread.goes_out():
            yield appraisal.going_out(spread), spread, "".join(spread.hand)
        else:
            for card, worth in appraisal.after_discards(view.board, spread).items():
                yield worth, spread, card


def best_worth(view: View, appraisal: Appraisal) -> float:
    """Of the best end to the turn."""
    return max(worth for worth, _, _ in ends_to_the_turn(view, appraisal))


def draw_worths(view: View, appraisal: Appraisal, *also: Move) -> dict[Move, float]:
    """Weighs the draw and a few takes, since a long pile offers dozens and each is slow to weigh."""
    takes = [take for take in legal_takes(view.board, view.hand) if take.number <= _DEEPEST_TAKE]
    if view.stock_size:
        worths = {DRAW: max(map(appraisal.after_draw, spreads_for(view, view.board, view.hand)))}
    else:
        worths = {DRAW: -held_points(view.rules, view.hand)}
    for take in (*also, *takes[:2], *takes[-2:]):
        if take not in worths:
            worths[take] = best_worth(imagine(view, take), appraisal)
    return worths


def moves_of(view: View, spread: Spread, discard: str) -> list[Move]:
    """An end to the turn as listed moves. A new meld goes down whole."""
    moves = []
    while spread.plays:
        moves.append(move := spread.first_move(view.board))
        (index, _), *later = spread.plays
        spread = spread._replace(plays=tuple(play for play in later if move.number or play[0] != index))
        view = imagine(view, move)
    return [*moves, DISCARDS[discard]] if discard else moves


def rough_lead(view: View) -> float:
    """The lead on the table, less half of what is held: about that much never gets played."""
    sides: dict[int, float] = {}
    for seat, points in enumerate(table_points(view.board)):
        held = held_points(view.rules, view.hand) if seat == view.seat else likely_held(view, seat)
        side = side_of(view.rules, seat)
        sides[side] = sides.get(side, 0) + points - held / 2
    own = sides.pop(side_of(view.rules, view.seat))
    return own - sum(sides.values()) / len(sides)
