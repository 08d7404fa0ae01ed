"""The kernel's data: cards as bits, and records that compiled code passes by address.

A word of *cards* has bit 16 * suit + rank for each natural card, and counts its jokers in bits 14 and 15,
so cards are moved by adding and subtracting. A word of *places* also uses bit 13 of a suit, for a high ace.
A run is the word of its places. A set is the word of its cards, plus SET.
"""

from typing import Any, TypeAlias

import numpy as np

from rummy500.bots.kernel.scope import SWITCHES

State: TypeAlias = Any  # a record of STATE
Network: TypeAlias = Any  # a record of NETWORK
Scratch: TypeAlias = Any  # a record of SCRATCH
Array: TypeAlias = Any

ACES = 0x0001_0001_0001_0001  # times a word of ranks: all four cards of each
ROW = 0x1FFF
NATURALS = ROW * ACES
TENS = 0x1E00 * ACES  # and the picture cards
HIGH_ACES = ACES << 13
PLACES = NATURALS | HIGH_ACES
JOKER_INDEX = 14
JOKER = 1 << JOKER_INDEX
JOKERS = 3 * JOKER
SET = 1 << 62

DRAWING, PLAYING, OVER = range(3)

# A move is a row of four words: kind, number, cards and the meld that results.
DRAW, TAKE, PUT_DOWN, DISCARD = range(4)
MOST_MOVES = 12_000  # a whole deck in one hand makes about 7,000
MOST_SHORT_PLAYS = 640  # and about 520 melds of three, when a joker is owed
MOST_MELDS = 18
MOST_PLANS = 32
MOST_OPTIONS = MOST_PLANS * 53

INPUTS, FIRST_LAYER, SECOND_LAYER = 256, 128, 32


def _words(*names: str) -> list[tuple[str, Any]]:
    return [(name, np.int64) for name in names]


STATE = np.dtype(
    [
        *_words(*SWITCHES, "players", "mover", "phase", "owed", "kept", "idle_turns"),
        *_words("stock_size", "pile_size", "meld_count"),
        *_words("endgame", "playoff"),  # whether to play for the game, and whether any lead now wins it
        *_words("eager"),  # a bit for each seat that never holds a play back
        *_words("opened"),  # a bit for each seat that has started a meld
        *_words("piled", "tabled"),  # the cards in the pile and in melds
        *_words("below", "above", "set_fits"),  # the places next to runs, and the cards that sets lack
        ("hands", np.int64, 4),
        ("known", np.int64, 4),
        ("thrown", np.int64, 4),  # the natural cards that each seat has discarded
        ("latest", np.int64, 4),  # each seat's last discard
        ("passed", np.int64, 4),  # what each seat left in the pile at its last draw or take
        ("points", np.int64, 4),  # on the table
        ("totals", np.int64, 4),
        ("melds", np.int64, MOST_MELDS),
        ("added", np.int64, MOST_MELDS),  # what a plan has put on each meld
        ("stock", np.int8, 56),  # bit indexes, the next draw last
        ("pile", np.int8, 56),
    ],
    align=True,
)

NETWORK = np.dtype(
    [
        ("weights1", np.float32, (INPUTS, FIRST_LAYER)),
        ("bias1", np.float32, FIRST_LAYER),
        ("weights2", np.float32, (FIRST_LAYER, SECOND_LAYER)),
        ("bias2", np.float32, SECOND_LAYER),
        ("weights3", np.float32, SECOND_LAYER),
        ("bias3", np.float32, 1),
    ]
)

SCRATCH = np.dtype(
    [
        ("layer1", np.float32, FIRST_LAYER),
        ("layer2", np.float32, SECOND_LAYER),
        ("inputs", np.float32, INPUTS),
        *_words("slot", "evaluations"),
        ("pool", np.int8, 56),  # unseen cards, to be dealt out
        ("random", np.uint64),
        ("plays", np.int64, (MOST_SHORT_PLAYS, 4)),
        ("openings", np.int64, (MOST_SHORT_PLAYS, 4)),
        ("option_plan", np.int64, MOST_OPTIONS),
        ("option_choice", np.int64, MOST_OPTIONS),  # how many cards to take, or the card to discard
        ("option_ends", np.int8, MOST_OPTIONS),
        ("option_lead", np.float64, MOST_OPTIONS),
        ("option_worth", np.float64, MOST_OPTIONS),
    ],
    align=True,
)

# Spare states, in an array called `work`: one to try a move on, one for a first play, the plans, and
# last the hand that a look-ahead plays on.
TRIAL, OPENED, FIRST_PLAN = range(3)
WORK_STATES = FIRST_PLAN + MOST_PLANS + 2


def blank(kind: np.dtype[Any], count: int = 1) -> Array:
    """Zeroed records that start on a cache line, where wide loads are fastest."""
    size = kind.itemsize * count
    memory = np.zeros(size + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + size].view(kind)


def workspace(seed: int) -> tuple[Scratch, Array]:
    """The memory that one call into the kernel works in."""
    scratch = blank(SCRATCH)[0]
    scratch["random"] = seed % 2**64
    return scratch, blank(STATE, WORK_STATES)
