"""What a player can ask for in a game. Each request is safe to repeat."""

from rummy500.rules.model.errors import MoveError
from rummy500.rules.model.game import board_of
from rummy500.table import log, seating, unasked
from rummy500.table.changes import Change, Kind, Request, also, logged
from rummy500.table.features.calls import calling
from rummy500.table.features.lobby import lobby
from rummy500.table.features.practice import practice
from rummy500.table.modes import lesson
from rummy500.table.refusals import Refusal, not_started, sentence_of, stale
from rummy500.table.scene import Scene
from rummy500.table.state import Table
from rummy500.text.sentences import say


def move(request: Request) -> Change:
    scene, text = request.scene, request.fields.text("move")
    _check_not_waiting(request)
    if scene.table.rules.rummy_call and scene.hand and calling.is_call(text):
        return calling.call(request)
    hand = _as_last_seen(request)
    if hand.discard:
        calling.check_not_held(scene, request.seat)
        # The last person who could call has let the card go, so a computer's call comes before their draw.
        if call := calling.computer_call(scene, request.moment):
            return call._replace(reply={"forestalled": True})
    step = lesson.next_step(board_of(hand.game)) if scene.mode.guided else None
    try:
        entry = log.move_entry(scene.table, hand, text, request.moment, request.id)
    except MoveError as error:
        raise Refusal("lesson", step.text) if step else Refusal(error.code, sentence_of(error)) from None
    if step and entry.event.data["move"] != str(step.move):
        raise Refusal("lesson", step.text)
    return logged(entry, request.moment)


def undo(request: Request) -> Change:
    table, hand = request.scene.table, _as_last_seen(request)
    _check_not_waiting(request)
    if why := log.why_no_undo(table, hand):
        raise Refusal("illegal", why)
    return Change(log.undo_entry(table, hand, request.seat, request.moment, request.id))


def next_hand(request: Request) -> Change:
    scene, seat, fields, moment, *_ = request
    number = fields.count("hand_number")

    def ready(table: Table) -> Table:
        is_news = table.status == "playing" and number > table.seats[seat].ready_hand
        return table.with_seat(seat, ready_hand=number) if is_news else table

    if scene.hand and number < board_of(scene.hand.game).hand_number:
        return Change(edit=ready, trivial=True)
    board = board_of(_running(scene).game)
    if number != board.hand_number or not board.ending:
        raise Refusal("illegal", say("This hand is not over yet."))
    deal = unasked.next_deal(scene._replace(table=ready(scene.table)), moment)
    return also(deal or Change(trivial=True), ready)


def resign(request: Request) -> Change:
    """Under the cover and with no seat named, everyone at the screen resigns."""
    scene, moment = request.scene, request.moment
    seats = [seat for seat in request.people if not scene.table.seats[seat].done]
    if not seats:
        return Change()
    if scene.hand is None:
        return Change(edit=lambda table: lobby.leave(table, str(scene.table.seats[seats[0]].player), moment))

    def give_up(table: Table) -> Table:
        for seat in seats:
            table = seating.resigned(table, seat, moment) if table.status == "playing" else table
        return table

    return Change(log.resign_entry(scene.table, scene.hand, seats[0], moment, request.id), give_up)


def arrange(request: Request) -> Change:
    scene, seat, fields, *_ = request
    number, cards = fields.count("hand_number"), fields.cards("cards")
    if request.covered or not scene.hand or number != board_of(scene.hand.game).hand_number:
        return Change()
    return Change(
        edit=lambda table: table.with_seat(seat, arranged_hand=number, arranged=cards), trivial=True
    )


def _running(scene: Scene) -> log.Hand:
    if scene.table.status == "over":
        raise Refusal("illegal", say("The game is over."))
    if scene.hand is None:
        raise not_started()
    return scene.hand


def on_turn(request: Request) -> log.Hand:
    """The one way to a seat's cards for a request."""
    hand = _running(request.scene)
    if request.covered:
        raise Refusal("covered", say("No hand is uncovered."))
    if request.scene.table.is_veiled(request.seat):
        raise Refusal("illegal", say("A computer finishes this hand. You play from the next."))
    if request.scene.table.seats[request.seat].resigned:
        raise Refusal("illegal", say("You have resigned, so a computer plays this seat."))
    if hand.game.turn != request.seat:
        raise Refusal(
            "illegal", say("The hand is over.") if hand.game.turn is None else say("It is not your turn.")
        )
    return hand


def _check_not_waiting(request: Request) -> None:
    if practice.waits(request.scene) and request.fields.count("after") == request.scene.number:
        raise Refusal("illegal", say("Your choice is made. Play on, or try again."))


def _as_last_seen(request: Request) -> log.Hand:
    if request.fields.count("after") != request.scene.number:
        raise stale()
    return on_turn(request)


REQUESTS = {
    "move": Kind(move, shows_life=True, under_cover=True),  # for a call
    "undo": Kind(undo, shows_life=True),
    "next": Kind(next_hand, shows_life=True, needs_latest=True, under_cover=True),
    "resign": Kind(resign, under_cover=True),
    "arrange": Kind(arrange, under_cover=True, rate="edit"),
}
