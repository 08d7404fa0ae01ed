"""Lists the mover's best options, and plays each a little way on in sampled worlds."""

from rummy500.bots.kernel.features import expected_lead
from rummy500.bots.kernel.jit import compiled
from rummy500.bots.kernel.layout import DRAWING, OVER, Array, Network, Scratch, State
from rummy500.bots.kernel.moves import draw, final_lead
from rummy500.bots.kernel.policy import best_option, list_options, play_option, position_after
from rummy500.bots.kernel.stakes import game_worth

LEAD, WORTH = range(2)  # the two sides of a result; they differ only near the end of a game


def shortlist(
    s: State, network: Network, scratch: Scratch, work: Array, options: Array, worths: Array
) -> int:
    """Fills `options` with the positions that the network likes best, the best first. Returns how many."""
    count = list_options(s, network, scratch, work, True)
    for rank in range(min(count, len(options))):
        best = best_option(scratch, count)
        options[rank] = position_after(s, work, scratch.option_plan[best], scratch.option_choice[best])
        worths[rank], scratch.option_worth[best] = scratch.option_worth[best], -1e9
    return min(count, len(options))


def glance(s: State, network: Network, scratch: Scratch, seat: int) -> float:
    """The lead that the seat can expect from one of its options."""
    return expected_lead(s, network, scratch, seat)


@compiled
def _bring_up_bottom_card(s: State) -> None:
    """The seat that thinks draws from the bottom, so it gets the same cards whatever the others do.

    That is as fair as any order of a shuffled stock, and takes much of the luck out of a comparison.
    """
    for place in range(s.stock_size - 1):
        s.stock[place], s.stock[place + 1] = s.stock[place + 1], s.stock[place]


def look_ahead(
    seat: int,
    options: Array,
    worlds: Array,
    depth: int,
    budget: int,
    network: Network,
    scratch: Scratch,
    work: Array,
    results: Array,
) -> int:
    """Fills results[world, option] with how things stand at the seat's `depth`th decision from now.

    It stops early once the scratch has counted `budget` evaluations, and returns how many worlds are done.
    """
    s = work[len(work) - 1]
    for world in range(len(worlds)):
        for option in range(len(options)):
            work[len(work) - 1] = options[option]
            for other in range(s.players):
                if other != seat:
                    s.hands[other] = worlds[world].hands[other]
            s.eager = worlds[world].eager
            for place in range(s.stock_size):
                s.stock[place] = worlds[world].stock[place]
            if s.phase == DRAWING and s.mover == seat:
                _bring_up_bottom_card(s)
                draw(s)
            decisions, lead, worth = 0, 0.0, 0.0
            while s.phase != OVER:
                best = best_option(scratch, list_options(s, network, scratch, work, False))
                decisions += s.mover == seat
                # A last card is played out, since the world knows what the others are caught with.
                if decisions >= depth and s.mover == seat and not scratch.option_ends[best]:
                    lead, worth = scratch.option_lead[best], scratch.option_worth[best]
                    break
                if s.phase == DRAWING and s.mover == seat and scratch.option_choice[best] == 0:
                    _bring_up_bottom_card(s)
                work[len(work) - 1] = play_option(s, scratch, work, best)
            if s.phase == OVER:
                for other in range(s.players):
                    s.known[other] = s.hands[other]
                lead = final_lead(s, seat)
                worth = game_worth(s, seat, lead) if s.endgame else lead
            results[world, option, LEAD], results[world, option, WORTH] = lead, worth
        if scratch.evaluations >= budget:
            return world + 1
    return len(worlds)
