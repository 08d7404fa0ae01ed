"""What a player can ask for in a game. Each request is safe to repeat."""

from dataclasses import replace
from functools import partial

from rummy500 import coach
from rummy500.rules.model.cards import Cards
from rummy500.rules.model.errors import MoveError
from rummy500.rules.model.game import board_of
from rummy500.rules.model.view import View
from rummy500.table import duties, log, seating
from rummy500.table.changes import Change, Request, also, logged
from rummy500.table.features.calls import calling
from rummy500.table.features.lobby import lobby
from rummy500.table.features.practice import practice
from rummy500.table.modes import lesson
from rummy500.table.play import previews
from rummy500.table.refusals import Refusal, sentence_of, stale
from rummy500.table.scene import Scene
from rummy500.table.state import Json, Table
from rummy500.table.storage.results import result_of
from rummy500.table.storage.store import Store
from rummy500.table.views import messages
from rummy500.table.views.recap import first_missed
from rummy500.text.sentences import say


def move(request: Request) -> Change:
    scene, text = request.scene, request.fields.text("move")
    _check_not_waiting(request)
    if scene.table.rules.rummy_call and scene.hand and calling.is_call(text):
        return calling.call(request)
    hand = _as_last_seen(request)
    if hand.discard:
        _check_not_held(request)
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
    scene, seat, fields, moment = request
    number = fields.count("hand_number")

    def ready(table: Table) -> Table:
        is_news = table.status == "playing" and number > table.seats[seat].ready_hand
        return table.with_seat(seat, ready_hand=number) if is_news else table

    if scene.hand and number < board_of(scene.hand.game).hand_number:
        return Change(edit=ready, trivial=True)
    board = board_of(_running(scene).game)
    if number != board.hand_number or not board.ending:
        raise Refusal("illegal", say("This hand is not over yet."))
    deal = duties.next_deal(scene._replace(table=ready(scene.table)), moment)
    return also(deal or Change(trivial=True), ready)


def last_scores(request: Request) -> Change:
    """The table as it stood before this hand's deal, for a player who was not there to see it."""
    scene, table = request.scene, request.scene.table
    if table.hand_start <= 1:
        raise Refusal("illegal", say("This hand is not over yet."))

    def look(store: Store) -> Json:
        news = store.news(table.id, after=0)
        events = news.events[: table.hand_start - 1] if news else []
        deal = max((index for index, event in enumerate(events) if event.kind == "deal"), default=0)
        then = Scene(table, log.replay(table.rules, events[deal:]), scene.presence)
        return {"table": messages.table_message(then, request.seat)}

    return Change(errand=look)


def resign(request: Request) -> Change:
    scene, seat, _, moment = request
    if scene.table.seats[seat].done:
        return Change()
    if scene.hand is None:
        return Change(edit=lambda table: lobby.leave(table, str(scene.table.seats[seat].player), moment))
    entry = log.resign_entry(scene.table, scene.hand, seat, moment, request.id)
    return Change(entry, lambda table: seating.resigned(table, seat, moment))


def stakes(request: Request) -> Change:
    """What resigning now would mean for the player's figures."""
    table, seat = request.scene.table, request.seat

    def look(store: Store) -> Json:
        news = store.news(table.id, after=0)
        result = result_of(table.with_seat(seat, resigned=True), seat, news.events if news else [])
        return {"counts": result.tally.counts and not request.scene.mode.one_hand}

    return Change(errand=look)


def arrange(request: Request) -> Change:
    scene, seat, fields, _ = request
    number, cards = fields.count("hand_number"), fields.cards("cards")
    if not scene.hand or number != board_of(scene.hand.game).hand_number:
        return Change()
    return Change(
        edit=lambda table: table.with_seat(seat, arranged_hand=number, arranged=cards), trivial=True
    )


def preview(request: Request) -> Change:
    cards = request.fields.cards("cards", fewest=1)
    return Change(reply=previews.preview(_on_turn(request).game.view(request.seat), cards))


def moves(request: Request) -> Change:
    if request.scene.hand is None:
        raise _not_started()
    return Change(reply={"moves": messages.moves(request.scene.hand.game.view(request.seat))})


def recap(request: Request) -> Change:
    if request.scene.hand is None:
        raise _not_started()
    view = request.scene.hand.game.view(request.seat)
    return Change(reply={"moves": messages.moves(view, first_missed(view.board, request.seat))})


def hint(request: Request) -> Change:
    table, seat = request.scene.table, request.seat
    if not table.hints:
        raise Refusal("no_hints", say("Hints are off at this table."))
    mark = None if table.seats[seat].hinted else partial(Table.with_seat, number=seat, hinted=True)
    view = _on_turn(request).game.view(seat)
    _check_not_held(request)
    if view.phase == "draw" and table.rules.rummy_call and calling.why_no_try(request.scene, seat):
        view = replace(view, board=view.board._replace(rules=replace(table.rules, rummy_call=False)))
    selected = request.fields.cards("cards") if "cards" in request.fields.given else ()
    return Change(edit=mark, think=partial(_advice, view, selected))


def _advice(view: View, selected: Cards) -> Json:
    advice = coach.hint(view, selected)
    return messages.advice(advice.move) | {
        "words": advice.words,
        "reason": advice.reason,
        "options": [option._asdict() for option in advice.options],
        "selection": [option._asdict() for option in advice.selection],
        "rough": advice.rough,
    }


def _not_started() -> Refusal:
    return Refusal("illegal", say("The game has not started yet."))


def _running(scene: Scene) -> log.Hand:
    if scene.table.status == "over":
        raise Refusal("illegal", say("The game is over."))
    if scene.hand is None:
        raise _not_started()
    return scene.hand


def _on_turn(request: Request) -> log.Hand:
    hand = _running(request.scene)
    if request.scene.table.seats[request.seat].resigned:
        raise Refusal("illegal", say("You have resigned, so a computer plays this seat."))
    if hand.game.turn != request.seat:
        raise Refusal(
            "illegal", say("The hand is over.") if hand.game.turn is None else say("It is not your turn.")
        )
    return hand


def _check_not_held(request: Request) -> None:
    if calling.holds(request.scene, request.seat):
        raise Refusal("paused", say('One moment: the others may still call "Rummy!".'))


def _check_not_waiting(request: Request) -> None:
    if practice.waits(request.scene) and request.fields.count("after") == request.scene.number:
        raise Refusal("illegal", say("Your choice is made. Play on, or try again."))


def _as_last_seen(request: Request) -> log.Hand:
    if request.fields.count("after") != request.scene.number:
        raise stale()
    return _on_turn(request)
