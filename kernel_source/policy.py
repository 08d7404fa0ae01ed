"""Plays by the value network alone: the player of self-play, and of every seat inside a look-ahead."""

from kernel_source.calls import answer_discard
from kernel_source.cards import playable
from kernel_source.features import expected_lead
from kernel_source.jit import compiled, lowest_index
from kernel_source.listing import discardable, playable_takes
from kernel_source.moves import discard, draw, ends_the_hand, take
from kernel_source.plans import list_plans
from kernel_source.stakes import game_worth
from rummy500.bots.kernel.layout import DRAWING, FIRST_PLAN, PLAYING, TRIAL, Array, Network, Scratch, State

_QUICK_BREADTH, _FULL_BREADTH = 3, 12
_PATIENT_ROUNDS = 2  # after so many idle rounds, stop swapping cards with the pile


@compiled
def position_after(s: State, work: Array, plan: int, choice: int) -> State:
    """The position that an option leads to, in the trial state. A draw leaves it as it is."""
    trial: State = work[TRIAL]
    work[TRIAL] = s if s.phase == DRAWING else work[plan]
    if choice and s.phase == DRAWING:
        take(trial, choice)
    elif choice:
        discard(trial, choice)
    return trial


@compiled
def _holds_back(plan: State) -> bool:
    return bool(plan.phase == PLAYING and playable(plan, plan.hands[plan.mover]) != 0)


@compiled
def list_options(s: State, network: Network, scratch: Scratch, work: Array, thorough: bool) -> int:
    """Fills the scratch's options: a draw or take, or else all the rest of the turn. Returns how many.

    Unless `thorough`, variations on a plan try only the best discards of the first two plans.
    """
    drawing, count, favourites = s.phase == DRAWING, 0, 0
    plans = 1 if drawing else list_plans(s, scratch, work, _FULL_BREADTH if thorough else _QUICK_BREADTH)
    for plan in range(FIRST_PLAN, FIRST_PLAN + plans):
        if drawing:
            free = s.keep_top_card and s.pile_size > 0 and s.idle_turns < _PATIENT_ROUNDS * s.players
            choices = 1 | playable_takes(s) | (2 if free else 0)
        elif s.eager >> s.mover & 1 and plans > 1 and plan != FIRST_PLAN + 1 and _holds_back(work[plan]):
            continue
        else:
            choices = 1 if work[plan].phase != PLAYING else discardable(work[plan])
            if not thorough and plan > FIRST_PLAN + 1 and choices & favourites:
                choices &= favourites
        best, most = 0, -1e9
        while choices:
            bit = choices & -choices
            choices -= bit
            choice = lowest_index(bit) if drawing or work[plan].phase != PLAYING else bit
            after = position_after(s, work, plan, choice)
            if s.rummy_call and not drawing:
                answer_discard(after, scratch)
            lead = expected_lead(after, network, scratch, s.mover, count > 0 and not drawing)
            worth = game_worth(after, s.mover, lead) if s.endgame else lead
            scratch.option_plan[count], scratch.option_choice[count] = plan, choice
            scratch.option_lead[count], scratch.option_worth[count] = lead, worth
            scratch.option_ends[count] = ends_the_hand(after, s.mover)
            count += 1
            if worth > most:
                best, most = choice, worth
        favourites |= best
    return count


@compiled
def best_option(scratch: Scratch, count: int) -> int:
    best = 0
    for option in range(1, count):
        if scratch.option_worth[option] > scratch.option_worth[best]:
            best = option
    return best


@compiled
def play_option(s: State, scratch: Scratch, work: Array, option: int) -> State:
    """The position after one of the listed options, in the trial state, with any card drawn."""
    choice = scratch.option_choice[option]
    after = position_after(s, work, scratch.option_plan[option], choice)
    if s.phase == DRAWING and choice == 0:
        draw(after)
    return after
