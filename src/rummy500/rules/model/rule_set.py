"""A rule set: its switches, each declared once, and the presets."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from functools import partial
from numbers import Integral
from typing import Any, TypeGuard

from rummy500.rules.model.shapes import Shapes, shapes_for
from rummy500.rules.model.switches import (
    GAME,
    GOING_OUT,
    GROUPS,
    JOKERS,
    MELDING,
    PILE,
    SCORING,
    Switch,
    number,
    on_or_off,
)
from rummy500.text.sentences import say

SEATS = range(2, 9)
MOST_SEATS_FOR_ONE_DECK = 4

_ON_OR_OFF = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}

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


class _Derived:
    """What follows from the switches. It is worked out once, since every move asks."""

    __slots__ = ("_hash", "must_keep", "shapes")
    _hash: int
    must_keep: bool  # a card, to go out with a discard
    shapes: Shapes


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(_Derived):
    """One rule set. `Rules()` is the `standard` preset."""

    # fmt: off
    target: int = number(
        500, range(50, 5001), GAME, say("Play to"), say("The total that ends the game."),
        says=say("The game is played to {points}."), topic="")
    hand_size: int = number(
        7, range(5, 11), GAME, say("Cards for three or more"), say("Cards dealt to each of three or more."),
        says=say("Each player is dealt {cards}."), topic="")
    hand_size_for_two: int = number(
        7, range(5, 16), GAME, say("Cards for two"), say("Cards dealt to each of two players."),
        says=say("Each player is dealt {cards}."), topic="")
    jokers: int = number(
        0, range(3), JOKERS, GROUPS[JOKERS], say("Wild cards in each deck."),
        says=say("Each deck has {number} jokers, which stand for any card."),
        exceptions={
            0: say("There are no jokers."), 1: say("Each deck has a joker, which stands for any card.")},
        more=say("You say which as you play it. Every meld needs one real card."))
    big_sets: bool = on_or_off(
        JOKERS, say("Big sets"), say("A joker fits any set, even one that has four cards."),
        otherwise=say("Jokers count toward a set's four cards."))
    keep_top_card: bool = on_or_off(
        PILE, say("Free top card"), say("You may take the top discard without playing it."),
        more=say("It cannot go straight back unless you hold nothing else."),
        otherwise=say("This holds for the top card too."))
    play_past_stock: bool = on_or_off(
        PILE, say("Play past the stock"), say("An empty stock ends the hand only when someone draws."),
        otherwise=say("It also ends after the turn in which the last stock card is drawn."), topic=GOING_OUT)
    low_ace: int = number(
        1, (1, 2, 5, 15), SCORING, say("Low ace"), say("Points for an ace at the low end of a run."),
        says=say("An ace at the low end of a run is worth {points}."), topic="")
    fives: bool = on_or_off(
        SCORING, say("5-10-15 scoring"), say("Every card from 2 to 9 is worth 5."), topic="")
    last_discard: bool = on_or_off(
        GOING_OUT, say("Discard to go out"), say("Your last card must be discarded, not played."),
        otherwise=say("Your last card may be melded, laid off or discarded."))
    meld_before_layoff: bool = on_or_off(
        MELDING, say("Meld first"), say("No laying off until you have a meld of your own this hand."),
        topic="laying_off")
    take_for_new_meld: bool = on_or_off(
        PILE, say("Take for a new meld"), say("A card you dig for must start a new meld."))
    partners: bool = on_or_off(
        GAME, say("Partners"), say("Four players; those who sit opposite share one total."), topic=SCORING)
    rummy_call: bool = on_or_off(
        PILE, say("Calling Rummy"),
        say('If a discard fits a meld on the table, the first other player to call "Rummy!" scores it.'),
        more=say(
            "Call before the next draw. The turn does not change, and you have one try for each discard. "
            "You can call only once you may lay off."),
        topic="laying_off")
    floating: bool = on_or_off(
        GOING_OUT, say("Floating"),
        say("If you play your last card you stay in the hand. Only a discard goes out."),
        more=say("While you float you hold nothing, and go on drawing in your turn."))
    joker_swap: bool = on_or_off(
        JOKERS, say("Joker swap"),
        say("You may take a joker from the table by putting its card in its place. "
            "That card scores for whoever played the joker."),
        more=say("You swap in your turn, with no card owed."),
        otherwise=say("A joker stays that card for the rest of the hand."))
    round_the_corner: bool = on_or_off(
        MELDING, say("Round the corner"), say("A run may go on from king through ace to 2."),
        more=say("An ace is low only as a run's first card."),
        otherwise=say("An ace is low or high, but a run never turns the corner from king to 2."))
    opening: int = number(
        0, (0, 30, 40, 50), MELDING, say("Opening"),
        say("Points that your first plays of a hand must reach."),
        says=say("Your first plays of a hand must add up to {points} in one turn."),
        exceptions={0: say("Your first play of a hand may be worth any number of points.")},
        more=say("Once you have begun, you cannot discard until they do."))
    joker_points: int = number(
        15, (15, 20, 25, 50), JOKERS, say("Joker's points"), say("Points for a joker."),
        says=say("A joker is worth {points}."), topic="")
    spade_queen: int = number(
        10, (10, 40, 45, 50), SCORING, say("Queen of spades"),
        say("Points for her, on the table or in the hand."),
        says=say("The queen of spades is worth {points}, on the table or in the hand."), topic="")
    out_bonus: int = number(
        0, (0, 10, 25, 50), GOING_OUT, say("Bonus for going out"),
        say("Extra points for the player who goes out."),
        says=say("The player who goes out scores {number} extra points."),
        exceptions={0: say("Going out brings no extra points.")}, topic=SCORING)
    joker_as_card: bool = on_or_off(
        JOKERS, say("Joker as its card"),
        say("On the table a joker scores as the card that it stands for. In the hand it costs as a joker."))
    two_decks: bool = on_or_off(
        GAME, say("Two decks"), say("The game is played with two decks."), topic="turn")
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
        object.__setattr__(self, "_hash", hash(tuple(getattr(self, name) for name in SWITCHES)))
        object.__setattr__(self, "shapes", shapes_for(self.big_sets, self.round_the_corner))
        object.__setattr__(self, "must_keep", self.last_discard and not self.floating)

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        """Unpickling must work out what follows from the switches too."""
        return partial(Rules, **asdict(self)), ()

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


def checked_rules(rules: Rules | None) -> Rules:
    if not isinstance(rules, Rules | None):
        raise ValueError(f"Rules come from Rules.preset(name), not from a {type(rules).__name__}.")
    return rules or Rules()


def check_seats(rules: Rules, players: int) -> None:
    if not is_whole(players) or players not in SEATS:
        raise ValueError(f"A game needs {SEATS[0]} to {SEATS[-1]} players, not {players!r:.40}.")
    if rules.partners and players != 4:
        raise ValueError(say("Partners needs exactly four players, not {number}.", number=players))


def decks_for(rules: Rules, players: int) -> int:
    return 2 if rules.two_decks or players > MOST_SEATS_FOR_ONE_DECK else 1


def cards_dealt(rules: Rules, players: int) -> int:
    return rules.hand_size_for_two if players == 2 else rules.hand_size


def side_of(rules: Rules, seat: int) -> int:
    """Seats with the same side share a total."""
    return seat % 2 if rules.partners else seat


def preset_of(rules: Rules) -> str:
    """The preset that has exactly these rules, or else the standard one."""
    return next((name for name in PRESETS if Rules.preset(name) == rules), "standard")
