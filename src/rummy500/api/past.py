"""Statistics, records and reviews."""

from functools import partial

from rummy500.api import profile
from rummy500.api.routes import Call, File, Route, with_progress
from rummy500.api.slices import Work
from rummy500.bots.kernel import running
from rummy500.history import ladder, par, records, replays, reviews, stats
from rummy500.rules.records import LARGEST_RECORD, Record
from rummy500.table.refusals import Refusal
from rummy500.table.state import Json
from rummy500.text.sentences import say


def statistics(call: Call) -> Json:
    return {
        "kinds": stats.statistics(call.store.tallies(call.player.id)),
        "largest_record": LARGEST_RECORD,
    }


def climb(call: Call) -> Json:
    store, player = call.store, call.player
    return {
        "rungs": ladder.rungs(store.tallies(player.id)),
        "beaten": ladder.beaten(store, player),
        "next": ladder.next_opponent(store, player),
    }


def daily(call: Call) -> Json:
    days = stats.calendar(call.store, call.player.id) if "calendar" in call.fields else []
    return stats.daily(call.store, call.player.id, call.fields.date("date")) | {"days": days}


def daily_par(call: Call) -> File:
    today = call.fields.date("date")
    date, daily = today.isoformat(), stats.daily(call.store, call.player.id, today)
    if daily["state"] in ("open", "begun"):
        raise Refusal("unfinished", say("The par is shown once your own first try is over."))

    def worked_out() -> Work:
        if not (found := daily["par"]) and running.available():  # or it would be Medium's
            found = yield from par.par_of(date)
            yield partial(par.keep, call.store, call.player.id, date, found)
        return {"par": found}

    return with_progress(worked_out())


def listing(call: Call) -> Json:
    found, count = call.store.results(
        call.player.id, kind_asked(call), call.number("skip") or 0, stats.GAMES_A_PAGE
    )
    return {"games": list(map(stats.summary, found)), "count": count}


def keep_the_ladder(call: Call) -> None:
    """Before games are deleted, so that beaten stays beaten."""
    if (beaten := ladder.beaten(call.store, call.player)) != call.player.settings.get("beaten", []):
        profile.update(call, None, {"beaten": beaten})


def delete_all(call: Call) -> Json:
    kind = kind_asked(call)
    keep_the_ladder(call)
    _, listed = call.store.results(call.player.id, kind, 0, 0)
    while games := call.store.forget(call.player.id, kind=kind):
        call.changed += games
    call.changed += call.store.drop_practice(call.player.id)
    return {"deleted": listed}


def delete(call: Call) -> Json:
    keep_the_ladder(call)
    if not call.store.forget(call.player.id, call.game):
        records.log_of(call.store, call.game, call.player.id)
        raise Refusal("unfinished", say("This game is not over. Finish it or resign first."))
    call.changed += [call.game, *call.store.drop_practice(call.player.id)]
    return {"deleted": 1}


def download(call: Call) -> File:
    log = records.log_of(call.store, call.game, call.player.id)
    return File(records.file_name(log.table), "text/plain", str(_record(call, log)).encode())


def view(call: Call) -> Json:
    record, game = opened(call)
    return replays.viewing(record, call.number("hand")) | {"game": game}


def review(call: Call) -> File:
    record, game = opened(call)
    # Only the reviews of the player's own seat are stored.
    seat = call.number("seat") if not game or game["shared"] else None
    stored = reviews.StoredReviews(call.store, call.player.id, call.game) if game and not seat else None

    def reviewed() -> Work:
        answer = yield from reviews.review(record, seat, call.number("hand"), stored)
        return answer | {"game": game}

    return with_progress(reviewed())


def kind_asked(call: Call) -> str | None:
    kind = call.fields.choice("kind", stats.KINDS) if "kind" in call.fields else stats.EVERY_KIND
    return None if kind == stats.EVERY_KIND else kind


def opened(call: Call) -> tuple[Record, Json | None]:
    """The record, and what the store knows about it unless it is a file."""
    if "game" not in call.fields:
        return replays.read_upload(call.file), None
    table, seat, _ = log = records.log_of(call.store, call.game, call.player.id)
    about = {
        "mode": table.mode,
        "date": table.date,
        "at": table.created,
        "shared": table.shared,
        "unfinished": not table.seats[seat].done,
    }
    return _record(call, log), about


def _record(call: Call, log: records.Log) -> Record:
    return records.record_of(log, call.store.result(call.player.id, log.table.id))


ROUTES = [
    Route("GET", "stats", statistics, "lookup"),
    Route("GET", "ladder", climb, "lookup"),
    Route("GET", "daily/{date}", daily),  # the home screen asks, so it does not queue behind records
    Route("GET", "daily/{date}/par", daily_par, "long"),
    Route("GET", "records", listing, "lookup"),
    Route("DELETE", "records", delete_all, "lookup"),
    Route("DELETE", "records/{game}", delete, "lookup"),
    Route("GET", "records/{game}/text", download, "lookup"),
    Route("GET", "records/{game}/view", view, "lookup"),
    Route("GET", "records/{game}/review", review, "long"),
    Route("POST", "records/file/view", view, "lookup", LARGEST_RECORD),
    Route("POST", "records/file/review", review, "long", LARGEST_RECORD),
]
