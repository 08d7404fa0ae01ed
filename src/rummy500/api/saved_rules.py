"""Rule sets that a player keeps under a name, among their settings. The latest comes first."""

from rummy500.api import profile, setups
from rummy500.api.routes import Call, Route
from rummy500.table.limits import SAVED_RULES
from rummy500.table.names import clean_name
from rummy500.table.refusals import Refusal
from rummy500.table.state import Json
from rummy500.text.sentences import say


def save(call: Call) -> Json:
    if not (name := clean_name(call.fields.text("name"))):
        raise Refusal("bad_request", say("Give these rules a name."))
    setups.checked(form := setups.read_form(call.fields.part("setup")))
    if len(others := _all_but(call, name)) >= SAVED_RULES:
        raise Refusal(
            "bad_request", say("You can keep {number} sets of rules. Delete one first.", number=SAVED_RULES)
        )
    return _keep(call, [{"name": name, "setup": form}, *others])


def delete(call: Call) -> Json:
    return _keep(call, _all_but(call, call.fields.text("name")))


def _all_but(call: Call, name: str) -> list[Json]:
    saved = call.player.settings.get("saved_rules", [])
    return [each for each in saved if each["name"].casefold() != name.casefold()]


def _keep(call: Call, saved: list[Json]) -> Json:
    return profile.profile(profile.update(call, None, {"saved_rules": saved}))


ROUTES = [Route("POST", "saved-rules", save), Route("POST", "saved-rules/delete", delete)]
