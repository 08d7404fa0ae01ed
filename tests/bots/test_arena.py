import json
import statistics
import sys
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from rummy500 import Record, RecordError
from rummy500.bots.arena.entrants import factory_for
from rummy500.bots.arena.results import mean_and_interval, win_interval
from rummy500.cli import build_app

OWN_BOTS = """
import os
import sys


class First:
    def choose(self, view):
        print("thinking")
        return view.legal_moves()[0]


def seeded(seed):
    assert isinstance(seed, int)
    return First()


def third_turn(fault):
    class Faulty:
        def choose(self, view):
            late = len(view.to_json()["history"]) > 8
            return fault(view) if late else view.legal_moves()[0]

    return Faulty


illegal = third_turn(lambda view: "take 99")
babbling = third_turn(lambda view: 'I "pass"; \\x1b[2J')
silent = third_turn(lambda view: None)
crashing = third_turn(lambda view: 1 / 0)
quitting = third_turn(lambda view: sys.exit(0))


def only_in_a_worker(fault):
    def factory():
        import multiprocessing

        return third_turn(fault)() if multiprocessing.parent_process() else First()

    return factory


crashing_in_a_worker = only_in_a_worker(lambda view: 1 / 0)
dying_in_a_worker = only_in_a_worker(lambda view: os._exit(3))
number = 3
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "own.py").write_text(OWN_BOTS)
    (tmp_path / "broken.py").write_text("import nothing_of_that_name")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield tmp_path
    sys.modules.pop("own", None)
    factory_for.cache_clear()


def arena(*words):
    return CliRunner().invoke(build_app(), ["arena", *map(str, words)], catch_exceptions=False)


def result_of(*words):
    run = arena(*words, "--json")
    assert run.exit_code == 0, run.output
    return json.loads(run.stdout)


def records_in(folder):
    return [Record.read(file.read_bytes()) for file in sorted(folder.iterdir())]


def test_the_figures_follow_from_the_records(folder):
    result = result_of(
        "medium", "easy", "--players", 3, "--rules", "jokers", "--hands", 12, "--records", "a/b"
    )
    records = records_in(folder / "a/b")
    assert [record.players.index("medium") for record in records] == [0, 1, 2] * 4
    decks = [record.hands[0].deck for record in records]
    assert (len(set(decks)), decks[0::3]) == (4, decks[2::3])
    leads = []
    for record in records:
        totals = record.replay()[-1].view(0).to_json()["totals"]
        leads.append(totals.pop(record.players.index("medium")) - statistics.mean(totals))
    by_deal = [statistics.mean(leads[start : start + 3]) for start in range(0, 12, 3)]
    assert result["points_per_hand"] == pytest.approx(statistics.mean(leads))
    assert result["ci95"] == pytest.approx(3.182 * statistics.stdev(by_deal) / 2)


@pytest.mark.parametrize(("deals", "student"), [(2, 12.706), (6, 2.571), (11, 2.228), (121, 1.980)])
def test_the_interval_is_students(deals, student):
    leads = list(range(deals))
    assert mean_and_interval(leads)[1] == pytest.approx(
        student * statistics.stdev(leads) / deals**0.5, rel=2e-3
    )


def test_equal_bots_are_exactly_level():
    assert arena("easy", "Easy", "--hands", 5).stdout == (
        "easy against Easy: +0.0 ± 0.0 points a hand over 6 hands (standard, 2 seats)\n"
    )


def test_one_deal_has_no_interval():
    assert result_of("medium", "easy", "--hands", 1)["ci95"] is None


def test_the_seed_changes_the_result_and_the_jobs_do_not():
    result = result_of("medium", "easy", "--hands", 24)
    assert result_of("medium", "easy", "--hands", 24, "--jobs", 2) == result
    assert result_of("medium", "easy", "--hands", 24, "--seed", 1)["ci95"] != result["ci95"]


def test_partners_play_as_a_side(folder):
    result = result_of("medium", "easy", "--rules", "home partners", "--hands", 2, "--records", "out")
    first, second = records_in(folder / "out")
    assert (first.players, second.players) == (("medium", "easy") * 2, ("easy", "medium") * 2)
    (ours, theirs, *_), (theirs_too, ours_too, *_) = first.hands[0].totals, second.hands[0].totals
    assert result["points_per_hand"] == (ours - theirs + ours_too - theirs_too) / 2


def test_earlier_records_are_kept(folder):
    for seed in (1, 2):
        result_of("easy", "easy", "--hands", 2, "--seed", seed, "--records", "out")
    assert len({record.hands[0].deck for record in records_in(folder / "out")}) == 2


def test_what_a_module_prints_as_it_loads_stays_out_of_the_json(folder):
    (folder / "chatty.py").write_text('from own import First\nprint("loading")')
    assert result_of("chatty:First", "easy", "--hands", 2)["hands"] == 2


def test_an_own_bot_plays_in_any_process_and_its_prints_stay_out_of_the_json():
    result = result_of("own:First", "easy", "--hands", 6)
    assert result["points_per_hand"] < 0
    assert result_of("own:seeded", "easy", "--hands", 6, "--jobs", 2) == result | {"a": "own:seeded"}


@pytest.mark.parametrize(
    ("bot", "cause"),
    [("illegal", "'take 99'"), ("babbling", "A move starts with"), ("silent", "not NoneType")],
)
def test_an_illegal_move_is_reported_with_a_record_that_ends_in_it(folder, bot, cause):
    run = arena("easy", f"own:{bot}", "--records", "out")
    assert (run.exit_code, run.stdout) == (1, "")
    assert f"own:{bot} in seat 1 made the illegal move" in run.stderr
    assert cause in run.stderr
    assert "\x1b" not in run.stderr
    file = folder / run.stderr.split("reproduces it: ")[1].strip()
    with pytest.raises(RecordError, match="is refused") as refusal:
        Record.read(file.read_bytes()).replay()
    assert refusal.value.line == len(file.read_text().splitlines())


@pytest.mark.parametrize(("bot", "error"), [("crashing", ZeroDivisionError), ("quitting", SystemExit)])
def test_a_crash_is_reported_with_a_record_that_stops_just_before_it(folder, bot, error):
    run = arena(f"own:{bot}", "easy")
    assert run.exit_code == 1
    assert f"own:{bot} in seat 0 crashed" in run.stderr
    assert 'own.py", line' in run.stderr
    game = Record.read((folder / "fault-00001.rummy").read_bytes()).replay()[-1]
    with pytest.raises(error):
        factory_for(f"own:{bot}")(0).choose(game.view(0))


def test_a_fault_in_a_worker_is_reported_too(folder):
    run = arena("own:crashing_in_a_worker", "easy", "--jobs", 2)
    assert (run.exit_code, "ZeroDivisionError" in run.stderr) == (1, True)
    assert Record.read((folder / "fault-00001.rummy").read_bytes()).replay()[-1].turn == 0


def test_a_worker_that_dies_ends_the_match():
    run = arena("own:dying_in_a_worker", "easy", "--jobs", 2)
    assert (run.exit_code, "A process of the match died" in run.stderr) == (1, True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["expert", "easy"], "There is no bot 'expert'"),
        (["easy", "own.py:First"], "such as mybot:Greedy"),
        (["missing:Bot", "easy"], "No module named 'missing'"),
        (["broken:Bot", "easy"], "nothing_of_that_name"),
        (["own:Second", "easy"], "has no Second"),
        (["own:number", "easy"], "is no factory"),
        (["easy", "easy", "--rules", "gin"], "There is no preset 'gin'"),
        (["easy", "easy", "--rules", "home jokers=9"], "jokers must be"),
        (["easy", "easy", "--players", 9], "2 to 8 players"),
        (["easy", "easy", "--players", 0], "2 to 8 players"),
        (["easy", "easy", "--players", 3, "--rules", "home partners"], "exactly four"),
        (["easy", "easy", "--records", "own.py"], "not a folder"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(words, cause):
    run = arena(*words)
    [line] = run.stderr.splitlines()
    assert (run.exit_code, cause in line) == (1, True)


@pytest.mark.parametrize("option", [("--hands", 0), ("--hands", 10**9), ("--jobs", 0), ("--jobs", 1000)])
def test_counts_out_of_range_are_refused(option):
    assert arena("easy", "easy", *option).exit_code == 2


def test_whole_games_give_a_win_rate_that_follows_from_the_records(folder):
    result = result_of("medium", "casual", "--rules", "standard target=120", "--games", 8, "--records", "out")
    records = records_in(folder / "out")
    winners = [record.replay()[-1].view(0).to_json()["winners"] for record in records]
    wins = sum(record.players[seat] == "medium" for record, (seat,) in zip(records, winners, strict=True))
    assert (result["games"], result["wins"], result["win_rate"]) == (8, wins, wins / 8)
    assert max(len(record.hands) for record in records) > 1
    assert (result["version"], len(result["weights"])) == (version("rummy500"), 16)
    assert "not both" in arena("easy", "easy", "--games", 2, "--hands", 2).stderr


@pytest.mark.parametrize(("wins", "games", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611))])
def test_a_win_rates_interval_is_wilsons(wins, games, interval):
    assert win_interval(wins, games) == pytest.approx(interval, abs=1e-4)


def test_a_game_that_nobody_wins_is_given_up(monkeypatch):
    monkeypatch.setattr("rummy500.bots.arena.match.LONGEST_GAME", 1)
    assert result_of("easy", "easy", "--rules", "standard target=2000", "--games", 2)["unfinished"] == 2


def test_random_is_a_player_that_repeats_and_loses():
    result = result_of("random", "medium", "--hands", 20)
    assert result == result_of("random", "medium", "--hands", 20)
    assert result["points_per_hand"] < -20


def test_a_policy_enters_through_public_names(folder):
    source = "from rummy500.env import policy_bot\nbot = policy_bot(lambda seen, mask: mask.argmax())"
    (folder / "own.py").write_text(source)
    assert "own:bot against easy: " in arena("own:bot", "easy", "--hands", 2).stdout
