"""Under `rummy_call`: how the seats that the kernel plays answer a discard."""

from kernel_source.bags import hand_size
from kernel_source.jit import compiled
from kernel_source.listing import list_calls
from kernel_source.melds import points_down
from kernel_source.moves import call
from rummy500.bots.kernel.layout import Scratch, State


@compiled
def try_to_call(s: State, scratch: Scratch, seat: int) -> bool:
    """The seat calls if it can, for the most points. It goes by what everyone sees."""
    if seat == s.mover and hand_size(s, seat) == 1:
        return False  # it would rather take the card, and go out
    calls, best, most = scratch.plays, -1, 0
    for row in range(list_calls(s, seat, calls, 0)):
        points = points_down(s, calls[row, 1], calls[row, 2], calls[row, 3])
        if points > most:
            best, most = row, points
    if best >= 0:
        call(s, seat, calls[best, 1], calls[best, 2], calls[best, 3])
    return best >= 0


@compiled
def answer_discard(s: State, scratch: Scratch) -> None:
    for step in range(s.players if s.rummy_call else 0):
        if try_to_call(s, scratch, (s.mover + step) % s.players):
            return
