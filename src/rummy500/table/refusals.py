"""Why a request was turned down."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from rummy500.bots.kernel import running
from rummy500.text.sentences import Sentence, say, say_in

_P = ParamSpec("_P")
_T = TypeVar("_T")


class Refusal(Exception):
    """`str(refusal)` is a sentence for the player."""

    def __init__(self, code: str, sentence: Sentence) -> None:
        super().__init__(sentence)
        self.code = code

    def to_json(self) -> dict[str, dict[str, str]]:
        return {"error": {"code": self.code, "message": str(self)}}


class StoreFailure(Refusal):
    """The store cannot be used just now. A write that raises this may yet have been committed."""


def not_started() -> Refusal:
    return Refusal("illegal", say("The game has not started yet."))


def no_coach() -> Refusal:
    if running.available():
        return Refusal("no_coach", say("The coach lost its thread. Ask again."))
    return Refusal(
        "no_coach",
        say(
            "The coach cannot run here. It needs a whole installation on a 64-bit system, or the static site."
        ),
    )


def coached(work: Callable[_P, _T], /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
    """For work that needs the kernel."""
    try:
        return work(*args, **kwargs)
    except running.KernelError:
        raise no_coach() from None


def no_table() -> Refusal:
    return Refusal("no_table", say("There is no such table. It may have been deleted."))


def not_your_seat() -> Refusal:
    return Refusal("not_your_seat", say("You have no seat at this table."))


def stale() -> Refusal:
    return Refusal("stale", say("The table has moved on. Have another look."))


def fault() -> Refusal:
    return Refusal("fault", say("Something went wrong. Your game is safe; try again."))


def unreadable(detail: str, code: str = "bad_request") -> Refusal:
    """For what only a faulty client sends, so the detail is for its programmer."""
    # Translators: {detail} stays in English.
    return Refusal(code, say("That request could not be read: {detail}.", detail=detail))


def sentence_of(error: Exception) -> Sentence:
    """The rules leave in English what only typed notation or a faulty client can cause."""
    if isinstance(text := str(error), Sentence):
        return text
    # Translators: {detail} is an English sentence. Say before it that the request was refused.
    return say_in("refused request", "{detail}", detail=text)


def bad_record(error: Exception) -> Refusal:
    # Translators: {detail} is an English sentence. Say before it that the game's file cannot be read.
    return Refusal("bad_record", say_in("unreadable record", "{detail}", detail=str(error)))


def checked_id(text: str) -> str:
    if not (text.isascii() and text.isalnum()):
        raise no_table()
    return text
