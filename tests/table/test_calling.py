"""The call of "Rummy!" and its pause, and whole games under the house rules."""

import json
from dataclasses import replace
from random import Random

import pytest

from rummy500 import Game, Record, Rules
from rummy500.history.records import log_of, record_of
from rummy500.history.replays import viewing
from rummy500.rules.play.calls import why_no_call
from rummy500.table import log, seating, unasked
from rummy500.table.features.calls import calling
from rummy500.table.local import LocalTable
from rummy500.table.modes.kinds import Setup
from rummy500.table.modes.new_tables import new_table
from rummy500.table.moment import Moment
from rummy500.table.play import previews
from rummy500.table.refusals import Refusal
from rummy500.table.state import Player
from rummy500.table.storage.memory import MemoryStore
from rummy500.table.views.messages import table_message
from tests.rules.samples import random_rules
from tests.support.stage import deck_with
from tests.table.hosting import PLAYER, ask, sit, step

RULES = Rules(rummy_call=True)
FITS, MISFITS = "7H", "KC"


class Room:
    """Seat 0 melds 4 5 6 of hearts and discards at time 100. None in `others` is a person."""

    def __init__(self, card, *others, first=None, hand="2S 4S 6S 8S TS QS 2D"):
        self.now, self.store, levels = 100.0, MemoryStore(), [first, *others]
        mode = "friends" if levels.count(None) > 1 else "custom"
        table = new_table(mode, Player("", "", {}), self.clock(), Setup("", RULES, ["easy"] * len(others)))
        seats = (
            replace(seat, name=f"P{number}", level=level, player=None if level else f"p{number}")
            for number, (seat, level) in enumerate(zip(table.seats, levels, strict=True))
        )
        table = seating.started(replace(table, seats=tuple(seats)))
        hands = ("4H 5H 6H 7H KC JD 9D", hand, *[""] * (len(others) - 1))
        entries = [log.deal_entry(table, None, self.clock(), deck_with(*hands, pile="8H", stock="3C"))]
        for move in ("draw", "meld 4H 5H 6H", f"discard {card}"):
            entries.append(log.move_entry(table, entries[-1].hand, move, self.clock()))
        self.id = self.store.create(table, None)
        self.store.append([entry.event for entry in entries])
        self.person = levels.index(None)

    def clock(self):
        return Moment(self.now, Random(0))

    def seat(self, number=None):
        """Loaded anew each time, as after a restart or by another process."""
        return LocalTable(
            self.store, self.id, f"p{self.person if number is None else number}", clock=self.clock
        )

    def at(self, now):
        self.now = now
        while self.seat().do_what_is_due():
            pass
        return self.seat().scene

    def told(self, seat):
        return table_message(self.seat(seat).scene, seat)

    def last(self):
        return self.told(self.person)["view"]["moves"][-1][:2]


def refusal(table, kind, **fields):
    with pytest.raises(Refusal) as refused:
        ask(table, kind, **fields)
    return refused.value.code, str(refused.value)


@pytest.mark.parametrize("card", [FITS, MISFITS])
def test_the_next_player_waits_two_seconds_for_another_person(card):
    room = Room(card, None, None)
    assert unasked.alarm(room.at(101.9)) == 102
    assert [room.told(seat)["call"]["offered"] for seat in range(3)] == [False, True, True]
    assert refusal(room.seat(1), "move", move="draw")[0] == "paused"
    assert calling.pause_ends(room.at(102)) is None
    ask(room.seat(1), "move", move="draw")
    assert room.last() == (1, "draw")


def test_a_seat_is_told_the_same_whether_or_not_the_card_fits():
    def told(card):
        room = Room(card, None, None)
        messages = [room.told(1), room.told(2), room.at(102) and room.told(1)]
        messages.append(ask(room.seat(1), "preview", cards=[card]))
        for message in messages[:3]:
            message["view"] |= {"fingerprint": "", "moves": [], "latest": "", "pile": []}
            message["options"] = message["options"] and message["options"]["takes"][-1]
        return json.dumps(messages)

    assert told(FITS) == told(MISFITS)


def test_a_take_that_leans_on_the_discard_is_veiled_and_still_works():
    room = Room(FITS, None)
    assert [take.get("veiled") for take in room.told(1)["options"]["takes"]] == [True, True]
    ask(room.seat(1), "move", move="take 2")
    ask(room.seat(1), "undo")
    assert refusal(room.seat(1), "move", move="rummy 1")[1] == "That discard can no longer be called."


def test_a_take_for_a_new_meld_is_shown_as_ever():
    (_, top) = Room(FITS, None, hand="7S 7D").told(1)["options"]["takes"]
    assert top["plays"][0]["move"] == "meld 7S 7H 7D"


def test_the_first_call_wins_and_a_late_one_hears_who_was_first():
    room = Room(FITS, None, None)
    late, first = room.seat(1), room.seat(2)
    call = {"type": "move", "id": "first", "after": 4, "move": "rummy 1"}
    assert first.ask(call) == room.seat(2).ask(call) == {}
    assert refusal(late, "move", move="rummy 1") == ("stale", 'P2 called "Rummy!" first.')
    assert room.told(0)["view"]["melds"][0]["by"] == [0, 0, 0, 2]
    ask(room.seat(1), "move", move="draw")


