"""Whatever the core tells a page can be translated: no prose is left as plain text, even in a blank."""

import re
from contextlib import suppress
from random import Random

import pytest

from rummy500.rules.errors import MoveError
from rummy500.rules.notation import read_said
from rummy500.rules.sentences import in_parts, say, spaced
from rummy500.table.memory import MemoryStore
from rummy500.table.messages import table_message
from rummy500.table.refusals import Refusal
from tests.table.hosting import ask, request, sit, step

HOUSES = {
    "standard": {},
    "jokers": {"jokers": 2, "joker_swap": True, "big_sets": True, "keep_top_card": True, "floating": True},
    "opening": {"opening": 30, "jokers": 1, "joker_swap": True, "last_discard": True, "rummy_call": True},
    "strict": {"meld_before_layoff": True, "take_for_new_meld": True, "rummy_call": True, "out_bonus": 25},
}


def english_in(value, field=""):
    """Plain text with words, unless it is a move's notation. A key, a card or a name is one word."""
    if isinstance(value, dict):
        parts = value["$say"][2] if "$say" in value else value
        return {text for name, part in parts.items() for text in english_in(part, name)}
    if isinstance(value, list):
        return {text for part in value for text in english_in(part, field)}
    if not isinstance(value, str) or not re.search("[a-z]{2}", value):
        return set()
    with suppress(MoveError):
        if field in ("move", "moves") and str(read_said(value).move) == value:
            return set()
    is_key = (
        re.fullmatch(r"[a-z0-9_-]+", value) and value != "joker" and field not in ("why", "title", "line")
    )
    is_name = field in ("name", "names") and value != "You"
    return set() if is_key or is_name else {value}


def tries(view, chance):
    """What a page can ask for, most of it wrong."""
    onto = range(1, len(view.board.melds) + 1)
    yield from (
        ("preview", {"cards": chance.sample(view.hand, min(size, len(view.hand)))}) for size in (1, 2, 3)
    )
    yield from (("move", {"move": f"rummy {number}"}) for number in onto[-1:])
    yield "move", {"move": "draw" if view.phase == "play" else f"discard {view.hand[0]}"}
    yield from (("move", {"move": f"discard {card}"}) for card in [view.board.owed] if card)
    yield "moves", {}
    yield "rematch", {}
    yield "start", {}


def told_in_a_hand(switches):
    store, chance = MemoryStore(), Random(1)
    table = sit(store, "custom", setup={"switches": switches, "seats": ["medium", "easy"]})
    yield request(store, "GET", "session")
    while True:
        yield table_message(table.scene, 0)
        if (view := table.scene.hand.game.view(0)).turn is None:
            return
        for kind, fields in tries(view, chance) if view.hand else ():
            try:
                yield ask(table, kind, **fields)
            except Refusal as refusal:
                yield refusal.to_json()
        if table.scene.hand.game.turn is not None:
            step(table)


@pytest.mark.parametrize("house", HOUSES)
def test_a_hand_with_wrong_moves_leaves_no_plain_english(house):
    told = in_parts(list(told_in_a_hand(HOUSES[house])))
    assert english_in(told) == set()
    assert len({answer["error"]["message"]["$say"][0] for answer in told if "error" in answer}) >= 4


def test_a_set_up_that_cannot_be_played_says_why_in_a_sentence():
    answer = request(MemoryStore(), "POST", "setups", switches={"partners": True}, seats=["easy"])
    assert answer["problem"] == "Partners needs exactly four players, not 2."
    assert english_in(in_parts(answer["problem"])) == set()


@pytest.mark.parametrize("fields", [{"move": 7}, {"move": "juggle"}])
def test_what_only_a_faulty_client_causes_keeps_its_detail_inside_a_sentence(fields):
    with pytest.raises(Refusal) as refused:
        ask(sit(MemoryStore(), "easy"), "move", **fields)
    _, _, blanks = in_parts(str(refused.value))["$say"]
    assert list(blanks) == ["detail"]


def test_plain_english_is_found_wherever_it_hides():
    message = {
        "why": spaced([say("You hold no {card}.", card="joker"), "Try again."]),
        "moves": [[0, "meld 4H 5H 6H", "drew from the stock"]],
        "seats": [{"name": "Ada", "level": "easy"}],
    }
    assert english_in(in_parts(message)) == {"joker", "Try again.", "drew from the stock"}
