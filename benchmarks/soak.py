"""Plays many hands under random switches, seat counts and levels, and stops at the first fault."""

import argparse
import faulthandler
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, islice, pairwise
from typing import Any

from rich.progress import track

from rummy500 import Game, Rules
from rummy500.bots.arena.hands import BotFault, play_hand
from rummy500.bots.levels import LEVELS, call_for
from rummy500.rules.model.cards import BIT, mask_of
from rummy500.rules.model.game import board_of
from rummy500.rules.model.moves import DISCARDS
from rummy500.rules.model.rule_set import SEATS, SWITCHES
from rummy500.rules.play.turn import discardable

STDERR = 2  # by number, since the progress bar replaces `sys.stderr`
HANDS_A_GAME = 4
TARGETS = (50, 150, 500)  # low ones, so that many hands are played near the end of a game
CARELESS_SHARE = 0.25
HANG_SECONDS = 300  # for one hand


def random_game(rng: random.Random) -> tuple[Game, int]:
    players = rng.choice(SEATS)
    switches: dict[str, Any] = {
        name: rng.choice(switch.values or (False, True)) for name, switch in SWITCHES.items()
    }
    switches["partners"] &= players == 4
    switches["target"] = rng.choice(TARGETS)
    return Game.new(Rules(**switches), players, rng.getrandbits(64)), players


def stir_up_calls(names: Sequence[str], rng: random.Random, game: Game) -> Game | None:
    """The levels seldom throw a card that fits, so that is done for them. Waiting seats call in any order."""
    if not game.rules.rummy_call:
        return None
    if game.phase == "play":
        view = game.view(game.turn)
        if rng.random() >= CARELESS_SHARE or not mask_of(view.hand) & view.board.fits:
            return None
        fitting = [card for card in discardable(view.board, view.hand) if BIT[card] & view.board.fits]
        return game.play(DISCARDS[rng.choice(fitting)]) if fitting else None
    for seat in rng.sample(range(len(names)), len(names)):
        level = names[seat] if names[seat] in LEVELS else "hard"
        if call := call_for(level, seat, game.view(seat)):
            return None if seat == game.turn else game.play(call, seat=seat)
    return None


def soak(seed: int, bots: Sequence[str] = tuple(LEVELS)) -> Iterator[Game]:
    """The last position of hand after hand. An illegal move or an error raises `BotFault`."""
    for number in count():
        rng = random.Random(f"{seed}/{number}")
        game, players = random_game(rng)
        names = rng.choices(bots, k=players)
        calls = partial(stir_up_calls, names, random.Random(f"{seed}/{number}/calls"))
        for _ in range(HANDS_A_GAME):
            yield (game := play_hand(game, names, f"{seed}/{number}", interlude=calls))
            if game.phase == "game_over":
                break
            game = game.next_hand()


def kinds_of_move(end: Game) -> Iterator[str]:
    """Each move's kind, but a call is "out of turn" if the next move is another seat's."""
    steps = board_of(end).history
    for step, later in pairwise((*steps, steps[-1])):
        yield "out of turn" if step.move.kind == "rummy" and later.seat != step.seat else step.move.kind


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--bots", nargs="+", default=list(LEVELS), help="levels, or module:factory")
    args = parser.parse_args()
    endings: Counter[str | None] = Counter()
    moves: Counter[str] = Counter()
    began = time.process_time()
    ends = islice(soak(args.seed, args.bots), args.hands)
    faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=STDERR)
    try:
        for end in track(ends, "Soaking", args.hands, transient=True, disable=not sys.stdout.isatty()):
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=STDERR)
            endings[board_of(end).ending] += 1
            moves.update(kinds_of_move(end))
    except BotFault as fault:
        sys.exit(f"After {endings.total()} hands, {fault}\n\n{fault.record}")
    print(f"{endings.total()} hands and {moves.total()} moves with no illegal move, error or hang")
    print(f"Went out: {endings['out']}, stock: {endings['stock']}, stalemate: {endings['stalemate']}")
    print(f"Swaps: {moves['swap']}, calls in turn: {moves['rummy']}, out of turn: {moves['out of turn']}")
    print(f"Processor time: {time.process_time() - began:.0f} s")


if __name__ == "__main__":
    main()
