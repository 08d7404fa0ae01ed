"""A backup holds all that is a player's own, and moves between the server's store and the site's."""

import json
from pathlib import Path

import pytest

from rummy500.rules.model.game import hands_of
from rummy500.table.local import LocalTable
from rummy500.table.refusals import Refusal
from rummy500.table.storage.memory import MemoryStore
from tests.history.party import Party, asked, listed, welcome
from tests.history.test_import import bring, files_of, zipped
from tests.table.conftest import AsJson, store  # noqa: F401
from tests.table.hosting import PLAYER, ask, finish, request, sit, step

# ruff: noqa: F811

DAY = "2026-12-25"
SHORT = {"seats": ["easy"], "switches": {"target": 100}}


def backup(store):
    return asked(store, "GET", "records/archive")


def unfinished(store):
    return [LocalTable(store, game["id"], PLAYER) for game in request(store, "GET", "session")["unfinished"]]


def steps(table, count):
    for _ in range(count):
        step(table)
    return table


@pytest.mark.parametrize("to_the_site", [True, False])
def test_an_unfinished_game_the_name_the_settings_and_saved_rules_move(store, to_the_site):
    old, new = (store, MemoryStore(AsJson()))[:: 1 if to_the_site else -1]
    request(old, "PATCH", "player", name="Zoë", settings={"felt": "wine", "language": "fr"})
    request(old, "POST", "saved-rules", name="Gran’s", setup=SHORT)
    table = sit(old, "custom", setup={"seats": ["casual"] * 2, "switches": {"rummy_call": True}})
    while table.scene.hand.game.view(0).board.hand_number < 2 or table.scene.hand.game.turn != 0:
        step(table)
    ask(table, "arrange", hand_number=2, cards=(order := sorted(table.scene.hand.game.view(0).hand)))
    assert bring(new, backup(old)) == {"resumed": 1, "rules": 1, "settings": 4}
    there, here = (request(each, "GET", "session") for each in (old, new))
    assert (here["name"], here["settings"]) == ("Zoë", there["settings"] | {"beaten": []})
    [moved] = unfinished(new)
    assert (moved.scene.hand.game, moved.scene.hand.salt) == (table.scene.hand.game, table.scene.hand.salt)
    assert (moved.scene.table.bot_seed, moved.scene.table.hints) == (table.scene.table.bot_seed, True)
    assert list(moved.scene.table.seats[0].arranged) == order
    ask(steps(moved, 10), "resign")
    assert listed(new)[0]["own_hands"] == 1
    assert "table" in ask(moved, "rematch")


def test_an_unfinished_game_shows_no_card_in_the_viewer_or_in_its_file():
    table = steps(sit(store := MemoryStore(), "easy"), 3)
    [data] = (data for name, data in files_of(backup(store)).items() if name != "player.json")
    assert " ".join(table.scene.hand.deck[:3]).encode() not in data
    assert hands_of(table.scene.hand.game)[1]
    for opening in ("view", "review", "practice?seat=0&hand=1&move=0"):
        for file in (data, backup(store)):
            with pytest.raises(Refusal):
                asked(store, "POST", f"records/file/{opening}", file)
    assert bring(MemoryStore(), data) == {"resumed": 1}
    with pytest.raises(Refusal, match="damaged"):
        bring(MemoryStore(), data[:-30])


def test_a_running_game_among_friends_stays_on_its_server(store):
    welcome(store, "bob")
    Party(store, "bob", target=900).play_hand().move()
    assert list(files_of(backup(store))) == ["player.json"]
    assert asked(store, "GET", "records/archive/contents").items() >= {"unfinished": 0, "staying": 1}.items()


def test_of_two_copies_of_a_game_the_one_that_got_further_stays(store):
    table = steps(sit(elsewhere := MemoryStore(), "custom", setup=SHORT), 4)
    early = backup(elsewhere)
    later = steps(table, 4) and backup(elsewhere)
    ended = finish(table) and backup(elsewhere)
    fates = [bring(store, each).keys() - {"settings"} for each in (early, early, later, early)]
    assert fates == [{"resumed"}, {"known"}, {"resumed"}, {"known"}]
    assert len(unfinished(store)) == 1
    assert (bring(store, ended), bring(store, later)) == ({"added": 1}, {"known": 1})
    assert (unfinished(store), len(listed(store))) == ([], 1)


