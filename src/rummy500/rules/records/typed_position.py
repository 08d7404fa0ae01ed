"""Reads a position from a few typed lines, as its player would jot it down at a real table."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rummy500.rules.model.cards import JOKER, Cards
from rummy500.rules.model.melds import SHORTEST
from rummy500.rules.model.rule_set import SEATS, Rules, read_rules
from rummy500.rules.model.view import View
from rummy500.rules.notation.typed_words import is_number, read_label, words_of
from rummy500.rules.records.errors import RecordError
from rummy500.rules.records.statements import plain_lines
from rummy500.rules.records.text import decoded, whole_number, words
from rummy500.text.sentences import either

LARGEST_POSITION = 100_000

_KEYWORDS = {
    "rules": "rules",
    "hand": "hand",
    "pile": r"(?:discard\s)?pile|discards",
    "melds": "melds?|melded",
    "others": r"others?(?:\s(?:hold|have|cards))?|opponents?",
    "picked up": r"picked(?:[\s_-]?up)?",
    "stock": "stock",
    "totals": "totals|scores?",
    "drew": "drew|drawn",
    "took": "took",
}
_LINE = re.compile(
    r"(?:[-*•]\s)?(?:(?P<mine>my|i|me)\s|the\s|their\s|they\s|player\s?(?P<player>\d{1,2})(?:['’]s)?\W{1,3})?"
    rf"(?:{'|'.join(f'({spellings})' for spellings in _KEYWORDS.values())})(?![a-z])[\s:=]*(?P<rest>.*)",
    re.IGNORECASE,
)
_FILLERS = ("THE", "AND", "NONE", "NOTHING", "EMPTY", "CARD", "CARDS", "-", ";", "|")


@dataclass
class _Notes:
    said: dict[str, Any] = field(default_factory=dict)  # by keyword, for those that may stand only once
    melds: list[tuple[int, int, Cards]] = field(default_factory=list)  # each with its line and seat
    picked_up: list[tuple[int, int | None, Cards]] = field(default_factory=list)


def read_typed_position(data: bytes | str) -> View:
    """The player is seat 0, and is to move. The JSON of a view is read too. Raises ValueError."""
    if len(data) > LARGEST_POSITION:
        raise RecordError(f"A position is at most {LARGEST_POSITION // 1000} KB, and this is larger.")
    lines = list(plain_lines(decoded(data)))
    if lines and lines[0].text.startswith("{"):
        return _from_json(" ".join(line.text for line in lines))
    notes = _Notes()
    for number, keyword, seat, rest in _statements([(line.number, line.text) for line in lines]):
        try:
            _note(notes, number, keyword, seat, rest)
        except ValueError as error:
            raise RecordError(str(error), number) from None
    for keyword in ("hand", "pile", "others"):
        if keyword not in notes.said:
            raise RecordError(f"A position needs a line that starts with '{keyword}:'.")
    rules = notes.said.get("rules", Rules())
    return View.from_json(_seen(notes, rules), rules)


def _from_json(text: str) -> View:
    try:
        seen = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise RecordError(f"This starts like JSON, but is not: {error}.") from None
    return View.from_json(seen, read_rules(words(str(seen.pop("rules", "standard")))))


def _statements(lines: list[tuple[int, str]]) -> list[tuple[int, str, int | None, str]]:
    """A line of cards alone goes on with the line before it."""
    found: list[tuple[int, str, int | None, str]] = []
    for number, line in lines:
        if not (text := " ".join(line.partition("#")[0].split())):
            continue
        if match := _LINE.fullmatch(text):
            keyword = next(name for name, group in zip(_KEYWORDS, match.groups()[2:], strict=False) if group)
            seat = 0 if match["mine"] else int(match["player"]) - 1 if match["player"] else None
            found.append((number, keyword, seat, match["rest"]))
        elif found and any(map(read_label, words_of(text[:20])[:1])):
            found[-1] = (*found[-1][:3], f"{found[-1][3]}; {text}")
        else:
            starts = either(f"'{keyword}'" for keyword in _KEYWORDS)
            raise RecordError(f"{text[:30]!r} is no part of a position. A line starts with {starts}.", number)
    return found


def _note(notes: _Notes, line: int, keyword: str, seat: int | None, rest: str) -> None:
    if keyword == "melds":
        notes.melds += [(line, 1 if seat is None else seat, cards) for cards in _melds(rest)]
    elif keyword == "picked up":
        notes.picked_up.append((line, seat, _cards(rest)))
    elif keyword in notes.said:
        raise ValueError(f"'{keyword}' is given twice.")
    elif seat:
        raise ValueError("Only 'melds' and 'picked up' can be said of another player.")
    elif keyword == "rules":
        notes.said[keyword] = read_rules(words(rest))
    elif keyword == "totals":
        notes.said[keyword] = [whole_number(word.rstrip(".;")) for word in words(rest)]
    elif keyword in ("others", "stock"):
        notes.said[keyword] = _counts(rest) or [0]
    else:
        notes.said[keyword] = _cards(rest)


def _words(text: str) -> list[str]:
    return [word for word in words_of(re.sub("[;|]", " ", text)) if word not in _FILLERS]


def _cards(text: str) -> Cards:
    for word in (typed := _words(text)):
        if not read_label(word):
            raise ValueError(f"{word[:20]!r} is not a card. Write cards as in 7H, 10♠ or JK.")
    return tuple(filter(None, map(read_label, typed)))


def _counts(text: str) -> list[int]:
    for word in (typed := _words(text)):
        if not is_number(word):
            raise ValueError(f"{word[:20]!r} is not a number of cards.")
    return list(map(int, typed))


def _melds(text: str) -> Iterator[Cards]:
    """Commas may part melds, or the cards of one."""
    for piece in re.split("[;/|]", text):
        parts = list(filter(None, map(_cards, re.split(r",|\band\b", piece, flags=re.IGNORECASE))))
        yield from parts if all(len(part) >= SHORTEST for part in parts) else [_cards(piece)]


def _declared(cards: Cards, rules: Rules, line: int) -> Cards:
    ways = [way.result for way in rules.shapes.placings((), cards)]
    if not ways:
        raise RecordError(f"{' '.join(cards):.60} is not a meld. Put ; between two melds.", line)
    if JOKER in cards and len(ways) > 1:
        choices = either(f"'{' '.join(way)}'" for way in ways)
        raise RecordError(f"That meld could be {choices}. Say which.", line)
    return ways[0] if JOKER in cards else cards


def _seen(notes: _Notes, rules: Rules) -> dict[str, Any]:
    said, hand = notes.said, notes.said["hand"]
    sizes = [len(hand), *said["others"][: SEATS[-1]]]
    for line, seat, cards in (*notes.melds, *notes.picked_up):
        if seat is None and cards and len(sizes) > 2:
            raise RecordError("Say who picked them up, as in 'player 2 picked up:'. You are player 1.", line)
        if not 0 <= (seat or 0) < len(sizes):
            raise RecordError(f"'others' gives {len(sizes)} players, of whom you are player 1.", line)
    known: list[Cards] = [()] * len(sizes)
    for _, seat, cards in notes.picked_up:
        known[1 if seat is None else seat] += cards
    melds = [
        {"cards": _declared(cards, rules, line), "by": [seat] * len(cards)}
        for line, seat, cards in notes.melds
    ]
    seen = {"hand": hand, "pile": said["pile"], "hand_sizes": sizes, "melds": melds, "known": known}
    seen |= {"stock_size": said.get("stock", [None])[0], "totals": said.get("totals", [0] * len(sizes))}
    if "drew" in said and "took" in said:
        raise RecordError("A turn has a draw or a take, so give 'drew' or 'took', and not both.")
    if any(card not in hand for card in said.get("drew", ())):
        raise RecordError("Put the card that you drew into 'hand' too.")
    if taken := said.get("took"):
        tabled = {label[:2] for _, _, cards in notes.melds for label in cards}
        if any(card not in hand and card not in tabled for card in taken):
            raise RecordError("Put the cards that you took into 'hand' too.")
        known[0] += tuple(card for card in taken if card in hand and card not in known[0])
        is_owed = taken[0] in hand and not (len(taken) == 1 and rules.keep_top_card)
        seen |= {"history": [[0, f"take {len(taken)}"]], "first_pile": said["pile"] + taken}
        seen["owed"] = taken[0] if is_owed else None
    return seen | {"phase": "play" if "drew" in said or taken else "draw"}
