"""A hand as its events tell it: how to write each event, and how to replay one."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from rummy500.rules.model.board import Step, dealer_of
from rummy500.rules.model.cards import Cards
from rummy500.rules.model.fingerprints import fingerprint, new_salt
from rummy500.rules.model.game import Game, board_of, deal, hands_of
from rummy500.rules.model.moves import Move
from rummy500.rules.model.rule_set import Rules
from rummy500.rules.model.shuffling import fresh_deck, shuffled_deck
from rummy500.rules.play.scoring import hand_scores
from rummy500.table.limits import UNDOS_A_TURN
from rummy500.table.modes import daily, lesson
from rummy500.table.modes.kinds import MODES
from rummy500.table.moment import Moment
from rummy500.table.state import Event, Json, Table
from rummy500.text.sentences import Sentence, say

# About how long a page takes to show these, which no clock counts against the next player.
_DEAL_SECONDS = 2
_COMPUTER_MOVE_SECONDS = 1


class Wait(NamedTuple):
    """A turn, or the scores after the hand."""

    number: int  # of the event that began it
    since: float


class Discard(NamedTuple):
    number: int  # of its event
    seat: int
    at: float


class Called(NamedTuple):
    discard: int  # the number of the discard's event
    number: int
    seat: int


class Hand(NamedTuple):
    """The current hand after event `number`. It holds hidden cards, so it never leaves the host."""

    number: int
    game: Game
    deck: Cards
    salt: str
    fingerprint: str
    earlier: tuple[Game, ...] = ()  # what each undo would go back to, the next one last
    undos: int = 0  # in this turn
    discard: Discard | None = None  # while it can be called. Undoing a take does not bring that back
    called: Called | None = None  # the hand's last call
    begun: Game | None = None  # where a practice table took the hand up
    wait: Wait = Wait(0, 0.0)
    shown: float = 0.0  # by when a page has shown the last move


class Entry(NamedTuple):
    """An event that is yet to be committed, and the hand once it is."""

    event: Event
    hand: Hand


def replay(rules: Rules, events: Iterable[Event], hand: Hand | None = None) -> Hand | None:
    for event in events:
        hand = after_event(rules, hand, event)
    return hand


def after_event(rules: Rules, hand: Hand | None, event: Event) -> Hand:
    if event.kind == "deal":
        return _just_dealt(rules, event.number, event.data, event.at)
    assert hand is not None, "a hand's log starts with its deal"
    if event.kind == "move":
        return _played(hand, event.data["move"], event.seat, event.at, event.request)
    return _undone(hand) if event.kind == "undo" else hand._replace(number=event.number)


def deal_entry(table: Table, last: Hand | None, moment: Moment, deck: Cards = (), salt: str = "") -> Entry:
    """A deck and its salt are given only to take up a recorded game."""
    board = board_of(last.game) if last else None
    hand_number = board.hand_number + 1 if board else 1
    data = {
        "hand": hand_number,
        "totals": list(board.totals if board else table.totals),
        "playoff": bool(board and board.playoff),
        "deck": " ".join(deck or _deck_for(table, hand_number, moment)),
    }
    return _dealt(table, last.number + 1 if last else 1, data, salt, moment)


def resumed_entry(table: Table, game: Game, deck: Cards, salt: str, moment: Moment) -> Entry:
    """A recorded deal with its moves as far as `game`. They are one event, so no undo reaches them."""
    board = board_of(game)
    data = {
        "hand": board.hand_number,
        "totals": list(table.totals),
        "playoff": board.playoff,
        "deck": " ".join(deck),
        "moves": [[step.seat, str(step.move)] for step in board.history],
    }
    return _dealt(table, 1, data, salt, moment)


def move_entry(
    table: Table,
    hand: Hand,
    move: Move | str,
    moment: Moment,
    request: str | None = None,
    seat: int | None = None,
) -> Entry:
    """Raises `MoveError` if the rules refuse the move. Only a call needs its seat."""
    hand = _played(hand, move, seat, moment.now, request)
    board = board_of(hand.game)
    step, outcome = board.history[-1], None
    if board.ending:
        outcome = {
            "hand": board.hand_number,
            "ending": board.ending,
            "scores": hand_scores(board, hands_of(hand.game)),
            "totals": list(board.totals),
        }
    return _entry(table, hand, moment, "move", step.seat, {"move": str(step.move)}, request, outcome)


def undo_entry(table: Table, hand: Hand, seat: int, moment: Moment, request: str) -> Entry:
    return _entry(table, _undone(hand), moment, "undo", seat, {}, request)


def resign_entry(table: Table, hand: Hand, seat: int, moment: Moment, request: str) -> Entry:
    return _entry(table, hand._replace(number=hand.number + 1), moment, "resign", seat, {}, request)


def why_no_undo(table: Table, hand: Hand) -> Sentence | None:
    if MODES[table.mode].guided:
        return lesson.next_step(board_of(hand.game)).text
    if not hand.earlier:
        return say("There is nothing to take back. A draw from the stock and a discard are final.")
    return say("That is enough undoing for one turn.") if hand.undos >= UNDOS_A_TURN else None


def as_dealt(rules: Rules, number: int, data: Json) -> Hand:
    deck, salt = tuple(data["deck"].split()), data["salt"]
    game = deal(rules, deck, tuple(data["totals"]), data["hand"], data["playoff"])
    for seat, move in data.get("moves", ()):
        game = game.play(move, seat)
    return Hand(number, game, deck, salt, fingerprint(deck, salt), begun=game if "moves" in data else None)


def _dealt(table: Table, number: int, data: Json, salt: str, moment: Moment) -> Entry:
    dealer = dealer_of(data["hand"], len(table.seats))
    data = data | {"dealer": dealer, "salt": salt or new_salt(moment.chance)}
    return _entry(table, _just_dealt(table.rules, number, data, moment.now), moment, "deal", dealer, data)


def _just_dealt(rules: Rules, number: int, data: Json, at: float) -> Hand:
    shown = at + _DEAL_SECONDS
    return as_dealt(rules, number, data)._replace(wait=Wait(number, shown), shown=shown)


def _deck_for(table: Table, hand_number: int, moment: Moment) -> Iterable[str]:
    if MODES[table.mode].guided:
        return lesson.DECK
    if table.date:
        return daily.deck(table.date, hand_number)
    if moment.seed is not None:
        return shuffled_deck(table.rules, len(table.seats), moment.seed, hand_number)
    deck = fresh_deck(table.rules, len(table.seats))
    return moment.chance.sample(deck, len(deck))


def _entry(
    table: Table,
    hand: Hand,
    moment: Moment,
    kind: Any,
    seat: int,
    data: Json,
    request: str | None = None,
    outcome: Json | None = None,
) -> Entry:
    return Entry(
        Event(table.id, hand.number, kind, seat, data, outcome, hand.game.turn, request, moment.now), hand
    )


def _played(hand: Hand, move: Move | str, seat: int | None, at: float, request: str | None) -> Hand:
    if hand.game.rules.rummy_call:
        game = hand.game.play(move, seat)
        hand = _with_calls(hand, board_of(game).history[-1], at)
    else:
        game = hand.game.play(move)
    number, step = hand.number + 1, board_of(game).history[-1]
    shown = at if request else max(at, hand.shown) + _COMPUTER_MOVE_SECONDS
    # A stock draw, a discard and the end of a hand are final.
    if game.phase == "play" and step.move.kind != "draw":
        return hand._replace(number=number, game=game, earlier=(*hand.earlier, hand.game), shown=shown)
    wait = hand.wait if game.turn == step.seat else Wait(number, shown)
    return hand._replace(number=number, game=game, earlier=(), undos=0, wait=wait, shown=shown)


def _with_calls(hand: Hand, step: Step, at: float) -> Hand:
    number = hand.number + 1
    if step.move.kind == "rummy" and hand.discard:
        return hand._replace(discard=None, called=Called(hand.discard.number, number, step.seat))
    return hand._replace(discard=Discard(number, step.seat, at) if step.move.kind == "discard" else None)


def _undone(hand: Hand) -> Hand:
    *earlier, game = hand.earlier
    return hand._replace(number=hand.number + 1, game=game, earlier=tuple(earlier), undos=hand.undos + 1)
