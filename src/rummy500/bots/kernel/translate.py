"""Between the rules library and the kernel: a view as a state, and a state's plays as moves."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal

from rummy500.bots.kernel import layout
from rummy500.bots.kernel.layout import (
    DRAWING,
    IN_A_SET,
    JOKER,
    JOKERS,
    LOW,
    NATURALS,
    OVER,
    PLAYING,
    SET,
    SUIT,
    SWITCHES,
    Bag,
    State,
    stand_in,
)
from rummy500.rules.model import cards as notation
from rummy500.rules.model.board import Board
from rummy500.rules.model.cards import BIT, FACES, Cards, mask_of, meaning_of
from rummy500.rules.model.game import Game
from rummy500.rules.model.melds import FULL_RUN, is_set
from rummy500.rules.model.moves import DISCARDS, DRAW, TAKES, Move
from rummy500.rules.model.rule_set import Rules, decks_for
from rummy500.rules.model.sampling import unseen_cards
from rummy500.rules.model.view import View
from rummy500.rules.play.scoring import table_points

CARD_AT = (*FACES, notation.JOKER)
INDEX = {card: index for index, card in enumerate(CARD_AT)}

_PHASES = {"draw": DRAWING, "play": PLAYING}
_ENDGAME = 150  # how near the target a side must be for the totals to matter


def switch_words(rules: Rules, players: int) -> dict[str, int]:
    """The rules as they are in force. Floating takes the place of a last discard."""
    in_force = {"last_discard": rules.must_keep, "two_decks": decks_for(rules, players) == 2}
    return {name: getattr(rules, name) for name in SWITCHES} | in_force | {"players": players}


def bag_of(labels: Iterable[str]) -> Bag:
    word = twins = 0
    for label in labels:
        if word & (bit := BIT[label[:2]]):
            twins |= bit
        else:
            word += bit or JOKER
    return word, twins


def cards_of(word: int, twins: int = 0) -> Cards:
    naturals = (face for face in FACES for cards in (word, twins) if cards & BIT[face])
    return (*naturals, *[notation.JOKER] * ((word & JOKERS) // JOKER))


def _meld_word(meld: Cards) -> int:
    if is_set(meld):
        return bag_of(meld)[0] + SET
    return mask_of(map(meaning_of, meld)) + LOW * meaning_of(meld[0]).startswith("A")


def _set_melds(s: State, board: Board) -> None:
    rules, jokers = board.rules, []
    for number, (cards, by) in enumerate(board.melds):
        s.melds[number] = word = _meld_word(cards)
        if word & LOW and (rules.joker_as_card or not cards[0].startswith(notation.JOKER)):
            s.low_ace_by[number] = by[0] + 1
        fits = rules.shapes.fits(cards)
        if word & SET:
            s.set_fits |= fits
        else:
            s.below |= fits & BIT[_next_to(meaning_of(cards[0]), -1)] * _may_pass(rules, cards[0])
            s.above |= fits & BIT[_next_to(meaning_of(cards[-1]), 1)] * _may_pass(rules, cards[-1])
        for label, seat in zip(cards, by, strict=True) if rules.joker_swap else ():
            if label.startswith(notation.JOKER):
                jokers.append((number, IN_A_SET if word & SET else INDEX[meaning_of(label)], seat))
    s.stand_ins[: len(jokers)] = [stand_in(*joker) for joker in sorted(jokers, key=lambda joker: joker[:2])]
    s.meld_count, s.melded = len(board.melds), sum(1 << seat for seat in board.melded)
    s.tabled, s.tabled_twins = bag_of(label for meld in board.melds for label in meld.cards)


def _next_to(face: str, step: int) -> str:
    suit, rank = divmod(INDEX[face], SUIT)
    return FACES[suit * SUIT + (rank + step) % SUIT]


def _may_pass(rules: Rules, label: str) -> bool:
    return rules.round_the_corner or not meaning_of(label).startswith("A")


def _set_last_move(s: State, view: View) -> None:
    """An imagined view is not scored, so the bonus goes by the move itself."""
    seat, move, _ = view.board.history[-1]
    if move.kind == "discard":
        s.thrower = 1 << seat
    if not view.hand_sizes[seat] and (s.thrower or not view.rules.floating):
        s.points[seat] += view.rules.out_bonus


def _set_memories(s: State, board: Board) -> None:
    """Goes back through the hand for what each seat threw, and what it last left in the pile."""
    pile = list(board.pile)
    thrown: dict[int, int] = {}
    passed: dict[int, int] = {}
    for seat, move, taken in reversed(board.history):
        if move.kind == "discard":
            card = BIT[pile.pop()]
            if seat not in thrown:
                s.latest[seat] = card
            thrown[seat] = thrown.get(seat, 0) | card
        elif move.kind in ("draw", "take"):
            if seat not in passed:
                passed[seat] = mask_of(pile)
            pile += taken
        elif move.kind == "rummy":
            pile.append(move.cards[0][:2])
    for seat in range(board.players):
        s.thrown[seat], s.passed[seat] = thrown.get(seat, 0), passed.get(seat, 0)


def _set_hands(s: State, view: View) -> None:
    """The other hands are filled up with any unseen cards: only how many they are is ever read."""
    shown = [view.hand if seat == view.seat else known for seat, known in enumerate(view.board.known)]
    unseen = iter(unseen_cards(view.board, shown))
    for seat, (cards, size) in enumerate(zip(shown, view.hand_sizes, strict=True)):
        s.hands[seat], s.hand_twins[seat] = bag_of((*cards, *islice(unseen, size - len(cards))))
        s.known[seat], s.known_twins[seat] = bag_of(view.board.known[seat])


def state_of(view: View) -> State:
    """What the seat sees, and nothing else. The stock has a size but no cards."""
    board, rules = view.board, view.rules
    s = State(**switch_words(rules, board.players))
    s.mover, s.phase = board.mover, _PHASES.get(board.phase, OVER)
    s.owed, s.kept = (1 << INDEX[card] if card else 0 for card in (board.owed, board.kept))
    s.idle_turns, s.playoff, s.stock_size = board.idle_turns, board.playoff, view.stock_size
    s.pile_size, (s.piled, s.piled_twins) = len(board.pile), bag_of(board.pile)
    s.pile[: len(board.pile)] = [INDEX[card] for card in board.pile]
    s.points[: board.players] = points = table_points(board)
    s.missing[: len(board.unopened)] = board.unopened
    # Only differences and the distance to the target matter, so absurd totals need not overflow.
    s.totals[: board.players] = totals = [max(-(10**9), min(total, 10**9)) for total in board.totals]
    side_points = [sum(points[seat % 2 :: 2]) if rules.partners else own for seat, own in enumerate(points)]
    s.endgame = (
        board.playoff or max(map(sum, zip(totals, side_points, strict=True))) >= rules.target - _ENDGAME
    )
    _set_melds(s, board)
    if board.history:
        _set_last_move(s, view)
    _set_memories(s, board)
    _set_hands(s, view)
    return s


def game_in(world: State, view: View) -> Game:
    """The view's game, with the hidden cards of one of its worlds."""
    hands = (
        view.hand if seat == view.seat else cards_of(world.hands[seat], world.hand_twins[seat])
        for seat in range(view.board.players)
    )
    return Game(
        view.board, tuple(hands), tuple(CARD_AT[index] for index in world.stock[: world.stock_size][::-1])
    )


