"""What a request is, and which function answers it."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple
from urllib.parse import parse_qsl

from rummy500.api.slices import LINES, Slices, Work
from rummy500.rules.records import RecordError
from rummy500.table.fields import Fields
from rummy500.table.moment import Moment
from rummy500.table.refusals import Refusal, bad_record, checked_id
from rummy500.table.state import Json, Player, Table
from rummy500.table.storage.store import Store
from rummy500.text.sentences import say


@dataclass
class Call:
    store: Store
    player: Player
    fields: Fields  # of the address and of the body
    moment: Moment
    file: bytes = b""
    admit: Callable[[Table], None] = lambda table: None  # a busy host may refuse a new table
    connected: Callable[[Table], Collection[str]] = lambda table: ()  # the players who are at it now
    changed: list[str] = field(default_factory=list)  # games that the host must read again
    woken: list[str] = field(default_factory=list)  # games that must go on, though nobody may be at them

    @property
    def game(self) -> str:
        return checked_id(self.fields.text("game"))

    def number(self, name: str) -> int | None:
        return self.fields.count(name) if name in self.fields else None


class File(NamedTuple):
    name: str  # empty unless it is to be saved
    kind: str
    data: bytes | Slices


def with_progress(work: Work) -> File:
    return File("", LINES, Slices(work))


class Route(NamedTuple):
    method: str
    path: str  # below api/; each {name} becomes a field
    handle: Callable[[Call], Json | File]
    # Long work can take seconds. Idle work is long too, but nobody waits for it, so a host may refuse it.
    cost: Literal["slight", "lookup", "long", "idle"] = "slight"
    largest_file: int = 0  # in bytes, if the body is a file and not JSON

    def too_big(self) -> Refusal:
        return Refusal(
            "too_big",
            say("That file is too large: the limit is {number} MB.", number=self.largest_file // 10**6),
        )

    def answer(self, call: Call) -> Json | File:
        try:
            return self.handle(call)
        except RecordError as error:
            raise bad_record(error) from None


class Router:
    def __init__(self, routes: Iterable[Route]) -> None:
        self._routes = [
            (re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path)), route) for route in routes
        ]

    def find(self, method: str, path: str, query: str) -> tuple[Route, Json]:
        """The route, and the fields in the address."""
        fitting = [(route, match) for pattern, route in self._routes if (match := pattern.fullmatch(path))]
        for route, match in fitting:
            if route.method == method:
                pairs = parse_qsl(query, keep_blank_values=True)
                numbered = {
                    name: int(text) if re.fullmatch("[0-9]{1,9}", text) else text for name, text in pairs
                }
                return route, numbered | match.groupdict()
        raise Refusal("wrong_method" if fitting else "not_found", say("There is no such page."))
