"""Between the rules library and the kernel: a view as a state, and a state's plays as moves."""

from collections.abc import Iterable, Iterator
from itertools import chain, repeat
from typing import Literal

from rummy500.bots.kernel.layout import (
    ACES,
    DRAWING,
    IN_A_SET,
    JOKER,
    JOKER_INDEX,
    JOKERS,
    NATURALS,
    OVER,
    PLACES,
    PLAYING,
    SET,
    State,
    stand_in,
)
from rummy500.bots.kernel.scope import switch_words
from rummy500.rules.model import cards as notation
from rummy500.rules.model.board import Board
from rummy500.rules.model.cards import RANKS, SUITS, Cards
from rummy500.rules.model.melds import FULL_RUN, is_set, span_of
from rummy500.rules.model.moves import DISCARDS, DRAW, TAKES, Move
from rummy500.rules.model.view import View
from rummy500.rules.play.scoring import table_points

INDEX = {rank + suit: 16 * SUITS.index(suit) + RANKS.index(rank) for rank, suit in map(tuple, notation.FACES)}
INDEX[notation.JOKER] = JOKER_INDEX
CARD_AT = {index: card for card, index in INDEX.items()}

_PHASES = {"draw": DRAWING, "play": PLAYING}
_ENDGAME = 150  # how near the target a side must be for the totals to matter


def word_of(labels: Iterable[str]) -> int:
    return sum(1 << INDEX[label[:2]] for label in labels)


def _bits(word: int) -> Iterator[int]:
    while word:
        yield word & -word
        word &= word - 1


def _face_at(place: int) -> str:
    suit, rank = divmod(place.bit_length() - 1, 16)
    return RANKS[rank % len(RANKS)] + SUITS[suit]


