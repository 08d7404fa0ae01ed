from typing import NamedTuple


class RematchAnswer(NamedTuple):
    again: bool | None = None  # at the finished table: whether the seat's player wants a rematch
    invited: bool = False  # at the new one: the seat is kept for a player who has not accepted yet
    declined_by: str = ""  # whose this open seat was
