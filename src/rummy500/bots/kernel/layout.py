"""The kernel's data: cards as bits, and records that compiled code passes by address.

A *word* of cards is the rules library's mask of their faces, with the number of jokers above it.
With two decks a face can be there twice, so a *bag* of cards is a word and a second mask, of its twins.
A meld holds no twins. A set is the word of its cards, plus SET. A run is the mask of the faces that its
cards are or stand for, plus LOW if it begins with an ace.

This is the one owner of the records: Python fills them as they stand, and numba compiles for their shape.
"""

from ctypes import Structure, c_double, c_float, c_int8, c_int16, c_int64, c_uint64
from typing import Any, TypeAlias

Array: TypeAlias = Any
Bag: TypeAlias = tuple[int, int]

# A state has a word for each. Add a switch once the kernel's rules follow it.
SWITCHES = (
    *("target", "jokers", "two_decks", "partners", "big_sets", "round_the_corner"),
    *("keep_top_card", "play_past_stock", "take_for_new_meld", "meld_before_layoff", "opening"),
    *("last_discard", "floating", "rummy_call", "joker_swap"),
    *("low_ace", "fives", "joker_points", "joker_as_card", "spade_queen", "out_bonus"),
)

SUIT = 13  # bits
ROW = (1 << SUIT) - 1
ACES = 1 | 1 << SUIT | 1 << 2 * SUIT | 1 << 3 * SUIT  # times a word of ranks: all four cards of each
KINGS = ACES << 12
NATURALS = ROW * ACES
TENS = 0x1E00 * ACES  # and the picture cards
SPADE_QUEEN_INDEX = 11
JOKER_INDEX = 52
JOKER = 1 << JOKER_INDEX
JOKERS = 7 * JOKER
SET, LOW = 1 << 56, 1 << 57

DRAWING, PLAYING, OVER = range(3)

# A move is a row of four words: kind, number, cards and the meld that results.
# A swap has, for that meld, which of the state's `stand_ins` it frees.
DRAW, TAKE, PUT_DOWN, DISCARD, SWAP, CALL = range(6)
MOST_SEATS, MOST_JOKERS, MOST_CARDS = 8, 4, 108
MOST_MELDS = MOST_CARDS // 3 + 1  # the one after the last is always empty
MOST_SHORT_PLAYS = 768  # all the cards make 546 melds of three, and a meld takes up to five lay-offs
MOST_MOVES = 140_000  # what all the cards and four jokers make, round the corner
MOST_PLANS = 32
MOST_OPTIONS = MOST_PLANS * 53
MOST_RUNNERS, MOST_WORLDS = 8, 320  # the options that one call plays on, and the worlds that it does so in

# The figures that a look-ahead gives for an option in a world. These two differ only near the end of a game.
FIGURES = 2
LEAD, WORTH = range(FIGURES)

NETWORKS = ("classic", "pair", "few", "many", "reader")  # `search.network_for` says which plays where
CLASSIC, PAIR, FEW, MANY, READER = range(len(NETWORKS))
LARGE_TABLE = 5  # seats
INPUTS, FIRST_LAYER, SECOND_LAYER = 320, 128, 32
INPUT_ROOM = 512  # a power of two

# Spare states, in an array called `work`: one to try a move on, one for a first play, the plans, the hand
# that a look-ahead plays on, and one for each play of an opening that is being sought.
TRIAL, OPENED, FIRST_PLAN = range(3)
PLAYED_ON = FIRST_PLAN + MOST_PLANS + 1
FIRST_ATTEMPT, LONGEST_OPENING = PLAYED_ON + 1, 32
WORK_STATES = FIRST_ATTEMPT + LONGEST_OPENING

IN_A_SET = 63  # for a face's index

# The vector environment. A move is a set of parts, each of which is an action. They lie in five words, and
# FIRST_ACTIONS has the action of each word's lowest bit. The last word holds the parts that name no card.
BATCH, COLUMNS, PART_WORDS = 256, JOKER_INDEX + 1, 5
TAKING, DISCARDING, LAYING, STANDING_FOR, OTHER_PARTS = range(PART_WORDS)
FIRST_ACTIONS = (0, COLUMNS, 2 * COLUMNS, 3 * COLUMNS - 1, 4 * COLUMNS - 2, 254)
ACTIONS = FIRST_ACTIONS[-1]
DRAW_PART, SET_JOKERS_PART, FINISH_PART, SWAP_PART, LOW_PART, NUMBER_PART = (
    1 << n for n in (0, 1, 5, 6, 7, 8)
)
NOBODY, RANDOM, TOUGH, HARD = range(4)  # as the learner's opponents
TOUGH_DOUBT = 4.0  # the most points by which Tough misjudges an option
# An observation is counts of cards, and then figures. The counts are bytes here, to spare the cache.
TABLE_COUNTS, SEAT_COUNTS, SEAT_FIGURES, MELD_FIGURES = 9 * COLUMNS, 2 * COLUMNS, 4, 3
TABLE_FIGURES = COLUMNS + 8 + MELD_FIGURES * (MOST_MELDS - 1)
SPARE_COUNTS, MASK_ROOM = 4, 272  # for each hand, since writing a word of bits runs over


