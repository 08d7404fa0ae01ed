"""The entries of the vector environment: it steps a batch of hands, whose rules are those of `state`."""

from kernel_source.calls import try_to_call
from kernel_source.cards import random_below, random_share
from kernel_source.dealing import deal
from kernel_source.jit import compiled
from kernel_source.listing import list_moves
from kernel_source.moves import draw, final_lead, play
from kernel_source.observing import observe
from kernel_source.parts import choose_part, write_mask
from kernel_source.policy import best_option, list_options, play_option
from rummy500.bots.kernel.layout import HARD, NOBODY, OVER, RANDOM, TOUGH_DOUBT, Memory, State


@compiled
def _play_row(m: Memory, s: State, row: int) -> None:
    play(s, s.mover, m.moves[row, 0], m.moves[row, 1], m.moves[row, 2], m.moves[row, 3])


@compiled
def _begin(m: Memory, index: int) -> None:
    m.tables[index] = m.state
    deal(m.tables[index], m.scratch, m.dealt)
    m.episodes[index].seat, m.episodes[index].has_acted = random_below(m.scratch, m.state.players), 0


@compiled
def _play_as_tough(m: Memory, index: int) -> None:
    s, scratch = m.tables[index], m.scratch
    count = list_options(s, m.networks[m.network], scratch, m.work, True)
    for option in range(count):
        scratch.option_worth[option] += TOUGH_DOUBT * random_share(scratch)
    m.tables[index] = play_option(s, scratch, m.work, best_option(scratch, count))


@compiled
def _go_on(m: Memory, index: int) -> int:
    """Plays the others until the learner is to move or the hand ends. Returns 1 if it waits for Hard."""
    s, episode = m.tables[index], m.episodes[index]
    episode.waits = 0
    while not episode.waits:
        if s.phase == OVER and not episode.has_acted:
            _begin(m, index)
        elif s.phase == OVER or s.mover == episode.seat:
            break
        elif m.opponent == NOBODY:
            episode.seat = s.mover
        elif m.opponent == RANDOM:
            _play_row(m, s, random_below(m.scratch, list_moves(s, m.scratch, m.work, m.moves)))
        else:
            try_to_call(s, m.scratch, s.mover)
            episode.waits = m.opponent == HARD
            if not episode.waits:
                _play_as_tough(m, index)
    episode.random, episode.has_ended = m.scratch.random, s.phase == OVER
    if not episode.waits:
        for seat in range(s.players):
            episode.rewards[seat] = final_lead(s, seat) if episode.has_ended else 0.0
        write_mask(m, s, episode, index)
        observe(m, s, episode.seat, episode.chosen, index)
    return int(episode.waits)


def step_batch(m: Memory) -> int:
    """Takes each episode's action, or deals anew where one has ended. Returns how many wait for Hard."""
    waiting = 0
    for index in range(m.batch_size):
        episode = m.episodes[index]
        m.scratch.random = episode.random
        if episode.has_ended:
            _begin(m, index)
        else:
            row, episode.has_acted = choose_part(m, m.tables[index], episode, episode.action), 1
            if row >= 0:
                _play_row(m, m.tables[index], row)
        waiting += _go_on(m, index)
    return waiting


def resume_batch(m: Memory) -> int:
    """Goes on in the episodes that waited, whose tables now hold Hard's choices."""
    waiting = 0
    for index in range(m.batch_size):
        if m.episodes[index].waits:
            m.scratch.random = m.episodes[index].random
            if m.episodes[index].must_draw:
                draw(m.tables[index])
            waiting += _go_on(m, index)
    return waiting


def step_view(m: Memory, action: int) -> int:
    """For a seat's view in `state`: the row of the move that the action settles on, or else -1.

    Then the first episode has the observation and the mask. An action of -1 only asks for those.
    """
    episode = m.episodes[0]
    row = choose_part(m, m.state, episode, action) if action >= 0 else -1
    if row < 0:
        write_mask(m, m.state, episode, 0)
        observe(m, m.state, m.state.mover, episode.chosen, 0)
    return row
