"""A rule set: its switches, each declared once, and the presets."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from numbers import Integral
from typing import Any, NamedTuple, TypeGuard

from rummy500.rules.model.shapes import Shapes, shapes_for
from rummy500.text.counting import cards, points
from rummy500.text.sentences import Sentence, say

SEATS = range(2, 9)
MOST_SEATS_FOR_ONE_DECK = 4

_ON_OR_OFF = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}


GAME, PILE, MELDING, GOING_OUT, JOKERS, SCORING = "game", "pile", "melding", "going_out", "jokers", "scoring"
GROUPS = {
    GAME: say("The game"),
    PILE: say("The pile"),
    MELDING: say("Melding"),
    GOING_OUT: say("Going out"),
    JOKERS: say("Jokers"),
    SCORING: say("Scoring"),
}


class Switch(NamedTuple):
    """A switch in a player's words."""

    group: str
    title: Sentence
    line: Sentence
    values: Sequence[int] | None = None  # None for on or off
    says: Sentence | None = None  # of a table with some value: its {number}, {points} or {cards}
    exceptions: Mapping[int, Sentence] = {}  # the values that need a sentence of their own

    def sentence(self, value: int) -> Sentence:
        """What holds at a table with this value, or with the switch on."""
        wording = self.exceptions.get(value) or self.says or self.line
        blanks = {"number": value, "points": points(value), "cards": cards(value)}
        return wording.filled(**{name: blank for name, blank in blanks.items() if f"{{{name}}}" in wording})


PRESETS: dict[str, dict[str, Any]] = {
    "standard": {},
    "jokers": {
        "hand_size_for_two": 13,
        "jokers": 2,
        "big_sets": True,
        "keep_top_card": True,
        "play_past_stock": True,
        "low_ace": 2,
    },
    "home": {
        "keep_top_card": True,
        "play_past_stock": True,
        "low_ace": 5,
        "fives": True,
        "last_discard": True,
    },
}


def _on_or_off(group: str, title: Sentence, line: Sentence) -> Any:
    return field(default=False, metadata={"switch": Switch(group, title, line)})


def _number(
    default: int,
    values: Sequence[int],
    group: str,
    title: Sentence,
    line: Sentence,
    says: Sentence,
    exceptions: Mapping[int, Sentence] | None = None,
) -> Any:
    return field(
        default=default, metadata={"switch": Switch(group, title, line, values, says, exceptions or {})}
    )


class _Derived:
    """What follows from the switches. It is worked out once, since every move asks."""

    __slots__ = ("must_keep", "shapes")
    must_keep: bool  # a card, to go out with a discard
    shapes: Shapes


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(_Derived):
    """One rule set. `Rules()` is the `standard` preset."""

    # fmt: off
    target: int = _number(
        500, range(50, 5001), GAME, say("Play to"), say("The total that ends the game."),
        say("The game is played to {points}."))
    hand_size: int = _number(
        7, range(5, 11), GAME, say("Cards for three or more"), say("Cards dealt to each of three or more."),
        say("Each player is dealt {cards}."))
    hand_size_for_two: int = _number(
        7, range(5, 16), GAME, say("Cards for two"), say("Cards dealt to each of two players."),
        say("Each player is dealt {cards}."))
    jokers: int = _number(
        0, range(3), JOKERS, GROUPS[JOKERS], say("Wild cards in each deck."),
        say("Each deck has {number} jokers, which stand for any card."),
        {0: say("There are no jokers."), 1: say("Each deck has a joker, which stands for any card.")})
    big_sets: bool = _on_or_off(
        JOKERS, say("Big sets"), say("A joker fits any set, even one that has four cards."))
    keep_top_card: bool = _on_or_off(
        PILE, say("Free top card"), say("You may take the top discard without playing it."))
    play_past_stock: bool = _on_or_off(
        PILE, say("Play past the stock"), say("An empty stock ends the hand only when someone draws."))
    low_ace: int = _number(
        1, (1, 2, 5, 15), SCORING, say("Low ace"), say("Points for an ace at the low end of a run."),
        say("An ace at the low end of a run is worth {points}."))
    fives: bool = _on_or_off(SCORING, say("5-10-15 scoring"), say("Every card from 2 to 9 is worth 5."))
    last_discard: bool = _on_or_off(
        GOING_OUT, say("Discard to go out"), say("Your last card must be discarded, not played."))
    meld_before_layoff: bool = _on_or_off(
        MELDING, say("Meld first"), say("No laying off until you have a meld of your own this hand."))
    take_for_new_meld: bool = _on_or_off(
        PILE, say("Take for a new meld"), say("A card you dig for must start a new meld."))
    partners: bool = _on_or_off(
        GAME, say("Partners"), say("Four players; those who sit opposite share one total."))
    rummy_call: bool = _on_or_off(
        PILE, say("Calling Rummy"),
        say('If a discard fits a meld on the table, the first other player to call "Rummy!" scores it.'))
    floating: bool = _on_or_off(
        GOING_OUT, say("Floating"),
        say("If you play your last card you stay in the hand. Only a discard goes out."))
    joker_swap: bool = _on_or_off(
        JOKERS, say("Joker swap"),
        say("You may take a joker from the table by putting its card in its place."))
    round_the_corner: bool = _on_or_off(
        MELDING, say("Round the corner"), say("A run may go on from king through ace to 2."))
    opening: int = _number(
        0, (0, 30, 40, 50), MELDING, say("Opening"),
        say("Points that your first plays of a hand must reach."),
        say("Your first plays of a hand must add up to {points} in one turn."),
        {0: say("Your first play of a hand may be worth any number of points.")})
    joker_points: int = _number(
        15, (15, 20, 25, 50), JOKERS, say("Joker's points"),
        say("Points for a joker, on the table or in the hand."),
        say("A joker is worth {points}, on the table or in the hand."))
    spade_queen: int = _number(
        10, (10, 40, 45, 50), SCORING, say("Queen of spades"),
        say("Points for her, on the table or in the hand."),
        say("The queen of spades is worth {points}, on the table or in the hand."))
    out_bonus: int = _number(
        0, (0, 10, 25, 50), GOING_OUT, say("Bonus for going out"),
        say("Extra points for the player who goes out."),
        say("The player who goes out scores {number} extra points."),
        {0: say("Going out brings no extra points.")})
    # fmt: on

    def __post_init__(self) -> None:
        for name, switch in SWITCHES.items():
            value = getattr(self, name)
            if switch.values is None:
                if not isinstance(value, bool):
                    raise ValueError(f"{name} must be true or false, not {value!r:.40}.")
            elif is_whole(value) and value in switch.values:
                object.__setattr__(self, name, int(value))
            else:
                raise ValueError(f"{name} must be {_spell(switch.values)}, not {value!r:.40}.")
        object.__setattr__(self, "shapes", shapes_for(self.big_sets, self.round_the_corner))
        object.__setattr__(self, "must_keep", self.last_discard and not self.floating)

    @classmethod
    def preset(cls, name: str, /, **switches: int | bool) -> "Rules":
        """The preset "standard", "jokers" or "home", with any switches changed."""
        if not isinstance(name, str) or name not in PRESETS:
            raise ValueError(f"There is no preset {name!r:.40}. Choose from {', '.join(PRESETS)}.")
        for switch in switches:
            if switch not in SWITCHES:
                raise ValueError(f"There is no switch {switch!r:.40}. Choose from {', '.join(SWITCHES)}.")
        values: dict[str, Any] = PRESETS[name] | switches
        return cls(**values)


