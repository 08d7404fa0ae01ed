"""A record that has been through a mail or a chat reads like the clean one, and no statement is lost."""

import random
import textwrap
from dataclasses import replace
from itertools import pairwise

import pytest

from rummy500 import Game, Record, RecordError, Rules
from rummy500.coach.wording import in_words
from tests.records.samples import DECK, FIXTURES, SHORT, spoiled
from tests.rules.samples import random_game, random_rules

CLEAN = Record.read(SHORT)
UNFINISHED = SHORT[: SHORT.index("0: take 2")]
NOTE = 'The last hand of our "Team #1" final: draw after draw, then a take 9 deep. Totals 66 -53 # so close'

GREETINGS = [
    "Hi Bob,\n\nTake a look at this one!\nHand 3 was wild. I drew the 9♦ and didn't know what to do.\n",
    "From: Ann <ann@example.org>\nSubject: rummy500 record 1\n\nOn 25 Dec 2026, at 9:41, Ann wrote:\n",
    'Rules were the usual. Here is the "record:\n',
    "[21:07] Ann: ",
]
SIGNATURES = [
    "\nCheers,\nAnn\n",
    "Ed\n",
    "I played badly.\nYou took my card!\nPlay on Sunday?\n",
    "\nTake care,\nA. Smith\n-- \n12 Main Street\n+1 555 0100\n",
    "\n555 0100\n",
    "Sent from my iPhone\n9:41 PM\n",
    '\nShould I have kept the K♠?\n"Luck favours the bold."\n',
]


def wrapped(text, width):
    lines = (textwrap.wrap(line, width, break_on_hyphens=False) or [""] for line in text.splitlines())
    return "".join(f"{part}\n" for parts in lines for part in parts)


def quoted(text, mark):
    return "".join(mark + line for line in text.splitlines(keepends=True))


@pytest.mark.parametrize("text", [SHORT, UNFINISHED, SHORT[: SHORT.index("0: draw")]], ids=range(3))
def test_a_greeting_and_a_signature_are_passed_over(text):
    for greeting in GREETINGS:
        for signature in SIGNATURES:
            assert Record.read(greeting + text + signature) == Record.read(text), (greeting, signature)


@pytest.mark.parametrize(
    "text",
    [
        quoted(SHORT, "> "),
        quoted(SHORT, ">> "),
        quoted(SHORT, " > > ") + "\nNice one!",
        f"```text\n{SHORT}```\n",
        f"Look:\n~~~\n{SHORT}~~~\nSee?",
        f"```{SHORT.strip()}```",
        "```\n" + spoiled("1: draw", "```\n```\n1: draw") + "```",
        spoiled(DECK, DECK.replace(" ", "\n")),
        spoiled("0: draw", "draw").replace("1: draw", "drew").replace("0: take", "0 take"),
        spoiled("meld TS TH", "meld\nTS\n\nTH"),
        spoiled("take 2; layoff 1 8H", "take\n2; layoff\n1 8H"),
        spoiled("layoff 1 8H", "lay off 8♥ on\nmeld 1"),
        spoiled("standard target", "standard\ntarget"),
        wrapped(spoiled("hand 1", f"# {'so it went ' * 20}\nhand 1 # {'and on ' * 20}"), 72),
    ],
    ids=range(14),
)
def test_quoting_fences_and_breaks(text):
    assert Record.read(text) == CLEAN


def pasted(rng, text):
    if rng.random() < 0.5:
        text = quoted(wrapped(text, rng.randint(66, 80)), rng.choice(["", "> ", ">> "]))
    else:
        text = wrapped(quoted(text, rng.choice(["", "> "])), rng.randint(60, 80))
    return (
        rng.choice(GREETINGS[:3]) + rng.choice(["{}", "```\n{}```\n"]).format(text) + rng.choice(SIGNATURES)
    )


