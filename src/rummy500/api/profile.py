"""The player: their name, their settings and their unfinished games."""

import re

from rummy500.api import claims
from rummy500.api.catalogue import catalogue
from rummy500.api.routes import Call, Route
from rummy500.api.setups import read_form
from rummy500.bots.kernel import running
from rummy500.history.ladder import next_opponent
from rummy500.rules.model.rule_set import Rules
from rummy500.table import limits
from rummy500.table.features.calls.calling import PAUSES
from rummy500.table.features.lobby import lobby
from rummy500.table.features.pace import waiting
from rummy500.table.fields import Fields, is_word
from rummy500.table.modes.kinds import MODES
from rummy500.table.names import clean_name, shown_names
from rummy500.table.refusals import unreadable
from rummy500.table.seating import best_rival_total, rivals_of
from rummy500.table.state import Json, Player
from rummy500.table.storage.store import Unfinished

LADDER_TARGETS = (500, 250, 100)
# Each setting's choices, the default first.
_CHOICES: dict[str, tuple[object, ...]] = {
    "speed": ("normal", "slow", "fast"),
    "sound": (True, False),
    "four_colour": (False, True),
    "large_cards": (False, True),
    "call_pause": tuple(PAUSES),
    "sort": ("suit", "rank", "melds"),
    "felt": ("green", "blue", "wine"),
    "back": ("lattice", "compass", "fans"),
    "lesson_seen": (False, True),
    "ladder_target": LADDER_TARGETS,
}
# The page knows which there are, and takes any other for "auto".
_LANGUAGE = re.compile(r"auto|[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}")
# Kept among the settings, so that a backup has them.
_FETCHED_APART = ("score_pads", "puzzles")
# Each remembers its last set-up.
_FORMS = [name for name, mode in MODES.items() if not (mode.setup or mode.resumed)]


def session(call: Call) -> Json:
    unfinished = call.store.unfinished(call.player.id, limits.UNFINISHED_LISTED)
    own = {
        "has_kernel": running.available(),
        "unfinished": sorted(map(_unfinished, unfinished), key=_can_wait),
        "has_games": bool(unfinished) or call.store.has_results(call.player.id),
        "claims": claims.notices(call, unfinished),
        "next_opponent": next_opponent(call.store, call.player),
    }
    return catalogue() | profile(call.player) | own


def change(call: Call) -> Json:
    name = clean_name(call.fields.text("name")) if "name" in call.fields else None
    settings = call.fields.part("settings") if "settings" in call.fields else Fields({})
    return profile(update(call, name, {each: setting(settings, each) for each in settings.given}))


def update(call: Call, name: str | None, settings: Json) -> Player:
    player, renamed = call.store.update_player(call.player.id, name, settings)
    call.changed += renamed
    return player


def profile(player: Player) -> Json:
    defaults = {name: choices[0] for name, choices in _CHOICES.items()} | dict.fromkeys(_FORMS)
    chosen = {name: value for name, value in player.settings.items() if name not in _FETCHED_APART}
    return {"name": player.name, "settings": defaults | {"saved_rules": [], "language": "auto"} | chosen}


def setting(settings: Fields, name: str) -> object:
    if name in _CHOICES:
        return settings.choice(name, _CHOICES[name])
    if name == "language":
        return settings.get(name, lambda code: is_word(code) and bool(_LANGUAGE.fullmatch(code)), "a code")
    if name in _FORMS:
        return read_form(settings.part(name)) if name in settings else None
    raise unreadable(f"there is no setting {name!r:.40}")


def _can_wait(game: Json) -> bool:
    return not (game["your_turn"] and MODES[game["mode"]].friends)


def _unfinished(game: Unfinished) -> Json:
    table = game.table
    return {
        "id": table.id,
        "mode": table.mode,
        "date": table.date,
        "replay": bool(table.date) and not table.seats[game.seat].first_try,
        "status": table.status,
        "preset": table.preset,
        "house_rules": table.rules != Rules.preset(table.preset),
        "target": table.rules.target,
        "seat": game.seat,
        "shared": table.shared,
        "invited": table.seats[game.seat].rematch.invited,
        "closes": lobby.closes_without(table, game.seat),
        "names": shown_names(table.seats),
        "rivals": rivals_of(table, game.seat),
        "totals": table.totals,
        "against": best_rival_total(table, game.seat),
        "your_turn": waiting.is_up_to(table, game.seat, game.turn),
        "days": table.pace.days,
        "stand_in": table.seats[game.seat].stand_in,
        "updated": game.updated,
    }


ROUTES = [Route("GET", "session", session), Route("PATCH", "player", change)]
