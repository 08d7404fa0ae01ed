"""Nobody can block a table of friends: clocks, idle players, stand-ins, and games over days."""

from dataclasses import replace
from random import Random

import pytest

from rummy500 import Rules
from rummy500.bots import make_bot
from rummy500.table import log, seating, unasked
from rummy500.table.features.pace import waiting
from rummy500.table.local import LocalTable
from rummy500.table.modes.kinds import Setup
from rummy500.table.modes.new_tables import new_table, rematch_of
from rummy500.table.moment import Moment
from rummy500.table.refusals import Refusal
from rummy500.table.state import Player
from rummy500.table.storage.memory import MemoryStore
from rummy500.table.storage.results import stand_in_hands
from rummy500.table.views.messages import table_message
from tests.support.stage import deck_with
from tests.table.hosting import ask

DAY = 24 * 3600
FIRST_TURN = 1002  # dealt at 1000, which takes two seconds to show
SEVEN_CLUBS = "2C 3C 4C 5C 6C 7C 8C"
GOES_OUT = ("draw", f"meld {SEVEN_CLUBS}", "discard KC")


class Room:
    """Its host loads the table anew for every step, as after a restart or in another process."""

    def __init__(self, *others, rules=None, hand="2H 3H 4H TC JD QS 6D", dealt=True, **pace):
        self.now, self.store, self.chance = 1000.0, MemoryStore(), Random(0)
        setup = Setup("standard", rules or Rules(), others or [None], **pace)
        table = new_table("friends", Player("p0", "P0", {}), self.clock(), setup)
        for number, level in enumerate(setup.levels, 1):
            if level is None:
                table = seating.with_guest(table, f"p{number}", f"P{number}", self.clock())
        self.presence = ["connected" if seat.player else None for seat in table.seats]
        hands = (hand, "2S 4S 6S 8S TS KD 2D", "3S 5S 7S 9S JS KH 3D")[: len(table.seats)]
        first = log.deal_entry(table, None, self.clock(), deck_with(*hands, pile="5H", stock="KC")).event
        self.id = self.store.create(*((seating.started(table), first) if dealt else (table, None)))

    def clock(self):
        return Moment(self.now, self.chance)

    def seat(self, number=0):
        table = LocalTable(
            self.store, self.id, f"p{number}", clock=self.clock, presence=lambda _: tuple(self.presence)
        )
        table.runner._resumed = False  # this is no return: the tests load the table for each step
        return table

    @property
    def scene(self):
        return self.seat().scene

    @property
    def events(self):
        return self.store.news(self.id, after=0).events

    def told(self, seat=0):
        return table_message(self.scene, seat)

    def settle(self):
        table = self.seat()
        while table.do_what_is_due() or table.play_computer():
            pass

    def until(self, time):
        """Time passes, and the host keeps every alarm."""
        self.settle()
        while (alarm := unasked.alarm(self.scene)) and alarm <= time:
            self.now = max(self.now, alarm)
            self.settle()
            assert unasked.alarm(self.scene) != alarm, "an alarm that changes nothing would ring for ever"
        self.now = time
        return self.told()["waiting"]

    def ask(self, seat, kind, /, **fields):
        reply = ask(self.seat(seat), kind, **fields)
        self.settle()
        return reply

    def play(self, seat, *moves):
        for move in moves:
            self.ask(seat, "move", move=move)

    def refusal(self, seat, kind, /, **fields):
        with pytest.raises(Refusal) as refused:
            self.ask(seat, kind, **fields)
        return refused.value.code


def test_the_clock_plays_one_turn_and_the_hand_is_no_longer_the_players_own():
    room = Room(clock=30)
    assert (room.until(FIRST_TURN + 29.9)["ends"], room.scene.number) == (FIRST_TURN + 30, 1)
    told = room.until(FIRST_TURN + 30)
    assert (told["seats"], told["missed"], told["idle"]) == ([1], [0], [0])
    assert {event.seat for event in room.events[1:]} == {0}
    assert stand_in_hands(0, room.events) == {1}
    assert room.ask(0, "back") == {}
    assert room.told()["waiting"]["idle"] == []


@pytest.mark.parametrize("opening", [0, 30])
def test_the_clock_finishes_a_turn_with_a_card_owed_however_it_was_stalled(opening):
    room = Room(clock=30, hand="2H 3H 4H QC QD QS 6D", rules=Rules(opening=opening, keep_top_card=False))
    for second in range(1, 30):
        room.until(FIRST_TURN + second)
        room.play(0, "take 1") if second % 2 else room.ask(0, "undo")
    assert room.told()["view"]["owed"] == "5H"
    room.until(FIRST_TURN + 30)
    assert room.scene.hand.game.turn != 0
    assert any("5H" in meld["cards"] for meld in room.told()["view"]["melds"])


