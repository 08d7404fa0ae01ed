"""The page's requests for statistics, records and reviews. docs/history.md lists them."""

import datetime
import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, Response

from rummy500.rules.records import LARGEST_RECORD, Record, RecordError
from rummy500.server.service import bytes_of, service_of
from rummy500.store import history
from rummy500.store.history import Log, Played
from rummy500.tables import limits, modes, records, reviews, stats
from rummy500.tables.refusals import Refusal, no_table

router = APIRouter(prefix="/api")


class _Opened(NamedTuple):
    record: Record
    game: dict[str, Any] | None = None  # what the store knows about it; None for a file
    large: bool = False


@router.get("/stats")
async def statistics(request: Request) -> Response:
    with _admitted(request):
        games = await _played(request)
        kinds = await service_of(request).hub.thinking.study(lambda: stats.statistics(games))
    return JSONResponse({"kinds": kinds, "largest_record": LARGEST_RECORD})


@router.get("/daily/{date}")
async def daily(request: Request, date: str) -> Response:
    try:
        today = datetime.date.fromisoformat(date)
    except ValueError:
        raise Refusal("bad_request", "A date is written as 2026-12-25.") from None
    service = service_of(request)
    player, storage = await service.player(request), service.hub.storage
    # The home screen asks for this, so it does not queue behind other people's records.
    service.clients.of(request).lookups.spend()
    games = await storage.run(history.played, player.id, daily_only=True)
    tried = await storage.run(history.first_try, player.id, today.isoformat())
    days = stats.calendar(games) if "calendar" in request.query_params else []
    return JSONResponse(stats.daily(games, today, tried) | {"days": days})


@router.get("/records")
async def listing(request: Request) -> Response:
    kind, skip = request.query_params.get("kind", stats.EVERY_KIND), _number(request, "skip") or 0
    with _admitted(request):
        return JSONResponse(stats.page(await _played(request), kind, skip))


@router.get("/records/archive")
async def export(request: Request) -> Response:
    service = service_of(request)
    player, hub, data = await service.player(request), service.hub, BytesIO()
    with _admitted(request), ZipFile(data, "w", ZIP_DEFLATED) as archive:
        service.clients.of(request).long_jobs.spend()
        for game in await hub.storage.run(history.past_ids, player.id):
            if log := await hub.storage.run(history.log_of, game, player.id):
                await hub.thinking.study(partial(records.add_to_archive, archive, log))
    return _attachment(data.getvalue(), "rummy500-games.zip", "application/zip")


@router.delete("/records")
async def delete_all(request: Request) -> Response:
    service = service_of(request)
    player, deleted = await service.player(request), 0
    with _admitted(request):
        while games := await service.hub.storage.run(history.forget, player.id):
            service.hub.changed(games)
            deleted += len(games)
    return JSONResponse({"deleted": deleted})


@router.delete("/records/{game}")
async def delete(request: Request, game: str) -> Response:
    service = service_of(request)
    player = await service.player(request)
    with _admitted(request):
        if not await service.hub.storage.run(history.forget, player.id, modes.checked_id(game)):
            await _log(request, game)
            raise Refusal("unfinished", "This game is not over. Finish it or resign first.")
    service.hub.changed([game])
    return JSONResponse({"deleted": 1})


@router.get("/records/{game}/text")
async def download(request: Request, game: str) -> Response:
    with _admitted(request):
        log = await _log(request, game)
        text = await service_of(request).hub.thinking.study(lambda: str(records.record_of(log)))
    return _attachment(text.encode(), records.file_name(log.table), "text/plain")


@router.get("/records/{game}/view")
async def view_game(request: Request, game: str) -> Response:
    with _admitted(request):
        return await _view(request, await _stored(request, game))


@router.post("/records/file/view")
async def view_file(request: Request) -> Response:
    with _admitted(request):
        return await _view(request, await _uploaded(request))


@router.get("/records/{game}/review")
async def review_game(request: Request, game: str) -> Response:
    with _admitted(request):
        return await _review(request, await _stored(request, game), None)


@router.post("/records/file/review")
async def review_file(request: Request) -> Response:
    with _admitted(request):
        return await _review(request, await _uploaded(request), _number(request, "seat"))


@contextmanager
def _admitted(request: Request) -> Iterator[None]:
    """Counts the request against its client's limits, and turns a record's fault into a refusal."""
    client = service_of(request).clients.of(request)
    client.lookups.spend()
    if client.lookups_left < 1:
        raise Refusal("busy", "The server is still working on your other requests. Try again in a moment.")
    client.lookups_left -= 1
    try:
        yield
    except RecordError as error:
        raise Refusal("bad_record", str(error)) from None
    finally:
        client.lookups_left += 1


async def _played(request: Request) -> list[Played]:
    service = service_of(request)
    return await service.hub.storage.run(history.played, (await service.player(request)).id)


async def _log(request: Request, game: str) -> Log:
    service = service_of(request)
    player = await service.player(request)
    if log := await service.hub.storage.run(history.log_of, modes.checked_id(game), player.id):
        return log
    raise no_table()


async def _stored(request: Request, game: str) -> _Opened:
    log = await _log(request, game)
    table, seat = log.table, log.table.seats[log.seat]
    about = {"mode": table.mode, "date": table.date, "at": table.created, "unfinished": not seat.done}
    return _Opened(await service_of(request).hub.thinking.study(lambda: records.record_of(log)), about)


async def _uploaded(request: Request) -> _Opened:
    service = service_of(request)
    await service.player(request)
    too_big = f"A record is at most {LARGEST_RECORD // 10**6} MB, and this is larger."
    data = await bytes_of(request, LARGEST_RECORD, too_big)
    if large := len(data) > limits.QUICK_RECORD_BYTES:
        for _ in range(math.ceil(len(data) / 10**6)):  # one job a megabyte
            service.clients.of(request).long_jobs.spend()
    return _Opened(await service.hub.thinking.study(lambda: records.read_upload(data), large), None, large)


async def _view(request: Request, opened: _Opened) -> Response:
    hand = _number(request, "hand")
    return await service_of(request).hub.thinking.study(
        lambda: JSONResponse(records.viewing(opened.record, hand) | {"game": opened.game}), opened.large
    )


async def _review(request: Request, opened: _Opened, seat: int | None) -> Response:
    """Without a seat, of the one that the record was made for."""
    service = service_of(request)
    if not service.hub.thinking.is_cold(len(opened.record.players)):  # waiting for the compiler is free
        service.clients.of(request).long_jobs.spend()
    answer = await reviews.review(service.hub.thinking, opened.record, seat, _number(request, "hand"))
    return JSONResponse(answer | {"game": opened.game})


def _number(request: Request, name: str) -> int | None:
    if (text := request.query_params.get(name)) is None:
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise Refusal("bad_request", f"The {name} in that address is not a number.")
    return int(text)


def _attachment(data: bytes, name: str, kind: str) -> Response:
    return Response(data, headers={"Content-Disposition": f'attachment; filename="{name}"'}, media_type=kind)