def _in_order(run: int) -> list[str]:
    """A run's faces, from its first."""
    faces = cards_of(run & NATURALS)
    starts = [face for face in faces if not run & BIT[_next_to(face, -1)]]
    first = starts[0] if starts else faces[0 if run & LOW else 1]
    return [_next_to(first, step) for step in range(len(faces))]


def play_as_move(number: int, added: int, before: int, result: int) -> Move:
    """The move that puts the cards `added` on meld `number`, or starts a meld if that is 0."""
    kind: Literal["meld", "layoff"] = "layoff" if number else "meld"
    if result & SET:
        rank = cards_of(result)[0][0]
        labels = [card if card != notation.JOKER else f"{card}={rank}" for card in cards_of(added)]
        return Move(kind, tuple(labels), number)
    labels = [
        face if BIT[face] & added else f"JK={face}" for face in _in_order(result) if not BIT[face] & before
    ]
    is_full = (result & NATURALS).bit_count() == FULL_RUN
    return Move(kind, tuple(labels), number, "low" if is_full and result & ~before & LOW else "")


def row_as_move(s: State, kind: int, number: int, cards: int, result: int) -> Move:
    """One of the moves that the kernel lists for the state."""
    if kind in (layout.DRAW, layout.TAKE):
        return TAKES[number] if number else DRAW
    if kind in (layout.DISCARD, layout.SWAP):
        card = CARD_AT[cards.bit_length() - 1]
        return DISCARDS[card] if kind == layout.DISCARD else Move("swap", (card,), number + 1)
    move = play_as_move(number + 1 if number < s.meld_count else 0, cards, s.melds[number], result)
    return move._replace(kind="rummy") if kind == layout.CALL else move


def _layoffs(number: int, added: int, before: int, result: int) -> Iterator[Move]:
    """One card at a time, outwards from the meld."""
    if result & SET:
        yield from (play_as_move(number, 1 << INDEX[card], before, result) for card in cards_of(added))
        return
    old, new = _in_order(before), _in_order(result)
    room = len(new) - len(old)
    downward = [_next_to(old[0], -step) for step in range(1, room + 1)]
    upward = [_next_to(old[-1], step) for step in range(1, room + 1)]
    # An ace stays low, or rises, by the order in which a run is filled.
    below = min(room, new.index(old[0]))
    if (before ^ result) & LOW:
        faces = downward[:below] + upward[: room - below]
    else:
        faces = upward[: room - below] + downward[:below]
    for face in faces:
        end = "low" if face == faces[-1] == new[0] and len(new) == FULL_RUN and result & LOW else ""
        yield Move("layoff", (face if BIT[face] & added else f"JK={face}",), number, end)


def moves_between(start: State, option: State) -> list[Move]:
    """The moves that lead to one of the mover's options: swaps, new melds whole, lay-offs, the discard."""
    if start.phase == DRAWING:
        count = start.pile_size - option.pile_size
        return [TAKES[count] if count else DRAW]
    before, after, added = start.melds, option.melds, option.added
    old = start.meld_count
    moves = [Move("swap", (CARD_AT[word >> 3 & 63],), word >> 9) for word in option.swapped if word]
    moves += [play_as_move(0, added[index], 0, after[index]) for index in range(old, option.meld_count)]
    for index in range(old):
        if added[index]:
            moves += _layoffs(index + 1, added[index], before[index], after[index])
    if option.pile_size > start.pile_size:
        moves.append(DISCARDS[CARD_AT[option.pile[start.pile_size]]])
    return moves
