"""The rules in force, in a player's words. The page's help and the terminal both show this."""

from typing import NamedTuple

from rummy500.rules.model.cards import JOKER
from rummy500.rules.model.rule_set import MOST_SEATS_FOR_ONE_DECK, SWITCHES, Rules, cards_dealt
from rummy500.rules.model.switches import GOING_OUT, JOKERS, MELDING, PILE, SCORING
from rummy500.rules.play.scoring import meld_points, points_table
from rummy500.text import counting
from rummy500.text.sentences import say

_STANDARD = Rules()


class Section(NamedTuple):
    topic: str
    title: str
    sentences: list[str]


def matters(name: str, rules: Rules, players: int) -> bool:
    """Whether a switch can make any difference at such a table."""
    if name in ("hand_size", "hand_size_for_two"):
        return (players == 2) == (name == "hand_size_for_two")
    if name == "two_decks":
        return players <= MOST_SEATS_FOR_ONE_DECK
    if name == "last_discard":
        return not rules.floating
    return name == "jokers" or SWITCHES[name].group != JOKERS or rules.jokers > 0


def special_rules(rules: Rules, players: int) -> dict[str, str]:
    """A sentence for each switch that makes the table differ from the `standard` preset."""
    return {
        name: switch.sentence(getattr(rules, name))
        for name, switch in SWITCHES.items()
        if getattr(rules, name) != getattr(_STANDARD, name) and matters(name, rules, players)
    }


def guide(rules: Rules, players: int) -> list[Section]:
    """Each switch adds its own sentences to its section."""
    sections = {section.topic: section for section in _plain_sections(rules, players)}
    special = special_rules(rules, players)
    for name, switch in SWITCHES.items():
        section = sections.get(switch.group if switch.topic is None else switch.topic)
        if section and matters(name, rules, players):
            said = (special[name], switch.more) if name in special else (switch.otherwise,)
            section.sentences.extend(filter(None, said))
    if rules.keep_top_card:
        stalemate = say("Ten rounds in which nobody draws from the stock or plays a card end it too.")
        sections[GOING_OUT].sentences.append(stalemate)
    return [section for section in sections.values() if section.sentences]


def card_values(rules: Rules) -> list[tuple[str, str]]:
    points = points_table(rules)
    rows: list[tuple[str, str]] = [
        (say("Ace"), str(points["AH"])),
        (say("Ace at the low end of a run"), str(rules.low_ace)),
        (say("King, queen, jack and 10"), str(points["KH"])),
    ]
    if points["QS"] != points["QH"]:
        rows.append((say("But the queen of spades"), str(points["QS"])))
    # Translators: the cards from 2 to 9, which are worth the number that they show.
    rows.append((say("2 to 9"), str(points["2H"]) if points["2H"] == points["9H"] else say("Their number")))
    if rules.jokers:
        is_constant = meld_points(rules, ("2H", "JK=3H", "4H"))[1] == points[JOKER]
        title = say("Joker, wherever it is") if is_constant else say("Joker in the hand")
        rows.append((title, str(points[JOKER])))
    return rows


def _plain_sections(rules: Rules, players: int) -> list[Section]:
    dealt = counting.cards(cards_dealt(rules, players))
    turn: list[str] = [say("Everyone starts with {cards}. A turn has three steps.", cards=dealt)]
    melds: list[str] = [
        say(
            "A set is three or four cards of one rank, no suit twice. "
            "A run is three or more in a row in one suit."
        )
    ]
    pile: list[str] = [
        say("You may take any card of the pile, together with every card above it."),
        say("You must play the deepest card this turn, and may keep the rest."),
    ]
    scoring: list[str] = [
        say(
            "You score the cards you put on the table, minus the cards left in your hand. "
            "A score can be negative."
        ),
        say(
            "Once a total reaches {target}, the highest total wins. "
            "After a tie at the top, play goes on until one leads.",
            target=rules.target,
        ),
    ]
    laying_off = say("Add a card to any meld on the table, whoever started it. The card scores for you.")
    return [
        Section("turn", say("Your turn"), turn),
        Section(MELDING, say("Melds"), melds),
        Section("laying_off", say("Laying off"), [laying_off]),
        Section(PILE, say("Taking from the pile"), pile),
        Section(JOKERS, say("Jokers"), []),
        Section(
            GOING_OUT,
            say("The end of a hand"),
            [say("The hand ends when someone goes out, with no card left.")],
        ),
        Section(SCORING, say("Scoring"), scoring),
    ]
