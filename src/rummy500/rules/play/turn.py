"""The one validator: what any move but a draw does, or why it is refused.

It sees the board and the mover's hand alone, so a game, a view and a preview all share it.
"""

from dataclasses import replace

from rummy500.rules.model.board import DISCARD_STEPS, Board, Step, plain_step, replaced
from rummy500.rules.model.cards import JOKER, Cards, without, without_one
from rummy500.rules.model.errors import MoveError, illegal
from rummy500.rules.model.melds import FULL_RUN, NO_MELD, grown
from rummy500.rules.model.moves import TAKES, Move, play_of
from rummy500.rules.play.calls import after_call
from rummy500.rules.play.debts import can_finish, pays
from rummy500.rules.play.meld_refusals import checked_placings
from rummy500.rules.play.opening import unopened_after
from rummy500.rules.play.swaps import after_swap
from rummy500.text import counting
from rummy500.text.card_words import about_card, name_of, the_name
from rummy500.text.sentences import either, say

Outcome = tuple[Board, Cards]


def check_phase(board: Board, move: Move) -> None:
    if board.ending:
        raise illegal(say("The game is over.") if board.winners else say("The hand is over."))
    if move.kind in ("draw", "take"):
        if board.phase != "draw":
            raise illegal(say("You have already drawn this turn. Play any cards you like, then discard."))
    elif board.phase != "play":
        raise illegal(say("First draw from the stock or take from the pile."))


def apply(board: Board, hand: Cards, move: Move) -> Outcome:
    """The board and the mover's hand after any move but a draw. The caller ends the hand if need be."""
    if move.kind == "discard":
        return after_discard(board, hand, move)
    outcomes = meanings(board, hand, move)
    return outcomes[0] if len(outcomes) == 1 else _settled(outcomes)


def after_listed(board: Board, hand: Cards, move: Move) -> Outcome:
    """As `apply`, for a move that `legal_moves` gave for this very position. Simulations play only such."""
    kind, cards, number, _ = move
    if kind == "take":
        return after_take(board, hand, number)
    ways = board.rules.shapes.placings(board.melds[number - 1].cards, cards) if number else ()
    if kind == "swap" or len(ways) > 1 or len(cards) == len(hand):
        return apply(board, hand, move)
    left = [*hand]
    for label in cards:
        left.remove(label if len(label) == 2 else JOKER)
    return put_down(board, move, ways[0].result if number else cards), (*left,)


def apply_call(board: Board, seat: int, move: Move) -> Board:
    """The board after a call by any seat, in turn or out of it. No hand changes."""
    return _settled([(after, ()) for after in after_call(board, seat, move)])[0]


def _settled(outcomes: list[Outcome]) -> Outcome:
    # An ace that could stand at either end goes high.
    outcomes = [outcome for outcome in outcomes if not outcome[0].history[-1].move.end] or outcomes
    if len(outcomes) > 1:
        choices = either(f"'{after.history[-1].move}'" for after, _ in outcomes)
        raise MoveError("ambiguous", say("That could mean {choices}. Say which.", choices=choices))
    return outcomes[0]


def meanings(board: Board, hand: Cards, move: Move) -> list[Outcome]:
    """Each legal thing that the mover's move, no draw or discard, could mean. Raises if there is none."""
    kind = move.kind
    if kind == "rummy":
        return [(after, hand) for after in after_call(board, board.mover, move)]
    if board.phase != ("draw" if kind == "take" else "play"):
        check_phase(board, move)
    if kind == "swap":
        return [after_swap(board, hand, move)]
    return _takes(board, hand, move) if kind == "take" else _plays(board, hand, move)


def _takes(board: Board, hand: Cards, move: Move) -> list[Outcome]:
    pile = board.pile
    if not pile:
        raise illegal(say("The pile is empty. Draw from the stock."))
    if move.cards:
        counts = [count for count in range(1, len(pile) + 1) if pile[-count] == move.cards[0]]
        if not counts:
            raise illegal(say("There is no {card} in the pile.", card=name_of(move.cards[0])))
    elif 1 <= move.number <= len(pile):
        counts = [move.number]
    else:
        raise illegal(
            say("You can take from 1 to {most}: that is how many cards the pile has.", most=len(pile))
        )
    outcomes = []
    for count in counts:
        after, held = after_take(board, hand, count)
        if can_finish(after, held):
            outcomes.append((after, held))
    if not outcomes:
        raise illegal(why_not_take(board, hand, count))
    return outcomes


def after_take(board: Board, hand: Cards, count: int) -> Outcome:
    """Takes cards, without asking whether that leads to a dead end."""
    seat, taken, free = board.mover, board.pile[-count:], count == 1 and board.rules.keep_top_card
    step, known = (
        tuple.__new__(Step, (seat, TAKES[count], taken)),
        replaced(board.known, seat, board.known[seat] + taken),
    )
    owed, kept = (None, taken[0]) if free else (taken[0], None)
    return board.after(
        step, "play", known, board.pile[:-count], board.idle_turns + 1, owed, kept
    ), hand + taken


