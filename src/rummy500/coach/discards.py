"""Facts that speak for a discard, against one, or for leaving a play unmade."""

from collections.abc import Iterator
from dataclasses import replace

from rummy500.bots.counting import Count
from rummy500.bots.player import is_last_turn, opponents
from rummy500.coach.wording import Reason, rank_in_plural, sentence, signs, the
from rummy500.rules.board import Board
from rummy500.rules.cards import JOKER, SUITS, Cards, face_of, without_one
from rummy500.rules.debts import can_finish
from rummy500.rules.listing import legal_layoffs
from rummy500.rules.melds import SHORTEST
from rummy500.rules.new_melds import new_melds
from rummy500.rules.rule_set import side_of
from rummy500.rules.scoring import card_points, table_points
from rummy500.rules.view import View
from rummy500.rules.words import counted

FEW_CARDS = 2  # a hand so small may go out next turn
_HIGH_CARD = 10
_NEAR_THE_TARGET = 60


def _within_reach(view: View) -> Cards:
    """Every card that another seat holds, or could draw or take."""
    picked_up = [card for seat, cards in enumerate(view.board.known) if seat != view.seat for card in cards]
    unseen = [card for card, copies in Count(view).unseen.items() for _ in range(copies)]
    return (*unseen, *picked_up, *view.board.pile)


def _could_play(board: Board, seat: int, cards: Cards, card: str) -> bool:
    """Whether a seat with these cards could take the card and play it. It keeps any others it holds."""
    rules = replace(board.rules, last_discard=False)
    return can_finish(board._replace(rules=rules, mover=seat, phase="play", owed=card), (*cards, card))


def _melds_with(view: View, card: str, cards: Cards) -> Iterator[Cards]:
    for pair in view.rules.shapes.pairs[card]:
        if pair[0] in cards and pair[1] in cards:
            yield view.rules.shapes.placings((), (card, *pair))[0].result


def _outs(view: View, hand: Cards) -> int:
    """How many different cards that may be in the stock would make a meld with two of the hand."""
    unseen = Count(view).unseen
    return sum(any(_melds_with(view, card, hand)) for card, copies in unseen.items() if copies)


def _is_safe(view: View, reach: Cards, card: str) -> bool:
    if view.rules.joker_swap and view.rules.jokers:
        return False
    freely = replace(view.rules, meld_before_layoff=False, take_for_new_meld=False)
    return JOKER not in reach and not _could_play(
        view.board._replace(rules=freely, unopened=()), view.seat, reach, card
    )


def discard_reasons(view: View, card: str) -> Iterator[Reason]:
    board, rest, name = view.board, without_one(view.hand, card), sentence(the(card))
    points, reach, rivals = card_points(view.rules, card), _within_reach(view), opponents(view)
    dearest = all(card_points(view.rules, other) <= points for other in rest)
    if not rest:
        yield Reason("last_card", "It is your last card, so you go out.")
    if is_last_turn(view) and dearest:
        yield Reason("last_discard", f"The hand ends now, and no card costs you more than {the(card)}.")
    if card != JOKER:
        if view.stock_size >= board.players and not board.missing:
            for meld in _melds_with(view, card, (*rest, *board.pile)):
                if set(meld) - {card} - set(board.pile):
                    yield Reason(
                        "bait", f"{name} is bait: if the pile is left alone, it gives you {signs(meld)}."
                    )
        if _is_safe(view, reach, card):
            yield Reason(
                "safe",
                f"{name} is safe: every meld it could join needs a card that is yours or on the table.",
            )
        if points >= _HIGH_CARD and (fewest := min(view.hand_sizes[seat] for seat in rivals)) <= FEW_CARDS:
            warning = f"an opponent holds only {counted(fewest, 'card')}"
            yield Reason("shed", f"{name} would cost you {points} points, and {warning}.")
        if points >= _HIGH_CARD and 0 < view.stock_size <= 2 * board.players:
            warning = f"the stock is down to {counted(view.stock_size, 'card')}"
            yield Reason("shed_for_stock", f"{name} would cost you {points} points, and {warning}.")
        yield from _harmless(view, card, reach)
        if not any(other in rest for pair in view.rules.shapes.pairs[card] for other in pair):
            yield Reason("loner", f"{name} goes with no other card in your hand.")
        if view.stock_size and (outs := _outs(view, rest)) and outs >= _outs(view, view.hand):
            hopes = counted(outs, "unseen card")
            yield Reason("keeps_outs", f"{name} can go: {hopes} would still make you a meld.")
        if rest and all(card_points(view.rules, other) >= points for other in rest):
            yield Reason("cheap", f"{name} gives little away: none of your cards is worth less.")
    yield Reason("spare", f"{name} looks like the card you can best do without.")


