"""Several people around one screen."""

import json
from random import Random

import pytest

from rummy500.bots import make_bot
from rummy500.rules.model.game import board_of
from rummy500.rules.model.rule_set import Rules
from rummy500.table import log, seating, unasked
from rummy500.table.features.calls.calling import awaited
from rummy500.table.features.one_screen.one_screen import message_for
from rummy500.table.local import LocalTable
from rummy500.table.modes.kinds import Setup
from rummy500.table.modes.new_tables import new_table
from rummy500.table.moment import Moment
from rummy500.table.refusals import Refusal
from rummy500.table.state import Player
from rummy500.table.storage.memory import MemoryStore
from rummy500.table.views import recap
from tests.history.party import asked
from tests.support.stage import deck_with
from tests.table.hosting import PLAYER, ask, catch_up, request, sit

ANN, BEN, CY = "4H 5H 6H 7H KC JD 9D", "2S 4S 6S 8S TS QS 2D", "3S 5S 7S 9S JS KS 3D"


def clock():
    return Moment(100.0, Random(), seed=3)


def family(store, *seats, names=("Ann", "Ben", "Cy", "Di"), **switches):
    setup = {"seats": list(seats), "names": list(names), "switches": switches}
    return sit(store, "custom", clock, setup=setup)


def staged(*seats, hands=(ANN, BEN, CY), stock="3C 4C 5C", **switches):
    store, setup = MemoryStore(), Setup("standard", Rules(**switches), seats, names=("Ann", "Ben", "Cy"))
    table = seating.started(new_table("custom", Player(PLAYER, "", {}), Moment(0, Random(0)), setup))
    deck = deck_with(*hands[: len(seats) + 1], pile="8D", stock=stock)
    store.create(table, log.deal_entry(table, None, clock(), deck).event)
    return LocalTable(store, table.id, PLAYER, clock=clock), store


def told(table):
    return message_for(table.scene, table.seat, table.viewer.screen)


def take_turn(table, *moves):
    ask(table, "show")
    for move in moves:
        ask(table, "move", move=move)


def refusal(table, kind, **fields):
    with pytest.raises(Refusal) as refused:
        ask(table, kind, **fields)
    return refused.value.code


def step(table):
    game = table.scene.hand.game
    if game.turn is None:
        ask(table, "next", hand_number=board_of(game).hand_number)
    elif table.do_what_is_due() or table.play_computer():
        pass
    elif not (cover := told(table)["cover"]):
        ask(table, "move", move=str(make_bot("medium").choose(game.view(game.turn))))
    elif cover["ready"]:
        ask(table, "show")
    else:
        ask(table, "wait", wait="pass")


def finish(table):
    while table.scene.table.status != "over":
        step(table)


def content(file):
    return file.data if isinstance(file.data, bytes) else b"".join(file.data)


def test_a_hand_shows_from_its_uncovering_to_its_discard():
    table, _ = staged("here", "here")
    assert (told(table)["view"]["hand"], told(table)["cover"]["ready"]) == ((), True)
    take_turn(table, "draw", "meld 4H 5H 6H")
    ask(table, "undo")
    assert set(told(table)["view"]["hand"]) == {*ANN.split(), "3C"}
    ask(table, "move", move="discard KC")
    covered = told(table)
    assert (covered["seat"], covered["view"]["hand"], covered["options"]) == (1, (), None)
    assert [move[:2] for move in covered["cover"]["missed"]] == [(0, "draw"), (0, "discard KC")]
    ask(table, "show")
    assert (set(told(table)["view"]["hand"]), told(table)["cover"]) == (set(BEN.split()), None)
    assert refusal(table, "undo") == "illegal"
    ask(table, "hide")
    assert told(table) | {"event": None} == covered | {"event": None}


