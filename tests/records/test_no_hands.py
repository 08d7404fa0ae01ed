"""A game resigned in its first hand has a record with no hands, and the commands take it."""

import json

from typer.testing import CliRunner

from rummy500.cli import build_app

RESIGNED = 'rummy500 record 1\nrules standard\nplayer 0 "Ann"\nplayer 1 "Bob"\n\nresigned 0\n'


def run(*arguments):
    return CliRunner().invoke(build_app(), [*arguments, "-"], RESIGNED, catch_exceptions=False)


def test_replay_says_who_resigned():
    told = run("replay")
    assert (told.exit_code, "Ann resigned." in told.output) == (0, True)
    found = json.loads(run("replay", "--json").output)
    assert (found["hands"], found["totals"], found["resigned"]) == ([], [0, 0], [0])


def test_review_says_why_it_has_nothing_to_grade():
    told = run("review")
    assert (told.exit_code, "no finished hand to review" in told.output) == (1, True)
