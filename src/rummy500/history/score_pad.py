"""The scores of a game with real cards. A pad is plain JSON, and the rules library adds it up.

Each hand has an entry for each seat. Its `down` and its `held` are each a number of points, or the cards.
"""

from collections import Counter
from typing import Any

from rummy500.rules.model.board import dealer_of
from rummy500.rules.model.cards import JOKER, RANKS
from rummy500.rules.model.rule_set import SWITCHES, Rules, decks_for
from rummy500.rules.model.shuffling import fresh_deck
from rummy500.rules.model.switches import SCORING
from rummy500.rules.play.scoring import card_points, meld_points, standing
from rummy500.table.fields import Fields
from rummy500.table.limits import PAD_POINTS
from rummy500.table.refusals import Refusal, unreadable
from rummy500.table.state import Json
from rummy500.text.sentences import say

LOW_ACE, SPADE_QUEEN = "low", "QS"
# The rest say how to play, which is up to the people with the cards.
PAD_SWITCHES = [
    *("target", "jokers", "joker_points", "joker_as_card", "out_bonus", "two_decks"),
    *(name for name, switch in SWITCHES.items() if switch.group == SCORING),
]
_RANK_OF = {LOW_ACE: "A", SPADE_QUEEN: "Q"}


def keys(rules: Rules) -> dict[str, dict[str, int]]:
    """What can be tapped for the table and for the hand, with its points. Only one card's suit can matter."""
    held = {rank: card_points(rules, f"{rank}H") for rank in RANKS}
    if card_points(rules, SPADE_QUEEN) != held["Q"]:
        held[SPADE_QUEEN] = card_points(rules, SPADE_QUEEN)
    joker = {JOKER: card_points(rules, JOKER)} if rules.jokers else {}
    low_ace = meld_points(rules, ("AH", "2H", "3H"))[0]
    down = (
        held | ({LOW_ACE: low_ace} if low_ace != held["A"] else {}) | ({} if rules.joker_as_card else joker)
    )
    return {"down": down, "held": held | joker}


def read_hand(fields: Fields, rules: Rules, players: int) -> Json:
    seats = fields.get(
        "seats", lambda given: isinstance(given, list) and len(given) == players, "one a player"
    )
    worths = keys(rules)
    entries = [
        {part: _part(Fields(seat).given.get(part, 0), worths[part]) for part in worths} for seat in seats
    ]
    _check_deck(entries, rules, players)
    return {"seats": entries, "out": fields.choice("out", (*range(players), None))}


def added_up(hands: list[Json], rules: Rules, players: int) -> Json:
    """A correction can end the game sooner. The later hands then stay, and have no totals."""
    totals, playoff, winners, worths, rows = (0,) * players, False, tuple[int, ...](), keys(rules), []
    for hand in hands:
        scores = [
            _points(entry["down"], worths["down"])
            - _points(entry["held"], worths["held"])
            + rules.out_bonus * (seat == hand["out"])
            for seat, entry in enumerate(hand["seats"])
        ]
        counts = not winners
        if counts:
            totals, playoff, winners = standing(rules, totals, playoff, scores)
        rows.append(hand | {"scores": scores, "totals": totals if counts else None})
    return {
        "hands": rows,
        "totals": totals,
        "tied": playoff,
        "winners": winners,
        "dealer": dealer_of(len(hands) + 1, players),
    }


def _points(part: int | list[str], worths: dict[str, int]) -> int:
    return part if isinstance(part, int) else sum(worths[key] for key in part)


def _part(given: Any, worths: dict[str, int]) -> int | list[str]:
    if isinstance(given, list):
        if not all(isinstance(key, str) and key in worths for key in given):
            raise unreadable("the cards must be among the pad's keys")
        return given
    if type(given) is not int or abs(given) > PAD_POINTS:
        raise Refusal("bad_request", say("Points are a whole number, up to {most}.", most=PAD_POINTS))
    return given


def _check_deck(entries: list[Json], rules: Rules, players: int) -> None:
    tapped = [key for entry in entries for part in entry.values() if isinstance(part, list) for key in part]
    deck = Counter(card if card == JOKER else card[0] for card in fresh_deck(rules, players))
    deck[SPADE_QUEEN] = decks_for(rules, players)
    counts = Counter(_RANK_OF.get(key, key) for key in tapped) + Counter(filter(SPADE_QUEEN.__eq__, tapped))
    standing_in = deck[JOKER] - counts[JOKER] if rules.joker_as_card else 0
    for key, count in counts.items():
        if count > deck[key] + max(0, standing_in) * (key != JOKER):
            card = {"T": "10", SPADE_QUEEN: "Q♠", JOKER: say("Joker")}.get(key, key)
            words = say("This hand has “{card}” {times} times, and the game has only {number}.")
            raise Refusal("bad_request", words.filled(card=card, times=count, number=deck[key]))
