"""Records made from games, their fingerprints, and the stored records of every release."""

import hashlib
import pickle
import random
from dataclasses import replace

import pytest

from rummy500 import Game, Record, RecordError, Rules
from rummy500.rules.model.game import board_of, hands_of
from rummy500.rules.records.record import hand_of
from tests.records.samples import FIXTURES, SHORT
from tests.rules.samples import position, random_game, random_rules

# Each stored record's last totals and winners. Add files for a new release; never change one.
STORED = {
    "1.0-standard.rummy": ([298, 299], [1]),
    "1.0-jokers-eight-seats.rummy": ([66, 56, 29, 9, 38, -22, 34, 32], []),
    "1.0-jokers-unfinished.rummy": ([105, 128], []),
    "1.0-partners-resigned.rummy": ([160, 325, 160, 325], []),
}


@pytest.mark.parametrize("name", sorted(STORED.keys() | {file.name for file in FIXTURES.iterdir()}))
def test_a_stored_record_still_opens(name):
    seen = Record.read((FIXTURES / name).read_bytes()).replay()[-1].view(0).to_json()
    assert (seen["totals"], seen["winners"]) == STORED[name]


def state(game):
    return board_of(game), hands_of(game)


@pytest.mark.parametrize("seed", range(15))
def test_a_game_comes_back_from_its_record_starting_at_any_hand(seed):
    rng = random.Random(seed)
    rules, players = random_rules(rng)
    games = random_game(rng, rules, players)
    games = games[rng.randrange(len(games)) :]
    record = Record.from_games(games, [f"Seat {seat}" for seat in range(players)])
    again = Record.read(str(record))
    assert again == record == pickle.loads(pickle.dumps(record))
    assert str(again) == str(record)
    assert list(map(state, again.replay())) == list(map(state, games))


def test_a_record_that_starts_in_a_playoff_says_so():
    record = replace(Record.read(SHORT.split("scores")[0]), carried=(10, 10), playoff=True)
    assert Record.read(str(record)).replay()[-1].view(0).to_json()["winners"] == [0]


def test_positions_stand_before_and_after_each_move():
    record = Record.read(SHORT)
    (games,) = record.positions()
    assert [game.play(move) for game, move in zip(games, record.hands[0].moves, strict=False)] == [*games[1:]]
    assert len(games) == 10


@pytest.mark.parametrize(
    "name",
    [
        "",
        " Ann ",
        '"',
        "a # b",
        "a\nhand 2",
        "\\",
        "\x1b[2J",
        "\u202e\u2028",
        "北🂡",
        "\ud800",
        "\u3164\u2800",
        "“Team #1” #2",
        "> ```",
        "\U000e0001" * 1000,
    ],
    ids=lambda name: ascii(name)[:20],
)
def test_any_name_stays_text(name):
    record = replace(Record.read(SHORT), players=(name, "Bob"), tags={"note": name})
    assert all(line.isprintable() for line in str(record).split("\n"))
    assert Record.read(str(record).encode()) == record


def test_finished_leaves_out_only_a_hand_that_is_still_being_played():
    (first,) = random_game(random.Random(1), Rules(), 2, hands=1)
    record = Record.from_games([first, first.next_hand().play("draw")], ["Ann", "Bob"])
    whole = Record.from_games([first], ["Ann", "Bob"])
    assert str(record.finished()) == str(whole.finished()) == str(whole)
    assert "hand 2" not in str(replace(record, resigned=(0,)).finished())
    nothing = Record.from_games([Game.new()], ["Ann", "Bob"]).finished()
    assert Record.read(str(nothing)).finished().hands == ()


def test_a_fingerprint_is_the_documented_hash_and_any_other_deck_fails_it():
    game, salt = Game.new(seed=1), "5" * 32
    hand = hand_of(game, salt)
    assert len(bytes.fromhex(salt)) == 16
    assert hand.fingerprint == hashlib.sha256(f"{salt} {' '.join(hand.deck)}".encode()).hexdigest()
    assert len(Record(game.rules, ("Ann", "Bob"), (hand,)).replay()) == 1
    swapped = (*hand.deck[:-2], hand.deck[-1], hand.deck[-2])
    for forged in (replace(hand, deck=swapped), replace(hand, salt="6" * 32)):
        with pytest.raises(RecordError, match="Line 7: The fingerprint of hand 1 does not fit"):
            Record.read(str(Record(game.rules, ("Ann", "Bob"), (forged,)))).replay()


@pytest.mark.parametrize("said", ["discard 2C", "fold; draw # now", None, "x" * 5000], ids=range(4))
def test_a_faulty_bots_answer_is_kept_and_refused_on_its_line(said):
    record = Record.from_games([Game.new(seed=1)], ["Ann", "Bob"])
    record = replace(record, hands=(replace(record.hands[0], moves=(said,)),))
    assert Record.read(str(record)) == record
    with pytest.raises(RecordError, match=f"Line 10: In hand 1, '{str(said)[:10]}"):
        Record.read(str(record)).replay()


@pytest.mark.parametrize(
    ("games", "players", "tags", "cause"),
    [
        ([], "AB", None, "at least one game"),
        ([position("2C")], "AB", None, "not set up"),
        ([Game.new(seed=1)], "ABC", None, "needs 2 names"),
        ([Game.new(seed=1)] * 2, "AB", None, "in order"),
        (Game.new(seed=1), "AB", None, "a list of games, not Game"),
        ([Game.new(seed=1).view(0)], "AB", None, "a list of games, not of View"),
        ([Game.new(seed=1)], None, None, "a list of names as text, not NoneType"),
        ([Game.new(seed=1)], "AB", "Sunday", "the tags as a dict, not as str"),
        ([Game.new(seed=1)], "AB", 5, "the tags as a dict, not as int"),
        ([Game.new(seed=1)], "AB", {"round": 5}, "a tag is text"),
        ([Game.new(seed=1)], [1, 2], None, "text"),
        ([Game.new(seed=1)], "AB", {"Two words": ""}, "A tag's name"),
    ],
)
def test_what_makes_no_record_says_why(games, players, tags, cause):
    with pytest.raises(RecordError, match=cause):
        Record.from_games(games, players, tags)
