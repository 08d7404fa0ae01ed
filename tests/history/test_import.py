"""Export all and Import, on each store."""

import json
import re
import shutil
from contextlib import closing
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine

from rummy500.store import players
from rummy500.store.connecting import MIGRATIONS, VERSION_TABLE, open_database
from rummy500.table import limits
from rummy500.table.local import LocalTable
from rummy500.table.refusals import Refusal
from rummy500.table.storage.memory import MemoryStore
from tests.history.party import Party, asked, listed, welcome
from tests.store.conftest import postgres, url  # noqa: F401
from tests.table.conftest import AsJson
from tests.table.hosting import ask, finish, sit

# One player's games in the first release: its archive, its database, and what it showed.
OLD = Path(__file__).parents[1] / "fixtures" / "archive-1.0.0.zip"
THEN = json.loads(OLD.with_suffix(".json").read_text(encoding="utf-8"))
TODAY = "2026-12-25"
ALL = {"added": 11, "resumed": 1, "days": 1, "settings": 2}  # of `home`


def bring(store, data, player="ann"):
    report = asked(store, "POST", "records/archive", data, player)
    return {name: value for name, value in report.items() if value}


def files_of(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(data := BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def shown(store, player="ann"):
    """All that the player is shown of their past, without the ids, which are each store's own."""
    answers = [asked(store, "GET", path, player=player) for path in ("stats", "records", "records?skip=10")]
    answers.append(asked(store, "GET", f"daily/{TODAY}?calendar", player=player))
    return json.loads(re.sub('"[0-9a-f]{16}"', '""', json.dumps(answers)))


@pytest.fixture(scope="module")
def home():
    """Games of every sort."""
    store = MemoryStore(AsJson())
    deleted = finish(sit(store, "daily", date="2026-12-23", name="Zoë #1"))
    asked(store, "DELETE", f"records/{deleted.id}")
    ask(hinted := sit(store, "daily", date="2026-12-24"), "hint")
    finish(hinted)
    ask(sit(store, "daily", date="2026-12-24"), "resign")
    finish(
        sit(store, "custom", setup={"preset": "jokers", "seats": ["easy"] * 2, "switches": {"target": 50}})
    )
    for _ in range(2):
        ask(sit(store, "easy"), "resign")
    Party(store, "bob", "cy", target=300).play_hand().move().resign(0).play_hand().resign(2)
    Party(store, "bob", "cy", target=900).play_hand().resign(0).play_hand()
    Party(store, "bob", "cy").move().resign(0)
    Party(store, "bob", "cy").resign(0).finish()
    Party(store, "bob", target=300).play_hand(away=[0]).finish()
    Party(store, "bob", levels=["easy"] * 2, partners=True).play_hand().resign(1)
    sit(store, "medium")
    return store


@pytest.fixture(scope="module")
def archive(home):
    return asked(home, "GET", "records/archive")


def test_games_statistics_and_streaks_come_back_the_same_and_only_once(store, home, archive):
    assert bring(store, archive) == ALL
    assert shown(store) == shown(home)
    assert (shown(store)[-1]["streak"], len(asked(store, "GET", "session")["unfinished"])) == (2, 1)
    assert bring(store, archive) == {"known": 12}
    assert shown(store) == shown(home)
    again = asked(store, "GET", "records/archive")
    assert bring(home, again) == {"known": 12}
    assert bring(third := MemoryStore(), again) == ALL
    assert shown(third) == shown(home)


def test_a_backup_restores_what_was_deleted(store, home, archive):
    bring(store, archive)
    assert asked(store, "DELETE", "records") == {"deleted": 11}
    assert bring(store, archive) == {"added": 11, "known": 1}
    assert shown(store) == shown(home)


def test_all_that_is_exported_opens(archive):
    records = [data for name, data in files_of(archive).items() if name.endswith(".rummy")]
    viewings = [asked(MemoryStore(), "POST", "records/file/view", data) for data in records]
    assert [viewing["resigned"] for viewing in viewings if not viewing["hands"]] == [(0,)] * 4


def test_a_first_try_that_is_here_stays_the_first_and_either_keeps_the_streak(store, archive):
    ask(here := sit(store, "daily", date="2026-12-24"), "move", move="draw")
    ask(here, "resign")
    bring(store, archive)
    daily = asked(store, "GET", "daily/2026-12-24?calendar")
    assert ([day["id"] for day in daily["days"]], daily["streak"]) == ([here.scene.table.id], 2)


def test_an_id_in_a_file_neither_touches_nor_reveals_anothers_game(store):
    welcome(store, "bob")
    running, past = sit(store, "easy").scene.table.id, Party(store, levels=["easy"], target=50).finish().id
    before = shown(store), store.news(running, 0), store.news(past, 0)
    Party(elsewhere := MemoryStore(), levels=["easy"], target=50).finish()
    _, record = files_of(asked(elsewhere, "GET", "records/archive")).values()
    for game in (running, past, "0" * 16):
        assert bring(store, re.sub(rb"tag id .*", f"tag id {game}".encode(), record), "bob") == {"added": 1}
        with pytest.raises(Refusal, match="no such table"):
            asked(store, "GET", f"records/{game}/text", player="bob")
        asked(store, "DELETE", "records", player="bob")
    assert (shown(store), store.news(running, 0), store.news(past, 0)) == before


def test_the_record_of_an_unfinished_game_is_left_out(store):
    party = Party(elsewhere := MemoryStore(), "bob", "cy", target=900).play_hand().resign(1)
    assert bring(store, asked(elsewhere, "GET", f"records/{party.id}/text")) == {"unfinished": 1}
    assert listed(store) == []


def test_an_archive_of_the_first_release_imports_with_its_streak(store):
    assert bring(store, OLD.read_bytes()) == {"added": 8, "uncounted": 1}
    assert bring(store, OLD.read_bytes()) == {"known": 8}
    assert asked(store, "GET", f"daily/{TODAY}")["streak"] == THEN["streak"] == 3

    def facts(games):
        kept = (game for game in games if game["kind"] != "friends")
        return sorted((game["kind"], game["result"], game["total"], game["counts"]) for game in kept)

    assert facts(listed(store)) == facts(THEN["past"])
    # It does not say when the player left, so no hand that friends played on is taken for theirs.
    assert [game["own_hands"] for game in listed(store) if game["kind"] == "friends"] == [0, 0]


def as_first_released(url):  # noqa: F811
    if url.drivername == "sqlite":
        Path(url.database).parent.mkdir()
        shutil.copyfile(OLD.with_suffix(".db"), url.database)
        return
    source, target, tables = (
        create_engine(f"sqlite:///file:{OLD.with_suffix('.db')}?immutable=1&uri=true"),
        create_engine(url),
        MetaData(),
    )
    with source.connect() as old, target.begin() as new:
        config = Config(attributes={"connection": new, "version_table": VERSION_TABLE})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, "0001")
        tables.reflect(old, only=["players", "tokens", "games", "seats", "events"])
        tables.tables["events"].c.outcome.type.none_as_null = True
        for table in tables.sorted_tables:
            new.execute(table.insert(), [dict(row) for row in old.execute(table.select()).mappings()])
    source.dispose()
    target.dispose()


def test_the_first_releases_games_are_recounted_and_match_their_archive_by_content(url):  # noqa: F811
    as_first_released(url)
    with closing(open_database(url)) as store:
        ann = players.by_cookie(store, *THEN["cookies"]["ann"].values()).id
        now = {game["id"]: game for game in listed(store, ann)}
        declined, left, *others = THEN["past"]
        assert (declined["counts"], now[declined["id"]]["counts"]) == (True, False)
        assert (now[left["id"]]["hands"], now[left["id"]]["own_hands"]) == (1, 1)
        for then in others:
            assert (then | {"at": 0}).items() <= (now[then["id"]] | {"at": 0}).items()
        assert asked(store, "GET", f"daily/{TODAY}", player=ann)["streak"] == THEN["streak"]

        assert bring(store, OLD.read_bytes(), ann) == {"known": 8}
        played = [data for data in files_of(OLD.read_bytes()).values() if b"hand 1" in data]
        assert bring(store, zipped({f"{n}.rummy": data for n, data in enumerate(played)}), ann) == {
            "known": 4
        }

        other, cookie = players.create(store)
        assert bring(store, asked(store, "GET", "records/archive", player=ann), other.id)["added"] == 8
        before = shown(store, ann)
        assert shown(store, other.id) == before
        players.carry(store, players.new_link(store, ann, 1), 60, cookie)
        assert shown(store, ann) == before


def test_an_archive_that_was_unpacked_and_zipped_again_reads_the_same(home, archive):
    files = {"My games/": b"", "My games/.DS_Store": b"\0", "Thumbs.db": b"\0"}
    for name, data in sorted(files_of(archive).items(), reverse=True):
        files[f"My games\\new/{name.upper()}"] = data.decode().replace("\n", "\r\n").encode("utf-16")
        files[f"My games/{name.replace('.rummy', ' copy.rummy.txt')}"] = data
        files[f"__MACOSX/My games/._{name}"] = b"\0\5\x16\7"
    assert bring(store := MemoryStore(), zipped(files)) == ALL | {"known": 12}
    assert shown(store) == shown(home)


@pytest.mark.parametrize(
    ("pattern", "change", "cause"),
    [
        (rb"\nscores -?", b"\nscores 9", "The scores of hand 1"),
        (rb"tag seat .*\n", b"", "whose game"),
        (rb"tag seat .*", b"tag seat 1", "do not fit"),
        (rb"tag mode .*", b"tag mode blitz", "newer release"),
        (rb"tag ended .*", b"tag ended 0001-01-01T00:00+23:00", "not a date"),
        (rb"\Z", b"tag left 0:0\nresigned 0\n", "after the resignation"),
    ],
)
def test_a_bad_record_is_named_with_its_cause_and_stops_no_other(archive, pattern, change, cause):
    first, second = list(files_of(archive).values())[1:3]
    bad = re.sub(pattern, change, first, count=1)
    report = bring(store := MemoryStore(), zipped({"bad.rummy": bad, "good.rummy": second}))
    assert (report["added"], report["refused"], report["problems"][0]["file"]) == (1, 1, "bad.rummy")
    assert cause in report["problems"][0]["cause"]
    with pytest.raises(Refusal, match=cause):
        bring(store, bad)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "it is empty"),
        (lambda: OLD.read_bytes()[:3000], "cut short"),
        (lambda: zipped({"photo.jpg": b""}), "no game record"),
        (lambda: zipped({"games.zip": OLD.read_bytes()}), "another archive"),
        (lambda: zipped({"a.rummy": bytes(5_000_001)}), "over 5 MB"),
        (lambda: zipped({f"{n}.rummy": bytes(4_000_000) for n in range(3)}), "unpacks to over 10 MB"),
        (lambda: zipped({f"{n}.rummy": b"" for n in range(11)}), "over 10 files"),
        (lambda: zipped({str(n): b"" for n in range(1100)}), "over 10 files"),
        (lambda: zipped({"a.rummy": b""}, ZIP_BZIP2), "ordinary zip"),
        (
            lambda: re.sub(b"(PK\x01\x02....)\x00", b"\\1\x01", zipped({"a.rummy": b""}), flags=re.DOTALL),
            "password",
        ),
    ],
)
def test_a_bad_archive_is_refused_whole(monkeypatch, make, cause):
    monkeypatch.setattr(limits, "ARCHIVE_FILES", 10)
    monkeypatch.setattr(limits, "ARCHIVE_UNPACKED_BYTES", 10**7)
    with pytest.raises(Refusal, match=cause):
        bring(MemoryStore(), make())


def test_damage_anywhere_is_a_refusal_or_harmless():
    chance = Random(1)
    small = zipped({name: data for name, data in files_of(OLD.read_bytes()).items() if len(data) < 200})
    outcomes = set()
    for _ in range(300):
        data = bytearray(small)
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            outcomes |= set(bring(MemoryStore(), bytes(data)))
        except Refusal as refusal:
            outcomes.add(refusal.code)
    assert {"added", "refused", "bad_record"} <= outcomes


def test_an_imported_game_can_be_reviewed_and_is_not_dealt_again(store, archive):
    bring(store, archive)
    game = next(game for game in listed(store) if 0 < game["own_hands"] < game["hands"])
    assert asked(store, "GET", f"records/{game['id']}/review?hand=2")["left_out"] == [1]
    with pytest.raises(Refusal, match="imported"):
        ask(LocalTable(store, game["id"], "ann"), "rematch")
