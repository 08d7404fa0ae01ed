"""Seeded games for the kernel's and the coach's tests."""

import os
from contextlib import contextmanager

import pytest

from rummy500 import Game
from rummy500.bots import make_bot
from rummy500.bots.kernel import running
from rummy500.rules.model.game import board_of, hands_of, stock_of
from tests.rules.samples import position, random_rules

DENSE_POSITIONS = int(os.environ.get("DENSE_POSITIONS", "160"))
needs_kernel = pytest.mark.skipif(not running.DEFAULT_RUNNER, reason="needs wasmtime")


@contextmanager
def with_runner(make_runner):
    running.use_runner(make_runner)
    try:
        yield
    finally:
        running.use_runner(running.DEFAULT_RUNNER)


def without_kernel():
    return with_runner(None)


def any_game(rng, **fixed):
    return Game.new(*random_rules(rng, **fixed), rng.getrandbits(32))


def sensible_hand(game, level="medium"):
    """Every position of a hand played by one level, and its moves."""
    bot, games, moves = make_bot(level), [game], []
    while game.turn is not None:
        moves.append(bot.choose(game.view(game.turn)))
        games.append(game := game.play(moves[-1]))
    return games, moves


def reshuffled(game, seat, rng):
    """The same game to the seat's eyes, with every card that it cannot see somewhere else."""
    board, hands = board_of(game), [list(hand) for hand in hands_of(game)]
    others = [other for other in range(board.players) if other != seat]
    for other in others:
        for card in board.known[other]:
            hands[other].remove(card)
    unseen = [*stock_of(game), *(card for other in others for card in hands[other])]
    rng.shuffle(unseen)
    for other in others:
        hands[other] = [*board.known[other], *(unseen.pop() for _ in hands[other])]
    return Game(board, tuple(map(tuple, hands)), tuple(unseen))


def could_go_out(totals):
    """Going out scores 6 and catches two cards; the opponent has 60 on the table."""
    return position(
        "2C 2D 2H 9S",
        others=("4D 6C",),
        melds=("KS KH KD", "TH TD TC"),
        stock="3S 5H 7D 8C 9H JS QD AC 3H 5S 7C 8D JH QC AD 4S",
        pile="6H",
        phase="play",
        totals=totals,
    )