def test_a_wrong_call_spends_the_try_and_tells_the_others_nothing():
    room = Room(FITS, None, None)
    before = room.told(1)
    assert ask(room.seat(2), "move", move="rummy 2")["error"]["code"] == "wrong_call"
    assert refusal(room.seat(2), "move", move="rummy 1")[1] == "You have had your try for this discard."
    assert (room.told(1), unasked.alarm(room.seat().scene)) == (before, 102)


def test_computers_call_only_after_the_pause():
    room = Room(FITS, "hard", None)
    assert unasked.computer_turn(room.at(101.9)) is None
    assert room.last() == (0, "discard 7H")
    assert unasked.computer_turn(room.at(102))
    assert room.last() == (1, "rummy 1 7H")


def test_computers_do_not_wait_when_no_person_could_call():
    room = Room(FITS, "hard", "hard")
    room.at(100)
    assert room.last() == (1, "rummy 1 7H")


def test_among_people_the_pause_grows_within_bounds_and_never_shrinks_below_two_seconds():
    room = Room(MISFITS, None, None)
    for wait, end in (("pass", 102), ("long", 105), ("picking", 106), ("endless", 115)):
        ask(room.seat(2), "wait", wait=wait)
        assert unasked.alarm(room.seat().scene) == end


@pytest.mark.parametrize(
    ("wait", "end"), [("short", 151.2), ("longer", 160), ("endless", None), ("pass", 150)]
)
def test_a_lone_player_has_their_own_time_from_when_they_see_the_discard(wait, end):
    room = Room(MISFITS, "hard", None, first="easy")
    assert unasked.computer_turn(room.at(150)) is None
    ask(room.seat(), "wait", wait=wait)
    assert unasked.alarm(room.seat().scene) == end
    assert bool(unasked.computer_turn(room.at(10**6))) == bool(end)


@pytest.mark.parametrize(("card", "move"), [(FITS, (2, "rummy 1 7H")), (MISFITS, (1, "draw"))])
def test_a_lone_player_who_draws_at_once_lets_the_computers_call_first(card, move):
    room = Room(card, None, "hard", first="easy")
    ask(room.seat(), "move", move="draw")
    assert room.last() == move


def test_a_game_with_every_house_rule_replays_and_exports(store):
    switches = {"rummy_call": True, "floating": True, "joker_swap": True, "round_the_corner": True}
    switches |= {"opening": 30, "joker_points": 25, "spade_queen": 40, "out_bonus": 25, "target": 200}
    chance, seats = Random(3), ["easy", "medium"]
    setup = {"preset": "jokers", "switches": switches, "seats": seats}
    table = sit(store, "custom", lambda: Moment(7.0, chance), setup=setup)
    while (game := table.scene.table).status != "over":
        # The levels keep a card that could be called, so the player throws them one.
        moves = table.scene.hand.game.view(0).legal_moves()
        fitting = {move.cards for move in moves if move.kind == "layoff"}
        if gifts := [move for move in moves if move.kind == "discard" and move.cards in fitting]:
            ask(table, "move", move=str(gifts[0]))
        else:
            step(table)
    assert LocalTable(store, game.id, PLAYER).scene.hand == table.scene.hand
    record = Record.read(str(record_of(log_of(store, game.id, PLAYER), store.result(PLAYER, game.id))))
    assert any("rummy" in move for hand in record.hands for move in hand.moves)
    assert viewing(record, None)["hands"][-1]["totals"] == game.totals
    for seat in table_message(table.scene, 0)["result"]["seats"]:
        down, held = (sum(points for _, points in seat[part]) for part in ("down", "held"))
        assert down - held + seat["bonus"] == seat["score"]


@pytest.mark.parametrize("seed", range(6))
def test_no_take_that_a_caller_is_shown_lays_the_discard_off_and_none_is_wrongly_barred(seed):
    rng, veiled = Random(seed), 0
    rules, players = random_rules(
        rng, rummy_call=True, opening=0, keep_top_card=False, take_for_new_meld=False
    )
    for deal in range(4):
        game = Game.new(rules, players, f"{seed}/{deal}")
        while game.turn is not None:
            view = game.view(game.turn)
            if not why_no_call(view.board, view.seat) and view.board.pile[-1] != "JK":
                top = view.board.pile[-1]
                for shown, true in zip(previews.veiled_takes(view), previews.takes(view), strict=True):
                    veiled += "veiled" in shown
                    assert "veiled" in shown or bool(shown["why"]) == bool(true["why"])
                    layoffs = [play["move"].split() for play in shown["plays"] if "layoff" in play["move"]]
                    assert (
                        view.board.pile.count(top) > 1
                        or top in view.hand
                        or all(top not in move for move in layoffs)
                    )
            game = game.play(rng.choice(game.legal_moves()))
    assert veiled
