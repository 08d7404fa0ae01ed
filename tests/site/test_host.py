import asyncio
import functools
import json
from collections import Counter
from pathlib import Path

from rummy500.table.features.calls import calling
from rummy500.table.limits import UNFINISHED_LISTED
from tests.site.tabs import Profile, Tab

SHORT = {"mode": "custom", "setup": {"switches": {"target": 100}, "seats": ["easy"], "hints": True}}
FIRST_FORMAT = Path(__file__).parents[1] / "fixtures" / "site-storage-1.json"


def in_a_loop(test):
    return functools.wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


@in_a_loop
async def test_a_game_is_played_reviewed_exported_and_imported_elsewhere():
    tab = await Tab(Profile()).sit(**SHORT)
    await tab.finish()
    assert (await tab.request("GET", f"records/{tab.game}/review?hand=1"))["review"]["decisions"]
    archive, other = await tab.fetch("GET", "records/archive"), Tab(Profile())
    await other.request("POST", "records/archive", archive)
    [original], [copy] = [(await each.request("GET", "records"))["games"] for each in (tab, other)]
    assert copy | {"at": 0} == original | {"id": copy["id"], "at": 0}
    before = dict(other.profile.texts)
    await other.request("POST", "records/archive", archive)
    assert other.profile.texts == before


@in_a_loop
async def test_with_full_storage_no_game_is_begun():
    (tab := Tab(Profile())).profile.is_full = True
    assert "no room left" in (await tab.request("POST", "tables", mode="easy"))["error"]["message"]


@in_a_loop
async def test_a_computer_that_cannot_store_its_move_says_so_and_tries_again():
    tab = await Tab(Profile()).sit(mode="hard")
    await tab.ask("move", move="draw")
    tab.may_think.clear()
    await tab.ask("move", move=f"discard {tab.table['view']['hand'][0]}")
    tab.profile.is_full = True
    tab.may_think.set()
    assert "no room left" in await tab.until(lambda: tab.table["trouble"])
    tab.profile.is_full = False
    await tab.until(lambda: tab.table["options"])
    assert not tab.table["trouble"]


@in_a_loop
async def test_of_two_tabs_that_move_at_once_one_is_refused_and_both_see_every_event():
    profile = Profile()
    one = await Tab(profile).sit(mode="medium")
    other = await Tab(profile).sit(one.game)
    replies = await asyncio.gather(one.ask("move", move="draw"), other.ask("move", move="draw"))
    assert Counter(reply.get("error", {}).get("code") for reply in replies) == {None: 1, "stale": 1}
    await other.ask("move", move=f"discard {other.table['view']['hand'][0]}")
    await one.until(lambda: one.table["number"] > 3 and one.table["options"] and other.table["options"])
    numbers = list(range(1, profile.scene(one.game).number + 1))
    assert [[table["number"] for table in tab.messages("table")] for tab in (one, other)] == [numbers] * 2


@in_a_loop
async def test_a_move_is_answered_while_a_hint_is_thought_of_and_the_hint_is_then_stale():
    tab = await Tab(Profile()).sit(mode="easy")
    tab.may_think.clear()
    hint = asyncio.ensure_future(tab.ask("hint"))
    await tab.until(lambda: tab.thoughts)
    assert "error" not in await tab.ask("move", move="draw")
    tab.may_think.set()
    assert (await hint)["error"]["code"] == "stale"
    assert not tab.profile.scene(tab.game).table.seats[0].hinted
    assert (await tab.ask("hint"))["reason"]
    assert tab.profile.scene(tab.game).table.seats[0].hinted


@in_a_loop
async def test_the_pause_for_a_call_ends_by_itself():
    setup = {"switches": {"rummy_call": True}, "seats": ["medium"] * 3}
    tab = await Tab(Profile()).sit(mode="custom", setup=setup)

    def is_paused():
        return calling.awaited(tab.profile.scene(tab.game))

    while True:
        await tab.until(lambda: is_paused() or tab.table["options"] or tab.table["result"])
        if is_paused():
            break
        await tab.step()
    number = tab.profile.scene(tab.game).number
    await tab.until(lambda: tab.table["number"] == number)
    assert "error" not in await tab.ask("wait", wait="short")
    assert is_paused()
    # If the next turn is the player's own, no event follows the pause.
    await tab.until(lambda: tab.table["number"] > number or not is_paused())


