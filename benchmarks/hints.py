"""The processor time of a hint with 80 cards in the pile, beside that of a usual one at the same table."""

import statistics
import time
from random import Random

from rummy500 import Game, Rules, coach
from rummy500.bots import make_bot
from rummy500.rules.model.shuffling import fresh_deck

PILE, DEALS, AIM = 80, 12, 5
TABLES = (("standard", 2), ("jokers", 2), ("jokers", 5))


def seconds_for(game: Game) -> float:
    began = time.process_time()
    coach.hint(game.view(game.turn or 0))
    return time.process_time() - began


def usual_positions(rules: Rules, players: int, seed: int) -> list[Game]:
    game, bot, games = Game.new(rules, players, seed), make_bot("medium"), []
    while game.turn is not None:
        games += [game] * (len(game.legal_moves()) > 1)
        game = game.play(bot.choose(game.view(game.turn)))
    return Random(seed).sample(games, 4)


def with_a_huge_pile(rules: Rules, players: int, seed: int) -> Game:
    Random(seed).shuffle(deck := list(fresh_deck(rules, players)))
    hands = [[deck.pop() for _ in range(7 if players == 2 else 4)] for _ in range(players)]
    return Game.from_position({"hands": hands, "pile": deck[:PILE], "stock": deck[PILE:]}, rules)


def main() -> None:
    print("| Table | A usual hint | With the pile | Once it is taken |\n|---|--:|--:|--:|")
    ratios = []
    for preset, players in TABLES:
        rules, deals = Rules.preset(preset, two_decks=True), range(DEALS)
        piles = [with_a_huge_pile(rules, players, seed) for seed in deals]
        usual, huge, held = (
            statistics.fmean(map(seconds_for, games))
            for games in (
                [game for seed in deals for game in usual_positions(rules, players, seed)],
                piles,
                [game.play(game.legal_moves()[-1]) for game in piles],
            )
        )
        ratios.append(max(huge, held) / usual)
        print(f"| `{preset}`, {players} seats | {usual:.2f} s | {huge:.2f} s | {held:.2f} s |")
    raise SystemExit(max(ratios) > AIM)


if __name__ == "__main__":
    main()