def test_the_clock_does_not_count_the_showing_of_computers_turns():
    room = Room("easy", "easy", clock=30)
    room.play(0, "draw", "discard KC")
    shown = sum(event.seat != 0 for event in room.events[1:])
    assert room.told()["waiting"]["ends"] == room.now + shown + 30 >= room.now + 34


def test_the_clock_does_not_count_the_pause_for_a_call():
    room = Room(None, None, clock=30, rules=Rules(rummy_call=True))
    room.play(0, "draw", "meld 2H 3H 4H", "discard KC")
    room.ask(2, "wait", wait="longer")
    assert room.until(1009)["ends"] is None
    assert room.until(1011)["ends"] == 1010 + 30


@pytest.mark.parametrize("presence", ["connected", "away", "absent"])
def test_a_table_that_everybody_has_left_does_not_play_itself_out(presence):
    room = Room(clock=30)
    room.play(0, "draw", "discard KC")
    room.presence, played = [presence] * 2, len(room.events)
    assert room.until(DAY)["stopped"]
    turns = [event.seat for event in room.events[played:] if event.data["move"].startswith("discard")]
    assert turns == ([1, 0, 1, 0] if presence == "connected" else [])


def test_a_tap_starts_a_stopped_clock_with_time_to_move():
    room = Room(clock=30)
    room.play(0, "draw", "discard KC")
    room.until(DAY)
    room.ask(0, "back")
    assert room.told()["waiting"]["ends"] == DAY + waiting.GRACE_SECONDS


@pytest.mark.parametrize(("down", "left"), [(5, 25), (28, 20), (32, 20), (DAY, 20)])
def test_a_restart_keeps_the_clock_and_costs_no_turn(down, left):
    room = Room(clock=30)
    room.now = FIRST_TURN + down
    if change := unasked.due(room.scene, room.clock(), resumed=True):
        room.seat().commit(change)
    assert (room.until(room.now)["ends"], room.scene.number) == (room.now + left, 1)


def test_an_outage_of_the_database_costs_no_turn():
    room = Room(clock=30)
    room.now += 600
    assert (room.until(room.now)["ends"], room.scene.number) == (room.now + waiting.GRACE_SECONDS, 1)


def test_two_processes_note_one_miss_and_a_late_note_costs_the_next_player_nothing():
    room = Room(clock=30)
    room.now = FIRST_TURN + 30
    notes = [unasked.due(room.scene, room.clock()) for _ in range(2)]
    for move in ("draw", "discard KC"):
        ask(room.seat(), "move", move=move)
    for note in notes:
        room.seat().commit(note)
    room.settle()
    assert (room.scene.table.seats[0].missed, room.scene.number) == (1, 3)


@pytest.mark.parametrize(("pace", "limit"), [({}, 60), ({"days": True}, DAY)])
def test_a_guest_can_seat_a_computer_for_a_host_who_left_the_page_open(pace, limit):
    room = Room(**pace)
    room.until(FIRST_TURN + limit - 1)
    room.play(0, "take 1")
    room.ask(0, "undo")
    assert room.refusal(1, "stand_in", seat=0) == "illegal"
    assert room.until(FIRST_TURN + limit)["idle"] == [0]
    room.ask(0, "back")  # tapping is no way to stall
    assert [room.refusal(0, "stand_in", seat=seat) for seat in (0, 1, 9)] == ["illegal"] * 3
    for _ in range(2):
        room.ask(1, "stand_in", seat=0)
    assert stand_in_hands(0, room.events) == {1}
    room.until(room.now + 1)
    assert (room.told()["seats"][0]["stand_in"], room.told()["host"]) == (True, 1)
    room.ask(0, "back")
    assert (room.told()["seats"][0]["stand_in"], room.told()["host"]) == (False, 0)


def test_a_resigned_seat_is_not_taken_back_and_seats_nobody():
    room = Room(None, None)
    room.ask(2, "resign")
    room.ask(2, "back")
    assert (room.until(DAY)["idle"], room.told()["seats"][2]["stand_in"]) == ([0], True)
    assert room.refusal(2, "stand_in", seat=0) == "illegal"


def test_not_pressing_next_blocks_nobody():
    room = Room(hand=SEVEN_CLUBS)
    room.play(0, *GOES_OUT)
    room.ask(0, "next", hand_number=1)
    assert [room.until(time)["idle"] for time in (1059, 1060)] == [[], [1]]
    room.ask(0, "stand_in", seat=1)
    assert room.told()["view"]["hand_number"] == 2


