"""Records for tests: the stored ones, and a short one to spoil."""

from pathlib import Path

from rummy500 import Rules
from rummy500.rules.model.shuffling import fresh_deck

FIXTURES = Path(__file__).parents[1] / "fixtures" / "records"

_DEALT = "5H KS 6H KD 7H 2C TS 3C TH 9D TD 4S 8H JC QC TC".split()  # noqa: SIM905
DECK = " ".join(_DEALT + [card for card in fresh_deck(Rules(), 2) if card not in _DEALT])

SHORT = f"""\
rummy500 record 1
rules standard target=250
player 0 "Ann"
player 1 "Bob"
tag date "2026-12-25"

hand 1
deck {DECK}
0: draw; meld 5H 6H 7H; discard 8H
1: draw; discard KS
0: take 2; layoff 1 8H; meld TS TH TD TC; discard KS
scores 66 -53
totals 66 -53
"""


def spoiled(old, new):
    assert old in SHORT
    return SHORT.replace(old, new, 1)
