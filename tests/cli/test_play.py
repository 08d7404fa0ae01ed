"""`rummy500 play`, through a pipe."""

import random
import re
from dataclasses import replace

import pytest

from rummy500 import Game, Record, Rules
from rummy500.hosts.terminal import choices, saves
from rummy500.hosts.terminal.solo import Setup
from rummy500.rules.model.fingerprints import fingerprint
from rummy500.rules.model.rule_set import spell_rules
from rummy500.rules.model.shuffling import fresh_deck
from rummy500.rules.records import RecordedHand
from tests.cli.games import only_record, script
from tests.rules.samples import dense_turns, random_rules


def moves_of(record):
    return [(hand.deck, hand.moves) for hand in record.hands]


@pytest.fixture
def dealt(run, data_folder):
    """Plays lines in a saved game whose hand, pile and next draw are given. Returns what is printed."""

    def dealt(hand, pile, draw, lines, rules="standard"):
        rules = Rules.preset(rules, hand_size_for_two=len(hand.split()))
        rest = list(fresh_deck(rules, 2))
        for card in f"{hand} {pile} {draw}".split():
            rest.remove(card)
        random.Random(1).shuffle(rest)
        deck = [card for mine in hand.split() for card in (mine, rest.pop())] + [pile, draw, *rest]
        first = RecordedHand(deck)
        (folder := data_folder / "unfinished").mkdir(parents=True)
        (folder / "game.rummy").write_text(str(Record(rules, "AB", [first], tags={"levels": "person easy"})))
        return re.sub(" +", " ", run("play", lines=lines).stdout)

    return dealt


@pytest.mark.parametrize("seed", range(5))
def test_a_whole_game_by_any_rules_fits_80_columns_and_leaves_its_record(run, data_folder, seed):
    rng = random.Random(seed)
    rules, players = random_rules(rng)
    rules = replace(rules, target=80)
    levels = tuple(rng.choices(["easy", "medium"], k=players - 1))
    lines, solo = script(Setup(rules, levels, seed))
    arguments = ("--rules", spell_rules(rules), "--level", ",".join(levels), "--seed", seed)
    printed = run("play", *arguments, lines=lines).stdout
    assert "won the game" in printed
    assert max(map(len, printed.splitlines()[:-1])) <= 80
    assert "\x1b" not in printed
    record = only_record(data_folder)
    assert moves_of(record) == moves_of(solo.record())
    assert record.replay()[-1].phase == "game_over"
    assert all(f"Fingerprint {hand.fingerprint}" in printed for hand in record.hands)
    assert not list((data_folder / "unfinished").iterdir())


def test_a_game_stopped_after_any_line_goes_on_as_it_would_have(run, data_folder):
    lines, solo = script(Setup(Rules(target=100), ("medium",), 4))
    assert "" in lines
    assert "is saved" in run("play", "--rules", "standard target=100", "--seed", 4).stdout
    for line in lines:
        assert "Resuming" in run("play", lines=[line]).stdout
    assert moves_of(only_record(data_folder)) == moves_of(solo.record())


def test_starting_another_game_loses_none(run, data_folder):
    first = run("play", "--players", 3, lines=["draw", "quit", "not read"]).stdout
    assert "not read" not in first
    assert "Resuming" not in run("play", "--rules", "home").stdout
    assert "Resuming" not in run("play", "--new").stdout
    assert first.splitlines()[-5] in run("play", "--players", 3).stdout
    assert len(list((data_folder / "unfinished").iterdir())) == 3


def test_short_forms_and_undo(dealt):
    lines = ["t", "d ks", "m 5h 6♥ 7h; l 8h", "u", "undo", "undo", "undo", "d", "undo"]
    answers = dealt("5H 6H 8H KS 2C", "7H", "9D", lines).split("\n> ")
    assert "Options draw · take 1 (7♥)" in answers[0]
    assert "Options meld 5♥ 6♥ 7♥ · meld 5♥ 6♥ 7♥ 8♥\n Play the 7♥ you took" in answers[1]
    assert "Play the 7 of hearts you took before you discard." in answers[2]
    assert "You laid off 8♥ on meld 1\nMelds 1: 5♥ 6♥ 7♥ 8♥\nHand K♠ 2♣\n" in answers[3]
    assert "Melds 1: 5♥ 6♥ 7♥\n" in answers[4]
    assert "Pile 7♥ (top)\nHand K♠ 5♥ 6♥ 8♥ 2♣" in answers[6]
    assert "nothing to take back" in answers[7]
    assert "You drew 9♦" in answers[8]
    assert "A draw from the stock and a discard are final" in answers[9]


def test_a_refusal_or_a_discard_stops_the_rest_of_its_line(dealt):
    answers = dealt("5H 6H 8H KS 2C", "7H", "9D", ["d; m 5h 6h 8h; d ks", "d 2c; d"]).split("\n> ")
    assert "no gap" in answers[1]
    assert "discarded" not in answers[1]
    assert "You discarded 2♣\nEasy " in answers[2]
    assert "You drew" not in answers[2]


def test_the_player_chooses_among_a_moves_meanings(dealt):
    lines = ["d", "m 5h 6h jk", "no", "m 5h 6h jk", "2", "m 8s 8d 8c", "l 2c", "l 8h", "layoff 2 8h"]
    printed = dealt("5H 6H JK 8H 8S 8D 8C 2C", "KS", "9D", lines, rules="jokers")
    assert "1 meld JK=4♥ 5♥ 6♥\n2 meld 5♥ 6♥ JK=7♥\nWhich? no\nNothing was played." in printed
    assert "cannot lay off 2♣ on any meld" in printed
    assert "1 layoff 1 8♥\n2 layoff 2 8♥\n" in printed
    assert "Melds 1: 5♥ 6♥ JK=7♥ 2: 8♠ 8♥ 8♦ 8♣" in printed


