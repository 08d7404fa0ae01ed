"""A record as people save or type it reads like a clean one, and a bad one names its line and cause."""

import codecs
import pickle
import random

import pytest

from rummy500 import Record, RecordError
from rummy500.rules.records import LARGEST_RECORD
from tests.records.samples import DECK, FIXTURES, SHORT, spoiled

CLEAN = Record.read(SHORT)


def refusal(data):
    with pytest.raises(RecordError) as caught:
        Record.read(data).replay()
    return caught.value


def test_the_clean_record_replays():
    assert CLEAN.replay()[-1].view(0).to_json()["totals"] == [66, -53]
    assert (CLEAN.players, CLEAN.rules.target, CLEAN.tags) == (("Ann", "Bob"), 250, {"date": "2026-12-25"})


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *((b"", name) for name in ("utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32", "cp1252")),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_any_encoding_and_line_end(mark, encoding, line_end):
    text = spoiled("Ann", "Zoë")
    assert Record.read(mark + text.replace("\n", line_end).encode(encoding)) == Record.read(text)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + SHORT,
        SHORT.rstrip(),
        SHORT + "\x1a",
        SHORT.upper().replace("ANN", "Ann").replace("BOB", "Bob"),
        SHORT.lower().replace("ann", "Ann").replace("bob", "Bob"),
        SHORT.replace("\n", " \t\n\n  ").replace(" ", "  "),
        SHORT.replace(" ", "\u00a0"),
        "\n# Ann's \"best game\n" + SHORT.replace("\n", " # a comment; draw\n"),
        SHORT.replace("TH", "10♥").replace("TS", "10 ♠\ufe0f").replace("TD", "10d"),
        SHORT.replace('"', ""),
        SHORT.replace("; ", "\n").replace("0: ", "").replace("1: ", ""),
        SHORT.replace(";", ","),
        SHORT.replace("-53", "−53").replace("66", "+66,"),
        spoiled('"Ann"', "“Ann”"),
        spoiled("rummy500 record 1", "Rummy 500 Record v1"),
        spoiled("rules standard target=250", "Rules: standard, target = 250"),
        spoiled("player 0 ", "Player 0: "),
        spoiled("layoff 1", "lay off 1"),
        spoiled(DECK, DECK.replace(" ", ",")),
        spoiled(DECK, DECK.replace(" ", "\ndeck ", 20)),
    ],
    ids=range(20),
)
def test_typed_kindly(text):
    assert Record.read(text) == CLEAN


def test_a_move_may_be_written_in_any_form_that_play_accepts():
    loose = Record.read(spoiled("take 2", "take 8h").replace("meld 5H 6H 7H", "meld 7H 5H 6H"))
    assert loose.replay() == CLEAN.replay()


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("rummy500 record 1", "[Event]", 1, "not a Rummy 500 record"),
        ("record 1", "record 2", 1, "Update rummy500"),
        ("standard", "gin", 2, "no preset 'gin'"),
        ("250", "25", 2, "target must be"),
        ("target=250", "partners", 4, "exactly four"),
        ("rules standard target=250", "", 7, "'rules standard' must come"),
        ("player 1", "player 2", 4, "should start 'player 1'"),
        ('"Ann"', '"Ann', 3, "Quoted text must end"),
        ('"Ann"', "n" * 1001, 3, "at most 1,000"),
        ("tag date", "tag 9", 5, "A tag's name"),
        ("tag date", "rules home #", 5, "already given on line 2"),
        ("tag date", "carried 1 2 3 #", 5, "needs 2 numbers"),
        ("tag date", "resigned 2 #", 5, "no seat 2"),
        ("tag date", "Well played", 5, "Start a comment with #"),
        ("hand 1", "", 8, "'hand 1' must come before the deck"),
        (f"deck {DECK}", "", 7, "has no deck"),
        ("deck 5H", "deck 1H", 8, "'1H' is not a card"),
        ("deck 5H", "deck KS", 8, "one king of spades too many, and one 5 of hearts too few"),
        ("deck 5H", "deck " + "\u0301\u0316" * 10**6, 8, "at most 20,000 characters"),
        ("1: draw", "0: draw", 10, "seat 1's turn"),
        ("1: draw", "1: pass", 10, "A move starts with"),
        ("draw; discard KS", "draw; discard QS", 10, "You hold no queen of spades"),
        ("layoff 1 8H; ", "", 11, "Play the 8 of hearts you took"),
        ("scores 66", "scores 67", 12, "are 66 -53, not 67 -53"),
        ("totals 66 -53", "totals 66", 13, "needs 2 numbers"),
        ("TC; discard KS", "TC", 12, "its moves stop before it is over"),
        ("totals 66 -53", "draw", 13, "The hand is over"),
        ("totals 66 -53", "hand 3", 13, "Hand 2 comes next"),
        ("totals 66 -53", "salt xyz", 13, "32 hexadecimal digits"),
        ("totals 66 -53", "fingerprint " + "0" * 64, 13, "no salt"),
        ("totals 66 -53", SHORT, 13, "A second record"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_bad_record_names_its_line_and_cause(old, new, line, cause):
    for data in (spoiled(old, new), spoiled(old, new).replace("\n", "\r\n").encode("utf-16")):
        error = refusal(data)
        assert error.line == line
        assert str(error).startswith(f"Line {line}: ")
        assert cause in str(error)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [(("250", "50"), "the game is over"), (("; discard KS\nscores 66 -53\ntotals 66 -53", ""), "not over")],
)
def test_a_hand_follows_only_a_finished_hand_of_an_unfinished_game(changes, cause):
    assert cause in str(refusal(spoiled(*changes) + f"hand 2\ndeck {DECK}"))


