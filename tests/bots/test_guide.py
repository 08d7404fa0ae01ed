"""Follows docs/programming/bots.md as a reader would: saves its files and runs its commands."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

from benchmarks.sampler import guides_sampler
from rummy500 import Game
from rummy500.bots import make_bot

GUIDE = (Path(__file__).parents[2] / "docs" / "programming" / "bots.md").read_text(encoding="utf-8")


def test_the_guides_commands_print_what_it_shows(tmp_path):
    for name, code in re.findall(r"Save this as `(\S+)`:\n\n```python\n(.*?)```", GUIDE, re.DOTALL):
        (tmp_path / name).write_text(code)
    commands = re.findall(r"^\$ rummy500 (.*)\n((?:[^$`].*\n)*)", GUIDE, re.MULTILINE)
    assert len(commands) == GUIDE.count("\n$ ") > 0
    for arguments, shown in commands:
        # -P keeps the current folder off the path, as the installed command does.
        python = [sys.executable, "-P", "-X", "utf8", "-c", "from rummy500.cli import main; main()"]
        run = subprocess.run([*python, *shlex.split(arguments)], cwd=tmp_path, capture_output=True)
        assert (run.stdout + run.stderr).decode().splitlines() == shown.splitlines()


def test_the_monte_carlo_bot_plays_a_hand_in_which_it_strays_from_medium():
    bot, medium, game, strayed = guides_sampler(), make_bot("medium"), Game.new(seed=1), False
    while game.turn is not None:
        view = game.view(game.turn)
        move = (medium if game.turn else bot).choose(view)
        strayed |= move != medium.choose(view)
        game = game.play(move)
    assert strayed


def test_the_example_of_evaluate_prints_each_option(capsys):
    exec(re.search(r"## Hard's opinion\n\n```python\n(.*?)```", GUIDE, re.DOTALL)[1], {})
    assert capsys.readouterr().out.count("±") == 8