@pytest.mark.parametrize("somebody_goes_on", [True, False])
def test_the_clock_deals_for_those_who_have_pressed_next(somebody_goes_on):
    room = Room(hand=SEVEN_CLUBS, clock=30)
    room.play(0, *GOES_OUT)
    if somebody_goes_on:
        room.ask(0, "next", hand_number=1)
    room.until(1030)
    assert room.told()["view"]["hand_number"] == 1 + somebody_goes_on


def test_anyone_can_start_while_the_host_is_idle():
    room = Room(dealt=False)
    assert room.refusal(1, "start") == "not_host"
    assert room.until(1060)["anyone_starts"]
    room.ask(0, "back")
    assert not room.until(1119)["anyone_starts"]
    room.ask(0, "back")
    room.store.change(room.id, lambda table: table.with_seat(1, seen=1170))  # a guest's reconnecting
    assert not room.until(1178)["anyone_starts"]
    room.until(1179)
    room.ask(1, "start")
    assert room.told()["status"] == "playing"


def test_over_days_anyone_can_start_a_full_table():
    room = Room(dealt=False, days=True)
    assert waiting.is_up_to(room.scene.table, 1, None)
    room.ask(1, "start")
    assert room.told()["status"] == "playing"


def test_over_days_nobody_waits_for_a_call():
    room = Room(None, None, days=True, rules=Rules(rummy_call=True))
    room.play(0, "draw", "meld 2H 3H 4H", "discard KC")
    assert [room.told(2)["call"][key] for key in ("offered", "awaited")] == [True, False]
    room.play(1, "draw")


@pytest.mark.parametrize("closes_the_tab", [True, False])
def test_over_days_a_hands_scores_wait_for_each_player_and_hold_up_nobody(closes_the_tab):
    room = Room(hand=SEVEN_CLUBS, days=True)
    room.presence[1] = "away"
    room.play(0, *GOES_OUT)
    result = room.told(1)["result"]
    if closes_the_tab:
        room.presence[0] = "away"
        room.settle()
    else:
        room.ask(0, "next", hand_number=1)
    assert room.told()["view"]["hand_number"] == 2
    assert [room.told(seat)["scores_seen"] for seat in (0, 1)] == [not closes_the_tab, 0]
    assert room.ask(1, "scores")["table"]["result"] == result
    room.ask(1, "next", hand_number=1)
    assert room.told(1)["scores_seen"] == 1


def test_a_returning_player_is_told_the_moves_since_their_turn():
    room = Room(days=True)
    room.play(0, "draw", "discard KC")
    room.play(1, "draw", "discard 2D")
    assert [move for _, move, _ in room.ask(0, "recap")["moves"]] == ["draw", "discard 2D"]


def test_over_days_it_is_up_to_whoever_follows_computers_that_a_restart_stopped():
    table = Room(None, "easy", days=True).scene.table
    turns = [[seat for seat in (0, 1) if waiting.is_up_to(table, seat, turn)] for turn in (0, 1, 2, None)]
    assert turns == [[0], [1], [0], [0, 1]]


@pytest.mark.parametrize("pace", [{"days": True, "clock": 0}, {"days": False, "clock": 60}])
def test_a_rematch_keeps_the_pace(pace):
    room = Room(**pace)
    assert waiting.pace_of(rematch_of(room.scene.table, ["p0", "p1"], room.clock())) == pace


@pytest.mark.parametrize("seed", range(3))
def test_a_game_ends_though_only_one_player_plays_and_the_other_stops_anywhere(seed):
    rules = replace(Rules.preset("jokers", target=100), rummy_call=True, opening=30)
    room, chance, bot = Room(None, "easy", clock=30, rules=rules), Random(seed), make_bot("casual")
    room.chance = Random(seed)
    while (scene := room.scene).table.status != "over":
        told = room.told()
        if told["result"] and not told["seats"][0]["ready"]:
            room.ask(0, "next", hand_number=told["view"]["hand_number"])
        elif told["waiting"]["seats"] == [0]:
            room.play(0, str(bot.choose(scene.hand.game.view(0))))
        elif room.told(1)["options"] and told["waiting"]["seats"] and chance.random() < 0.5:
            room.play(1, str(chance.choice(scene.hand.game.legal_moves())))
        else:
            room.until(unasked.alarm(scene))
    assert stand_in_hands(0, room.events) == set() != stand_in_hands(1, room.events)