def test_what_is_sent_while_covered_does_not_depend_on_hidden_cards():
    def sent(ann, ben, stock):
        table, store = staged("here", hands=(f"KC {ann}", f"KD {ben}"), stock=stock, rummy_call=True)
        other_tab, messages = [], [told(table)]
        watching = LocalTable(store, table.scene.table.id, PLAYER, other_tab.append)
        for discard in ("KC", "KD"):
            take_turn(table, "draw")
            ask(table, "arrange", hand_number=1, cards=list(told(table)["view"]["hand"]))
            catch_up(watching)
            ask(table, "move", move=f"discard {discard}")
            messages += [told(table), ask(table, "moves")]
        messages += other_tab
        ask(table, "resign", seat=0)
        text = json.dumps([*messages, told(table)])
        assert "{name} discarded" in text
        return text.replace(table.scene.hand.fingerprint, "")

    assert sent("4H 5H 6H", "2S 9C", "3C 4C") == sent("2S 9C", "AS AH AD", "QH 7S")


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("move", {"move": "draw"}), ("undo", {}), ("hint", {}), ("preview", {"cards": ["4H"]}), ("grade", {})],
)
def test_another_connection_is_covered_and_can_ask_nothing_of_the_hand(kind, fields):
    table, store = staged("here")
    take_turn(table, "draw")
    reloaded = LocalTable(store, table.scene.table.id, PLAYER)
    assert told(reloaded)["view"]["hand"] == ()
    assert refusal(reloaded, kind, **fields) == "covered"
    ask(reloaded, "show")
    catch_up(table)
    assert [len(told(tab)["view"]["hand"]) for tab in (table, reloaded)] == [0, 8]


def test_a_late_tap_uncovers_nobody_else_and_a_repeated_discard_is_granted():
    table, _ = staged("here", "here")
    take_turn(table, "draw", "discard KC")
    take_turn(table, "draw")
    discard = {"type": "move", "id": "once", "after": table.scene.number, "move": "discard 2D"}
    assert table.ask(discard) == table.ask(discard) == {}
    assert refusal(table, "show", after=1) == "stale"
    assert told(table)["view"]["hand"] == ()


def test_a_computer_plays_under_the_cover_and_each_person_keeps_their_order():
    table, _ = staged("easy", "here")
    take_turn(table, "draw")
    ask(table, "arrange", hand_number=1, cards=["9D", "4H"])
    ask(table, "move", move="discard KC")
    assert (told(table)["seat"], told(table)["cover"]["ready"]) == (2, False)
    assert refusal(table, "show") == "stale"
    while table.play_computer():
        assert told(table)["view"]["hand"] == ()
    assert {seat for seat, *_ in told(table)["cover"]["missed"]} == {0, 1}
    take_turn(table, "draw")
    assert told(table)["order"] == ()
    ask(table, "move", move="discard 3D")
    ask(table, "show")
    assert told(table)["order"] == ("9D", "4H")


def test_what_was_missed_starts_after_the_last_turn_and_a_call_is_no_turn():
    table, _ = staged("here", "here", hands=(ANN, f"3H {BEN[3:]}", CY), rummy_call=True)
    take_turn(table, "draw", "meld 4H 5H 6H", "discard KC")
    take_turn(table, "draw", "discard 3H")
    ask(table, "move", move="rummy 1", seat=0)
    take_turn(table, "draw", "discard 3D")
    take_turn(table, "draw")
    board = board_of(table.scene.hand.game)
    assert [recap.first_missed(board, seat) for seat in range(3)] == [3, 5, 8]


def test_anyone_calls_from_the_cover_until_the_next_hand_is_shown():
    table, _ = staged("here", "here", rummy_call=True)
    take_turn(table, "draw", "meld 4H 5H 6H", "discard 7H")
    assert (told(table)["cover"]["callers"], unasked.alarm(table.scene)) == ([1, 2], None)
    assert refusal(table, "move", move="rummy 1", seat=0) == "illegal"
    ask(table, "move", move="rummy 1", seat=2)
    view = told(table)["view"]
    assert (view["melds"][0]["by"], view["hand"], view["turn"]) == ([0, 0, 0, 2], (), 1)
    take_turn(table, "draw", "discard 2D")
    assert ask(table, "move", move="rummy 1", seat=0)["error"]["code"] == "wrong_call"
    assert told(table)["cover"]["callers"] == [2]
    take_turn(table, "draw", "discard 3D")
    ask(table, "show")
    assert (awaited(table.scene), told(table)["call"]["holds"]) == ([0], False)


