"""What a player can ask that changes nothing in the game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rummy500 import coach
from rummy500.rules.model.cards import Cards
from rummy500.rules.model.view import View
from rummy500.table import log
from rummy500.table.changes import Change, Kind, Request
from rummy500.table.features.calls import calling
from rummy500.table.play import previews
from rummy500.table.play.playing import on_turn
from rummy500.table.refusals import Refusal, coached, not_started
from rummy500.table.scene import Scene
from rummy500.table.state import Json, Table
from rummy500.table.storage.results import result_of
from rummy500.table.storage.store import Store
from rummy500.table.views import messages
from rummy500.table.views.pictures import shown_both_ways
from rummy500.table.views.recap import first_missed
from rummy500.text.sentences import say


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

    return Change(in_store=look)


def stakes(request: Request) -> Change:
    """What resigning now would mean for the player's figures."""
    table, seat = request.scene.table, request.seat

    def look(store: Store) -> Json:
        news = store.news(table.id, after=0)
        result = result_of(table.with_seat(seat, resigned=True), seat, news.events if news else [])
        return {"counts": result.tally.counts and not request.scene.mode.one_hand}

    return Change(in_store=look)


def preview(request: Request) -> Change:
    cards = request.fields.cards("cards", fewest=1)
    return Change(reply=previews.preview(on_turn(request).game.view(request.seat), cards))


def moves(request: Request) -> Change:
    return Change(reply={"moves": messages.moves(_open_view(request))})


def recap(request: Request) -> Change:
    view = _open_view(request)
    return Change(reply={"moves": messages.moves(view, first_missed(view.board, request.seat))})


def hint(request: Request) -> Change:
    return _advised(request, _advice)


def show_hint(request: Request) -> Change:
    return _advised(request, _both_ways)


def _advised(request: Request, advise: Callable[[View, Cards], Json]) -> Change:
    scene, seat, fields, moment, *_ = request
    if not scene.table.hints:
        raise Refusal("no_hints", say("Hints are off at this table."))
    view = on_turn(request).game.view(seat)
    calling.check_not_held(scene, seat)
    if view.phase == "draw" and view.rules.rummy_call and calling.why_no_try(scene, seat):
        # A computer's call would come before any draw that the coach could advise.
        if call := calling.computer_call(scene, moment):
            return call._replace(reply={"forestalled": True})
        view = replace(view, board=view.board._replace(rules=replace(view.rules, rummy_call=False)))
    mark = None if scene.table.seats[seat].hinted else partial(Table.with_seat, number=seat, hinted=True)
    selected = fields.cards("cards") if "cards" in fields.given else ()
    return Change(edit=mark, think=partial(advise, view, selected))


def _both_ways(view: View, _: Cards) -> Json:
    advice = coach.hint(view)
    return coached(shown_both_ways, view, advice.compared, advice.facts)


def _advice(view: View, selected: Cards) -> Json:
    advice = coach.hint(view, selected)
    return messages.advice(advice.move) | {
        "words": advice.words,
        "reason": advice.reason,
        "can_show": len(advice.compared) > 1,
        "options": [option._asdict() for option in advice.options],
        "selection": [option._asdict() for option in advice.selection],
    }


def _open_view(request: Request) -> View:
    if request.scene.hand is None:
        raise not_started()
    view = request.scene.hand.game.view(request.seat)
    return messages.onlookers(view) if request.covered else view


REQUESTS = {
    "scores": Kind(last_scores, rate="lookup"),
    "stakes": Kind(stakes, under_cover=True),
    "preview": Kind(preview),
    "moves": Kind(moves, under_cover=True),
    "recap": Kind(recap),
    "hint": Kind(hint, is_slow=True),
    "show_hint": Kind(show_hint, is_slow=True),
}
