"""One player, who asks as the page would, with nothing but the core. Standard library only."""

from rummy500 import api
from rummy500.bots import make_bot
from rummy500.table.changes import Change
from rummy500.table.features.calls.calling import awaited
from rummy500.table.fields import Fields
from rummy500.table.local import LocalTable
from rummy500.table.moment import this_moment

PLAYER = "ann"


def request(store, method, address, file=b"", clock=this_moment, player=PLAYER, **body):
    path, _, query = address.partition("?")
    route, fields = api.find(method, path, query)
    player, _ = store.update_player(player, None, {})
    return route.answer(api.Call(store, player, Fields(body | fields), clock(), file))


def create(store, mode, player=PLAYER, **body):
    return request(store, "POST", "tables", player=player, mode=mode, **body)["id"]


def catch_up(table):
    table.runner.fall_behind()
    table.commit(Change())


def sit(store, mode, clock=this_moment, **body):
    game = request(store, "POST", "tables", clock=clock, mode=mode, **body)["id"]
    return LocalTable(store, game, PLAYER, clock=clock)


def ask(table, kind, **fields):
    number = table.scene.number
    return table.ask({"type": kind, "id": f"{kind} {number}", "after": number, **fields})


def step(table):
    """The next thing that happens, with Medium's choice for the player."""
    view = table.scene.hand.game.view(0)
    if view.turn is None:
        ask(table, "next", hand_number=view.board.hand_number)
    elif table.do_what_is_due():
        pass
    elif awaited(table.scene) and view.turn != 0:
        ask(table, "wait", wait="pass")
    elif not table.play_computer():
        ask(table, "move", move=str(make_bot("medium").choose(view)))


def finish(table):
    while table.scene.table.status != "over":
        step(table)
    return table.scene.table
