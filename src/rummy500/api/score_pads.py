"""A player's score pads, which are kept among their settings. The latest comes first."""

from dataclasses import asdict
from typing import Any

from rummy500.api import profile, setups
from rummy500.api.routes import Call, Route
from rummy500.history import score_pad
from rummy500.rules.model.rule_set import SEATS, Rules
from rummy500.table.fields import Fields
from rummy500.table.limits import PAD_HANDS, PADS_KEPT
from rummy500.table.names import clean_name, numbered_name, shown_name
from rummy500.table.refusals import Refusal
from rummy500.table.state import Json
from rummy500.text.sentences import say


def listing(call: Call) -> Json:
    return _shown(_own(call))


def begin(call: Call) -> Json:
    if len(own := _own(call)) >= PADS_KEPT:
        if not (finished := [pad for pad in own if _added_up(pad)["winners"]]):
            words = say("You have {number} unfinished score pads. Delete one first.", number=PADS_KEPT)
            raise Refusal("too_big", words)
        own.remove(finished[-1])
    made = {"id": call.moment.chance.randbytes(8).hex(), "at": int(call.moment.now), "hands": []}
    return _keep(call, [_read(Fields(call.fields.given | made)), *own])


def write(call: Call) -> Json:
    """Adds the next hand, or corrects an earlier one. Without `seats`, it strikes that hand out."""
    pad, fields = _asked_for(call), call.fields
    hands, index = list(pad["hands"]), fields.count("hand") - 1
    if fields.count("of") != len(hands) or not 0 <= index <= len(hands):
        raise Refusal("stale", say("This pad was changed elsewhere. Have another look."))
    hands[index : index + 1] = [fields.given] if "seats" in fields else []
    return _replaced(call, pad, {"hands": hands})


def rename(call: Call) -> Json:
    pad = _asked_for(call)
    names = call.fields.get("names", lambda given: _is_list(given, len(pad["names"])), "one a player")
    return _replaced(call, pad, {"names": names})


def delete(call: Call) -> Json:
    return _keep(call, [pad for pad in _own(call) if pad["id"] != call.fields.word("pad")])


def merged(own: list[Json], backup: Json) -> tuple[list[Json], int]:
    """With those of a backup's settings, and how many were left out. Of two copies, the longer stays."""
    pads, left_out, theirs = {pad["id"]: pad for pad in own}, 0, backup.get("score_pads")
    for given in theirs[:PADS_KEPT] if isinstance(theirs, list) else ():
        try:
            pad = _read(Fields(given))
        except Refusal:
            left_out += 1
            continue
        if pad["id"] not in pads and len(pads) >= PADS_KEPT:
            left_out += 1
        elif pad["id"] not in pads or len(pad["hands"]) > len(pads[pad["id"]]["hands"]):
            pads[pad["id"]] = pad
    return sorted(pads.values(), key=lambda pad: -pad["at"]), left_out


def _read(fields: Fields) -> Json:
    def are_names(given: Any) -> bool:
        return _is_list(given, *SEATS) and all(isinstance(name, str) for name in given)

    typed = fields.get("names", are_names, "two to eight names")
    names = [clean_name(name) or numbered_name(seat) for seat, name in enumerate(typed)]
    form = setups.read_form(Fields(fields.given | {"seats": [None] * (len(names) - 1), "names": None}))
    rules = setups.checked(form).rules
    if len(hands := fields.get("hands", lambda given: isinstance(given, list), "a list")) > PAD_HANDS:
        raise Refusal("too_big", say("A score pad holds {number} hands. Start a new one.", number=PAD_HANDS))
    return {
        "id": fields.word("id"),
        "at": fields.count("at"),
        "names": names,
        "preset": form["preset"],
        "switches": form["switches"],
        "hands": [score_pad.read_hand(Fields(hand), rules, len(names)) for hand in hands],
    }


def _is_list(given: Any, *lengths: int) -> bool:
    return isinstance(given, list) and len(given) in lengths


def _rules(pad: Json) -> Rules:
    return Rules.preset(pad["preset"], **pad["switches"])


def _added_up(pad: Json) -> Json:
    return score_pad.added_up(pad["hands"], _rules(pad), len(pad["names"]))


def _own(call: Call) -> list[Json]:
    return list(call.player.settings.get("score_pads", []))


def _asked_for(call: Call) -> Json:
    if pad := next((pad for pad in _own(call) if pad["id"] == call.fields.word("pad")), None):
        return pad
    raise Refusal("not_found", say("This score pad has been deleted."))


def _replaced(call: Call, pad: Json, changes: Json) -> Json:
    return _keep(call, [_read(Fields(pad | changes)) if each == pad else each for each in _own(call)])


def _keep(call: Call, pads: list[Json]) -> Json:
    profile.update(call, None, {"score_pads": pads})
    return _shown(pads)


def _shown(pads: list[Json]) -> Json:
    def shown(pad: Json) -> Json:
        rules = _rules(pad)
        about = {
            "names": [*map(shown_name, pad["names"])],
            "rules": asdict(rules),
            "keys": score_pad.keys(rules),
        }
        return pad | about | _added_up(pad)

    return {"pads": [*map(shown, pads)]}


ROUTES = [
    Route("GET", "pads", listing),
    Route("POST", "pads", begin),
    Route("POST", "pads/{pad}/hands", write),
    Route("POST", "pads/{pad}/names", rename),
    Route("DELETE", "pads/{pad}", delete),
]