@pytest.mark.parametrize("seed", range(12))
def test_any_record_survives_a_mail(seed):
    rng = random.Random(seed)
    rules, players = random_rules(rng)
    names = ["Team #1", *(f"Zoë {seat}" for seat in range(1, players))]
    made = Record.from_games(random_game(rng, rules, players, hands=2), names, {"note": NOTE})
    stored = Record.read(rng.choice(sorted(FIXTURES.iterdir())).read_bytes())
    for record in (made, stored) * 2:
        assert Record.read(pasted(rng, str(record))) == record


@pytest.mark.parametrize("seed", range(3))
def test_turns_in_the_coachs_words_replay_alike(seed):
    rng = random.Random(seed)
    record = Record.from_games(random_game(rng, Rules(), 2, hands=1), "AB")
    (games,) = record.positions()
    told = [
        in_words(game.view(game.turn), [move for move in game.legal_moves() if game.play(move) == after])
        for game, after in pairwise(games)
    ]
    text = str(record).split("\n0:")[0] + "\n" + ", then ".join(told)
    for width in (1000, 72, 66):
        loose = Record.read(wrapped(text, width))
        assert loose.replay()[-1].view(0) == record.replay()[-1].view(0)
        assert Record.read(str(loose)) == loose


@pytest.mark.parametrize(
    "ending",
    [
        "Cheers\n0: take 2",
        "-- \nAnn\nscores 66 -53",
        "```\nThat is all.\nresigned 0",
        "Oops, and then:\ndraw",
        "take ZZ",
        "0: tkae 2",
        "0 tkae 2",
        "totls 66 -53",
        "resined 0",
        "drwa; discard 9C",
        "dicard 9C",
    ],
)
def test_a_statement_at_the_end_is_never_taken_for_a_signature(ending):
    with pytest.raises(RecordError) as refusal:
        Record.read(UNFINISHED + ending)
    assert refusal.value.line == 11 + ending.startswith("```")


@pytest.mark.parametrize("start", [f"deck {DECK}\n", "0: draw; discard 8H\n", "Hello\n" * 1001])
def test_a_part_of_another_record_is_not_taken_for_a_greeting(start):
    with pytest.raises(RecordError, match="Line 1: This is not a Rummy 500 record"):
        Record.read(start + SHORT)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *((f"{a}Team #1{b} # ours", "Team #1") for a, b in ("“”", "„“", "””", "«»", "''", '“"', '"”')),
        ("“Team #1”", "Team #1"),
        ("‘Bob’s #1’", "Bob’s #1"),  # noqa: RUF001
        ("O'Brien # it's Pat", "O'Brien"),
        ("'t Hart # Jan", "'t Hart"),
    ],
)
def test_a_name_in_any_quotes(typed, name):
    assert Record.read(spoiled('"Ann"', typed)).players == (name, "Bob")


def test_a_name_is_not_cut_short_when_its_quote_is_left_open():
    with pytest.raises(RecordError, match="Line 3: Quoted text must end"):
        Record.read(spoiled('"Ann"', "“Team #1"))


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_a_stray_windows_byte_garbles_nothing_else(mark):
    data = mark + spoiled('"Ann"', '"Zoë" # CAFE').replace("5H", "5♥").encode()
    data = data.replace(b"CAFE", b"caf\xe9").replace(b'"Bob"', "“JOSÉ”".encode("cp1252"))
    assert Record.read(data) == replace(CLEAN, players=("Zoë", "JOSÉ"))


def test_endless_wrapping_is_refused():
    with pytest.raises(RecordError, match="at most 10,000 wrapped lines"):
        Record.read(UNFINISHED + ("draw\n" + ";\n" * 5001) * 2)


def test_a_game_resigned_in_its_first_hand_reads_back_with_no_hands():
    record = replace(Record.from_games([Game.new().play("draw")], ["Ann", "Bob"]), resigned=(0,)).finished()
    again = Record.read(str(record))
    assert (again, again.replay(), again.resigned) == (record, [], (0,))


def test_a_blank_name_is_written_so_that_it_can_be_seen():
    assert 'player 0 "\\u3164"' in str(Record.from_games([Game.new()], ["\u3164", "Bob"]))
