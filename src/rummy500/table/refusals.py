"""Why a request was turned down."""


class Refusal(Exception):
    """`str(refusal)` is a sentence for the player."""

    def __init__(self, code: str, sentence: str) -> None:
        super().__init__(sentence)
        self.code = code

    def to_json(self) -> dict[str, dict[str, str]]:
        return {"error": {"code": self.code, "message": str(self)}}


def no_table() -> Refusal:
    return Refusal("no_table", "There is no such table. It may have been deleted.")


def not_your_seat() -> Refusal:
    return Refusal("not_your_seat", "You have no seat at this table.")


def stale() -> Refusal:
    return Refusal("stale", "The table has moved on. Have another look.")


def fault() -> Refusal:
    return Refusal("fault", "Something went wrong. Your game is safe; try again.")


def checked_id(text: str) -> str:
    if not (text.isascii() and text.isalnum()):
        raise no_table()
    return text
