"""No dead ends: whether an owed card can still be played, found without listing every meld.

Any meld that holds the owed card has three cards in it that do too, so only triples and chains of
lay-offs need trying.
"""

from rummy500.rules.model.board import Board, replaced
from rummy500.rules.model.cards import BIT, JOKER, Cards, face_of, mask_of, without
from rummy500.rules.model.melds import NO_MELD, SHORTEST, grown
from rummy500.rules.model.moves import Move
from rummy500.rules.model.rule_set import Rules
from rummy500.rules.play.new_melds import makes_a_triple, new_melds
from rummy500.rules.play.opening import plays_to_open, unopened_after


def can_finish(board: Board, hand: Cards) -> bool:
    """Whether the turn can be completed from here."""
    if board.unopened and board.must_open:
        return plays_to_open(board, hand) is not None
    if board.owed is None:
        return bool(hand) or not board.rules.must_keep
    return board.owed in hand and can_pay(board, hand, mask_of(hand), board.owed)


def can_finish_after(board: Board, hand: Cards, move: Move, result: Cards) -> bool:
    """Whether it can after a meld or lay-off of held cards, which makes the meld `result`."""
    if board.unopened and board.missing:
        rest, after = without(hand, move.cards), _sketched(board, move, result)
        if after.missing:
            return plays_to_open(after, rest) is not None
    rules, owed = board.rules, board.owed
    if owed is None or pays(board, move):
        return len(hand) > len(move.cards) or not rules.must_keep
    if (
        BIT[owed] & board.fits
        and not rules.take_for_new_meld
        and not (move.number and BIT[owed] & board.layoffs[move.number - 1][0])
    ):
        return len(hand) - len(move.cards) > rules.must_keep  # a play elsewhere spoils no lay-off
    rest = without(hand, move.cards)
    if owed not in rest:
        return False
    mask = mask_of(rest)
    if _starts_a_meld(rules, rest, mask, owed):
        return True
    bit, _, adjacent, _, _ = rules.shapes.neighbours[owed]
    if not (rules.jokers or mask & adjacent or bit & board.fits):  # only this play can have made it fit
        return bool(bit & rules.shapes.fits(result)) and _reaches_a_meld(rules, [result], rest, mask, owed)
    melds = [result]
    for number, meld in enumerate(board.melds, 1):
        if number != move.number:
            melds.append(meld.cards)
    return _reaches_a_meld(rules, melds, rest, mask, owed)


def _sketched(board: Board, move: Move, result: Cards) -> Board:
    """As much of the board after a play as `plays_to_open` reads. The whole would cost several times more."""
    seat, number = board.mover, move.number
    meld = grown(board.melds[number - 1] if number else NO_MELD, result, seat)
    return board._replace(
        melds=replaced(board.melds, number - 1, meld) if number else (*board.melds, meld),
        melded=board.melded if number else board.melded | {seat},
        owed=None if pays(board, move) else board.owed,
        unopened=unopened_after(board, number, meld),
    )


def pays(board: Board, move: Move) -> bool:
    """Whether a meld or lay-off puts the owed card down as the rules ask."""
    if move.number and board.rules.take_for_new_meld:
        return False
    return board.owed in (map(face_of, move.cards) if board.owed == JOKER else move.cards)


def can_pay(board: Board, hand: Cards, mask: int, owed: str) -> bool:
    """Whether some plays put the owed card down. It is in the hand, whose mask is given."""
    rules = board.rules
    if _starts_a_meld(rules, hand, mask, owed):
        return True
    if rules.take_for_new_meld:
        return False
    if board.may_lay_off and BIT[owed] & board.fits:
        return len(hand) > rules.must_keep
    melds = [meld.cards for meld in board.melds]
    if not _reaches_a_meld(rules, melds, hand, mask, owed):
        return False
    if board.may_lay_off:
        return True
    rests = (without(hand, triple) for triple in new_melds(hand, rules.shapes, SHORTEST))
    return any(_reaches_a_meld(rules, melds, rest, mask_of(rest), owed) for rest in rests)


def _starts_a_meld(rules: Rules, hand: Cards, mask: int, owed: str) -> bool:
    if len(hand) - rules.must_keep < SHORTEST:
        return False
    if owed == JOKER:
        return _joker_starts_a_meld(rules, hand, mask)
    return makes_a_triple(owed, mask, rules.jokers and hand.count(JOKER), rules.shapes)


def _joker_starts_a_meld(rules: Rules, hand: Cards, mask: int) -> bool:
    return any(_starts_a_meld(rules, hand, mask, card) for card in hand if card != JOKER)


def _reaches_a_meld(rules: Rules, melds: list[Cards], hand: Cards, mask: int, owed: str) -> bool:
    if rules.take_for_new_meld:
        return False
    jokers, spendable = rules.jokers and hand.count(JOKER), len(hand) - rules.must_keep
    for meld in melds:
        for gap in rules.shapes.gaps(meld).get(owed, ()):
            if (gap & ~mask).bit_count() <= jokers and gap.bit_count() < spendable:
                return True
    return False
