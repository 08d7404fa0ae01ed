from typing import NamedTuple


class Lobby(NamedTuple):
    invite: str | None = None
    maker: int = 0  # the seat of the person who hosts whenever they are present
    guests: int = 0  # how many have ever sat down
    removed: tuple[str, ...] = ()  # players whom the host sent away
    reseated_by: tuple[str, ...] = ()  # the last requests that changed the seats
    is_rematch: bool = False