def why_not_take(board: Board, hand: Cards, count: int) -> str:
    """For a take that is not legal."""
    rules, card = board.rules, board.pile[-count]
    if board.missing or rules.must_keep:
        board, hand = after_take(board, hand, count)
    if board.missing and can_finish(board := board._replace(unopened=()), hand):
        return say(
            "To take {the_card} you must open with {points} this turn, and you could not.",
            the_card=the_name(card),
            points=counting.points(rules.opening),
        )
    if rules.must_keep and can_finish(board._replace(rules=replace(rules, last_discard=False)), hand):
        return about_card(
            say("Playing {the_card} would leave you no card to discard, and you need one to go out."), card
        )
    if rules.take_for_new_meld:
        return about_card(
            say("To take {the_card} you must put it in a new meld this turn, and it makes none."), card
        )
    if not board.may_lay_off and board.melds:
        return about_card(
            say("{The_card} makes no meld for you, and you cannot lay off before you have melded."), card
        )
    return about_card(say("To take {the_card} you must play it this turn, and it fits no meld."), card)


def _plays(board: Board, hand: Cards, move: Move) -> list[Outcome]:
    rest = _spend(hand, move.cards)
    outcomes = []
    for way in checked_placings(_target(board, move), move, board.rules.shapes):
        after = put_down(board, play_of(move.number, way), way.result)
        if can_finish(after, rest):
            outcomes.append((after if rest or not board.rules.floating else _floating(after), rest))
    if not outcomes:
        raise illegal(_why_dead_end(after, rest))
    return outcomes


def _floating(board: Board) -> Board:
    """A play that empties the hand ends the turn."""
    return board._replace(phase="draw", mover=(board.mover + 1) % board.players, kept=None)


def _target(board: Board, move: Move) -> Cards:
    if move.kind == "meld":
        return ()
    meld = board.meld(move.number)
    if not board.may_lay_off:
        raise illegal(say("You cannot lay off until you have put down a meld of your own this hand."))
    return meld.cards


def _spend(hand: Cards, labels: Cards) -> Cards:
    if len(labels) > FULL_RUN:
        raise illegal(say("No meld holds more than thirteen cards."))
    left = list(hand)
    for label in labels:
        if (face := label[:2]) not in left:
            raise illegal(
                about_card(say("You name {the_card} more often than you hold it."), face)
                if face in hand
                else say("You hold no {card}.", card=name_of(face))
            )
        left.remove(face)
    return tuple(left)


def put_down(board: Board, move: Move, result: Cards) -> Board:
    """Puts cards down, without asking whether that leads to a dead end."""
    seat, known, number = board.mover, board.known, move.number
    meld = grown(board.melds[number - 1] if number else NO_MELD, result, seat)
    if known[seat]:
        known = replaced(known, seat, without(known[seat], move.cards))
    owed = None if board.owed and pays(board, move) else board.owed
    if board.unopened:
        board = board._replace(unopened=unopened_after(board, number, meld))
    return board.after(plain_step(seat, move), "play", known, board.pile, 0, owed, board.kept, meld)


def _why_dead_end(board: Board, hand: Cards) -> str:
    if board.missing and can_finish(board._replace(unopened=()), hand):
        return say(
            "You must open with {points} in one turn, and after that play you could not.",
            points=counting.points(board.rules.opening),
        )
    if board.owed is None and board.missing:
        return say(
            "That is short of the {number} points that you must open with.", number=board.rules.opening
        )
    if board.owed is None:
        return say("You must keep one card: by these rules you go out with a discard.")
    if board.owed not in hand:
        return about_card(say("{The_card} must go into a new meld, not be laid off."), board.owed)
    return about_card(
        say("That would leave you no way to play {the_card} you took, and finish your turn."), board.owed
    )


def discardable(board: Board, hand: Cards) -> Cards:
    """The faces that may be discarded now, each once."""
    if board.owed or board.must_open:
        return ()
    faces = hand if len(set(hand)) == len(hand) else tuple(dict.fromkeys(hand))
    if board.kept and board.kept in faces and len(faces) > 1:
        return without_one(faces, board.kept)
    return faces


def after_discard(board: Board, hand: Cards, move: Move) -> Outcome:
    if board.phase != "play":
        check_phase(board, move)
    seat, known, (card,) = board.mover, board.known, move.cards
    if card not in (discardable(board, hand) if board.owed or board.kept or board.unopened else hand):
        _spend(hand, move.cards)
        if board.owed:
            raise illegal(about_card(say("Play {the_card} you took before you discard."), board.owed))
        if board.must_open:
            raise illegal(
                say(
                    "Your opening still lacks {points}. Complete it before you discard.",
                    points=counting.points(board.missing),
                )
            )
        raise illegal(about_card(say("You have just taken {the_card}, so it cannot go straight back."), card))
    if card in known[seat]:
        known = replaced(known, seat, without_one(known[seat], card))
    step, pile = DISCARD_STEPS[seat][card], board.pile + move.cards
    (left := [*hand]).remove(card)
    return board.after(step, "draw", known, pile, board.idle_turns), (*left,)
