"""The pack, the order of the puzzles, and a puzzle at the table. `benchmarks.puzzles` weighs them."""

import datetime
import gzip
import json
from collections import Counter
from importlib.resources import files
from random import Random

import pytest

from rummy500.coach.choices import choice_of
from rummy500.coach.sentences import HABITS
from rummy500.puzzles import choosing, pack
from rummy500.table.features.practice import puzzling
from rummy500.table.local import LocalTable
from rummy500.table.refusals import Refusal
from rummy500.table.storage.memory import MemoryStore
from rummy500.table.views.messages import table_message
from tests.history.party import asked
from tests.history.test_import import bring, files_of, zipped
from tests.table.hosting import PLAYER, ask, request

pytestmark = pytest.mark.usefixtures("haste")
DATE = "2027-01-04"
DAY = datetime.date.fromisoformat(DATE).toordinal()
EVERY = list(pack.puzzles().values())


def begin(store, date=DATE, **body):
    table = LocalTable(store, request(store, "POST", f"puzzles/{date}", **body)["id"], PLAYER)
    return table, puzzling.puzzle_at(table.scene.table)


def answer(store, table, moves, date=DATE):
    for move in moves:
        ask(table, "move", move=move)
    return request(store, "POST", f"puzzles/{date}/{table.scene.table.id}")


def after_the_five(day, progress=None):
    progress = progress or {}
    for puzzle in choosing.of_the_day(day):
        progress = choosing.answered(progress, puzzle, True, day)
    return progress


def test_the_pack_is_large_varied_and_small_to_send():
    assert len(EVERY) >= 1000
    assert min(Counter(puzzle.grade for puzzle in EVERY)[grade] for grade in pack.GRADES) > 200
    assert {puzzle.theme for puzzle in EVERY} <= HABITS.keys()
    assert len(gzip.compress(files("rummy500.puzzles").joinpath(pack.FILE).read_bytes())) < 150_000


def test_every_puzzle_can_be_played_and_its_trap_is_no_answer():
    for puzzle in EVERY:
        view = (game := puzzle.game()).view(game.turn)
        assert choice_of(view, puzzle.tempting).outcome not in [
            choice_of(view, a).outcome for a in puzzle.answers
        ]


def test_a_day_has_five_from_easy_to_hard_and_none_repeats_for_months():
    assert [puzzle.grade for puzzle in choosing.of_the_day(DAY)] == [1, 1, 2, 2, 3]
    assert len({puzzle.seed for day in range(100) for puzzle in choosing.of_the_day(DAY + day)}) == 500


def test_a_missed_one_comes_back_until_it_is_solved_twice():
    puzzle = choosing.of_the_day(DAY)[0]
    progress = choosing.answered({}, puzzle, False, DAY)
    assert choosing.answered(progress, puzzle, True, DAY) == progress
    assert [choosing.due(progress, DAY + days) for days in (1, 2)] == [[], [puzzle]]
    assert choosing.following(after_the_five(DAY + 2, progress), DAY + 2, None, [], Random(1)) == puzzle
    progress = choosing.answered(progress, puzzle, True, DAY + 2)
    assert [choosing.due(progress, DAY + days) for days in (8, 9)] == [[], [puzzle]]
    assert choosing.due(choosing.answered(progress, puzzle, True, DAY + 9), DAY + 999) == []


def test_further_ones_favour_the_players_habits():
    def share(habits):
        progress, chance = after_the_five(DAY), Random(1)
        return sum(
            choosing.following(progress, DAY, None, habits, chance).theme == "early_meld" for _ in range(40)
        )

    assert share([]) < 10 < 20 < share(["early_meld"])


def test_a_puzzle_shows_only_its_seats_view_and_grades_the_answer(store):
    table, puzzle = begin(store)
    assert puzzle == choosing.of_the_day(DAY)[0]
    game = puzzle.game()
    assert table.scene.hand.game.view(table.seat) == game.view(game.turn)
    assert table_message(table.scene, table.seat)["practice"]["is_puzzle"]
    for kind in ("hint", "show_hint", "grade", "show_choice"):
        with pytest.raises(Refusal):
            ask(table, kind)
    assert answer(store, table, puzzle.tempting)["today"] == ["missed", *["open"] * 4]
    grade = ask(table, "grade")
    assert (grade["right"], bool(grade["best"]), bool(grade["reason"])) == (False, True, True)
    assert len(ask(table, "show_choice")["lines"]) == 2

    table, puzzle = begin(store)
    assert answer(store, table, puzzle.answers[0])["today"][:3] == ["missed", "solved", "open"]
    assert ask(table, "grade")["right"]
    assert request(store, "GET", "puzzles/2027-01-06")["due"] == 1
    assert request(store, "GET", "records")["count"] == 0


def test_an_equal_answer_is_accepted():
    puzzle = next(each for each in EVERY if len(each.answers) > 1)
    game = puzzle.game()
    assert puzzling.is_right(puzzle, game.view(game.turn), list(puzzle.answers[1]))


def test_a_theme_can_be_chosen():
    store = MemoryStore()
    assert begin(store, theme="missed_bait")[1].theme == "missed_bait"
    with pytest.raises(Refusal):
        begin(store, theme="luck")


def test_a_backup_brings_the_answers_and_no_nonsense(store):
    table, puzzle = begin(site := MemoryStore())
    standing = answer(site, table, puzzle.tempting)
    backup = asked(site, "GET", "records/archive")
    assert (bring(store, backup), bring(store, backup)) == ({"puzzles": 1}, {})
    assert request(store, "GET", f"puzzles/{DATE}") == standing
    saved = json.loads(files_of(backup)["player.json"])
    saved["settings"]["puzzles"] = {
        "no": [1, 1, 0],
        str(EVERY[0].seed): [10**9, 1, 0],
        str(EVERY[1].seed): "x",
    }
    assert bring(store, zipped({"player.json": json.dumps(saved)})) == {}
