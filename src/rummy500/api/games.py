"""Starting a game, giving one up, and its score sheet."""

from dataclasses import replace

from rummy500.api import profile, setups
from rummy500.api.catalogue import guide_for
from rummy500.api.routes import Call, Route
from rummy500.bots.levels import LEVELS
from rummy500.table.local import LocalTable
from rummy500.table.modes.kinds import MODES
from rummy500.table.modes.new_tables import dealt, new_table
from rummy500.table.names import clean_name, required_name
from rummy500.table.refusals import Refusal, no_table
from rummy500.table.state import Json
from rummy500.text.sentences import say


def check_setup(call: Call) -> Json:
    form = setups.read_form(call.fields)
    idle = setups.idle_switches(form)
    try:
        setups.checked(form)
    except Refusal as refusal:
        return {"problem": str(refusal), "idle": idle}
    return {"problem": None, "idle": idle}


def guide(call: Call) -> Json:
    setup = setups.checked(setups.read_form(call.fields))
    return guide_for(setup.rules, len(setup.levels) + 1)


def create(call: Call) -> Json:
    fields, player = call.fields, call.player
    mode = MODES[mode_name := fields.choice("mode", MODES)]
    typed = fields.text("name") if "name" in fields else ""
    name = (required_name if mode.friends else clean_name)(typed or player.name)
    form = setups.read_form(fields.part("setup")) if "setup" in fields else None
    date = fields.date("date").isoformat() if "date" in fields else None
    setup = setups.checked(form) if form else None
    table = new_table(mode_name, player._replace(name=name), call.moment, setup, date)
    if mode_name in LEVELS and "target" in fields:
        table = replace(
            table, rules=replace(table.rules, target=fields.choice("target", profile.LADDER_TARGETS))
        )
    begun = call.store.table(player.settings.get("lesson", "")) if mode.guided else None
    if begun and begun.status == "playing" and begun.seat_of(player.id) is not None:
        return {"id": begun.id}
    call.admit(table)
    remembered: Json = {mode_name: form} if form and not mode.setup else {}
    remembered |= {"lesson": table.id} if mode.guided else {}
    if remembered or name != player.name:
        profile.update(call, name, remembered)
    return {"id": call.store.create(*((table, None) if mode.friends else dealt(table, call.moment)))}


def remove(call: Call) -> Json:
    """Resigns an unfinished game, and deletes it for this player."""
    table = LocalTable(call.store, call.game, call.player.id, clock=lambda: call.moment)
    if table.scene.table.seats[table.seat].done:
        raise Refusal("finished", say("This game has finished meanwhile, so it is among your past games."))
    call.changed.append(call.game)
    call.woken += [call.game] if table.scene.table.pace.days else []
    table.ask({"type": "resign", "id": "remove"})
    call.store.forget(call.player.id, call.game)
    return {}


def sheet(call: Call) -> Json:
    if not (news := call.store.news(call.game, after=0)) or news.table.seat_of(call.player.id) is None:
        raise no_table()
    outcomes = [event.outcome for event in news.events if event.outcome]
    return {
        "hands": [
            {"number": hand["hand"], "scores": hand["scores"], "totals": hand["totals"]} for hand in outcomes
        ]
    }


ROUTES = [
    Route("POST", "setups", check_setup),
    Route("POST", "guide", guide),
    Route("POST", "tables", create),
    Route("DELETE", "tables/{game}", remove),
    Route("GET", "tables/{game}/sheet", sheet),
]
