"""Games that `rummy500 play` of release 1.0.0 saved.

`saves/NAME.rummy` is a game as that release put it down. `saves/NAME.later.rummy` is what it made of that
file when it was resumed and seat 0 played on.
"""

import shutil
from pathlib import Path

import pytest

from rummy500 import Record

SAVES = Path(__file__).parent / "saves"
SEEDED = {
    "mid-turn": ["--seed", 1, "--rules", "standard target=150"],
    "between-hands": ["--seed", 2, "--rules", "home target=150", "--level", "easy"],
    "second-hand": ["--seed", -3, "--rules", "jokers", "--level", "easy,medium", "--players", 3],
}


def read(file):
    return Record.read(file.read_bytes())


def lines_of(record):
    """All that seat 0 typed: its moves, and Enter for each new hand."""
    lines = []
    for hand, games in zip(record.hands, record.positions(), strict=True):
        lines += ["", *(move for move, game in zip(hand.moves, games, strict=False) if game.turn == 0)]
    return [f"{line}\n" for line in lines[1:]]


def course_of(record):
    return record.rules, record.players, [(hand.deck, hand.moves, hand.totals) for hand in record.hands]


def only_game(data_folder):
    """A game stays in `unfinished` until it is over."""
    (file,) = (data_folder / "terminal").rglob("*.rummy")
    record = read(file)
    over = record.resigned or record.replay()[-1].phase == "game_over"
    assert file.parent == data_folder / ("terminal" if over else "terminal/unfinished")
    return record


@pytest.fixture
def saved(data_folder):
    def put(name):
        folder = data_folder / "terminal" / "unfinished"
        folder.mkdir(parents=True, exist_ok=True)
        return read(Path(shutil.copyfile(SAVES / f"{name}.rummy", folder / f"{name}.rummy")))

    return put


@pytest.mark.parametrize("name", [*SEEDED, "no-seed"])
def test_a_saved_game_goes_on_as_it_would_have(run, saved, data_folder, name):
    before, later = saved(name), read(SAVES / f"{name}.later.rummy")
    run("play", stdin="".join(lines_of(later)[len(lines_of(before)) :]))
    now = only_game(data_folder)
    assert course_of(now) == course_of(later)
    assert now.tags.items() >= before.tags.items()
    # The fingerprints were shown to the player, so the salts behind them must last.
    assert [hand.salt for hand in now.hands[: len(before.hands)]] == [hand.salt for hand in before.hands]


@pytest.mark.parametrize("name", SEEDED)
def test_a_seed_and_the_same_lines_give_the_same_game(run, data_folder, name):
    later = read(SAVES / f"{name}.later.rummy")
    assert len(later.hands) > 1
    run("play", *SEEDED[name], stdin="".join(lines_of(later)))
    assert course_of(only_game(data_folder)) == course_of(later)


def test_a_move_made_before_the_save_can_be_undone(run, saved, data_folder):
    before = saved("mid-turn")
    run("play", stdin="undo\nquit\n")
    assert only_game(data_folder).hands[0].moves == before.hands[0].moves[:-1]


def test_a_game_with_hard_and_a_hint_resumes_and_can_be_resigned(run, saved, data_folder):
    before = saved("hard-hinted")
    run("play", stdin="resign\nyes\n")
    now = only_game(data_folder)
    assert (now.resigned, now.tags["hints"]) == ((0,), "used")
    assert course_of(now) == course_of(before.finished())


def test_flags_choose_among_saved_games_and_none_is_overwritten(run, saved, data_folder):
    wanted, other = saved("between-hands"), saved("no-seed")
    run("play", *SEEDED["between-hands"], stdin="\n")
    run("play", *SEEDED["between-hands"], "--new")
    games = [read(file) for file in (data_folder / "terminal" / "unfinished").iterdir()]
    assert other in games
    assert sorted(len(game.hands) for game in games if game != other) == [1, len(wanted.hands) + 1]


def test_the_short_forms_and_the_commands_are_still_read(run, data_folder):
    looks = ["help", "rules", "scores", "sort", "deck", ""]
    typed = [
        "d; d jd",
        "d",
        "d jc",
        "t",
        "u",
        "t 7d",
        "m 7h 7s 7d; d 5c",
        "d; m jh qh kh; d qs",
        "t 8",
        "l th",
    ]
    shown = run("play", "--seed", 1, stdin="\n".join([*looks, *typed, "quit", "d ac"])).stdout
    assert "Type help for more" not in shown
    assert lines_of(only_game(data_folder)) == lines_of(read(SAVES / "mid-turn.later.rummy"))[:12]
