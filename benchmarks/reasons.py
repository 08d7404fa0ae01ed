"""Checks every claim of many hints and mistakes, against the rules library and fresh samples."""

import argparse
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, product
from statistics import median

from benchmarks.claims import Claims
from rummy500 import Game, Rules, coach
from rummy500.bots import make_bot
from rummy500.bots.hard import kernel_plays
from rummy500.coach.report import Mistake
from rummy500.coach.sentences import COUNTED, JUDGED, Fact, said
from rummy500.coach.wording import signs
from rummy500.rules.game import board_of
from rummy500.rules.rule_set import PRESETS
from rummy500.rules.view import View

TABLES = list(product(PRESETS, (2, 3, 4)))
LARGE = 10  # points
EQUAL = ("as_good", "as_good_card")
# These give totals or a verdict, and name no card and no event.
VAGUE = {"scores_more", "gives_more", *JUDGED}


@dataclass
class Tally:
    claims: int = 0
    false: list[str] = field(default_factory=list)
    strays: list[float] = field(default_factory=list)

    def check(self, claims: Claims, facts: list[Fact], sampled: bool, verdict: bool = True) -> None:
        for fact in facts:
            self.claims += 1
            if not claims.holds(fact) or (fact["kind"] in EQUAL and not claims.is_as_good(sampled)):
                self.false.append(f"{said([fact])} {fact}\n  {described(claims.view)}")
        if not verdict:
            self.false.append(f"The verdict behind: {said(facts)}\n  {described(claims.view)}")
        self.strays += claims.strays

    def note(self, done: int, what: str) -> None:
        if done % 50 == 0:
            print(f"{done} {what}: {self.claims} claims, {len(self.false)} false", file=sys.stderr)


def check_hint(tally: Tally, view: View, hint: coach.Hint) -> None:
    if hint.move.kind == "rummy":
        tally.claims += 1
        tally.false += [hint.reason] * (hint.move not in view.legal_moves())
        return
    best, *others = (choice.moves for choice in hint.compared)
    equal = [fact for fact in hint.facts if fact["kind"] in EQUAL]
    reason = [fact for fact in hint.facts if fact not in equal]
    for facts, other in ((equal, others[:1]), (reason, others[-1:])):
        tally.check(Claims(view, best, (other or [best])[0]), facts, not hint.rough)


def check_mistake(tally: Tally, view: View, mistake: Mistake) -> None:
    claims = Claims(view, mistake.better, mistake.played)
    sampled, verdict = kernel_plays(view.rules, view.board.players), True
    if sampled and mistake.for_the_game:
        verdict = claims.value.standing != "better"
    elif sampled and not claims.value.for_the_game:
        verdict = claims.loses(mistake.points_lost, mistake.noise)
    tally.check(claims, mistake.facts, sampled, verdict)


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


def run_hints(tally: Tally, wanted: int, seed: str, show: int) -> None:
    rng, kinds, seconds = random.Random(seed), Counter[str](), list[float]()
    for hand in hands(f"hints/{seed}"):
        views = [game.view(board_of(game).mover) for game in hand[:-1] if len(game.legal_moves()) > 1]
        for view in rng.sample(views, min(3, len(views), wanted - len(seconds))):
            began, hint = time.process_time(), coach.hint(view)
            seconds.append(time.process_time() - began)
            check_hint(tally, view, hint)
            tally.note(len(seconds), "hints")
            kinds[_sort_of(list(hint.facts))] += 1
            kinds["also or only about equal"] += any(fact["kind"] in EQUAL for fact in hint.facts)
            if len(seconds) % max(1, wanted // show if show else wanted + 1) == 0:
                print(f"{described(view)}\n  {hint.words}. {hint.reason}")
        if len(seconds) >= wanted:
            break
    print(f"{wanted} hints: {dict(kinds)}; median {median(seconds):.2f} s, longest {max(seconds):.2f} s")


def run_mistakes(tally: Tally, wanted: int, seed: str, show: int) -> None:
    kinds, large = Counter[str](), Counter[str]()
    for hand in hands(f"mistakes/{seed}"):
        moves = [board_of(game).history[-1].move for game in hand[1:]]
        for found in coach.review([(hand[0], moves)], 0).mistakes[: wanted - kinds.total()]:
            view = hand[found.move].view(0)
            check_mistake(tally, view, found)
            kinds[_sort_of(found.facts)] += 1
            tally.note(kinds.total(), "mistakes")
            large[_sort_of(found.facts)] += found.points_lost > LARGE
            if kinds.total() % max(1, wanted // show if show else wanted + 1) == 0:
                print(
                    f"{described(view)}\n  {found.points_lost}, {found.habit}: {found.played_text}. ", end=""
                )
                print(f"Better: {found.better_text}. {found.reason}")
        if kinds.total() >= wanted:
            break
    print(f"{wanted} mistakes: {dict(kinds)}; {large.total()} above {LARGE} points: {dict(large)}")


def _sort_of(facts: list[Fact]) -> str:
    kinds = {fact["kind"] for fact in facts}
    return "no specific reason" if kinds <= VAGUE else "counted" if kinds & COUNTED.keys() else "shown"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=500)
    parser.add_argument("--mistakes", type=int, default=200)
    parser.add_argument("--show", type=int, default=0, help="print so many of each, evenly spread")
    parser.add_argument("--seed", default="1")
    args, tally = parser.parse_args(), Tally()
    for run, wanted in ((run_hints, args.hints), (run_mistakes, args.mistakes)):
        if wanted > 0:
            run(tally, wanted, args.seed, args.show)
    beyond = sum(stray > 2 for stray in tally.strays)
    print(f"{tally.claims} claims, {len(tally.false)} false", *tally.false, sep="\n")
    print(f"{len(tally.strays)} sampled figures, {beyond} beyond two standard errors")
    sys.exit(bool(tally.false))


if __name__ == "__main__":
    main()
