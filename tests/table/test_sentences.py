"""Whatever the core tells a page can be translated: no prose is left as plain text, even in a blank."""

import re
from random import Random

import pytest

from rummy500.bots.levels import LEVELS
from rummy500.table.names import SPARE_NAMES
from rummy500.table.refusals import Refusal
from rummy500.table.storage.memory import MemoryStore
from rummy500.table.views.messages import table_message
from rummy500.text.sentences import in_parts
from tests.support.prose import plain_english
from tests.table.hosting import ask, request, sit, step

HOUSES = {
    "standard": {},
    "jokers": {"jokers": 2, "joker_swap": True, "big_sets": True, "keep_top_card": True, "floating": True},
    "opening": {"opening": 30, "jokers": 1, "joker_swap": True, "last_discard": True, "rummy_call": True},
    "strict": {"meld_before_layoff": True, "take_for_new_meld": True, "rummy_call": True, "out_bonus": 25},
}
NOTATION = re.compile(r"(take|meld|layoff|swap|rummy|discard)( [0-9A-Z=]+)+( low)?")
NAMES = (*SPARE_NAMES, *(level.name for level in LEVELS.values()))


def english_in(value):
    return [text for text in plain_english(value, NAMES) if not NOTATION.fullmatch(text)]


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
    told = list(told_in_a_hand(HOUSES[house]))
    assert english_in(told) == []
    assert len({answer["error"]["message"].wording for answer in told if "error" in answer}) >= 4


def test_a_set_up_that_cannot_be_played_says_why_in_a_sentence():
    answer = request(MemoryStore(), "POST", "setups", switches={"partners": True}, seats=["easy"])
    assert answer["problem"] == "Partners needs exactly four players, not 2."
    assert english_in(answer["problem"]) == []


@pytest.mark.parametrize("fields", [{"move": 7}, {"move": "juggle"}])
def test_what_only_a_faulty_client_causes_keeps_its_detail_inside_a_sentence(fields):
    with pytest.raises(Refusal) as refused:
        ask(sit(MemoryStore(), "easy"), "move", **fields)
    _, _, blanks = in_parts(str(refused.value))["$say"]
    assert list(blanks) == ["detail"]
