"""A record's hands as positions to step through."""

from dataclasses import replace

from rummy500.history.backups import sealing
from rummy500.history.tags import own_seat
from rummy500.rules.model.game import board_of
from rummy500.rules.records import Record
from rummy500.rules.records.hands import results_of
from rummy500.rules.records.record import winners_of
from rummy500.table import limits
from rummy500.table.names import UNNAMED, numbered_name, shown_name
from rummy500.table.refusals import Refusal
from rummy500.table.state import Json
from rummy500.table.views.pictures import position
from rummy500.text.sentences import Grouped, say
from rummy500.text.visible import shows_anything


def read_upload(data: bytes) -> Record:
    """Raises `RecordError`. Only playing it through checks its moves."""
    if sealing.is_sealed(data):
        raise Refusal(
            "unfinished", say("This game is not over, so its cards stay hidden. Import it to play on.")
        )
    record = Record.read(data)
    for number, hand in enumerate(record.hands, record.first_hand):
        if len(hand.moves) > limits.OPENED_HAND_MOVES:
            raise Refusal(
                "too_big",
                say(
                    "Hand {number} has over {limit} moves, which is too many to show here. "
                    "The command 'rummy500 replay' can read it.",
                    number=number,
                    limit=Grouped(limits.OPENED_HAND_MOVES),
                ),
            )
    names = (sendable(name[: limits.OPENED_NAME_CHARACTERS]).strip() for name in record.players)
    return replace(
        record,
        players=tuple(
            name if shows_anything(name) else numbered_name(seat) for seat, name in enumerate(names)
        ),
    )


def outline(record: Record) -> Json:
    """What the viewer and the review both say about a game. `seat` is the one its file was made for."""
    return {
        "players": tuple(map(shown_name, record.players)),
        "unnamed": [name == UNNAMED for name in record.players],
        "seat": own_seat(record) or 0,
        "resigned": record.resigned,
        "partners": record.rules.partners,
    }


def viewing(record: Record, wanted: int | None) -> Json:
    """Every hand's result, and each position of one hand. Raises `RecordError` for a fault in any hand."""
    if wanted is None and record.resigned and not record.hands:
        return outline(record) | {"hands": []}
    wanted = record.first_hand if wanted is None else wanted
    hands: list[Json] = []
    positions: list[Json] = []
    for number, games in enumerate(record.positions(), record.first_hand):
        board = board_of(games[-1])
        ending = {"ending": board.ending, "by": board.mover, "winners": winners_of(record, games[-1])}
        hands.append({"number": number} | results_of(games[-1]) | ending)
        if number == wanted:
            positions = [position(game, lambda seat: record.players[seat] == UNNAMED) for game in games]
    if not positions:
        raise no_hand(wanted, bool(hands))
    dealt = record.hands[wanted - record.first_hand]
    deal = {"deck": dealt.deck, "salt": dealt.salt, "fingerprint": dealt.fingerprint}
    return outline(record) | {"hands": hands, "hand": wanted, "positions": positions, "deal": deal}


def no_hand(number: int | None, any_finished: bool) -> Refusal:
    if any_finished:
        return Refusal("no_hand", say("This game has no finished hand {number}.", number=number))
    return Refusal("no_hand", say("No hand of this game has been played to its end."))


def sendable(text: str) -> str:
    """A quoted name can spell half of a surrogate pair, which UTF-8 cannot carry."""
    return text.encode(errors="replace").decode()
