"""Checks every claim of many hints and mistakes, against the rules library and fresh samples.

A claim that is equally true of the other move counts as false.
"""

import argparse
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from itertools import count, product
from statistics import median

from benchmarks.claims import Claims
from rummy500 import Game, Rules, coach
from rummy500.bots import make_bot
from rummy500.coach.report import Mistake
from rummy500.coach.sentences import COUNTED, JUDGED, TOTALS, Fact, said
from rummy500.rules.model.game import board_of
from rummy500.rules.model.rule_set import PRESETS
from rummy500.rules.model.view import View
from rummy500.text.card_words import signs

TABLES = list(product(PRESETS, (2, 4, 6)))
HINTS, MISTAKES = 100, 40  # in a part, which is enough to go round the tables
LARGE = 10  # points
EQUAL = ("as_good", "as_good_card")
# These give totals or a verdict, and name no card and no event.
VAGUE = {*TOTALS, *JUDGED}
MOST_VAGUE = 0.05  # of the mistakes


@dataclass
class Tally:
    claims: int = 0
    false: list[str] = field(default_factory=list)
    strays: list[float] = field(default_factory=list)
    sorts: Counter[tuple[str, str]] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)

    def check(self, claims: Claims, facts: list[Fact], verdict: bool = True) -> None:
        for fact in facts:
            self.claims += 1
            if not claims.holds(fact) or (fact["kind"] in EQUAL and not claims.is_as_good()):
                self.false.append(f"{said([fact])} {fact}\n  {described(claims.view)}")
        if not verdict:
            self.false.append(f"The verdict behind: {said(facts)}\n  {described(claims.view)}")
        self.strays += claims.strays

    def add(self, other: "Tally") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)


def check_hint(tally: Tally, view: View, hint: coach.Hint) -> None:
    if hint.move.kind == "rummy":
        tally.claims += 1
        tally.false += [hint.reason] * (hint.move not in view.legal_moves())
        return
    best, *others = (choice.moves for choice in hint.compared)
    equal = [fact for fact in hint.facts if fact["kind"] in EQUAL]
    reason = [fact for fact in hint.facts if fact not in equal]
    for facts, other in ((equal, others[:1]), (reason, others[-1:])):
        tally.check(Claims(view, best, (other or [best])[0]), facts)


def check_mistake(tally: Tally, view: View, mistake: Mistake) -> None:
    claims = Claims(view, mistake.better, mistake.played)
    verdict = True
    if mistake.for_the_game:
        verdict = claims.value.standing != "better"
    elif not claims.value.for_the_game:
        verdict = claims.loses(mistake.points_lost, mistake.noise)
    tally.check(claims, mistake.facts, verdict)


def described(view: View) -> str:
    board = view.board
    known = [signs(cards) for seat, cards in enumerate(board.known) if seat != view.seat and cards]
    return (
        f"hand {signs(sorted(view.hand, key=lambda card: card[::-1]))}; pile {signs(board.pile)}; "
        f"melds {' / '.join(signs(meld.cards) for meld in board.melds)}; picked up {' / '.join(known)}; "
        f"seat {view.seat} of {view.hand_sizes}; stock {view.stock_size}; totals {board.totals}"
    )


def hands(seed: str) -> Iterator[list[Game]]:
    """Every position of hands by Easy or Medium, at each table in turn, from any stage of a game."""
    rng = random.Random(seed)
    for number in count():
        preset, players = TABLES[number % len(TABLES)]
        game, bot = (
            Game.new(Rules.preset(preset), players, f"{seed}/{number}"),
            make_bot(rng.choice(["easy", "medium"])),
        )
        for _ in range(rng.randint(1, 6)):
            hand = [game]
            while game.turn is not None:
                hand.append(game := game.play(bot.choose(game.view(game.turn))))
            if game.phase == "game_over":
                break
            game = game.next_hand()
        yield hand


def hints(wanted: int, seed: str) -> Tally:
    rng, tally = random.Random(seed), Tally()
    for hand in hands(f"hints/{seed}"):
        views = [game.view(board_of(game).mover) for game in hand[:-1] if len(game.legal_moves()) > 1]
        for view in rng.sample(views, min(3, len(views), wanted - len(tally.texts))):
            began, hint = time.process_time(), coach.hint(view)
            tally.seconds.append(time.process_time() - began)
            check_hint(tally, view, hint)
            only_equal = all(fact["kind"] in EQUAL for fact in hint.facts)
            tally.sorts["hints", "only about equal" if only_equal else _sort_of(list(hint.facts))] += 1
            tally.texts.append(f"{described(view)}\n  {hint.words}. {hint.reason}")
        if len(tally.texts) >= wanted:
            break
    return tally


def mistakes(wanted: int, seed: str) -> Tally:
    tally = Tally()
    for hand in hands(f"mistakes/{seed}"):
        moves = [board_of(game).history[-1].move for game in hand[1:]]
        found = sorted(coach.review([(hand[0], moves)], 0).mistakes, key=lambda mistake: mistake.move)
        for one in found[: wanted - len(tally.texts)]:
            check_mistake(tally, view := hand[one.move].view(0), one)
            size = f"mistakes {'above' if one.points_lost > LARGE else 'up to'} {LARGE} points"
            tally.sorts[size, _sort_of(one.facts)] += 1
            verdict = f"{one.points_lost}, {one.habit}: {one.played_text}. Better: {one.better_text}."
            tally.texts.append(f"{described(view)}\n  {verdict} {one.reason}")
        if len(tally.texts) >= wanted:
            break
    return tally


def _sort_of(facts: list[Fact]) -> str:
    kinds = {fact["kind"] for fact in facts}
    return "no specific reason" if kinds <= VAGUE else "counted" if kinds & COUNTED.keys() else "shown"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", type=int, default=5, help=f"each of {HINTS} hints and {MISTAKES} mistakes")
    parser.add_argument("--show", type=int, default=0, help="print so many of each in a part, evenly spread")
    parser.add_argument("--seed", type=int, default=0, help="of the first part")
    parser.add_argument("--jobs", type=int, default=2)
    args, whole = parser.parse_args(), Tally()
    with ProcessPoolExecutor(args.jobs) as pool:
        runs = ((hints, HINTS), (mistakes, MISTAKES))
        seeds = range(args.seed, args.seed + args.parts)
        for part in [pool.submit(run, size, str(seed)) for seed in seeds for run, size in runs]:
            tally = part.result()
            for number in range(args.show):
                print(tally.texts[number * len(tally.texts) // args.show])
            whole.add(tally)
            print(
                f"So far: {whole.claims} claims, {len(whole.false)} false", *tally.false, sep="\n", flush=True
            )
    for (what, sort), number in sorted(whole.sorts.items()):
        print(f"{what}, {sort}: {number}")
    print(
        f"{len(whole.strays)} sampled figures, {sum(z > 2 for z in whole.strays)} beyond two standard errors"
    )
    print(
        f"A hint's processor time: median {median(whole.seconds):.2f} s, longest {max(whole.seconds):.2f} s"
    )
    vague = sum(
        n for (what, sort), n in whole.sorts.items() if what != "hints" and sort == "no specific reason"
    )
    sys.exit(bool(whole.false) or vague > MOST_VAGUE * MISTAKES * args.parts)


if __name__ == "__main__":
    main()