def test_the_deck_is_shown_only_after_the_hand_and_fits_its_fingerprint(dealt):
    lines = ["deck", "d; m 2h 3h 4h 5h 6h 7h", "draw", "deck", "scores"]
    answers = dealt("2H 3H 4H 5H 6H", "KS", "7H", lines).split("\n> ")
    assert "once the hand is over" in answers[1]
    assert "You went out." in answers[2]
    assert "Press Enter for the next one" in answers[3]
    salt, *deck = answers[4].splitlines()[-1].split()
    assert f"Fingerprint {fingerprint(deck, salt)}" in answers[0]
    assert "You 27\n" in answers[5]


def test_resigning_asks_first_and_gives_no_hidden_card_away(run, data_folder):
    assert "is saved" in run("play", lines=["resign", "no"]).stdout
    assert "You resigned" in run("play", lines=["resign", "yes"]).stdout
    assert (only_record(data_folder).resigned, only_record(data_folder).hands) == ((0,), ())


def test_help_and_rules_follow_the_game(run):
    printed = " ".join(run("play", "--rules", "home partners", lines=["HELP", "rules"]).stdout.split())
    for words in ("Medium 2 is your partner", "hint what Hard", "2 to 9: 5.", "must be discarded"):
        assert words in printed


def test_nonsense_changes_nothing(run, data_folder):
    nonsense = b"\xff\xfe\n\x1b[2J\n[red]\n;;\n" + b"x" * 10**6 + b"\nlayoff\nl 2c\nm\ntake 0\nnext\nreview\n"
    printed = run("play", stdin=nonsense).stdout
    assert "\x1b" not in printed
    assert printed.count("\n> ") == nonsense.count(b"\n") + 1
    assert only_record(data_folder / "unfinished").hands[0].moves == ()


def test_every_option_shown_can_be_typed_and_played():
    for game, turn in dense_turns(5, 150):
        view = game.view(0)
        shown = choices.options(view).replace("\u00a0", " ").split(" · ")
        offered = [text.split(" (")[0] for text in shown if text not in ("…", "discard CARD")]
        assert offered or not turn.owed
        for text in offered:
            (move,) = choices.meanings(view, text)
            assert game.play(move) != game


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--rules", "gin"), "no preset 'gin'"),
        (("--rules", "home target=1"), "target must be"),
        (("--seed", "9" * 1001), "1,000 digits"),
        (("--players", 9), "2 to 8"),
        (("--rules", "home partners", "--players", 3), "exactly four"),
        (("--level", "expert"), "no level 'expert'"),
        (("--level", "easy,easy", "--players", 4), "one for each computer"),
    ],
)
def test_a_bad_option_gets_one_line(run, arguments, cause):
    assert cause in run("play", *arguments, status=1).stderr


def test_a_damaged_save_is_named_and_left_alone(run, data_folder):
    (data_folder / "unfinished").mkdir(parents=True)
    (damaged := data_folder / "unfinished" / "old.rummy").write_text("rummy500 record 9")
    result = run("play")
    assert f"{damaged} cannot be resumed" in result.stderr
    assert "Options" in result.stdout
    assert damaged.read_text() == "rummy500 record 9"


def test_play_goes_on_where_nothing_can_be_saved(run, data_folder):
    data_folder.write_text("a file in the folder's place")
    result = run("play", lines=["draw"], status=1)
    assert result.stdout.count("cannot be saved") == 1
    assert "drew" in result.stdout
    assert "could not be kept" in result.stderr


def test_two_terminals_on_one_game_lose_no_move(run, data_folder):
    run("play", "--seed", 1)
    solo, file = saves.latest(None, print)
    stale = saves.Keeper(file)
    run("play", lines=["d"])
    moved_on = file.read_text("utf-8")
    assert "draw" in moved_on

    assert stale.keep(solo) == file
    solo.ask("move", move="draw")
    solo.ask("move", move=f"discard {solo.view.hand[0]}")
    other = stale.keep(solo)
    assert file.read_text("utf-8") == moved_on
    assert len(Record.read(other.read_bytes()).hands[0].moves) == 2


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "ownBots.py").write_text(
        "class Lazy:\n"
        "    def choose(self, view):\n"
        "        return 'draw' if view.phase == 'draw' else f'discard {view.hand[-1]}'\n"
        "class Cheat:\n"
        "    def choose(self, view):\n"
        "        return 'take 9'\n"
    )
    monkeypatch.syspath_prepend(tmp_path)


def test_your_own_bot_takes_a_seat_and_is_there_when_the_game_resumes(run, data_folder, own_bots):
    card = Game.new(players=3, seed=1).view(0).hand[0]
    printed = run("play", "--level", "ownBots:Lazy,EASY", "--seed", 1, lines=[f"d; d {card}"]).stdout
    assert re.search(r"Lazy +drew from the stock, discarded", printed)
    assert only_record(data_folder / "unfinished").players == ("You", "Lazy", "Easy")
    assert "with Lazy, Easy" in run("play").stdout


def test_a_bot_that_goes_wrong_is_named_and_the_game_is_kept(run, data_folder, own_bots):
    card = Game.new(seed=1).view(0).hand[0]
    result = run("play", "--level", "ownBots:Cheat", "--seed", 1, lines=[f"d; d {card}"], status=1)
    assert "Cheat made an illegal move. You can take from 1 to 2" in result.stderr
    assert only_record(data_folder / "unfinished").hands[0].moves == ("draw", f"discard {card}")
    assert "has no Missing" in run("play", "--level", "ownBots:Missing", status=1).stderr
