"""Seeded rule sets, positions and games for property tests."""

import random

from rummy500 import Game, Rules
from rummy500.rules.model import rule_set
from tests.rules import brute_force

PRESETS = tuple(rule_set.PRESETS)


def random_rules(rng, **fixed):
    """Any switches, and a seat count that suits them."""
    players = rng.choice([2, 2, 3, 4, 4, 5, 6, 7, 8])
    switches = {
        name: rng.choice(switch.values) if switch.values else rng.random() < 0.4
        for name, switch in rule_set.SWITCHES.items()
    }
    switches["partners"] &= players == 4
    switches["target"] = rng.choice([50, 120, 500])
    return Rules(**switches | fixed), players


def deck_for(rules, players):
    faces = [rank + suit for rank in "A23456789TJQK" for suit in "SHDC"]
    return (faces + ["JK"] * rules.jokers) * (2 if players > 4 or rules.two_decks else 1)


def dense_position(rng, **fixed):
    """A game whose cards nearly all fit together, with the same turn for the brute-force rules.

    Random deals seldom bring chains of lay-offs, twins, bridging jokers or long runs; these do.
    """
    rules, players = random_rules(rng, **fixed)
    deck = deck_for(rules, players)
    rng.shuffle(deck)
    if rng.random() < 0.4:
        suit = rng.choice("SHDC")
        close = [card for card in deck if card == "JK" or card[1] == suit]
    else:
        ranks = ("A23456789TJQK" * 2)[(low := rng.randrange(13)) : low + rng.randint(3, 7)]
        suits = rng.sample("SHDC", rng.randint(2, 4))
        close = [card for card in deck if card == "JK" or (card[0] in ranks and card[1] in suits)]
    far = [card for card in deck if card not in close]
    melds = []
    for _ in range(rng.randint(0, 3)):
        offered = tuple(sorted(close[: rng.choice([5, 8, 14])]))
        if choices := brute_force.melds_in(offered, rules.big_sets, rules.round_the_corner):
            nearly_full = [meld for meld in choices if len(meld) in (11, 12)]
            melds.append(meld := rng.choice(nearly_full or choices))
            for label in meld:
                close.remove(label[:2])
    rng.shuffle(close)
    cards = close[: rng.randint(2, 8)] + [far.pop() for _ in range(rng.randint(0, 2) + 2 * (len(close) < 2))]
    rng.shuffle(cards)
    held = rng.randint(1, len(cards) - 1)
    owners = [rng.choice([0, 1, 1]) for _ in melds]
    position = {
        "hands": [cards[:held]] + [[far.pop()] for _ in range(players - 1)],
        "pile": cards[held:],
        "stock": far[:2],
        "melds": [
            {"cards": meld, "by": [seat] * len(meld)} for meld, seat in zip(melds, owners, strict=True)
        ],
    }
    hand, pile = tuple(sorted(cards[:held])), tuple(cards[held:])
    return Game.from_position(position, rules), brute_force.Turn(
        rules, hand, pile, tuple(melds), 0 in owners, False, opened=not rules.opening or 0 in owners
    )


def dense_turns(seed, count, **fixed):
    """Positions met by taking from dense piles and playing on at random, each beside its brute-force twin."""
    rng = random.Random(seed)
    for _ in range(count):
        game, turn = dense_position(rng, **fixed)
        yield game, turn
        for take, after in brute_force.legal(turn).items():
            if after:
                yield from _played_on(rng, game.play(take), after)


def _played_on(rng, game, turn):
    while turn.hand:
        yield game, turn
        plays = {move: after for move, after in brute_force.legal(turn).items() if after}
        if not plays:
            return
        move = rng.choice(sorted(plays))
        game, turn = game.play(move), plays[move]


def random_hand(rng, game):
    """Every position of a hand played at random, from the given one to its end."""
    games = [game]
    while moves := game.legal_moves():
        move, seat = rng.choice(moves), game.turn
        if game.rules.rummy_call and game.phase == "draw":
            seats = range(len(game.view(0).hand_sizes))
            calls = [
                (call, other) for other in seats if other != seat for call in game.view(other).legal_moves()
            ]
            move, seat = rng.choice([(move, seat), *calls])
        games.append(game := game.play(move, seat=seat))
    return games


def random_game(rng, rules, players, hands=3):
    """The last position of each of a game's first hands."""
    ends = [random_hand(rng, Game.new(rules, players, rng.getrandbits(32)))[-1]]
    while len(ends) < hands and ends[-1].phase == "hand_over":
        ends.append(random_hand(rng, ends[-1].next_hand())[-1])
    return ends


def position(hand, *, rules="standard", pile="", melds=(), stock="2D 3D", others=("KD",), **more):
    """A position from a few strings. A meld is seat 1's; other keywords are switches or position keys."""
    keys = {key: more.pop(key) for key in ("turn", "phase", "totals") if key in more}
    table = [{"cards": meld.split(), "by": [1] * len(meld.split())} for meld in melds]
    hands = [cards.split() for cards in (hand, *others)]
    return Game.from_position(
        {"hands": hands, "pile": pile.split(), "stock": stock.split(), "melds": table, **keys},
        Rules.preset(rules, **more),
    )


def played(game, *moves):
    for move in moves:
        game = game.play(move)
    return game


def notation(game):
    return sorted(str(move) for move in game.legal_moves())
