"""A backup's zip: writing it as it is sent, and opening one with care."""

import json
import re
import zlib
from collections.abc import Callable, Generator
from dataclasses import replace
from functools import partial
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from rummy500.history import records, tags
from rummy500.history.backups import sealing
from rummy500.rules.records import LARGEST_RECORD
from rummy500.table import limits
from rummy500.table.modes.kinds import MODES
from rummy500.table.refusals import Refusal
from rummy500.table.state import Table
from rummy500.table.storage.results import Result
from rummy500.table.storage.store import Store
from rummy500.text.sentences import Grouped, Sentence, say

PLAYER_FILE = "player.json"
STREAK_FILE = "daily-streak.txt"
_FOLDER_MARK = b'{"folder":'
_STREAK_HEADING = "# Days of the daily's streak that no record here shows, as after deleting the game.\n"
_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError)
_ENTRY_MARK = b"PK\x01\x02"


class Member(NamedTuple):
    name: str  # without its folders
    read: Callable[[], bytes]


def can_move(table: Table) -> bool:
    """Whether an unfinished game goes into a backup. One among friends stays on its server."""
    return table.status == "playing" and not MODES[table.mode].friends


def exported(store: Store, player: str, profile: str) -> Generator[bytes | Callable[[], Any], Any]:
    """Work for `api.slices`."""

    def fetch(game: str) -> tuple[records.Log, Result | None] | None:
        try:
            return records.log_of(store, game, player), store.result(player, game)
        except Refusal as refusal:
            if refusal.code == "no_table":  # it was deleted meanwhile
                return None
            raise

    running = yield partial(store.unfinished, player, limits.ARCHIVE_FILES)
    finished = [tally.game for tally in (yield partial(store.tallies, player))]
    unshown = {day.date for day in (yield partial(store.days, player)) if day.in_streak}
    names: set[str] = set()
    with ZipFile(outlet := _Outlet(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(PLAYER_FILE, profile)
        for game in dict.fromkeys([*finished, *(each.table.id for each in running if can_move(each.table))]):
            if not (found := (yield partial(fetch, game))):
                continue
            log, result = found
            name = records.file_name(log.table)
            names.add(name := name.replace(".rummy", f"-{game}.rummy") if name in names else name)
            if result:
                archive.writestr(name, str(records.record_of(log, result)))
                unshown -= {result.date} if result.keeps_streak else set()
            else:
                archive.writestr(name.replace(".rummy", sealing.SUFFIX), _as_it_stands(log))
            yield outlet.drained()
        if unshown:
            archive.writestr(STREAK_FILE, _STREAK_HEADING + "".join(f"{date}\n" for date in sorted(unshown)))
    yield outlet.drained()


def _as_it_stands(log: records.Log) -> bytes:
    record = records.record_of(log, None)
    hands, all_tags = tuple(records.recorded_hands(log.events)), {**record.tags, **tags.to_go_on(*log)}
    return sealing.sealed(str(replace(record, hands=hands, tags=all_tags)))


def _in_folder(data: bytes) -> list[Member]:
    """As the page sends a backup that Safari has unpacked: each file's text by its name."""
    try:
        texts = {name: text.encode(errors="replace") for name, text in json.loads(data)["folder"].items()}
    except (ValueError, RecursionError, AttributeError):
        raise _refused(say("This archive is damaged or cut short. Export or download it again.")) from None
    if len(texts) > limits.ARCHIVE_FILES:
        raise _too_many()
    if found := [Member(name, partial(bytes, text)) for name, text in texts.items() if _is_wanted(name)]:
        return found
    raise _refused(say("This folder holds no game record. Choose the one that the backup was unpacked to."))


def members(data: bytes) -> list[Member]:
    """The files that may be a backup's, in their order. What is no zip or folder is taken for one record."""
    if data.startswith(_FOLDER_MARK):
        return _in_folder(data)
    if not data.startswith(b"PK"):
        return [Member("", lambda: data)]
    # Listing a zip of very many entries would itself take seconds. A Mac adds one for each file.
    if data.count(_ENTRY_MARK) > 2 * limits.ARCHIVE_FILES + 1000:
        raise _too_many()
    try:
        archive = ZipFile(BytesIO(data))
    except _ZIP_FAULTS:
        raise _refused(say("This archive is damaged or cut short. Export or download it again.")) from None
    entries = [entry for entry in archive.infolist() if _is_wanted(_name_of(entry))]
    if not entries:
        if any(name.lower().endswith(".zip") for name in archive.namelist()):
            raise _refused(say("This archive holds another archive. Unpack it, and import the one inside."))
        raise _refused(say("This archive holds no game record. Choose the file that “Save a backup” made."))
    if len(entries) > limits.ARCHIVE_FILES:
        raise _too_many()
    if sum(entry.file_size for entry in entries) > limits.ARCHIVE_UNPACKED_BYTES:
        most = limits.ARCHIVE_UNPACKED_BYTES // 10**6
        raise Refusal(
            "too_big", say("This archive unpacks to over {most} MB, which is the limit.", most=most)
        )
    if any(entry.file_size > LARGEST_RECORD for entry in entries):
        most = LARGEST_RECORD // 10**6
        raise Refusal(
            "too_big", say("A file in this archive unpacks to over {most} MB, a record’s limit.", most=most)
        )
    if any(entry.flag_bits & 1 for entry in entries):
        raise _refused(say("This archive has a password. Zip its records again without one."))
    if any(entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for entry in entries):
        raise _refused(
            say("This archive is packed in an unusual way. Zip its records again as an ordinary zip.")
        )
    return [Member(_name_of(entry), partial(_unpacked, archive, entry)) for entry in entries]


def _name_of(entry: ZipInfo) -> str:
    return re.split(r"[/\\]", entry.filename)[-1]


def _is_wanted(name: str) -> bool:
    return not name.startswith(".") and name.lower().endswith((".rummy", ".txt", sealing.SUFFIX, PLAYER_FILE))


def _unpacked(archive: ZipFile, entry: ZipInfo) -> bytes:
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)  # a bare read() would unpack all, whatever size was stated
    except _ZIP_FAULTS:
        # Translators: "it" is a file, whose name stands above.
        raise _refused(say("It is damaged in the archive.")) from None


def _refused(cause: Sentence) -> Refusal:
    return Refusal("bad_record", cause)


def _too_many() -> Refusal:
    most = Grouped(limits.ARCHIVE_FILES)
    return Refusal("too_big", say("This archive has over {most} files, which is the limit.", most=most))


class _Outlet(BytesIO):
    """A zip that cannot go back writes each entry once, so it can be sent as it is made."""

    def seek(self, *_: int) -> int:
        raise OSError

    def tell(self) -> int:
        raise OSError

    def drained(self) -> bytes:
        data = self.getvalue()
        self.truncate(super().seek(0))
        return data