def cards_of(word: int) -> Cards:
    return (*map(_face_at, _bits(word & PLACES)), *[notation.JOKER] * ((word & JOKERS) // JOKER))


def _meld_word(meld: Cards) -> int:
    if is_set(meld):
        return word_of(meld) + SET
    suit, low, _ = span_of(meld)
    return (1 << len(meld)) - 1 << 16 * SUITS.index(suit) + low - 1


def _set_melds(s: State, board: Board) -> None:
    below = above = set_fits = 0
    for number, meld in enumerate(board.melds):
        s.melds[number] = word = _meld_word(meld.cards)
        if not word & SET and len(meld.cards) < FULL_RUN:
            below, above = below | word >> 1 & ~word, above | word << 1 & ~word
        elif word & SET and (len(meld.cards) < len(SUITS) or board.rules.big_sets):
            set_fits |= ACES << RANKS.index(meld.cards[0][0]) & ~word
    s.below, s.above, s.set_fits = below & PLACES, above & PLACES, set_fits
    s.meld_count, s.opened = len(board.melds), sum(1 << seat for seat in board.melded)
    s.tabled = sum(word_of(meld.cards) for meld in board.melds)


def _set_stand_ins(s: State, board: Board) -> None:
    found = [
        stand_in(number, IN_A_SET if s.melds[number] & SET else place.bit_length() - 1, seat)
        for number, meld in enumerate(board.melds)
        for place, label, seat in zip(chain(_bits(s.melds[number]), repeat(0)), *meld, strict=False)
        if label.startswith(notation.JOKER)
    ]
    s.stand_ins[: len(found)] = found


def _set_last_move(s: State, view: View) -> None:
    """An imagined view is not scored, so the bonus goes by the move itself."""
    seat, move, _ = view.board.history[-1]
    if move.kind == "discard":
        s.thrower = 1 << seat
    if not view.hand_sizes[seat] and (s.thrower or not view.rules.floating):
        s.points[seat] += view.rules.out_bonus


def _set_memories(s: State, board: Board) -> None:
    """Goes back through the hand for what each seat threw, and what it last left in the pile."""
    piled = word_of(board.pile)
    thrown: dict[int, int] = {}
    passed: dict[int, int] = {}
    for seat, move, taken in reversed(board.history):
        if move.kind == "discard":
            card = word_of(move.cards)
            piled -= card
            if seat not in thrown:
                s.latest[seat] = card & NATURALS
            thrown[seat] = thrown.get(seat, 0) | card & NATURALS
        elif move.kind in ("draw", "take"):
            passed.setdefault(seat, piled)
            piled += word_of(taken)
        elif move.kind == "rummy":
            piled += word_of(move.cards)
    for seat in range(board.players):
        s.thrown[seat], s.passed[seat] = thrown.get(seat, 0), passed.get(seat, 0)


def _set_hands(s: State, view: View) -> None:
    """The other hands get stand-ins for their hidden cards: only how many they are is ever read."""
    known = [word_of(cards) for cards in view.board.known]
    hand, unseen = word_of(view.hand), NATURALS + view.rules.jokers * JOKER - s.tabled - s.piled
    stand_ins = iter(cards_of(unseen - hand - sum(known) + known[view.seat]))
    for seat, size in enumerate(view.hand_sizes):
        hidden = range(0 if seat == view.seat else size - len(view.board.known[seat]))
        s.hands[seat] = hand if seat == view.seat else known[seat] + word_of(next(stand_ins) for _ in hidden)
        s.known[seat] = known[seat]


def state_of(view: View) -> State:
    """What the seat sees, and nothing else. The stock has a size but no cards."""
    s, board, rules = State(), view.board, view.rules
    for name, word in switch_words(rules).items():
        setattr(s, name, word)
    s.players, s.mover, s.phase = board.players, board.mover, _PHASES.get(board.phase, OVER)
    s.owed, s.kept = (word_of([card] if card else []) for card in (board.owed, board.kept))
    s.idle_turns, s.playoff, s.stock_size = board.idle_turns, board.playoff, view.stock_size
    s.pile_size, s.piled = len(board.pile), word_of(board.pile)
    s.pile[: len(board.pile)] = [INDEX[card] for card in board.pile]
    s.points[: board.players] = points = table_points(board)
    # Only differences and the distance to the target matter, so absurd totals need not overflow.
    s.totals[: board.players] = totals = [max(-(10**9), min(total, 10**9)) for total in board.totals]
    side_points = [sum(points[seat % 2 :: 2]) if rules.partners else own for seat, own in enumerate(points)]
    s.endgame = (
        board.playoff or max(map(sum, zip(totals, side_points, strict=True))) >= rules.target - _ENDGAME
    )
    _set_melds(s, board)
    if rules.joker_swap:
        _set_stand_ins(s, board)
    if board.history:
        _set_last_move(s, view)
    _set_memories(s, board)
    _set_hands(s, view)
    return s


def play_as_move(number: int, added: int, before: int, result: int) -> Move:
    """The move that puts the places and jokers `added` on meld `number`, or starts a meld if that is 0."""
    kind: Literal["meld", "layoff"] = "layoff" if number else "meld"
    if result & SET:
        rank = _face_at(result & NATURALS & -(result & NATURALS))[0]
        labels = [card if card != notation.JOKER else f"{card}={rank}" for card in cards_of(added)]
        return Move(kind, tuple(labels), number)
    new = result & ~before
    labels = [_face_at(place) if place & added else f"JK={_face_at(place)}" for place in _bits(new)]
    return Move(kind, tuple(labels), number, "low" if result.bit_count() == FULL_RUN and new & ACES else "")


def _layoffs(number: int, added: int, before: int, result: int) -> Iterator[Move]:
    """One card at a time, outwards from the meld."""
    if result & SET:
        for card in cards_of(added):
            yield play_as_move(number, word_of([card]), before, result)
        return
    while ends := (before << 1 | before >> 1) & result & ~before:
        end = ends & -ends
        yield play_as_move(number, added, before, before | end)
        before |= end


def moves_between(start: State, option: State) -> list[Move]:
    """The moves that lead to one of the mover's options: swaps, new melds whole, lay-offs, the discard."""
    if start.phase == DRAWING:
        count = start.pile_size - option.pile_size
        return [TAKES[count] if count else DRAW]
    before, after, added = start.melds, option.melds, option.added
    old = start.meld_count
    moves = [Move("swap", (CARD_AT[word >> 2 & 63],), word >> 8) for word in option.swapped if word]
    moves += [play_as_move(0, added[index], 0, after[index]) for index in range(old, option.meld_count)]
    for index in range(old):
        if added[index]:
            moves += _layoffs(index + 1, added[index], before[index], after[index])
    if option.pile_size > start.pile_size:
        moves.append(DISCARDS[CARD_AT[option.pile[start.pile_size]]])
    return moves
