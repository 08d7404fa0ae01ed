"""Why a move was refused."""

from typing import Literal

Code = Literal["unreadable", "illegal", "ambiguous"]


class MoveError(ValueError):
    """A refused move. `code` is stable; `str(error)` is a sentence for the player."""

    def __init__(self, code: Code, sentence: str) -> None:
        super().__init__(code, sentence)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[1])


def illegal(sentence: str) -> MoveError:
    return MoveError("illegal", sentence)
