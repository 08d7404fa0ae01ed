"""Random legal play on one core, in decisions a second, beside gin rummy in OpenSpiel and RLCard.

A decision is to list the legal moves and play one. Dealing is timed too, but counts as no decision.
"""

import argparse
import random
import statistics
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from benchmarks import random_play
from kernel_source.cards import random_below
from kernel_source.dealing import deal
from kernel_source.jit import entry
from kernel_source.listing import list_moves
from kernel_source.moves import play
from kernel_source.records import STATE, blank, workspace
from rummy500 import Rules
from rummy500.bots.kernel.layout import MOST_SHORT_PLAYS, OVER, Array, Scratch
from training.tables import as_states

Player = Callable[[], int]  # plays for a moment, and returns how many decisions it made

BASELINE = "OpenSpiel gin rummy (C++, from Python)"
ROUNDS = 10


@entry
def _kernel_hands(table: Array, size: int, live: Array, scratch: Scratch, work: Array, moves: Array) -> int:
    s, decisions = live[0], 0
    for _ in range(1000):
        live[0] = table[0]
        deal(s, scratch, size)
        while s.phase != OVER:
            row = random_below(scratch, list_moves(s, scratch, work, moves))
            play(s, s.mover, moves[row, 0], moves[row, 1], moves[row, 2], moves[row, 3])
            decisions += 1
    return decisions


def kernel(chance: random.Random) -> Player:
    table, (size,) = as_states([(Rules.preset("standard"), 2)])
    scratch, work = workspace(chance.getrandbits(32))
    live, moves = blank(STATE), np.zeros((MOST_SHORT_PLAYS, 4), np.int64)
    return lambda: _kernel_hands(table, size, live, scratch, work, moves)


def open_spiel(chance: random.Random) -> Player:
    import pyspiel

    game = pyspiel.load_game("gin_rummy")

    def hand() -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            decisions += not state.is_chance_node()  # every card is as likely, so chance needs no weights
            state.apply_action(chance.choice(state.legal_actions()))
        return decisions

    return hand


def rlcard(chance: random.Random) -> Player:
    from rlcard.games.gin_rummy.game import GinRummyGame

    game = GinRummyGame()
    game.np_random.seed(chance.getrandbits(32))

    def hand() -> int:
        game.init_game()
        decisions = 0
        while not game.is_over():
            game.step(chance.choice(game.judge.get_legal_actions()))
            decisions += 1
        return decisions

    return hand


def timer_in(python: str | Path) -> Callable[[float], float]:
    """Times the library in a process of its own, which may be another checkout's."""
    command = [str(python), "-P", random_play.__file__]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def rate(seconds: float) -> float:
        assert process.stdin
        assert process.stdout
        print(seconds, file=process.stdin, flush=True)
        return float(process.stdout.readline())

    return rate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="of processor time for each engine")
    parser.add_argument("--beside", type=Path, help="another checkout, with its own .venv")
    args = parser.parse_args()
    if not (find_spec("pyspiel") and find_spec("rlcard")):
        parser.error("OpenSpiel and RLCard are needed: uv run --group benchmark python -m benchmarks.speed")
    makers = {
        "rummy500 kernel (native, by numba)": kernel,
        BASELINE: open_spiel,
        "RLCard gin rummy (Python, bare game)": rlcard,
    }
    timers = {name: partial(random_play.rate_of, make(random.Random(1))) for name, make in makers.items()}
    libraries = {"rummy500 `Game.legal_moves` and `Game.play`": timer_in(sys.executable)}
    if args.beside:
        libraries["The same in the other checkout"] = timer_in(args.beside / ".venv/bin/python")
    # The engines take turns, so that a busy spell on the machine falls on them all. The first round warms up.
    _, *rounds = [
        {name: timer(max(0.1, args.seconds) / ROUNDS) for name, timer in (libraries | timers).items()}
        for _ in range(1 + ROUNDS)
    ]
    rates = {name: statistics.median(timed[name] for timed in rounds) for name in rounds[0]}
    print("| Engine | Decisions a second | Times OpenSpiel |\n|---|--:|--:|")
    for name, rate in rates.items():
        print(f"| {name} | {rate:,.0f} | {rate / rates[BASELINE]:,.1f} |")


if __name__ == "__main__":
    main()