@in_a_loop
async def test_a_table_that_another_tab_deletes_is_closed():
    profile = Profile()
    tab = await Tab(profile).sit(mode="easy")
    await Tab(profile).request("DELETE", f"tables/{tab.game}")
    [closed] = await tab.until(lambda: tab.about(tab.line, "closed"))
    assert closed["error"]["code"] == "no_table"


@in_a_loop
async def test_a_dropped_review_stops():
    tab = await Tab(Profile()).sit(**SHORT)
    await tab.finish()
    request = {"method": "GET", "path": f"records/{tab.game}/review", "fields": {}, "size": 0}
    number = tab.send("request", None, tab.second, **request)
    await tab.until(lambda: tab.about(number, "bytes"))
    tab.send("drop", number, tab.second)
    heard = len(tab.heard)
    for _ in range(2000):
        await asyncio.sleep(0)
    assert len(tab.heard) == heard


@in_a_loop
async def test_an_oversized_file_is_refused_unread():
    tab = Tab(Profile())
    assert (await tab.request("POST", "records/file/view", size=10**10))["error"]["code"] == "too_big"
    assert "wanted" not in [each["type"] for each in tab.heard]


@in_a_loop
async def test_the_session_takes_no_more_trips_to_the_storage_with_more_games():
    tab, trips = Tab(Profile()), []
    for count in (1, UNFINISHED_LISTED):
        for _ in range(count):
            await tab.request("POST", "tables", mode="easy")
        tab.profile.trips = 0
        assert len((await tab.request("GET", "session"))["unfinished"]) == count
        trips.append(tab.profile.trips)
    assert trips[0] == trips[1]


@in_a_loop
async def test_an_import_goes_on_while_games_are_deleted_and_a_stopped_one_says_how_far_it_got():
    source, tab = Tab(Profile()), Tab(Profile())
    for each in [source] * 12 + [tab] * 6:
        await (await each.sit(mode="easy")).ask("resign")
    archive = await source.fetch("GET", "records/archive")
    own = (await tab.request("GET", "records"))["games"]
    importing = asyncio.ensure_future(tab.request("POST", "records/archive", archive))
    for game in own:
        await Tab(tab.profile).request("DELETE", f"records/{game['id']}")
    assert ((await importing)["added"], (await tab.request("GET", "records"))["count"]) == (12, 12)

    full = Tab(Profile())
    importing = asyncio.ensure_future(full.fetch("POST", "records/archive", archive))
    await full.until(lambda: len(full.profile.store.tallies("me")) == 5)
    full.profile.is_full = True
    *_, so_far, last = map(json.loads, (await importing).splitlines())
    assert (so_far["added"], last["error"]["code"]) == (5, "storage")


@in_a_loop
async def test_what_the_first_format_stored_still_opens():
    kept = json.loads(FIRST_FORMAT.read_text(encoding="utf-8"))
    tab = Tab(Profile({key: json.dumps(value) for key, value in kept.items()}))
    session = await tab.request("GET", "session")
    assert (session["name"], session["settings"]["speed"]) == ("Ann", "fast")
    [past] = (await tab.request("GET", "records"))["games"]
    hands = (await tab.request("GET", f"tables/{past['id']}/sheet"))["hands"]
    assert hands[-1]["totals"] == kept[f"game/{past['id']}"]["totals"]
    assert b"Ann" in await tab.fetch("GET", f"records/{past['id']}/text")
    assert (await tab.request("GET", "daily/2026-12-25"))["streak"] == 1
    [unfinished] = session["unfinished"]
    await (await tab.sit(unfinished["id"])).finish()
    assert len((await tab.request("GET", "records"))["games"]) == 2
