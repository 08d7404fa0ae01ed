"""The score pad adds up as the game itself does."""

import json

import pytest

from rummy500 import Game, Rules
from rummy500.bots import make_bot
from rummy500.history import score_pad
from rummy500.rules.model.cards import meaning_of
from rummy500.rules.model.game import board_of
from rummy500.rules.model.melds import is_set
from rummy500.rules.model.rule_set import SWITCHES
from rummy500.table.limits import PADS_KEPT
from rummy500.table.refusals import Refusal
from rummy500.table.storage.memory import MemoryStore
from tests.history.party import asked
from tests.history.test_import import bring, files_of, zipped
from tests.table.conftest import AsJson
from tests.table.hosting import request


def begin(store, names=("Ann", "Bob"), **more):
    return request(store, "POST", "pads", names=list(names), **more)["pads"][0]


def write(store, pad, *points, hand=None, **more):
    seats = (
        {"seats": [each if isinstance(each, dict) else {"down": each} for each in points]} if points else {}
    )
    place = {"hand": hand or len(pad["hands"]) + 1, "of": len(pad["hands"])}
    return request(store, "POST", f"pads/{pad['id']}/hands", **place, **seats, **more)["pads"][0]


def tapped(game, keys):
    """What a person would tap for each seat's cards."""

    def key(card, among):
        return card if card in among else card[0]

    seats = [
        {"down": [], "held": [key(card, keys["held"]) for card in hand]} for hand in game.view(0).revealed
    ]
    for meld in board_of(game).melds:
        for place, (label, seat) in enumerate(zip(meld.cards, meld.by, strict=True)):
            card = meaning_of(label) if game.rules.joker_as_card else label[:2]
            is_low = not place and card[0] == "A" and not is_set(meld.cards) and "low" in keys["down"]
            seats[seat]["down"].append("low" if is_low else key(card, keys["down"]))
    return seats


@pytest.mark.parametrize(
    ("preset", "players", "switches"),
    [
        ("standard", 2, {}),
        ("home", 4, {"partners": True, "out_bonus": 25, "spade_queen": 40}),
        ("jokers", 6, {"joker_points": 25}),
        ("jokers", 3, {"joker_as_card": True, "spade_queen": 50}),
    ],
)
def test_tapped_cards_give_the_games_totals_dealer_and_winner(preset, players, switches):
    store, switches = MemoryStore(AsJson()), switches | {"target": 300}
    pad = begin(store, [""] * players, preset=preset, switches=switches)
    game, bot = Game.new(Rules.preset(preset, **switches), players, seed=players), make_bot("medium", 1)
    while True:
        assert (pad["dealer"], pad["winners"]) == (board_of(game).dealer, ())
        while game.turn is not None:
            game = game.play(bot.choose(game.view(game.turn)))
        board = board_of(game)
        pad = write(
            store, pad, *tapped(game, pad["keys"]), out=board.mover if board.ending == "out" else None
        )
        assert pad["totals"] == board.totals
        if board.winners:
            break
        game = game.next_hand()
    assert pad["winners"] == board.winners


def test_a_tie_plays_on_and_a_correction_can_end_the_game_sooner_and_loses_nothing(store):
    pad = write(store, begin(store), 510, 510)
    assert (pad["tied"], pad["winners"]) == (True, ())
    pad = write(store, pad, {"held": 100}, {"down": 5, "held": 55})
    assert (pad["totals"], pad["winners"]) == ((410, 460), (1,))
    pad = write(store, pad, 520, 510, hand=1)
    assert (pad["totals"], pad["winners"], pad["hands"][1]["totals"]) == ((520, 510), (0,), None)
    pad = write(store, pad, hand=1)
    assert (pad["totals"], pad["winners"], pad["dealer"]) == ((-100, -50), (), 0)
    renamed = request(store, "POST", f"pads/{pad['id']}/names", names=[" Zoë ", ""])
    assert renamed["pads"][0]["names"] == ["Zoë", "Player 2"]


@pytest.mark.parametrize(
    ("points", "cause"),
    [
        (({"down": ["K"] * 3}, {"held": ["K"] * 2}), "“K” 5 times, and the game has only 4"),
        (({"down": ["low"] * 2 + ["A"] * 3}, 0), "“A” 5 times"),
        (({"held": ["JK"]}, 0), "among the pad's keys"),
        ((1.5, 0), "whole number"),
        ((10**9, 0), "whole number"),
        ((1, 2, 3), "one a player"),
    ],
)
def test_an_impossible_hand_is_refused_and_changes_nothing(store, points, cause):
    pad = begin(store)
    with pytest.raises(Refusal, match=cause):
        write(store, pad, *points)
    assert request(store, "GET", "pads")["pads"] == [pad]


def test_a_hand_that_is_sent_twice_counts_once_and_bad_pads_are_refused(store):
    write(store, pad := begin(store), 10, 20)
    with pytest.raises(Refusal, match="changed elsewhere"):
        write(store, pad, 10, 20)
    for names, more in ((["Ann"], {}), ([""] * 9, {}), ([""] * 3, {"switches": {"partners": True}})):
        with pytest.raises(Refusal):
            begin(store, names, **more)


def test_only_a_finished_pad_makes_room_for_a_new_one(store):
    first = [begin(store) for _ in range(PADS_KEPT)][-1]
    with pytest.raises(Refusal, match="unfinished score pads"):
        begin(store)
    write(store, first, 500, 0)
    begin(store)
    assert first["id"] not in [pad["id"] for pad in request(store, "GET", "pads")["pads"]]


def test_a_backup_brings_pads_beside_those_here_and_counts_a_damaged_one(store):
    site = MemoryStore(AsJson())
    moved = write(site, begin(site), {"down": ["A", "low"]}, 20)
    own, backup = begin(store), asked(site, "GET", "records/archive")
    assert (bring(store, backup), bring(store, backup)) == ({"pads": 1}, {})
    assert sorted(request(store, "GET", "pads")["pads"], key=own.__eq__) == [moved, own]
    assert "score_pads" not in request(store, "GET", "session")["settings"]
    saved = json.loads(files_of(backup)["player.json"])
    saved["settings"]["score_pads"][0]["hands"] = [7]
    assert bring(store, zipped({"player.json": json.dumps(saved)})) == {"pads_left_out": 1}


def test_every_switch_that_changes_a_cards_worth_is_on_the_form():
    for name, switch in SWITCHES.items():
        changed = Rules.preset("jokers", **{name: switch.values[-1] if switch.values else True})
        assert (
            score_pad.keys(changed) == score_pad.keys(Rules.preset("jokers"))
            or name in score_pad.PAD_SWITCHES
        )