def _unpickle(rules: Rules, values: list[Any]) -> None:
    """An older pickle lacks the switches added since, which is why those are declared last."""
    Rules.__init__(rules, **dict(zip(SWITCHES, values, strict=False)))


Rules.__setstate__ = _unpickle  # type: ignore[attr-defined]  # in the class, Python 3.11.3 would replace it
SWITCHES: dict[str, Switch] = {each.name: each.metadata["switch"] for each in fields(Rules)}


def _spell(values: Sequence[int]) -> str:
    if isinstance(values, range):
        return f"a whole number from {values[0]} to {values[-1]}"
    return f"{', '.join(map(str, values[:-1]))} or {values[-1]}"


def nearest_preset(rules: Rules) -> tuple[str, dict[str, int | bool]]:
    """The shortest way to spell the rules: a preset, and the switches that differ from it."""

    def changes(name: str) -> dict[str, int | bool]:
        preset = Rules.preset(name)
        return {switch: value for switch, value in asdict(rules).items() if value != getattr(preset, switch)}

    name = min(PRESETS, key=lambda name: len(changes(name)))
    return name, changes(name)


def spell_rules(rules: Rules) -> str:
    """The rules in a few words: "jokers target=250 fives=yes"."""
    name, changes = nearest_preset(rules)
    values = [("no", "yes")[value] if isinstance(value, bool) else value for value in changes.values()]
    return " ".join([name, *(f"{switch}={value}" for switch, value in zip(changes, values, strict=True))])


def read_rules(words: Sequence[str]) -> Rules:
    """The rules from the lower-case words of `spell_rules`. A switch named alone is on."""
    if not words:
        raise ValueError(f"Name a preset: {', '.join(PRESETS)}.")
    switches: dict[str, Any] = {}
    for word in words[1:]:
        switch, equals, value = word.partition("=")
        switch = switch.replace("-", "_")
        if switch in switches:
            raise ValueError(f"The switch {switch!r:.40} is given twice.")
        is_number = value.isascii() and value.isdigit() and len(value) < 10
        switches[switch] = int(value) if is_number else _ON_OR_OFF.get(value, value) if equals else True
    return Rules.preset(words[0], **switches)


def is_whole(value: object) -> TypeGuard[int]:
    """NumPy's whole numbers count, and true and false do not."""
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def check_seats(rules: Rules, players: int) -> None:
    if not is_whole(players) or players not in SEATS:
        raise ValueError(f"A game needs {SEATS[0]} to {SEATS[-1]} players, not {players!r:.40}.")
    if rules.partners and players != 4:
        raise ValueError(say("Partners needs exactly four players, not {number}.", number=players))


def decks_for(players: int) -> int:
    return 1 if players <= MOST_SEATS_FOR_ONE_DECK else 2


def cards_dealt(rules: Rules, players: int) -> int:
    return rules.hand_size_for_two if players == 2 else rules.hand_size


def side_of(rules: Rules, seat: int) -> int:
    """Seats with the same side share a total."""
    return seat % 2 if rules.partners else seat


def preset_of(rules: Rules) -> str:
    """The preset that has exactly these rules, or else the standard one."""
    return next((name for name in PRESETS if Rules.preset(name) == rules), "standard")
