"""One hand of a record, and playing it through."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rummy500.rules.model.cards import Cards
from rummy500.rules.model.errors import MoveError, illegal
from rummy500.rules.model.fingerprints import fingerprint
from rummy500.rules.model.game import Game, board_of, hands_of
from rummy500.rules.model.moves import Move
from rummy500.rules.model.rule_set import Rules
from rummy500.rules.model.shuffling import fresh_deck
from rummy500.rules.notation.reading import LONGEST_TEXT, read_said
from rummy500.rules.play.scoring import hand_scores
from rummy500.rules.records.errors import RecordError
from rummy500.rules.records.turns import caller_and_move
from rummy500.text.card_words import name_of

HEX_DIGITS = {"salt": 32, "fingerprint": 64}


@dataclass(frozen=True, slots=True)
class RecordedHand:
    deck: Cards  # top card first
    moves: tuple[str, ...] = ()  # a call starts with its seat: "2: rummy 1 8H"
    salt: str | None = None
    fingerprint: str | None = None
    scores: tuple[int, ...] | None = None  # each seat's own, as stated
    totals: tuple[int, ...] | None = None  # after the hand, as stated
    # Where it was read: the line of each statement by its keyword, and of each move by its index.
    _lines: Mapping[str | int, int] = field(default_factory=dict, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "moves", tuple(map(_notation, self.moves)))
        for name in ("deck", "scores", "totals"):
            if (values := getattr(self, name)) is not None:
                object.__setattr__(self, name, tuple(values))


def _notation(move: object) -> str:
    """Text that is no move stays as it is, so that a record can show what a faulty bot said."""
    text = str(move)[: LONGEST_TEXT + 1]
    try:
        return str(read_said(text))
    except MoveError:
        return text


def fault(hand: RecordedHand, where: str | int, cause: str) -> RecordError:
    return RecordError(cause, hand._lines.get(where, hand._lines.get("hand")))


def check_form(hand: RecordedHand, number: int, rules: Rules, players: int) -> None:
    """Checks what can be checked without playing."""
    if not hand.deck:
        raise fault(hand, "hand", f"Hand {number} has no deck.")
    found, wanted = Counter(hand.deck), Counter(fresh_deck(rules, players))
    if found != wanted:
        surplus, missing = _listed(found - wanted), _listed(wanted - found)
        causes = [f"{cards} too {word}" for cards, word in ((surplus, "many"), (missing, "few")) if cards]
        raise fault(hand, "deck", f"For these rules, the deck of hand {number} has {', and '.join(causes)}.")
    for name, digits in HEX_DIGITS.items():
        value = getattr(hand, name)
        if value is not None and not re.fullmatch(f"[0-9a-f]{{{digits}}}", value):
            raise fault(hand, name, f"A {name} is {digits} hexadecimal digits.")
    if hand.fingerprint and not hand.salt:
        raise fault(hand, "fingerprint", f"Hand {number} has a fingerprint but no salt to check it with.")
    for name in ("scores", "totals"):
        if (values := getattr(hand, name)) is not None and len(values) != players:
            raise fault(hand, name, f"'{name}' needs {players} numbers, one for each seat.")


def _listed(cards: Counter[str]) -> str:
    if cards.total() > 3:
        return f"{cards.total()} cards"
    return " and ".join(f"one {name_of(card)}" for card in cards.elements())


def play_recorded(game: Game, text: Move | str) -> Game:
    """The game after one of a recorded hand's moves."""
    caller, move = caller_and_move(text) if isinstance(text, str) else (None, text)
    if caller is not None and caller >= (players := board_of(game).players):
        raise illegal(f"There is no seat {caller} among {players} players.")
    return game.play(move, seat=caller)


def played_through(hand: RecordedHand, game: Game) -> Iterator[Game]:
    """The game as dealt and after each move, checking the fingerprint, the moves and the scores."""
    number = board_of(game).hand_number
    if hand.salt and hand.fingerprint and fingerprint(hand.deck, hand.salt) != hand.fingerprint:
        raise fault(hand, "fingerprint", f"The fingerprint of hand {number} does not fit its deck and salt.")
    yield game
    for index, move in enumerate(hand.moves):
        try:
            game = play_recorded(game, move)
        except MoveError as error:
            raise fault(hand, index, f"In hand {number}, {move[:80]!r} is refused. {error}") from error
        yield game
    for name, true in results_of(game).items():
        if (stated := getattr(hand, name)) is None or stated == true:
            continue
        if true is None:
            raise fault(hand, name, f"Hand {number} has {name}, but its moves stop before it is over.")
        raise fault(hand, name, f"The {name} of hand {number} are {spaced(true)}, not {spaced(stated)}.")


def results_of(game: Game) -> dict[str, tuple[int, ...] | None]:
    board = board_of(game)
    if not board.ending:
        return {"scores": None, "totals": None}
    return {"scores": tuple(hand_scores(board, hands_of(game))), "totals": board.totals}


def spaced(numbers: tuple[int, ...]) -> str:
    return " ".join(map(str, numbers))
