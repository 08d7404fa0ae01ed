"""Hints and reviews in the terminal."""

import json

import pytest

from rummy500 import Game, Record, Rules, coach
from rummy500.bots import make_bot
from rummy500.hosts.terminal.solo import Setup
from rummy500.hosts.terminal.words import typed
from tests.cli.games import only_record, script
from tests.hard.positions import without_kernel
from tests.records.samples import FIXTURES, SHORT

pytestmark = pytest.mark.usefixtures("haste")
EIGHT_SEATS = FIXTURES / "1.0-jokers-eight-seats.rummy"


def flat(result):
    return " ".join(result.stdout.split())


def reviewed(record, seat):
    hands = [(games[0], hand.moves) for games, hand in zip(record.positions(), record.hands, strict=True)]
    return coach.review(hands, seat).to_json()


@without_kernel()
def test_without_the_kernel_each_command_says_what_it_can_do(run):
    assert "what Medium would play" in flat(run("play", "--seed", 1, lines=["draw", "hint 9S", "hint"]))
    assert "64-bit system" in run("review", EIGHT_SEATS, status=1).stderr
    assert "Hard plays as Medium here" in run("arena", "hard", "easy", "--hands", 2).stderr


def test_a_hint_is_shown_and_noted_but_not_played(run, data_folder):
    printed = flat(run("play", "--players", 5, "--seed", 1, lines=["draw", "hint"]))
    move, reason, *_ = coach.hint(Game.new(players=5, seed=1).play("draw").view(0))
    assert f"Hint {typed(move)} {reason}" in printed
    record = only_record(data_folder / "unfinished")
    assert (record.hands[0].moves, record.tags["hints"]) == (("draw",), "used")


def test_a_hint_rates_the_cards_that_are_named(run):
    view = Game.new(players=5, seed=1).play("draw").view(0)
    lines = ["draw", f"hint {view.hand[0].lower()}", "hint banana"]
    printed = flat(run("play", "--players", 5, "--seed", 1, lines=lines))
    hint = coach.hint(view, view.hand[:1])
    for option in (*hint.options, hint.selection[0]):
        assert f"{round(option.lead):+} {option.words}. {option.rating}." in printed
    assert "Yours" in printed
    assert "name only cards that you hold" in printed


def test_a_review_between_hands(run):
    lines, solo = script(Setup(Rules(target=100), ("medium",) * 4, 1))
    arguments = ("--rules", "standard target=100", "--players", 5, "--seed", 1)
    printed = flat(run("play", *arguments, lines=[*lines[: lines.index("")], "hint", "review"]))
    first = Record.from_games(solo.record().replay()[:1], solo.setup.names)
    assert "The hand is over. Type review" in printed
    assert reviewed(first, 0)["summary"] in printed


def test_review_gives_the_coachs_verdict_on_the_seat(run):
    wanted = reviewed(Record.read(EIGHT_SEATS.read_bytes()), 3)
    assert json.loads(run("review", EIGHT_SEATS, "--seat", 3, "--json").stdout) == json.loads(
        json.dumps(wanted)
    )


def test_review_shows_each_mistake_in_80_columns(run):
    game, medium = Game.new(Rules(hand_size=5), 5, seed=2), make_bot("medium")
    while game.turn is not None:  # seat 0 throws away whatever it draws
        careless = game.legal_moves()[-(game.phase == "play")]
        game = game.play(medium.choose(game.view(game.turn)) if game.turn else careless)
    record = Record.from_games([game], "ABCDE")
    result, mistakes = run("review", "-", stdin=str(record)), reviewed(record, 0)["mistakes"]
    assert mistakes
    for mistake in mistakes:
        assert f"Played {mistake['played_text']} Better {mistake['better_text']}" in flat(result)
    assert max(map(len, result.stdout.splitlines())) <= 80


def test_review_needs_a_seat_and_a_finished_hand(run):
    assert "seats 0 to 7" in run("review", EIGHT_SEATS, "--seat", 8, status=1).stderr
    assert "no finished hand" in run("review", "-", stdin=SHORT.split("0: take")[0], status=1).stderr
