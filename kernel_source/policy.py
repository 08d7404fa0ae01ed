"""Plays at a glance, by the network or by habit: in self-play, and for every seat of a look-ahead."""

from kernel_source.bags import hand_size
from kernel_source.calls import answer_discard
from kernel_source.cards import playable
from kernel_source.features import expected_lead
from kernel_source.habits import worth_by_habit
from kernel_source.jit import compiled
from kernel_source.listing import discardable, list_draws
from kernel_source.moves import discard, draw, ends_the_hand, take
from kernel_source.plans import list_plans
from kernel_source.stakes import game_worth
from rummy500.bots.kernel.layout import DRAWING, FIRST_PLAN, PLAYING, TRIAL, Array, Network, Scratch, State

_QUICK_BREADTH, _FULL_BREADTH = 3, 12
_HUGE_HAND = 24  # cards; a quick look at more tries no variations
_QUICK_TAKES = 8  # from either end of the pile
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
def _rate(
    s: State, network: Network, scratch: Scratch, work: Array, plan: int, choice: int, count: int
) -> None:
    after, drawing = position_after(s, work, plan, choice), s.phase == DRAWING
    if s.habitual >> s.mover & 1:
        lead = worth_by_habit(s, after)
        scratch.evaluations += count == 0  # all its options cost about as much as one of the network's
    else:
        if not drawing:
            answer_discard(after, scratch)
        lead = expected_lead(after, network, scratch, s.mover, count > 0 and not drawing)
    scratch.option_plan[count], scratch.option_choice[count] = plan, choice
    scratch.option_lead[count] = lead
    scratch.option_worth[count] = game_worth(after, s.mover, lead) if s.endgame else lead
    scratch.option_ends[count] = ends_the_hand(after, s.mover)


@compiled
def _rate_draws(s: State, network: Network, scratch: Scratch, work: Array, thorough: bool) -> int:
    free = s.keep_top_card and s.idle_turns < _PATIENT_ROUNDS * s.players
    rows, count = list_draws(s, scratch, work, free, scratch.draws), 0
    for row in range(rows):
        if thorough or not _QUICK_TAKES < row < rows - _QUICK_TAKES:
            _rate(s, network, scratch, work, 0, scratch.draws[row, 1], count)
            count += 1
    return count


@compiled
def list_options(s: State, network: Network, scratch: Scratch, work: Array, thorough: bool) -> int:
    """Fills the scratch's options: a draw or take, or else all the rest of the turn. Returns how many.

    Unless `thorough`, variations on a plan try only the best discards of the first two plans.
    """
    if s.phase == DRAWING:
        return _rate_draws(s, network, scratch, work, thorough)
    breadth = _FULL_BREADTH if thorough else _QUICK_BREADTH * (hand_size(s, s.mover) <= _HUGE_HAND)
    plans, count, favourites = list_plans(s, scratch, work, breadth), 0, 0
    for plan in range(FIRST_PLAN, FIRST_PLAN + plans):
        if s.eager >> s.mover & 1 and plans > 1 and plan != FIRST_PLAN + 1 and _holds_back(work[plan]):
            continue
        choices = discardable(work[plan]) if work[plan].phase == PLAYING else 0
        if not thorough and plan > FIRST_PLAN + 1 and choices & favourites:
            choices &= favourites
        best = count
        while True:  # a plan that ends the turn has one option, with no discard
            _rate(s, network, scratch, work, plan, choices & -choices, count)
            if scratch.option_worth[count] > scratch.option_worth[best]:
                best = count
            count += 1
            choices &= choices - 1
            if choices == 0:
                break
        favourites |= scratch.option_choice[best]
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
