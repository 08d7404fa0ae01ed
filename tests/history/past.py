"""Puts whole games into a host's store, far quicker than playing them over a socket."""

from dataclasses import replace

from rummy500.bots import make_bot
from rummy500.rules.model.game import board_of
from rummy500.rules.model.rule_set import Rules
from rummy500.rules.model.shuffling import shuffled_deck
from rummy500.table import log, seating
from rummy500.table.modes import kinds
from rummy500.table.modes.new_tables import new_table
from rummy500.table.moment import this_moment


def past_game(server, *cookies, mode="custom", seed=1, skill="medium", hands=None, **details):
    """Returns the id of a game that is over, or of one stopped just after the deal that follows `hands`.

    The people play at the level `skill`, which may be "careless". `details` are those of `_new_table`.
    """
    with server.stored(*cookies) as (database, people):
        table = _new_table(people, mode, **details)
        entry = _deal(table, None, seed)
        database.create(table, entry.event)
        events = []
        while table.status == "playing" and board_of(entry.hand.game).hand_number - 1 != hands:
            game = entry.hand.game
            if game.turn is None:
                entry = _deal(table, entry.hand, seed)
                table = replace(table, hand_start=entry.event.number)
            else:
                move = _choose(table.seats[game.turn].level or skill, seed, game.view(game.turn))
                entry = log.move_entry(
                    table, entry.hand, move, this_moment(), "typed" if table.seats[game.turn].player else None
                )
                if entry.event.outcome:
                    table = seating.after_hand(table, board_of(entry.hand.game), this_moment())
            events.append(entry.event)
        if events and "at" in details:
            events[-1] = events[-1]._replace(at=details["at"])
        if events:
            database.append(events)
        if table.finished and "at" in details:
            table = replace(table, finished=details["at"])
        database.change(table.id, lambda old: table.with_seat(0, first_try=old.seats[0].first_try))
    return table.id


def _choose(level, seed, view):
    if level == "careless":
        return "draw" if view.phase == "draw" else f"discard {view.hand[-1]}"
    return make_bot(level, seed).choose(view)


def _new_table(
    people, mode, levels=("easy",), preset="standard", date=None, at=None, hinted=False, **switches
):
    rules = Rules.preset(preset, **{"target": 100} | switches)
    setup = kinds.Setup(preset, rules, [*[None] * (len(people) - 1), *levels])
    table = new_table("friends" if people[1:] else mode, people[0], this_moment(), setup, date)
    for guest, name in zip(people[1:], ("Bob", "Cy", "Di"), strict=False):
        table = seating.with_guest(table, guest.id, guest.name or name, this_moment())
    return seating.started(replace(table, created=at or table.created).with_seat(0, hinted=hinted))


def _deal(table, last, seed):
    event = log.deal_entry(table, last, this_moment()).event
    if not table.date:
        event.data["deck"] = " ".join(shuffled_deck(table.rules, len(table.seats), seed, event.data["hand"]))
    return log.Entry(event, log.after_event(table.rules, last, event))
