"""Notes what happens while an option is played on, so that the coach can count it. No move depends on it."""

from kernel_source.bags import bag_points, hand_of
from kernel_source.jit import compiled
from rummy500.bots.kernel.layout import DRAWING, NATURALS, OVER, State, Story


@compiled
def _note_standing(story: Story, s: State) -> None:
    story.over = s.phase == OVER
    went_out = s.hands[s.mover] == 0 and story.over != 0 and (s.thrower != 0 or s.floating == 0)
    story.out = 1 << s.mover if went_out else 0
    for seat in range(s.players):
        story.points[seat] = s.points[seat] - s.out_bonus * (story.out >> seat & 1)
        story.held[seat] = bag_points(s, hand_of(s, seat)) if story.over else 0


@compiled
def begin_story(story: Story, s: State) -> None:
    for seat in range(s.players):
        story.taken[seat] = story.scored[seat] = story.laid_off[seat] = 0
    _note_standing(story, s)


@compiled
def note_step(story: Story, s: State, after: State) -> None:
    """Notes a draw or take, or all the rest of a turn, that leads from `s` to `after`."""
    mover = s.mover
    if s.phase == DRAWING:
        for index in range(after.pile_size, s.pile_size):
            story.taken[mover] |= 1 << s.pile[index] & NATURALS
    else:
        for number in range(after.meld_count):
            story.scored[mover] |= after.added[number] & NATURALS
            story.laid_off[mover] |= after.added[number] & NATURALS if number < s.meld_count else 0
    _note_standing(story, after)
