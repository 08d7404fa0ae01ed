"""`careful`, a fixed player for two seats at `standard` rules, and a level's lead over it.

It takes what scores most, melds all it can, and watches the pile, the other's known cards and the end of the
hand. It is a yardstick, so its play never changes and it shares no code with the levels.
Cards are bits here: 16 * suit + rank, with bit 13 of a suit for its ace when high.
"""

import argparse
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from rummy500 import Game, Rules
from rummy500.bots import Bot, make_bot
from rummy500.bots.arena.results import mean_and_interval
from rummy500.bots.levels import LEVELS

RANKS, SUITS = "A23456789TJQK", "SHDC"
ACES = 0x0001_0001_0001_0001  # times a word of ranks: all four cards of each
DECK, PLACES = 0x1FFF * ACES, 0x3FFF * ACES
# Points, and the ranks that count them. Those from 2 to 9 add up by binary digits.
POINTS = ((15, 0x1), (10, 0x1E00), (1, 0x154), (2, 0x66), (4, 0x78), (8, 0x180))
# How much a point in the hand weighs early, late and at the very end of the hand.
BURDEN_OF_TAKING, BURDEN_OF_KEEPING = (0.05, 0.35, 0.9), (-0.1, 0.3, 1.0)


class Table(NamedTuple):
    runs: int  # places
    sets: int  # ranks


class Melding(NamedTuple):
    hand: int  # what is left
    table: Table
    points: int


def word_of(cards: Iterable[str]) -> int:
    return sum(1 << 16 * SUITS.index(card[1]) + RANKS.index(card[0]) for card in cards)


def each(cards: int) -> list[int]:
    return [1 << index for index in range(64) if cards >> index & 1]


def names_of(cards: int) -> str:
    places = (divmod(card.bit_length() - 1, 16) for card in each(cards))
    return " ".join(RANKS[rank % 13] + SUITS[suit] for suit, rank in places)


def with_high_aces(cards: int) -> int:
    return cards | (cards & ACES) << 13


def cards_at(places: int) -> int:
    return places & DECK | places >> 13 & ACES


def points_of(cards: int) -> int:
    return sum(points * (cards & ranks * ACES).bit_count() for points, ranks in POINTS)


def ranks_held(cards: int, times: int) -> int:
    held = ((cards >> rank & ACES).bit_count() for rank in range(13))
    return sum(1 << rank for rank, count in enumerate(held) if count >= times)


def extended(runs: int, places: int) -> int:
    while more := (runs << 1 | runs >> 1) & places & ~runs:
        runs |= more
    return runs


def run_places(places: int, runs: int) -> int:
    """Those of the places that make new runs or extend old ones."""
    starts = places & places >> 1 & places >> 2
    return starts | starts << 1 | starts << 2 | extended(runs, places) & ~runs


def outs(hand: int, table: Table) -> int:
    """The cards that could be played if added to the hand."""
    held = with_high_aces(hand)
    runs = extended(table.runs, held)
    near = held << 1 & held << 2 | held >> 1 & held >> 2 | held << 1 & held >> 1 | runs << 1 | runs >> 1
    return (cards_at(near & PLACES) | (ranks_held(hand, 2) | table.sets) * ACES) & ~hand


def with_runs(now: Melding) -> Melding:
    places, (runs, sets) = with_high_aces(now.hand), now.table
    used = run_places(places, runs)
    used = run_places(places & ~(used & used >> 13 & ACES), runs)  # an ace that fits twice goes high
    points = points_of(cards_at(used)) - 14 * (used & ACES).bit_count()
    return Melding(now.hand & ~cards_at(used), Table(runs | used, sets), now.points + points)


def with_sets(now: Melding) -> Melding:
    sets = now.table.sets | ranks_held(now.hand, 3)
    used = sets * ACES & now.hand
    return Melding(now.hand & ~used, Table(now.table.runs, sets), now.points + points_of(used))


def meld_all(hand: int, table: Table, owed: int) -> Melding:
    """Runs first or sets first, whichever is better."""

    def merit(way: Melding) -> int:
        paid, goes_out = not way.hand & owed, way.hand.bit_count() < 2
        return 2 * way.points - points_of(way.hand) + 1000 * paid + 30 * goes_out

    start = Melding(hand, table, 0)
    return max(with_runs(with_sets(with_runs(start))), with_sets(with_runs(with_sets(start))), key=merit)


