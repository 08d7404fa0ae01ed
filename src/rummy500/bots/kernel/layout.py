"""The kernel's data: cards as bits, and records that compiled code passes by address.

A word of *cards* has bit 16 * suit + rank for each natural card, and counts its jokers in bits 14 and 15,
so cards are moved by adding and subtracting. A word of *places* also uses bit 13 of a suit, for a high ace.
A run is the word of its places. A set is the word of its cards, plus SET.

This is the one owner of the records: Python fills them as they stand, and numba compiles for their shape.
"""

from ctypes import Structure, c_double, c_float, c_int8, c_int16, c_int64, c_uint64
from typing import Any, TypeAlias

from rummy500.bots.kernel.scope import SWITCHES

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
SPADE_QUEEN_INDEX = 11
PLAIN_JOKER, PLAIN_QUEEN = 15, 10  # the points that the networks know them by

DRAWING, PLAYING, OVER = range(3)

# A move is a row of four words: kind, number, cards and the meld that results.
# A swap has, for that meld, which of the state's `stand_ins` it frees.
DRAW, TAKE, PUT_DOWN, DISCARD, SWAP, CALL = range(6)
MOST_MOVES = 12_000  # a whole deck in one hand makes about 7,000
MOST_SHORT_PLAYS = 640  # and about 520 melds of three, when a joker is owed
MOST_MELDS = 18
MOST_PLANS = 32
MOST_OPTIONS = MOST_PLANS * 53
MOST_RUNNERS, MOST_WORLDS = 8, 320  # the options that one call plays on, and the worlds that it does so in

# The figures that a look-ahead gives for an option in a world. These two differ only near the end of a game.
FIGURES = 2
LEAD, WORTH = range(FIGURES)

NETWORKS = ("general", "standard", "reader")
GENERAL, STANDARD, READER = range(len(NETWORKS))
INPUTS, FIRST_LAYER, SECOND_LAYER = 256, 128, 32

# Spare states, in an array called `work`: one to try a move on, one for a first play, the plans, and
# last the hand that a look-ahead plays on.
TRIAL, OPENED, FIRST_PLAN = range(3)
PLAYED_ON = FIRST_PLAN + MOST_PLANS + 1
WORK_STATES = PLAYED_ON + 1

IN_A_SET = 63  # for a place's index


def stand_in(number: int, place_index: int, seat: int) -> int:
    """A joker on the table. A state has them by meld and place, and in a set the older first."""
    return number + 1 << 8 | place_index << 2 | seat


def _words(*names: str) -> list[tuple[str, Any]]:
    return [(name, c_int64) for name in names]


class State(Structure):
    _fields_ = (
        *_words(*SWITCHES, "players", "mover", "phase", "owed", "kept", "idle_turns"),
        *_words("stock_size", "pile_size", "meld_count"),
        *_words("endgame", "playoff"),  # whether to play for the game, and whether any lead now wins it
        *_words("eager"),  # a bit for each seat that never holds a play back
        *_words("opened"),  # a bit for each seat that has started a meld
        *_words("thrower"),  # a bit for the seat whose discard was the last move
        *_words("piled", "tabled"),  # the cards in the pile and in melds
        *_words("below", "above", "set_fits"),  # the places next to runs, and the cards that sets lack
        ("hands", c_int64 * 4),
        ("known", c_int64 * 4),
        ("thrown", c_int64 * 4),  # the natural cards that each seat has discarded
        ("latest", c_int64 * 4),  # each seat's last discard
        ("passed", c_int64 * 4),  # what each seat left in the pile at its last draw or take
        ("points", c_int64 * 4),  # on the table, and any bonus once the seat is out
        ("totals", c_int64 * 4),
        ("melds", c_int64 * MOST_MELDS),
        ("added", c_int64 * MOST_MELDS),  # what a plan has put on each meld
        ("stand_ins", c_int16 * 2),  # kept only under `joker_swap`
        ("swapped", c_int16 * 2),  # a plan's first swaps: stand-ins, with the card given for a place
        ("stock", c_int8 * 56),  # bit indexes, the next draw last
        ("pile", c_int8 * 56),
    )


class Network(Structure):
    _fields_ = (
        ("weights1", c_float * FIRST_LAYER * INPUTS),
        ("bias1", c_float * FIRST_LAYER),
        ("weights2", c_float * SECOND_LAYER * FIRST_LAYER),
        ("bias2", c_float * SECOND_LAYER),
        ("weights3", c_float * SECOND_LAYER),
        ("bias3", c_float * 1),
        ("padding", c_float * 15),  # to a whole cache line
    )


class Progress(Structure):
    """The start of the scratch: all that a search carries from one call to the next."""

    _fields_ = (("random", c_uint64), ("evaluations", c_int64))


class Scratch(Structure):
    _fields_ = (
        *Progress._fields_,
        ("layer1", c_float * FIRST_LAYER),
        ("layer2", c_float * SECOND_LAYER),
        ("inputs", c_float * INPUTS),
        ("base_inputs", c_float * INPUTS),  # of an earlier evaluation
        ("base_sums", c_float * FIRST_LAYER),  # its first layer
        ("changes", c_float * INPUTS),
        ("slot", c_int64),
        ("pool", c_int8 * 56),  # unseen cards, to be dealt out
        ("plays", c_int64 * 4 * MOST_SHORT_PLAYS),
        ("openings", c_int64 * 4 * MOST_SHORT_PLAYS),
        ("option_plan", c_int64 * MOST_OPTIONS),
        ("option_choice", c_int64 * MOST_OPTIONS),  # how many cards to take, or the card to discard
        ("option_ends", c_int8 * MOST_OPTIONS),
        ("option_lead", c_double * MOST_OPTIONS),
        ("option_worth", c_double * MOST_OPTIONS),
    )


class Story(Structure):
    """What happened as one option was played on in one world. Its words of cards leave jokers out."""

    _fields_ = (
        *_words("over"),  # whether the hand ended
        *_words("out"),  # a bit for the seat that went out, if one did
        *_words("has_drawn", "next_pile"),  # whether the seat that thinks got another turn, and the pile then
        ("taken", c_int64 * 4),  # by each seat, from the pile
        ("wanted", c_int64 * 4),  # the deepest card of each take
        ("scored", c_int64 * 4),  # the cards put down
        ("laid_off", c_int64 * 4),  # those of them that went on a meld of an earlier turn
        ("points", c_int64 * 4),  # on the table at the end
        ("held", c_int64 * 4),  # the points left in each hand, if the hand ended
    )


class Memory(Structure):
    """All that an instance of the module works on. Its export `address` says where this lies."""

    _fields_ = (
        ("networks", Network * len(NETWORKS)),
        ("scratch", Scratch),
        ("work", State * WORK_STATES),
        ("state", State),  # the position that a call is about
        ("options", State * MOST_RUNNERS),
        ("worths", c_double * MOST_WORLDS),
        ("worlds", State * MOST_WORLDS),
        ("results", c_double * FIGURES * MOST_RUNNERS * MOST_WORLDS),
        ("stories", Story * MOST_WORLDS * MOST_RUNNERS),
    )
