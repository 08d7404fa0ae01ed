"""Notes what happens while an option is played on, so that the coach can count it. No move depends on it."""

from kernel_source.cards import cards_at, points_of
from kernel_source.jit import compiled
from kernel_source.stand_ins import place_of
from rummy500.bots.kernel.layout import DRAWING, NATURALS, OVER, State, Story


@compiled
def _note_standing(story: Story, s: State) -> None:
    story.over = s.phase == OVER
    went_out = s.hands[s.mover] == 0 and story.over != 0 and (s.thrower != 0 or s.floating == 0)
    story.out = 1 << s.mover if went_out else 0
    for seat in range(s.players):
        story.points[seat] = s.points[seat] - s.out_bonus * (story.out >> seat & 1)
        story.held[seat] = points_of(s, s.hands[seat]) if story.over else 0


@compiled
def begin_story(story: Story, s: State) -> None:
    story.next_pile = story.has_drawn = 0
    for seat in range(s.players):
        story.taken[seat] = story.wanted[seat] = story.scored[seat] = story.laid_off[seat] = 0
    _note_standing(story, s)


@compiled
def note_step(story: Story, s: State, after: State, thinker: int) -> None:
    """Notes a draw or take, or all the rest of a turn, that leads from `s` to `after`."""
    mover, tabled = s.mover, after.tabled & ~s.tabled & NATURALS
    if s.phase == DRAWING:
        if mover == thinker and not story.has_drawn:
            story.next_pile, story.has_drawn = s.piled & NATURALS, 1
        if after.pile_size < s.pile_size:
            story.taken[mover] |= s.piled & ~after.piled & NATURALS
            story.wanted[mover] |= 1 << s.pile[after.pile_size] & NATURALS
    else:
        for turn in range(2):  # a card that frees a joker scores for the joker's owner
            tabled &= ~place_of(after.swapped[turn]) if after.swapped[turn] else -1
        for number in range(s.meld_count):
            story.laid_off[mover] |= cards_at(after.added[number]) & tabled
    story.scored[mover] |= tabled
    _note_standing(story, after)