def test_a_computer_waits_for_everyone_at_the_screen_and_nobody_calls_for_it():
    table, _ = staged("easy", "here", rummy_call=True)
    take_turn(table, "draw", "meld 4H 5H 6H", "discard KC")
    assert refusal(table, "move", move="rummy 1", seat=1) == "bad_request"
    assert (told(table)["call"]["awaited"], table.play_computer()) == (True, False)
    ask(table, "wait", wait="pass")
    assert table.do_what_is_due()
    assert table.play_computer()


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["", " ", "", ""], ["Player 1", "Player 2", "Player 4"]),
        (["Sam", " Sam\n", "unused", "Sam"], ["Sam", "Sam 2", "Sam 3"]),
        ([], ["Player 1", "Player 2", "Player 4"]),
    ],
)
def test_everyone_has_a_name_of_their_own(names, shown):
    seats = told(family(MemoryStore(), "here", "easy", "here", names=names))["seats"]
    assert [seat["name"] for seat in seats if not seat["level"]] == shown


def test_the_name_in_settings_renames_every_seat_but_one_around_a_screen(store):
    shared, alone = family(store, "here"), sit(store, "easy")
    lobby = request(store, "POST", "tables", mode="friends", name="Ann", setup={"seats": [None]})["id"]
    request(store, "PATCH", "player", name="Dad")
    games = (shared.scene.table.id, alone.scene.table.id, lobby)
    assert [store.table(game).seats[0].name for game in games] == ["Ann", "Dad", "Dad"]


def test_only_a_custom_game_seats_people_at_one_screen():
    with pytest.raises(Refusal, match="Only a custom game"):
        request(MemoryStore(), "POST", "tables", mode="friends", name="Ann", setup={"seats": ["here", None]})


@pytest.mark.parametrize(
    "switches", [{}, {"partners": True, "rummy_call": True, "floating": True}], ids=["plain", "house rules"]
)
def test_a_whole_game_is_listed_counts_for_nobody_and_is_played_again(store, switches):
    table = family(store, "here", "easy", "here", target=100, **switches)
    assert [game["shared"] for game in request(store, "GET", "session")["unfinished"]] == [True]
    finish(table)
    (game,) = request(store, "GET", "records")["games"]
    assert (game["kind"], game["counts"]) == ("custom-here", False)
    assert [total for _, total, _ in game["standings"]] == list(table.scene.table.totals)
    assert [kind["games"] for kind in request(store, "GET", "stats")["kinds"]] == [0]
    assert request(store, "GET", "coaching")["waiting"] == []
    again = LocalTable(store, ask(table, "rematch")["table"], PLAYER)
    assert told(again)["seats"] == [seat | {"ready": False} for seat in told(table)["seats"]]
    assert told(again)["cover"]["ready"]


def test_the_game_goes_on_for_the_others_when_the_player_resigns(store):
    table = family(store, "here", "here", target=100)
    assert ask(table, "stakes") == {"counts": False}
    for _ in range(2):
        ask(table, "resign", seat=0)
    assert (table.scene.number, len(request(store, "GET", "session")["unfinished"])) == (2, 1)
    finish(table)
    (game,) = request(store, "GET", "records")["games"]
    assert game["hands"] == board_of(table.scene.hand.game).hand_number
    assert [won for *_, won in game["standings"]] in ([False, True, False], [False, False, True])


def test_nobody_is_reviewed_on_what_a_computer_played_after_they_resigned():
    table = family(store := MemoryStore(), "here", "here", target=100)
    ask(table, "resign", seat=2)
    while table.scene.hand.game.turn is not None:
        step(table)
    with pytest.raises(Refusal, match="A computer played for this seat"):
        asked(store, "GET", f"records/{table.scene.table.id}/review?seat=2")


def test_removing_an_unfinished_game_ends_it_for_everyone(store):
    game = family(store, "here", "here", "easy").scene.table.id
    request(store, "DELETE", f"tables/{game}")
    assert (store.news(game), request(store, "GET", "records")["count"]) == (None, 0)


def test_an_exported_game_comes_back_the_same_and_each_seat_has_its_review():
    home, elsewhere = MemoryStore(), MemoryStore()
    finish(table := family(home, "here", target=100))
    game = table.scene.table.id
    record = content(request(home, "GET", f"records/{game}/text"))
    content(request(elsewhere, "POST", "records/archive", record.replace(b"counted", b"other")))
    (before,), (after,) = (request(store, "GET", "records")["games"] for store in (home, elsewhere))
    assert json.dumps(before | {"id": ""}) == json.dumps(after | {"id": ""})
    review = content(request(home, "GET", f"records/{game}/review?hand=1&seat=1")).splitlines()[-1]
    assert (json.loads(review)["seat"], home.reviews(PLAYER, game)) == (1, [])
