"""The commands of release 1.0.0: their flags, JSON keys and exit statuses."""

import json
from pathlib import Path

import pytest

from rummy500 import Record

RECORDS = Path(__file__).parents[1] / "fixtures" / "records"
EIGHT_SEATS = RECORDS / "1.0-jokers-eight-seats.rummy"

BOTS = """
class First:
    def __init__(self, seed):
        assert isinstance(seed, int)
        print("This must not spoil the JSON.")

    def choose(self, view):
        return str(view.legal_moves()[0])

class Hasty:
    def choose(self, view):
        return "take 9"
"""


def missing(found, keys):
    return set(keys.split()) - set(found)


def test_arena(run, tmp_path):
    (tmp_path / "mybots.py").write_text(BOTS)
    flags = ["--rules", "home jokers=1", "--players", 3, "--hands", 5, "--seed", 4, "--jobs", 2]
    result = json.loads(run("arena", "mybots:First", "easy", *flags, "--records", "kept", "--json").stdout)
    asked = {"a": "mybots:First", "b": "easy", "rules": "home jokers=1", "players": 3, "hands": 6, "seed": 4}
    assert result.items() >= asked.items()
    assert (type(result["points_per_hand"]), type(result["ci95"])) == (float, float)
    kept = sorted(file.name for file in (tmp_path / "kept").iterdir())
    assert kept == [f"hand-0000{number}.rummy" for number in range(1, 7)]


def test_the_arenas_seed_fixes_the_deals(run):
    result = json.loads(run("arena", "medium", "medium", "--hands", 1, "--records", ".", "--json").stdout)
    assert (result["rules"], result["players"], result["seed"], result["ci95"]) == ("standard", 2, 0, None)
    (hand,) = json.loads(run("replay", "hand-00001.rummy", "--json").stdout)["hands"]
    assert hand["scores"] == [-21, 90]


def test_a_bots_fault_leaves_a_record(run, tmp_path):
    (tmp_path / "mybots.py").write_text(BOTS)
    run("arena", "mybots:Hasty", "easy", status=1)
    record = Record.read((tmp_path / "fault-00001.rummy").read_bytes())
    assert record.hands[0].moves == ("take 9",)
    assert record.tags["bot-seed"].isdigit()


def test_replay(run):
    text = (RECORDS / "1.0-partners-resigned.rummy").read_text("utf-8")
    result = json.loads(run("replay", "-", "--json", stdin=text).stdout)
    assert not missing(result, "rules players tags hands totals winners resigned")
    assert not missing(
        result["rules"],
        "target hand_size hand_size_for_two jokers big_sets keep_top_card play_past_stock low_ace fives "
        "last_discard meld_before_layoff take_for_new_meld partners",
    )
    hand = result["hands"][0]
    assert not missing(hand, "hand fingerprint moves melds dealt ending revealed scores totals")
    assert (result["totals"], result["winners"], result["resigned"]) == ([160, 325, 160, 325], [], [1])
    assert (hand["hand"], hand["moves"][0], hand["ending"]) == (2, [1, "take 1"], "out")


def test_replay_hides_an_unfinished_hand(run):
    hand = json.loads(run("replay", RECORDS / "1.0-jokers-unfinished.rummy", "--json").stdout)["hands"][-1]
    assert [hand[key] for key in ("dealt", "ending", "revealed", "scores", "totals")] == [None] * 5


def test_review(run):
    result = json.loads(run("review", EIGHT_SEATS, "--seat", 3, "--json").stdout)
    assert not missing(
        result,
        "seat method note summary lead luck play decisions mistake_count points_lost lost_per_hand "
        "hands graph mistakes",
    )
    assert result["method"] == "lookahead"
    assert not missing(result["hands"][0], "hand lead luck points_lost")
    assert not missing(result["graph"][0], "hand move lead")
    mistake = result["mistakes"][0]
    assert not missing(
        mistake,
        "hand move position played better played_text better_text reason points_lost noise for_the_game",
    )
    assert not missing(mistake["position"], "seat hand pile melds history")


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("replay absent.rummy", 1),
        ("review -", 1),
        ("review EIGHT_SEATS --seat 8", 1),
        ("arena nobody easy", 1),
        ("arena easy easy --players 9", 1),
        ("arena easy easy --hands 0", 2),
        ("play --level nobody", 1),
        ("play --rules none", 1),
        ("--database sqlite:///. --no-browser --port 0", 1),
        ("--port many", 2),
    ],
)
def test_a_refusal_keeps_its_exit_status_and_goes_to_standard_error(run, command, status):
    done = run(*(EIGHT_SEATS if word == "EIGHT_SEATS" else word for word in command.split()), status=status)
    assert done.stderr
    assert "Traceback" not in done.stderr
    assert not done.stdout
