"""How far Hard leads another level, and how much processor time its turns take."""

import argparse
import statistics
import time

from rummy500 import Game, Rules
from rummy500.bots import make_bot
from rummy500.bots.arena.results import mean_and_interval
from rummy500.bots.levels import LEVELS
from rummy500.rules.model.game import board_of
from rummy500.rules.model.rule_set import PRESETS

# The presets, and each house rule alone at its furthest value.
RULES = {name: Rules.preset(name) for name in PRESETS} | {
    "rummy_call": Rules(rummy_call=True),
    "floating": Rules(floating=True),
    "joker_swap": Rules.preset("jokers", joker_swap=True),
    "joker_points": Rules.preset("jokers", joker_points=50),
    "spade_queen": Rules(spade_queen=50),
    "out_bonus": Rules(out_bonus=50),
    "opening": Rules(opening=50),
    "round_the_corner": Rules(round_the_corner=True),
    "two_decks": Rules(two_decks=True),
}


class Table:
    """Hard against one level in the other seats."""

    def __init__(self, opponent: str, players: int) -> None:
        self._hard, self._opponent, self.players = make_bot("hard", 1), make_bot(opponent, 1), players
        self.turns: list[float] = []

    def hand(self, game: Game, seat: int) -> Game:
        while (turn := game.turn) is not None:
            began = time.process_time()
            while game.turn == turn:
                game = game.play((self._hard if turn == seat else self._opponent).choose(game.view(turn)))
            if turn == seat:
                self.turns.append(time.process_time() - began)
        return game

    def timing(self) -> str:
        return f"{1000 * statistics.fmean(self.turns):.0f} ms | {1000 * max(self.turns):.0f} ms"


def lead_of(game: Game, seat: int) -> float:
    totals = board_of(game).totals
    return totals[seat] - (sum(totals) - totals[seat]) / (len(totals) - 1)


def play_hands(table: Table, rules: Rules, hands: int) -> str:
    """Each deal is played from every seat."""
    leads, seats = [], range(table.players)
    for number in range(max(2, hands // table.players)):
        dealt = Game.new(rules, table.players, f"hard/{number}")
        leads.append(statistics.fmean(lead_of(table.hand(dealt, seat), seat) for seat in seats))
    mean, interval = mean_and_interval(leads)
    return f"{len(leads) * table.players} hands | {mean:+.1f} ± {interval:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=RULES, nargs="+", default=list(PRESETS))
    parser.add_argument("--players", type=int, choices=range(2, 9), nargs="+", default=[2, 3])
    parser.add_argument("--against", choices=LEVELS, default="medium")
    parser.add_argument("--hands", type=int, default=300)
    args = parser.parse_args()
    print("| Rules | Seats | Sample | Result | Mean turn | Longest turn |\n|---|--:|--:|--:|--:|--:|")
    for players in args.players:
        for name in args.rules:
            rules = RULES[name]
            table = Table(args.against, players)
            result = play_hands(table, rules, args.hands)
            print(f"| `{name}` | {players} | {result} | {table.timing()} |", flush=True)


if __name__ == "__main__":
    main()
