"""What the core is asked, and what it answers."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from rummy500.rules.model.game import board_of
from rummy500.table import log, seating
from rummy500.table.fields import Fields
from rummy500.table.moment import Moment
from rummy500.table.scene import Scene
from rummy500.table.state import ChatLine, Edit, Json
from rummy500.table.storage.store import Store


class Request(NamedTuple):
    scene: Scene
    seat: int
    fields: Fields
    moment: Moment

    @property
    def id(self) -> str:
        return self.fields.word("id")


class Change(NamedTuple):
    """What a host must store. Only then does it show the table again, and reply."""

    entry: log.Entry | None = None
    edit: Edit | None = None  # of the table as it is stored by then, in the entry's commit
    trivial: bool = False  # the edit need not wait for the disk
    line: ChatLine | None = None
    reply: Json | None = None
    # Slow work that gives the reply. It comes first, and is stale if an event is stored meanwhile.
    think: Callable[[], Json] | None = None
    errand: Callable[[Store], Json] | None = None  # work on other games too, which gives the reply


def also(change: Change, edit: Edit) -> Change:
    """With one more edit, which comes before its own."""
    own = change.edit
    return change._replace(edit=(lambda table: own(edit(table))) if own else edit)


def logged(entry: log.Entry, moment: Moment) -> Change:
    """A deal or a move, with what it does to the table."""
    event, hand = entry
    if event.kind == "deal":
        return Change(entry, lambda table: replace(table, hand_start=event.number))
    if event.outcome:
        return Change(entry, lambda table: seating.after_hand(table, board_of(hand.game), moment))
    return Change(entry)
