"""Under `rummy_call`: how the seats inside a look-ahead answer a discard."""

from kernel_source.bags import hand_size
from kernel_source.jit import compiled
from kernel_source.listing import list_calls
from kernel_source.melds import points_down
from kernel_source.moves import call
from rummy500.bots.kernel.layout import Scratch, State


@compiled
def answer_discard(s: State, scratch: Scratch) -> None:
    """The first seat that can calls, for the most points. It goes by what everyone sees."""
    calls = scratch.plays
    for step in range(s.players if s.rummy_call else 0):
        seat = (s.mover + step) % s.players
        if step == 0 and hand_size(s, seat) == 1:
            continue  # it would rather take the card, and go out
        best, most = -1, 0
        for row in range(list_calls(s, seat, calls, 0)):
            points = points_down(s, calls[row, 1], calls[row, 2], calls[row, 3])
            if points > most:
                best, most = row, points
        if best >= 0:
            call(s, seat, calls[best, 1], calls[best, 2], calls[best, 3])
            return