def test_a_game_that_a_restored_database_revived_is_one_game():
    table = steps(sit(store := MemoryStore(values := AsJson()), "custom", setup=SHORT), 4)
    older = dict(values.held)
    export = finish(table) and backup(store)
    values.held = older
    assert bring(store, export) == {"added": 1}
    assert (unfinished(store), len(listed(store)), len(files_of(backup(store)))) == ([], 1, 2)


def test_a_revived_game_among_friends_is_left_to_be_played():
    party = Party(store := MemoryStore(values := AsJson()), "bob").move()
    older = dict(values.held)
    export = party.finish() and backup(store)
    values.held = older
    assert bring(store, export) == {"running": 1}


@pytest.mark.parametrize("resigns", [False, True])
def test_a_try_with_no_move_gives_way(store, resigns):
    finish(sit(elsewhere := MemoryStore(), "daily", date=DAY))
    opened = sit(store, "daily", date=DAY)
    if resigns:
        ask(opened, "resign")
    assert bring(store, backup(elsewhere)) == {"added": 1}
    assert ([game["counts"] for game in listed(store)], unfinished(store)) == ([True], [])
    assert request(store, "GET", f"daily/{DAY}")["state"] == "finished"


def test_an_import_says_what_it_did_not_count(store):
    finish(sit(elsewhere := MemoryStore(), "daily", date=DAY))
    steps(sit(store, "daily", date=DAY), 1)
    assert bring(store, backup(elsewhere)) == {"added": 1, "uncounted": 1}


def test_an_unfinished_first_try_stays_the_first_try(store):
    steps(sit(elsewhere := MemoryStore(), "daily", date=DAY), 2)
    bring(store, backup(elsewhere))
    finish(sit(store, "daily", date=DAY))
    assert ([game["counts"] for game in listed(store)], request(store, "GET", f"daily/{DAY}")["streak"]) == (
        [True],
        1,
    )


def test_what_was_chosen_here_stays_and_rules_of_one_name_are_both_kept(store):
    for each, felt, target in ((elsewhere := MemoryStore(), "wine", 100), (store, "blue", 200)):
        request(each, "PATCH", "player", name=felt, settings={"felt": felt})
        request(
            each,
            "POST",
            "saved-rules",
            name="Ours",
            setup={"seats": ["easy"], "switches": {"target": target}},
        )
    assert (bring(store, backup(elsewhere)), bring(store, backup(elsewhere))) == ({"rules": 1}, {})
    session = request(store, "GET", "session")
    assert (session["name"], session["settings"]["felt"]) == ("blue", "blue")
    assert [rules["name"] for rules in session["settings"]["saved_rules"]] == ["Ours", "Ours 2"]


@pytest.mark.parametrize("text", [b"", b"[]", b'{"name": 1}', b"[" * 100_000])
def test_damaged_settings_are_named_and_stop_nothing(text):
    report = bring(MemoryStore(), zipped({"player.json": text, "daily-streak.txt": b"2026-12-01"}))
    assert (report["problems"][0]["file"], report["days"]) == ("player.json", 1)


def test_a_backup_that_safari_unpacked_imports_as_a_folder(store):
    finish(sit(elsewhere := MemoryStore(), "easy", target=100))
    sit(elsewhere, "medium")
    texts = {name: data.decode() for name, data in files_of(backup(elsewhere)).items()} | {".DS_Store": "\0"}
    assert bring(store, json.dumps({"folder": texts}).encode()) == {"added": 1, "resumed": 1}


@pytest.mark.parametrize("people", [2, 3, 4])
def test_a_game_that_everyone_at_one_screen_gave_up_imports(store, people):
    ask(sit(elsewhere := MemoryStore(), "custom", setup={"seats": ["here"] * (people - 1)}), "resign")
    assert bring(store, backup(elsewhere))["added"] == 1
    assert listed(store)[0]["standings"] == listed(elsewhere)[0]["standings"]


def test_an_archive_of_the_second_release_imports_whole(store):
    assert bring(store, (Path(__file__).parents[1] / "fixtures" / "archive-second.zip").read_bytes()) == {
        "added": 4
    }
    assert sorted((game["kind"], game["result"], game["total"]) for game in listed(store)) == [
        ("custom-easy", "won", 85),
        ("custom-here", "resigned", 0),
        ("daily", "won", 279),
        ("friends", "lost", 89),
    ]