def observation_sizes(players: int) -> tuple[int, int]:
    return TABLE_COUNTS + SEAT_COUNTS * players, TABLE_FIGURES + SEAT_FIGURES * players


def stand_in(number: int, face_index: int, seat: int) -> int:
    """A joker on the table. A state has them by meld and face, and in a set the older first."""
    return number + 1 << 9 | face_index << 3 | seat


def _words(*names: str) -> list[tuple[str, Any]]:
    return [(name, c_int64) for name in names]


def _by_seat(*names: str) -> list[tuple[str, Any]]:
    return [(name, c_int64 * MOST_SEATS) for name in names]


class State(Structure):
    _fields_ = (
        *_words(*SWITCHES, "players", "mover", "phase", "owed", "kept", "idle_turns"),
        *_words("stock_size", "pile_size", "meld_count"),
        *_words("endgame", "playoff"),  # whether to play for the game, and whether any lead now wins it
        *_words("eager"),  # a bit for each seat that never holds a play back
        *_words("habitual"),  # a bit for each seat that goes by rules of thumb, and not by the network
        *_words("melded"),  # a bit for each seat that has started a meld
        *_words("thrower"),  # a bit for the seat whose discard was the last move
        *_words("piled", "piled_twins", "tabled", "tabled_twins"),  # the cards in the pile and in melds
        *_words("below", "above", "set_fits"),  # the cards next to runs, and those that sets lack
        *_by_seat("hands", "hand_twins", "known", "known_twins"),
        *_by_seat("thrown", "latest"),  # the natural cards that each seat has discarded, and the last
        *_by_seat("passed"),  # those that it left in the pile at its last draw or take
        ("melds", c_int64 * MOST_MELDS),
        ("added", c_int64 * MOST_MELDS),  # what a plan has put on each meld
        *_by_seat("totals"),
        ("points", c_int16 * MOST_SEATS),  # on the table, and any bonus once the seat is out
        ("missing", c_int16 * MOST_SEATS),  # from each seat's opening
        ("stand_ins", c_int16 * (MOST_JOKERS + 1)),  # kept only under `joker_swap`; a 0 ends them
        ("swapped", c_int16 * MOST_JOKERS),  # a plan's first swaps, each as the stand-in of the card given
        ("low_ace_by", c_int8 * MOST_MELDS),  # a seat and one, if a meld's first card scores as a low ace
        ("stock", c_int8 * MOST_CARDS),  # bit indexes, the next draw last
        ("pile", c_int8 * MOST_CARDS),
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
        ("inputs", c_float * INPUT_ROOM),
        ("base_inputs", c_float * INPUTS),  # of an earlier evaluation
        ("base_sums", c_float * FIRST_LAYER),  # its first layer
        ("changes", c_float * INPUTS),
        ("slot", c_int64),
        ("pool", c_int8 * MOST_CARDS),  # unseen cards, to be dealt out
        ("plays", c_int64 * 4 * MOST_SHORT_PLAYS),
        ("beginnings", c_int64 * 4 * MOST_SHORT_PLAYS),
        ("draws", c_int64 * 4 * MOST_CARDS),
        ("attempts", c_int64 * 4 * MOST_SHORT_PLAYS),
        ("next_attempt", c_int64 * LONGEST_OPENING),  # at each depth of the search for an opening
        ("least_rank", c_int64 * LONGEST_OPENING),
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
        *_by_seat("taken"),  # by each seat, from the pile
        *_by_seat("scored"),  # the cards put down
        *_by_seat("laid_off"),  # those of them that went on a meld of an earlier turn
        *_by_seat("points"),  # on the table at the end
        *_by_seat("held"),  # the points left in each hand, if the hand ended
    )


class Episode(Structure):
    """What the vector environment keeps beside the state of one hand."""

    _fields_ = (
        ("random", c_uint64),
        *_words("seat", "action", "has_acted", "has_ended"),  # the learner's
        *_words("waits", "must_draw"),  # for Hard's search, which Python steers
        ("chosen", c_int64 * PART_WORDS),  # the parts so far of the move that is being built
        ("rewards", c_double * MOST_SEATS),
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
        ("tables", State * BATCH),
        ("episodes", Episode * BATCH),
        ("masks", c_int8 * MASK_ROOM * BATCH),
        *_words("batch_size", "opponent", "network", "dealt"),
        ("counts", c_int8 * ((observation_sizes(MOST_SEATS)[0] + SPARE_COUNTS) * BATCH)),  # hand after hand
        ("figures", c_float * (observation_sizes(MOST_SEATS)[1] * BATCH)),
        ("moves", c_int64 * 4 * MOST_MOVES),  # last, so that one too many traps
    )
