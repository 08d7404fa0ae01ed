from typing import Literal, NamedTuple

AskState = Literal["waiting", "approved", "refused", "withdrawn", "in_use"]


class Ask(NamedTuple):
    """For a person's seat, by a player who has none at the table."""

    code: int  # both the asker and the approver see it
    player: str
    occupant: int  # of the seat
    at: float
    state: AskState = "waiting"
    dismissed: bool = False


class Handover(NamedTuple):
    """A seat went to another player: by an approval, or because one who had it before took it back."""

    number: int
    at: float
    former: str  # the player who lost it
    name: str  # and what they were called
    approver: int | None = None  # an occupant
    approver_name: str = ""
    stands: bool = False  # the former player can take the seat back
    dismissed: bool = False  # from the former player's home screen

    @property
    def approved(self) -> bool:
        return self.approver is not None


class Holders(NamedTuple):
    """Of a seat that has changed browser."""

    handovers: tuple[Handover, ...] = ()
    noted: int = 0  # the table's last handover that the seat's player has been shown
    ended_by_another: bool = False  # it was taken back only after its game was over
    changed_in: int = 0  # the deal of the hand in which it last changed browser
