"""Why a request was turned down."""


class Refusal(Exception):
    """`str(refusal)` is a sentence for the player."""

    def __init__(self, code: str, sentence: str) -> None:
        super().__init__(sentence)
        self.code = code


def no_table() -> Refusal:
    return Refusal("no_table", "There is no such table. It may have been deleted.")


def not_your_seat() -> Refusal:
    return Refusal("not_your_seat", "You have no seat at this table.")


def stale() -> Refusal:
    return Refusal("stale", "The table has moved on. Have another look.")
