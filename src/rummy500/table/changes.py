"""What the core is asked, and what it answers."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple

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
    screen: str = ""  # the connection's random name
    # Around one screen:
    covered: bool = False  # the seat's hand is not on show
    group: tuple[int, ...] | None = None  # the people that it speaks for, if not just its seat

    @property
    def people(self) -> tuple[int, ...]:
        return (self.seat,) if self.group is None else self.group

    @property
    def id(self) -> str:
        return self.fields.word("id")


class Change(NamedTuple):
    """What a host must store. Only then does it show the table again, and reply."""

    entry: log.Entry | None = None
    edit: Edit | None = None  # of the table as it is stored by then, in the entry's commit
    trivial: bool = False  # the edit need not wait for the disk
    said: ChatLine | None = None
    reply: Json | None = None
    # Slow work that gives the reply. It comes first, and is stale if an event is stored meanwhile.
    think: Callable[[], Json] | None = None
    in_store: Callable[[Store], Json] | None = None  # work on other games too, which gives the reply


class Kind(NamedTuple):
    """A type of request, with all that the core and the hosts must know about it."""

    handle: Callable[[Request], Change]
    shows_life: bool = False  # its player is no longer idle. A mere connection shows none
    needs_latest: bool = False  # it depends on the table's row, and no event's key would show a stale one
    under_cover: bool = False  # around one screen, it may be asked while no hand is uncovered
    is_slow: bool = False  # it may wait its turn, while moves go on
    rate: Literal["edit", "chat", "lookup", "new_table"] | None = None  # what it costs a server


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