def _harmless(view: View, card: str, reach: Cards) -> Iterator[Reason]:
    """Why a card is less use to the others than most."""
    board, plural = view.board, rank_in_plural(card)
    if any(_could_play(board, seat, (*board.known[seat], *board.pile), card) for seat in opponents(view)):
        return
    twins = [card[0] + suit for suit in SUITS if suit != card[1]]
    if JOKER not in reach and sum(twin in reach for twin in twins) < 2:
        yield Reason("no_set", f"Nobody else can make a set with {the(card)}: too few {plural} are left.")
    following = (view.seat + 1) % board.players
    for seat, move, _ in board.history:
        if seat == following and move.kind == "discard" and move.cards[0] in twins:
            yield Reason("unwanted", f"The next player threw {the(move.cards[0])}, so may not want {plural}.")


def warnings(view: View, card: str) -> Iterator[Reason]:
    """What is plainly wrong with a discard."""
    board, name = view.board, sentence(the(card))
    if is_last_turn(view) or len(view.hand) == 1:
        return
    if card == JOKER:
        yield Reason("gives_joker", "A joker helps whoever takes it.")
        return
    for seat in opponents(view):
        if board.missing_for(seat):
            continue
        for meld in _melds_with(view, card, (*board.known[seat], *board.pile)):
            yield Reason("gives_meld", f"{name} offers an opponent {signs(meld)}.")
        if _could_play(board, seat, (), card):
            yield Reason("gives_layoff", f"{name} fits a meld on the table, so an opponent can score it.")
    if view.stock_size and (lost := _outs(view, view.hand) - _outs(view, without_one(view.hand, card))):
        yield Reason("breaks_pair", f"Throwing {the(card)} gives up {counted(lost, 'way')} to draw a meld.")


def reasons_to_hold_back(view: View, card: str) -> Iterator[Reason]:
    """Why natural cards that could be played stay in the hand as this one is discarded."""
    board, rules = view.board, view.rules
    rest = tuple(other for other in without_one(view.hand, card) if other != JOKER)
    melds = new_melds(rest, rules.shapes, SHORTEST)
    layoffs = [move.cards for move in legal_layoffs(board, view.hand) if face_of(move.cards[0]) in rest]
    if is_last_turn(view) or board.missing or not (melds or layoffs):
        return
    standings = _standings(view)
    own = standings.pop(side_of(rules, view.seat))
    if own < (best := max(standings.values())) and best >= rules.target - _NEAR_THE_TARGET:
        behind = counted(best - own, "point")
        yield Reason(
            "stays_in", f"Do not hurry to go out: the game may end with this hand, and you trail by {behind}."
        )
    if melds:
        yield Reason("holds_meld", f"Keep {signs(melds[0])} for now, so that nobody can lay off on it.")
    else:
        yield Reason("holds_layoff", f"Keep {the(layoffs[0][0])} for now, though it fits the table.")


def _standings(view: View) -> dict[int, int]:
    """Each side's total with what it has on the table."""
    standings: dict[int, int] = {}
    for seat, points in enumerate(table_points(view.board)):
        side = side_of(view.rules, seat)
        standings[side] = standings.get(side, view.board.totals[seat]) + points
    return standings
