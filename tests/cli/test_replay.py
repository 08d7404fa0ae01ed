"""`rummy500 replay`."""

import json
from dataclasses import replace

import pytest

from rummy500 import Record
from rummy500.hosts.terminal.words import signs
from rummy500.rules.model.game import hands_of
from tests.records.samples import FIXTURES, SHORT, spoiled


def test_it_tells_the_game(run):
    lines = [" ".join(line.split()) for line in run("replay", "-", stdin=SHORT).stdout.splitlines()]
    assert {
        "Rules standard target=250",
        "Ann 10♠ 5♥ 6♥ 7♥ 8♥ 10♥ 10♦",
        "Ann drew 10♣, melded 5♥ 6♥ 7♥, discarded 8♥",
        "Ann went out.",
        "Ann 66 0 +66 66",
        "Bob 0 -53 -53 -53 A♠ 4♠ 2♣ 3♣ J♣ 9♦ K♦",
        "Checked 1 hand, 9 moves and 0 fingerprints: all in order.",
    } <= set(lines)


def test_as_json(run):
    told = json.loads(run("replay", FIXTURES / "1.0-standard.rummy", "--json").stdout)
    assert (told["players"], told["totals"], told["winners"]) == (["You", "Medium"], [298, 299], [1])
    assert [sum(hand["scores"][seat] for hand in told["hands"]) for seat in (0, 1)] == told["totals"]
    assert told["rules"]["target"] == 250
    assert [len(cards) for cards in told["hands"][0]["dealt"]] == [7, 7]


@pytest.mark.parametrize("file", sorted(FIXTURES.iterdir()), ids=lambda file: file.name)
def test_every_stored_record_fits_80_columns(run, file):
    lines = run("replay", file).stdout.splitlines()
    assert lines[-1].endswith("all in order.")
    assert max(map(len, lines)) <= 80


def test_an_unfinished_hands_hidden_cards_are_not_printed(run):
    text = SHORT.split("0: take")[0]
    hidden = [card for hand in hands_of(Record.read(text).replay()[0]) for card in hand]
    printed = run("replay", "-", stdin=text).stdout + run("replay", "-", "--json", stdin=text).stdout
    assert "drew from the stock, melded 5♥ 6♥ 7♥" in printed
    assert not [card for card in hidden if card in printed or signs([card]) in printed]


def test_names_stay_text(run):
    record = replace(Record.read(SHORT), players=("[red]:smile:", "\x1b[2J\nBob" * 9), tags={"a": "\x1b]0;"})
    printed = run("replay", "-", stdin=str(record)).stdout
    assert "Players           [red]:smile:, ?[2J Bob?[2J Bo…" in printed
    assert "\x1b" not in printed


@pytest.mark.parametrize("command", ["replay", "review"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (spoiled("discard KS", "discard QS"), "Line 10: In hand 1, 'discard QS' is refused. You hold no"),
        (spoiled("deck", f"salt {'1' * 32}\nfingerprint {'2' * 64}\ndeck"), "Line 9: The fingerprint"),
        (SHORT + "#" * 5_000_000, "A record is at most 5 MB"),
        (None, "No such file"),
    ],
    ids=["illegal", "forged", "large", "missing"],
)
def test_a_bad_file_gets_one_line(run, tmp_path, command, content, cause):
    file = tmp_path / "game.rummy"
    if content:
        file.write_text(content)
    result = run(command, file, "--json", status=1)
    assert result.stderr.startswith(f"{file}: {cause}")
    assert (result.stdout, result.stderr.count("\n")) == ("", 1)
