"""Whether a computer calls "Rummy!", and on which meld."""

from rummy500.bots.chance import roll
from rummy500.bots.spreads import Planner
from rummy500.rules.model.cards import mask_of
from rummy500.rules.model.moves import TAKES, Move
from rummy500.rules.model.view import View
from rummy500.rules.play.calls import legal_calls
from rummy500.rules.play.listing import legal_takes
from rummy500.rules.play.scoring import table_points
from rummy500.rules.play.turn import apply, apply_call


def noticed_call(view: View, seed: int, missed_percent: int) -> Move | None:
    """The seat's call, in turn or out of it. Asking again about a missed discard misses it again."""
    board = view.board
    calls = legal_calls(board, view.seat) if view.rules.rummy_call else []
    if not calls:
        return None
    if (
        roll(seed, "call", view.seat, board.hand_number, len(board.history), *board.pile) % 100
        < missed_percent
    ):
        return None
    call = max(calls, key=lambda call: _merit(view, call))
    return None if view.turn == view.seat and _taking_is_better(view, call) else call


def advised_call(view: View) -> Move | None:
    """For a person on turn. Taking the card instead is no choice while another seat may call it first."""
    others = (seat for seat in range(view.board.players) if seat != view.seat)
    if (calls := legal_calls(view.board, view.seat)) and any(
        legal_calls(view.board, seat) for seat in others
    ):
        return max(calls, key=lambda call: _merit(view, call))
    return noticed_call(view, seed=0, missed_percent=0)


def _taking_is_better(view: View, call: Move) -> bool:
    """Whether the card, taken instead, would put the seat out or bring more of its hand down."""
    board, hand = view.board, view.hand
    if TAKES[1] not in legal_takes(board, hand):
        return False
    called = apply_call(board, view.seat, call)
    by_calling = table_points(called)[view.seat] - table_points(board)[view.seat]
    by_calling += max(spread.points for spread in Planner(called, hand).spreads())
    spreads = Planner(*apply(board, hand, TAKES[1])).spreads()
    return any(spread.points > by_calling or (spread.plays and len(spread.hand) == 1) for spread in spreads)


def _merit(view: View, call: Move) -> tuple[int, int, int]:
    """First the points, then what it lets the seat lay off, then how little it leaves open to the others."""
    after = apply_call(view.board, view.seat, call)
    return (
        table_points(after)[view.seat],
        (after.fits & mask_of(view.hand)).bit_count(),
        -after.fits.bit_count(),
    )