@pytest.mark.parametrize("data", [b"", " \n# only a comment", b"\x89PNG\r\n\x1a\n\0\0", "x" * 10**6, None, 5])
def test_what_is_no_record_is_refused_in_a_short_sentence(data):
    assert "record" in str(refusal(data))
    assert len(str(refusal(data))) < 100


def test_the_size_limit_counts_bytes():
    full = SHORT + "#" * (LARGEST_RECORD - len(SHORT))
    assert Record.read(full) == Record.read(full.encode()) == CLEAN
    for data in (full + "#", full.encode() + b"#", full[:-1] + "♥"):
        assert "at most 5 MB" in str(refusal(data))


def test_a_refusal_survives_pickling():
    error = pickle.loads(pickle.dumps(refusal(spoiled("250", "25"))))
    assert (error.line, str(error)[:14]) == (2, "Line 2: target")


PIECES = [
    *'\n\r\0\x1b"\\#;,:=-09²♥\u2028\ufeff ',
    *("JK", "JK=5", " low", "9" * 5000, '"\\ud800"', "\nhand 2\n", "\nplayer 2 x\n", "\nresigned 0\n"),
    *("\ncarried 9 9 playoff\n", "\nscores\n", "\nsalt\n", "\nfingerprint\n", "\ntag a\n", '; "draw"'),
]


def mangled(rng, text):
    lines = text.splitlines(keepends=True)
    here, there = rng.randrange(len(lines)), rng.randrange(len(lines))
    cut = rng.randrange(len(lines[here]))
    lines[here] = rng.choice(
        [
            "",
            lines[there],
            lines[here] + lines[there],
            lines[here][:cut] + "\n",
            lines[here][:cut] + lines[here][cut + 1 :],
            *(lines[here][:cut] + piece + lines[here][cut:] for piece in rng.sample(PIECES, 3)),
            lines[here] + rng.choice(PIECES),
        ]
    )
    return "".join(lines)


@pytest.mark.parametrize("seed", range(3))
def test_a_mangled_record_is_refused_clearly_or_reads_back_as_written(seed):
    rng, accepted, rounds = random.Random(seed), 0, 700
    texts = [SHORT, SHORT, *(file.read_text("utf-8") for file in sorted(FIXTURES.glob("*jokers*")))]
    for _ in range(rounds):
        text = rng.choice(texts)
        for _ in range(rng.randint(1, 2)):
            text = mangled(rng, text)
        data = bytearray(text.encode(rng.choice(["utf-8", "utf-16"])))
        if rng.random() < 0.2:
            data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            record = Record.read(data)
            assert Record.read(str(record).encode()) == record
            record.replay()
            accepted += 1
        except RecordError as error:
            fault = error
            assert fault.line, data
            assert str(fault).isprintable(), data
            assert len(str(fault)) < 400, data
    assert rounds / 20 < accepted < rounds / 2