def table_of(melds: Iterable[list[str]]) -> Table:
    runs = sets = 0
    for cards in melds:
        if cards[0][0] == cards[1][0]:
            sets |= 1 << RANKS.index(cards[0][0])
        else:
            runs |= word_of(cards[:-1]) | word_of(cards[-1:]) << 13 * (cards[-1][0] == "A")
    return Table(runs, sets)


class Sight:
    """What the seat to move sees."""

    def __init__(self, game: Game, seat: int) -> None:
        seen: dict[str, Any] = game.view(seat).to_json()
        self.pile: list[str] = seen["pile"]
        self.melds: list[list[str]] = [meld["cards"] for meld in seen["melds"]]
        self.hand, self.known = word_of(seen["hand"]), word_of(seen["known"][1 - seat])
        self.table, self.owed = table_of(self.melds), word_of([seen["owed"]] if seen["owed"] else [])
        theirs, stock = seen["hand_sizes"][1 - seat], seen["stock_size"]
        self.lateness = 2 if theirs <= 2 or stock <= 2 else 1 if theirs <= 4 or stock <= 6 else 0


def draw_or_take(sight: Sight) -> str:
    most, move = 0.0, "draw"
    for count in range(1, len(sight.pile) + 1):
        deepest = word_of([sight.pile[-count]])
        way = meld_all(sight.hand | word_of(sight.pile[-count:]), sight.table, deepest)
        gain = way.points - BURDEN_OF_TAKING[sight.lateness] * (points_of(way.hand) - points_of(sight.hand))
        if not way.hand & deepest and gain > most:
            most, move = gain, f"take {count}"
    return move


def plays(sight: Sight, way: Melding) -> Iterator[str]:
    """The moves that put its cards down: sets, and then runs."""
    tables = [table_of([meld]) for meld in sight.melds]
    in_runs = way.table.runs & ~sight.table.runs
    in_sets = sight.hand & ~way.hand & ~cards_at(in_runs)
    for rank in range(13):
        if cards := in_sets & ACES << rank:
            onto = (f"layoff {number}" for number, meld in enumerate(tables, 1) if meld.sets == 1 << rank)
            yield f"{next(onto, 'meld')} {names_of(cards)}"
    while in_runs:
        run = in_runs & ~(in_runs + (in_runs & -in_runs))
        in_runs &= ~run
        move = f"meld {names_of(run)}"
        for number, (there, _) in enumerate(tables, 1):
            if (there << 1 | there >> 1) & run and run.bit_count() < 3:
                low = run & ACES and (there | run).bit_count() == 13
                move = f"layoff {number} {names_of(run)}{' low' if low else ''}"
        yield move


def discard(sight: Sight, way: Melding) -> str:
    pile, table = word_of(sight.pile), way.table
    unseen = DECK & ~(sight.hand | pile | sight.known | sum(map(word_of, sight.melds)))

    def wish(card: int) -> float:
        rest, points = way.hand & ~card, points_of(card)
        wish = BURDEN_OF_KEEPING[sight.lateness] * points + 0.25 * points_of(outs(rest, table) & unseen)
        if outs(pile | sight.known, table) & card:
            wish -= 3 * points + 10
        elif outs(rest | pile, table) & card:
            wish += 2 * points + 10
        return wish - 0.15 * points_of(outs(pile | sight.known | card, table) & unseen)

    return f"discard {names_of(max(each(way.hand), key=wish))}"


def after_carefuls_turn(game: Game, seat: int) -> Game:
    game = game.play(draw_or_take(Sight(game, seat)))
    sight = Sight(game, seat)
    way = meld_all(sight.hand, sight.table, sight.owed)
    for move in plays(sight, way):
        game = game.play(move)
    return game.play(discard(sight, way)) if way.hand else game


def lead_in_hand(bot: Bot, seed: int, seat: int) -> int:
    game = Game.new(Rules.preset("standard"), 2, seed)
    while (turn := game.turn) is not None:
        game = game.play(bot.choose(game.view(seat))) if turn == seat else after_carefuls_turn(game, turn)
    totals: list[int] = game.view(seat).to_json()["totals"]
    return totals[seat] - totals[1 - seat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", nargs="?", choices=LEVELS, default="hard")
    parser.add_argument("--hands", type=int, default=2000, help="each deal is played from both seats")
    args = parser.parse_args()
    bot, deals = make_bot(args.level, 1), range(max(2, args.hands // 2))
    leads = [sum(lead_in_hand(bot, seed, seat) for seat in (0, 1)) / 2 for seed in deals]
    mean, interval = mean_and_interval(leads)
    print(f"{args.level} against careful: {mean:+.1f} ± {interval:.1f} over {2 * len(deals)} hands")


if __name__ == "__main__":
    main()
