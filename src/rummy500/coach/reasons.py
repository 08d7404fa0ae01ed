"""Facts of a position that speak for a move, the most telling first."""

from collections.abc import Iterator

from rummy500.bots.patterns import MATES
from rummy500.bots.player import is_last_turn, opponents
from rummy500.coach.discards import FEW_CARDS, discard_reasons, reasons_to_hold_back
from rummy500.coach.wording import Reason, sentence, signs, the
from rummy500.rules.cards import BIT, JOKER, face_of
from rummy500.rules.debts import can_finish
from rummy500.rules.listing import legal_layoffs, legal_takes
from rummy500.rules.moves import Move
from rummy500.rules.options import Play, way_to_pay
from rummy500.rules.scoring import held_points, table_points
from rummy500.rules.view import View, imagine
from rummy500.rules.words import counted

_EARLY_ROUNDS = 4  # left in the stock


def reason_for(view: View, move: Move) -> str:
    """The best reason for a move. A discard that leaves a play unmade gets a word on that first."""
    aside = next(reasons_to_hold_back(view, move.cards[0]), None) if move.kind == "discard" else None
    return " ".join(reason.text for reason in (aside, next(reasons(view, move))) if reason)


def reasons(view: View, move: Move) -> Iterator[Reason]:
    if move.kind == "draw":
        return _draw_reasons(view)
    if move.kind == "swap":
        return iter([Reason("swaps", f"{sentence(the(move.cards[0]))} wins you a joker.")])
    if move.kind == "take":
        return _take_reasons(view, move)
    return discard_reasons(view, move.cards[0]) if move.kind == "discard" else _play_reasons(view, move)


def _way_to_play(view: View, take: Move) -> list[Play]:
    """How the deepest card of a take could go down this turn. Empty if it is a free card that could not."""
    after = imagine(view, take)
    board = after.board._replace(owed=view.board.pile[-take.number])
    return way_to_pay(board, after.hand) if can_finish(board, after.hand) else []


def _draw_reasons(view: View) -> Iterator[Reason]:
    pile = view.board.pile
    useful = [take for take in legal_takes(view.board, view.hand) if _way_to_play(view, take)]
    if not view.stock_size:
        held = counted(held_points(view.rules, view.hand), "point")
        yield Reason("draw_to_end", f"The stock is empty, so drawing ends the hand while you hold {held}.")
    elif not useful:
        yield Reason("nothing_to_take", "Nothing in the pile can be taken and played now.")
    else:
        counts = [take.number for take in useful]
        if view.stock_size >= _EARLY_ROUNDS * view.board.players and min(view.hand_sizes) > FEW_CARDS:
            card = the(pile[-max(counts)])
            yield Reason(
                "take_can_wait", f"You could take {card}, but if you wait, more cards may come with it."
            )
        could = f"You could take {the(pile[-min(counts)])}, but"
        if min(counts) > 1:
            yield Reason(
                "take_is_heavy", f"{could} {counted(min(counts) - 1, 'other card')} would come with it."
            )
        yield Reason("take_is_poor", f"{could} a new card looks worth more.")


def _take_reasons(view: View, take: Move) -> Iterator[Reason]:
    card, plays = view.board.pile[-take.number], _way_to_play(view, take)
    extra = f", and you get {counted(take.number - 1, 'more card')} with it" if take.number > 1 else ""
    if card == JOKER:
        yield Reason("take_joker", f"A joker stands for any card{extra}.")
    elif plays and plays[-1].move.kind == "meld":
        yield Reason("take_to_meld", sentence(f"{the(card)} makes {signs(plays[-1].result.cards)}{extra}."))
    elif plays:
        result = signs(plays[-1].result.cards)
        yield Reason("take_to_lay_off", sentence(f"{the(card)} can be laid off to make {result}{extra}."))
    elif mates := [other for other in view.hand if BIT[other] & MATES[card]]:
        yield Reason("free_mate", f"The top card is free, and {the(card)} goes with your {signs(mates[:1])}.")
    else:
        yield Reason("free_card", f"The top card is free: you need not play {the(card)} this turn.")


def _play_reasons(view: View, play: Move) -> Iterator[Reason]:
    after, owed = imagine(view, play), view.board.owed
    gain = table_points(after.board)[view.seat] - table_points(view.board)[view.seat]
    scores = f"This scores {counted(gain, 'point')}"
    if not after.hand and not view.rules.floating:
        yield Reason("goes_out", f"{scores} and puts you out.")
    if len(after.hand) == 1 and after.phase == "play" and not (after.board.owed or after.board.must_open):
        yield Reason("nearly_out", f"{scores} and leaves one card to go out with.")
    if owed and not after.board.owed:
        yield Reason("pays", f"{scores} and plays {the(owed)} that you took.")
    before = {face_of(move.cards[0]) for move in legal_layoffs(view.board, view.hand)}
    for move in legal_layoffs(after.board, after.hand):
        if (card := face_of(move.cards[0])) not in before:
            yield Reason("opens", f"{scores} and lets you lay off {the(card)}.")
    if is_last_turn(view):
        yield Reason("last_chance", f"{scores}, and the hand ends with this turn.")
    if (fewest := min(view.hand_sizes[seat] for seat in opponents(view))) <= FEW_CARDS:
        yield Reason("in_time", f"{scores} in good time: an opponent holds only {counted(fewest, 'card')}.")
    yield Reason("scores", f"{scores}. Cards left in your hand count against you.")
