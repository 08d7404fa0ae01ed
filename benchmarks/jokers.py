"""Searches for the slowest position with 25 cards and four jokers in hand, beside a pile of 30.

It climbs from seeded starts by swapping cards, under each mix of the switches that affect a seat's options.
An opening is hardest to judge when it is barely out of reach, so there it also climbs from hands with fewer
jokers and no meld. Every timing starts with the rules' caches empty.
"""

import argparse
import itertools
import random
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pydantic_core import to_json

from rummy500 import Game, Rules
from rummy500.rules.model.cards import FACES, JOKER, Cards, without
from rummy500.rules.model.rule_set import spell_rules
from rummy500.rules.model.shapes import shapes_for
from rummy500.rules.play.new_melds import new_melds
from rummy500.rules.play.scoring import card_points
from rummy500.table import seating
from rummy500.table.log import Hand
from rummy500.table.modes import kinds
from rummy500.table.modes.new_tables import new_table
from rummy500.table.moment import this_moment
from rummy500.table.play import previews
from rummy500.table.scene import Scene
from rummy500.table.state import Player
from rummy500.table.views import messages

SEATS, NATURALS, PILE = 5, 21, 30  # four jokers need two decks, and so five seats
DEBTS = ("meld_before_layoff", "take_for_new_meld", "last_discard")
OPENING = {"opening": 50, "round_the_corner": True, "joker_swap": True}
MODULES = [module for name, module in sys.modules.items() if name.startswith("rummy500.rules")]


class Cost(NamedTuple):
    milliseconds: float
    what: str


def cold(rules: Rules, work: Callable[[], object]) -> float:
    for holder in (*MODULES, rules.shapes):
        for value in vars(holder).values():
            if hasattr(value, "cache_clear") and value is not shapes_for:
                value.cache_clear()
    start = time.process_time()
    to_json(work())
    return (time.process_time() - start) * 1000


def position(cards: Cards, rules: Rules, jokers: int) -> Game:
    """The cards are the hand, the pile and the other seats' hands, then the makings of the table's melds."""
    others, rest, melds = cards[NATURALS + PILE :][: SEATS - 1], cards[NATURALS + PILE + SEATS - 1 :], []
    while found := new_melds(rest, rules.shapes, 3):
        melds.append({"cards": found[0], "by": [1] * 3})
        rest = without(rest, found[0])
    hands = [(*cards[:NATURALS], *[JOKER] * jokers), *((card,) for card in others)]
    return Game.from_position(
        {"hands": hands, "pile": cards[NATURALS:][:PILE], "melds": melds, "stock": rest}, rules
    )


def options_cost(game: Game) -> Cost:
    """The whole table message, which holds a choice for each pile card."""
    setup = kinds.Setup("jokers", game.rules, ["easy"] * (SEATS - 1))
    table = seating.started(new_table("custom", Player("", "", {}), this_moment(), setup))
    scene = Scene(table, Hand(1, game, (), "", ""), (None,) * SEATS)
    return Cost(cold(game.rules, lambda: messages.table_message(scene, 0)), "")


def preview_cost(game: Game) -> Cost:
    """With the deepest card owed that can be, so that each meaning must be checked for a dead end."""
    view = game.play(game.legal_moves()[-1]).view(0)
    return max(
        Cost(cold(game.rules, partial(previews.preview, view, cards)), " ".join(cards))
        for cards in selections(view.hand)
    )


def selections(hand: Cards) -> Iterator[Cards]:
    yield hand
    for naturals, jokers in itertools.product(((), *((card,) for card in hand[:3])), (1, 2, 4)):
        yield (*naturals, *[JOKER] * jokers)


def barren_first(cards: list[str], rules: Rules) -> list[str]:
    """Cheap cards that make no meld come first, for the hand."""
    hand: Cards = ()
    for card in sorted(cards, key=lambda card: card_points(rules, card) >= 10):
        if len(hand) < NATURALS and not new_melds((*hand, card), rules.shapes):
            hand += (card,)
    return [*hand, *without(tuple(cards), hand)]


def climb(
    cost_of: Callable[[Game], Cost], rules: Rules, jokers: int, chooser: random.Random, steps: int
) -> tuple[Cost, Game]:
    cards = chooser.sample(FACES * 2, 104)
    if jokers < 4:
        cards = barren_first(cards, rules)
    worst = Cost(0, "")
    for _ in range(steps):
        trial = list(cards)
        for _ in range(3):
            one, other = chooser.randrange(NATURALS + PILE), chooser.randrange(len(trial))
            trial[one], trial[other] = trial[other], trial[one]
        game = position(tuple(trial), rules, jokers)
        if cost_of(game) > worst and (again := cost_of(game)) > worst:  # twice, or it would climb on noise
            cards, worst = trial, again
    game = position(tuple(cards), rules, jokers)
    return sorted(cost_of(game) for _ in range(5))[2], game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=25)
    steps, chooser, slowest = parser.parse_args().steps, random.Random(1), 0.0
    mixes = [dict(zip(DEBTS, on, strict=True)) for on in itertools.product((False, True), repeat=3)]
    tables = [(Rules.preset("jokers", **mix), 4) for mix in mixes]
    tables += [(Rules.preset("jokers", **mix | OPENING), jokers) for mix in mixes for jokers in (4, 1, 0)]
    for name, cost_of in (("Options", options_cost), ("A preview", preview_cost)):
        found = (climb(cost_of, rules, jokers, chooser, steps) for rules, jokers in tables)
        cost, game = max(found, key=lambda climbed: climbed[0])
        view = game.view(0)
        print(f"{name}: {cost.milliseconds:.1f} ms at worst. {cost.what}")
        print(f"  hand {' '.join(view.hand)}\n  pile {' '.join(view.board.pile)}")
        print(f"  {len(view.board.melds)} melds; rules: {spell_rules(game.rules)}")
        slowest = max(slowest, cost.milliseconds)
    sys.exit(0 if slowest < 50 else "An aim was missed.")


if __name__ == "__main__":
    main()
