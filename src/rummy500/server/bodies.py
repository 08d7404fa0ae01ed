"""What the page may send, and the one reader for it."""

import datetime
import re
from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from rummy500.rules.cards import BIT
from rummy500.tables import limits, modes
from rummy500.tables.refusals import Refusal

_T = TypeVar("_T")
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[][{}]', re.DOTALL)


def _card(card: str) -> str:
    if card not in BIT:
        raise ValueError("not a card")
    return card


Level = Literal["easy", "medium", "hard"]
Count = Annotated[int, Field(ge=0, lt=2**31 - 1)]
CardList = Annotated[tuple[Annotated[str, AfterValidator(_card)], ...], Field(max_length=108)]
# PostgreSQL cannot hold or look up a NUL.
Word = Annotated[str, Field(pattern=r"^[^\x00]{1,100}$")]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)


class Setup(Body):
    preset: Word = "standard"
    switches: Annotated[dict[Word, int | bool], Field(max_length=30)] = {}
    seats: Annotated[list[Level | None], Field(max_length=30)]
    hints: bool = False

    def checked(self) -> modes.Setup:
        return modes.checked_setup(self.preset, self.switches, self.seats, self.hints)


class Settings(Body):
    model_config = ConfigDict(extra="forbid")

    speed: Literal["slow", "normal", "fast"] = "normal"
    sound: bool = True
    four_colour: bool = False
    large_cards: bool = False
    sort: Literal["suit", "rank"] = "suit"
    lesson_seen: bool = False
    custom: Setup | None = None
    friends: Setup | None = None

    def given(self) -> dict[str, Any]:
        return self.model_dump(include=self.model_fields_set)


class PlayerChange(Body):
    name: str | None = None
    settings: Settings | None = None


class NewTable(Body):
    mode: Literal["easy", "medium", "hard", "daily", "quick", "three", "custom", "friends", "lesson"]
    date: datetime.date | None = None
    setup: Setup | None = None
    name: str | None = None


class Token(Body):
    token: Word


class Guest(Token):
    name: str


class Ask(Body):
    """A request at a live table."""

    id: Word


class Plain(Ask):
    type: Literal["resign", "hint", "moves", "rematch", "ping", "start"]


class Move(Ask):
    type: Literal["move"]
    move: str
    after: Count


class Undo(Ask):
    type: Literal["undo"]
    after: Count


class Next(Ask):
    type: Literal["next"]
    hand_number: Count


class Preview(Ask):
    type: Literal["preview"]
    cards: Annotated[CardList, Field(min_length=1)]


class Arrange(Ask):
    type: Literal["arrange"]
    hand_number: Count
    cards: CardList


class Chat(Ask):
    type: Literal["chat"]
    text: str


class FillSeat(Ask):
    type: Literal["seat"]
    seat: Count
    level: Level | None


class StandIn(Ask):
    type: Literal["stand_in"]
    seat: Count


AnyAsk = Plain | Move | Undo | Next | Preview | Arrange | Chat | FillSeat | StandIn
ANY_ASK: TypeAdapter[AnyAsk] = TypeAdapter(Annotated[AnyAsk, Field(discriminator="type")])


def read(validate: Callable[[bytes], _T], data: bytes) -> _T:
    _check_nesting(data)
    try:
        return validate(data)
    except ValidationError as error:
        problem = error.errors(include_input=False, include_url=False)[0]
        place = ".".join(map(str, problem["loc"]))
        cause = f"{place}: {problem['msg']}" if place else problem["msg"]
        raise Refusal("bad_request", f"The server could not read that request ({cause:.160}).") from None


def _check_nesting(data: bytes) -> None:
    if data.count(b"[") + data.count(b"{") <= limits.MESSAGE_NESTING:
        return
    depth = 0
    for token in _STRING_OR_BRACKET.findall(data):
        depth += (token in b"[{") - (token in b"]}")
        if depth > limits.MESSAGE_NESTING:
            raise Refusal("too_deep", f"A request may nest at most {limits.MESSAGE_NESTING} deep.")
