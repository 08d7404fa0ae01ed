"""What each idea of "Playing well" is worth, and how often Hard uses it.

Hard's judgement at a glance plays against itself with one idea forbidden, at two seats, each deal from both.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial

from rummy500 import Game, Move, Rules, View
from rummy500.bots import make_bot
from rummy500.bots.kernel.search import Search, mean_and_deviation
from rummy500.bots.player import decision
from rummy500.hosts.server.http.static import WEB
from rummy500.rules.model.cards import BIT, mask_of, without
from rummy500.rules.model.moves import DRAW
from rummy500.rules.play.new_melds import meld_groups

DEEP = 3  # cards
PAGE = WEB / "js/help/playing-well.js"
Player = Callable[[View], list[Move]]


def kept(view: View, moves: list[Move]) -> tuple[str, ...]:
    return without(view.hand, (card for move in moves for card in move.cards))


def is_bait(view: View, moves: list[Move]) -> bool:
    pairs = view.rules.shapes.pairs[moves[-1].cards[0]] if moves[-1].kind == "discard" else []
    return any(map(set(kept(view, moves)).issuperset, pairs))


def holds_back(view: View, moves: list[Move]) -> bool:
    hand = kept(view, moves)
    return view.phase == "play" and bool(
        meld_groups(mask_of(hand)) or any(BIT[c] & view.board.fits for c in hand)
    )


def blind(view: View) -> View:
    """With no memory of what the other took, threw or left."""
    known = tuple(cards if seat == view.seat else () for seat, cards in enumerate(view.board.known))
    return replace(view, board=view.board._replace(known=known, history=()))


def at_a_glance(view: View) -> list[Move]:
    return Search(view, 0).options(1)[0].moves


IDEAS: dict[str, Callable[[View, list[Move]], bool]] = {
    "dig": lambda view, moves: moves[0].kind == "take" and moves[0].number >= DEEP,
    "wait": lambda view, moves: moves == [DRAW] and len(view.legal_moves()) > 1,
    "bait": is_bait,
    "hold": holds_back,
    "watch": lambda view, moves: (
        view.phase == "play" and moves == at_a_glance(view) != at_a_glance(blind(view))
    ),
}


def lacking(idea: str, view: View) -> list[Move]:
    if idea == "watch":
        return at_a_glance(blind(view) if view.phase == "play" else view)
    options = [option.moves for option in Search(view, 0).options()]
    allowed = (moves for moves in options if not IDEAS[idea](view, moves))
    return next(allowed, None) or ([DRAW] if idea == "dig" else decision(make_bot("medium").choose, view))


def played(seed: int, *players: Player) -> Iterator[tuple[Game, list[Move]]]:
    game = Game.new(Rules(), 2, f"ideas {seed}")
    while game.turn is not None:
        yield game, (moves := players[game.turn](game.view(game.turn)))
        for move in moves:
            game = game.play(move)
    yield game, []


def lead(idea: str, seed: int) -> float:
    whole, less = at_a_glance, partial(lacking, idea)
    first, second = (
        [*played(seed, *seats)][-1][0].view(0).board.totals for seats in ((whole, less), (less, whole))
    )
    return (first[0] - first[1] + second[1] - second[0]) / 2


def uses(seed: int) -> Counter[str]:
    hard, medium = (partial(decision, make_bot(level).choose) for level in ("hard", "medium"))
    own = [(game.view(0), moves) for game, moves in played(seed, hard, medium) if game.turn == 0]
    return Counter(idea for idea, is_used in IDEAS.items() for view, moves in own if is_used(view, moves))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=2)
    args, shown, is_true = (
        parser.parse_args(),
        dict(re.findall(r"(\w+): (\d+)", PAGE.read_text("utf-8"))),
        True,
    )
    print("| Idea | Worth a hand | Hard's uses a hand |\n|---|--:|--:|")
    with ProcessPoolExecutor(args.jobs) as pool:
        used = sum(pool.map(uses, range(hands := args.deals // 25)), Counter[str]())
        for idea in IDEAS:
            mean, deviation = mean_and_deviation(
                list(pool.map(partial(lead, idea), range(args.deals), chunksize=20))
            )
            doubt = 1.96 * deviation / args.deals**0.5
            print(f"| {idea} | {mean:.1f} ± {doubt:.1f} | {used[idea] / hands:.1f} |", flush=True)
            is_true &= abs(int(shown[idea]) - mean) <= doubt + 0.5
    sys.exit(0 if is_true else "The page shows other figures.")


if __name__ == "__main__":
    main()
