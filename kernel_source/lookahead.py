"""Plays each of the mover's options a little way on in sampled worlds."""

from kernel_source.bags import hand_of
from kernel_source.calls import answer_discard
from kernel_source.jit import compiled
from kernel_source.moves import draw, final_lead
from kernel_source.policy import best_option, list_options, play_option
from kernel_source.stakes import game_worth
from kernel_source.stories import begin_story, note_step
from rummy500.bots.kernel.layout import DRAWING, LEAD, OVER, PLAYED_ON, WORTH, Memory, Network, State


@compiled
def _bring_up_bottom_card(s: State) -> None:
    """The seat that thinks draws from the bottom, so it gets the same cards whatever the others do.

    That is as fair as any order of a shuffled stock, and takes much of the luck out of a comparison.
    """
    for place in range(s.stock_size - 1):
        s.stock[place], s.stock[place + 1] = s.stock[place + 1], s.stock[place]


@compiled
def look_ahead(m: Memory, network: Network, depth: int, options: int, worlds: int, budget: int) -> int:
    """Fills results[world, option] with how things stand at the mover's `depth`th decision from now.

    It stops early once the scratch has counted `budget` evaluations, and returns how many worlds are done.
    """
    seat, scratch, work, s = m.state.mover, m.scratch, m.work, m.work[PLAYED_ON]
    for world in range(worlds):
        for option in range(options):
            work[PLAYED_ON] = m.options[option]
            for other in range(s.players):
                if other != seat:
                    s.hands[other], s.hand_twins[other] = hand_of(m.worlds[world], other)
            s.eager, s.habitual = m.worlds[world].eager, m.worlds[world].habitual
            for place in range(s.stock_size):
                s.stock[place] = m.worlds[world].stock[place]
            if s.phase == DRAWING and s.mover == seat:
                _bring_up_bottom_card(s)
                draw(s)
            decisions, lead, worth, story = 0, 0.0, 0.0, m.stories[option, world]
            begin_story(story, s)
            while s.phase != OVER:
                answer_discard(s, scratch)
                best = best_option(scratch, list_options(s, network, scratch, work, False))
                decisions += s.mover == seat
                # A last card is played out, since the world knows what the others are caught with.
                deep_enough = decisions >= depth and s.mover == seat
                if deep_enough and not scratch.option_ends[best]:
                    lead, worth = scratch.option_lead[best], scratch.option_worth[best]
                    note_step(story, s, play_option(s, scratch, work, best))
                    break
                if s.phase == DRAWING and s.mover == seat and scratch.option_choice[best] == 0:
                    _bring_up_bottom_card(s)
                after = play_option(s, scratch, work, best)
                note_step(story, s, after)
                work[PLAYED_ON] = after
            if s.phase == OVER:
                for other in range(s.players):
                    s.known[other], s.known_twins[other] = hand_of(s, other)
                lead = final_lead(s, seat)
                worth = game_worth(s, seat, lead) if s.endgame else lead
            m.results[world, option, LEAD], m.results[world, option, WORTH] = lead, worth
        if scratch.evaluations >= budget:
            return world + 1
    return worlds
