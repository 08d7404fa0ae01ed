"""Saving all that is a player's own, and bringing it back on any host."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from rummy500.api import profile, saved_rules, score_pads
from rummy500.api.routes import Call, File, Route, with_progress
from rummy500.api.slices import Slices
from rummy500.history import ladder
from rummy500.history.backups import archives
from rummy500.history.backups.imports import Import
from rummy500.history.replays import sendable
from rummy500.puzzles import choosing
from rummy500.rules.records.text import decoded
from rummy500.table import limits
from rummy500.table.fields import Fields
from rummy500.table.names import clean_name
from rummy500.table.refusals import Refusal
from rummy500.table.state import Json
from rummy500.text.sentences import say


def contents(call: Call) -> Json:
    games = [game.table for game in call.store.unfinished(call.player.id, limits.ARCHIVE_FILES)]
    moving = sum(map(archives.can_move, games))
    return {
        "finished": call.store.results(call.player.id, None, 0, 0)[1],
        "unfinished": moving,
        "staying": sum(table.status != "over" for table in games) - moving,
        "largest": limits.ARCHIVE_BYTES,
    }


def save(call: Call) -> File:
    settings = call.player.settings | {"beaten": ladder.beaten(call.store, call.player)}
    settings.pop("lesson", None)  # a table of this host
    own = json.dumps({"name": call.player.name, "settings": settings}, indent=1, ensure_ascii=False)
    work = archives.exported(call.store, call.player.id, own)
    return File("rummy500-games.zip", "application/zip", Slices(work))


def bring_in(call: Call) -> File:
    work = Import(call.store, call.player.id, call.moment, partial(_read_profile, call), call.changed)
    return with_progress(work.of(archives.members(call.file)))


def _read_profile(call: Call, data: bytes) -> Callable[[], dict[str, int]]:
    try:
        saved = Fields(json.loads(sendable(json.dumps(json.loads(decoded(data)), ensure_ascii=False))))
        return partial(_take_profile, call, clean_name(saved.text("name")), saved.part("settings"))
    except (ValueError, RecursionError, Refusal):
        raise Refusal("bad_record", say("It is damaged in the archive.")) from None


def _take_profile(call: Call, name: str, theirs: Fields) -> dict[str, int]:
    """What the player has chosen here stays. Rules, pads, puzzles and beaten levels are put together."""
    player, _ = call.store.update_player(call.player.id, None, {})
    settings: Json = {}
    for each in theirs.given.keys() - player.settings.keys():
        with suppress(Refusal):  # one of a later release
            settings[each] = profile.setting(theirs, each)
    rules, left_out = saved_rules.merged(own := player.settings.get("saved_rules", []), theirs.given)
    counts = {"settings": len(settings) + bool(name and not player.name), "rules": len(rules) - len(own)}
    beaten = ladder.in_order(player.settings.get("beaten"), theirs.given.get("beaten"))
    pads, pads_left_out = score_pads.merged(own_pads := player.settings.get("score_pads", []), theirs.given)
    tried = choosing.merged(own_tries := player.settings.get("puzzles", {}), theirs.given.get("puzzles"))
    settings |= {"saved_rules": rules, "beaten": beaten, "score_pads": pads, "puzzles": tried}
    counts["puzzles"] = sum(entry != own_tries.get(name) for name, entry in tried.items())
    profile.update(call, player.name or name, settings)
    taken = sum(pad not in own_pads for pad in pads)
    return counts | {"rules_left_out": left_out, "pads": taken, "pads_left_out": pads_left_out}


ROUTES = [
    Route("GET", "records/archive/contents", contents, "lookup"),
    Route("GET", "records/archive", save, "long"),
    Route("POST", "records/archive", bring_in, "long", limits.ARCHIVE_BYTES),
]
