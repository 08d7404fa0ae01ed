"""Plays many hands under random switches, seat counts and levels, and stops at the first fault."""

import argparse
import faulthandler
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import Any

from rich.progress import track

from rummy500 import Game, Rules
from rummy500.bots.arena.hands import BotFault, play_hand
from rummy500.bots.levels import LEVELS
from rummy500.rules.game import board_of
from rummy500.rules.rule_set import SEATS, SWITCHES

STDERR = 2  # by number, since the progress bar replaces `sys.stderr`
HANDS_A_GAME = 4
TARGETS = (50, 150, 500)  # low ones, so that many hands are played near the end of a game
HANG_SECONDS = 300  # for one hand, which may have to wait for Hard's kernel to compile


def random_game(rng: random.Random) -> tuple[Game, int]:
    players = rng.choice(SEATS)
    switches: dict[str, Any] = {
        name: rng.choice(switch.values or (False, True)) for name, switch in SWITCHES.items()
    }
    switches["partners"] &= players == 4
    switches["target"] = rng.choice(TARGETS)
    return Game.new(Rules(**switches), players, rng.getrandbits(64)), players


def soak(seed: int, bots: Sequence[str] = tuple(LEVELS)) -> Iterator[Game]:
    """The last position of hand after hand. An illegal move or an error raises `BotFault`."""
    for number in count():
        rng = random.Random(f"{seed}/{number}")
        game, players = random_game(rng)
        names = rng.choices(bots, k=players)
        for _ in range(HANDS_A_GAME):
            yield (game := play_hand(game, names, f"{seed}/{number}"))
            if game.phase == "game_over":
                break
            game = game.next_hand()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--bots", nargs="+", default=list(LEVELS), help="levels, or module:factory")
    args = parser.parse_args()
    endings: Counter[str | None] = Counter()
    moves, began = 0, time.process_time()
    ends = islice(soak(args.seed, args.bots), args.hands)
    faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=STDERR)
    try:
        for end in track(ends, "Soaking", args.hands, transient=True, disable=not sys.stdout.isatty()):
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=STDERR)
            endings[board_of(end).ending] += 1
            moves += len(board_of(end).history)
    except BotFault as fault:
        sys.exit(f"After {endings.total()} hands, {fault}\n\n{fault.record}")
    print(f"{endings.total()} hands and {moves} moves with no illegal move, error or hang")
    print(f"Went out: {endings['out']}, stock: {endings['stock']}, stalemate: {endings['stalemate']}")
    print(f"Processor time: {time.process_time() - began:.0f} s")


if __name__ == "__main__":
    main()
