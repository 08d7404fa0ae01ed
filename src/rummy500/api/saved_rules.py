"""Rule sets that a player keeps under a name, among their settings. The latest comes first."""

from rummy500.api import profile, setups
from rummy500.api.routes import Call, Route
from rummy500.table.fields import Fields
from rummy500.table.limits import NAME_CHARACTERS, SAVED_RULES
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


def merged(own: list[Json], backup: Json) -> tuple[list[Json], int]:
    """With those of a backup's settings, and how many were left out. A name that is in use gets a number."""
    kept, left_out = list(own), 0
    theirs = backup.get("saved_rules")
    for given in theirs[:SAVED_RULES] if isinstance(theirs, list) else ():
        try:
            name, form = clean_name(Fields(given).text("name")), setups.read_form(Fields(given).part("setup"))
            setups.checked(form)
        except Refusal:
            left_out += 1
            continue
        stem = name[: NAME_CHARACTERS - 3]
        names = [name, *(f"{stem} {number}" for number in range(2, SAVED_RULES + 2))]
        taken = {each["name"].casefold(): each["setup"] for each in kept}
        name = next(each for each in names if taken.get(each.casefold(), form) == form)
        if name.casefold() not in taken:
            kept.append({"name": name, "setup": form})
    return kept[:SAVED_RULES], left_out + len(kept[SAVED_RULES:])


def _all_but(call: Call, name: str) -> list[Json]:
    saved = call.player.settings.get("saved_rules", [])
    return [each for each in saved if each["name"].casefold() != name.casefold()]


def _keep(call: Call, saved: list[Json]) -> Json:
    return profile.profile(profile.update(call, None, {"saved_rules": saved}))


ROUTES = [Route("POST", "saved-rules", save), Route("POST", "saved-rules/delete", delete)]
