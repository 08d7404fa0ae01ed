"""Asking about a decision, trying it again, and the stored reviews that find the decisions."""

from rummy500.api.past import kind_asked, opened
from rummy500.api.routes import Call, File, Route, with_progress
from rummy500.history import habits, opinions, records, replays, retries, reviews
from rummy500.rules.records import LARGEST_RECORD
from rummy500.table.state import Json


def coaching(call: Call) -> Json:
    return habits.coaching(call.store, call.player.id, kind_asked(call))


def review_one_more(call: Call) -> File:
    log = records.log_of(call.store, call.game, call.player.id)
    stored = reviews.StoredReviews(call.store, call.player.id, call.game)
    return with_progress(reviews.review_one_more(records.record_of(log, None), log.seat, stored))


def ask_the_coach(call: Call) -> Json:
    return opinions.opinion(opened(call)[0], call.fields.count("hand"), call.fields.count("move"))


def show_both_ways(call: Call) -> Json:
    return opinions.both_ways(opened(call)[0], call.fields.count("hand"), call.fields.count("move"))


def try_again(call: Call) -> Json:
    """The new table takes the place of the player's last one."""
    fields, player = call.fields, call.player.id
    if "game" in fields:
        source, seat, _ = log = records.log_of(call.store, call.game, player)
        record = records.record_of(log, None)
        seat = fields.count("seat") if "seat" in fields else seat
    else:
        source, seat, record = None, fields.count("seat"), replays.read_upload(call.file)
    hand, move = fields.count("hand"), fields.count("move")
    table, deal = retries.practice_table(
        record, source, player, seat, hand, move, call.moment, "on" in fields
    )
    call.changed += call.store.drop_practice(player)
    return {"id": call.store.create(table, deal)}


ROUTES = [
    Route("GET", "coaching", coaching, "lookup"),
    Route("POST", "records/{game}/review/next", review_one_more, "idle"),
    Route("GET", "records/{game}/opinion", ask_the_coach, "long"),
    Route("GET", "records/{game}/line", show_both_ways, "long"),
    Route("POST", "records/file/opinion", ask_the_coach, "long", LARGEST_RECORD),
    Route("POST", "records/file/line", show_both_ways, "long", LARGEST_RECORD),
    Route("POST", "records/file/practice", try_again, "lookup", LARGEST_RECORD),
    Route("POST", "records/{game}/practice", try_again, "lookup"),
]
