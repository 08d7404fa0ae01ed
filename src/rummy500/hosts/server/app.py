"""Puts the application together."""

import hashlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.exceptions import HTTPException

from rummy500.hosts.server.http import links, page_api
from rummy500.hosts.server.http.request_checks import RequestChecks
from rummy500.hosts.server.http.static import WEB, build_of, index_of, page_files
from rummy500.hosts.server.limits.throttle import Clients
from rummy500.hosts.server.notices import routes as notices
from rummy500.hosts.server.service import Service, refusal_response
from rummy500.hosts.server.starting.addresses import Addresses
from rummy500.hosts.server.tables import connection, watching
from rummy500.hosts.server.tables.hub import Hub
from rummy500.store.database import Database
from rummy500.table.refusals import Refusal, fault, stale
from rummy500.table.storage.store import Conflict
from rummy500.text.sentences import say


def identity_of(database: Database) -> str:
    """The same only for the same database in the same place: a copy of the file differs."""
    return hashlib.sha256(f"{database.installation} {database.engine.url.database}".encode()).hexdigest()[:16]


def create_app(hub: Hub, addresses: Addresses, limit_scale: float = 1, web: Path = WEB) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        hub.start()
        try:
            yield
        finally:
            hub.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.service = service = Service(hub, addresses, Clients(limit_scale), build_of(web))
    app.add_middleware(RequestChecks, service=service)
    for kind in (Refusal, Conflict, HTTPException, Exception):
        app.add_exception_handler(kind, _refuse)
    for part in (connection, watching, links, notices, page_api):
        app.include_router(part.router)

    @app.api_route("/healthz", methods=["GET", "HEAD"])
    async def health() -> Response:
        await hub.store.run(Database.ping)
        return JSONResponse({"database": identity_of(hub.store.database), "host": addresses.host})

    @app.api_route("/", methods=["GET", "HEAD"])
    async def page() -> Response:
        return HTMLResponse(index_of(web, service.build), headers={"Cache-Control": "no-cache"})

    @app.get("/service-worker.js")
    async def service_worker() -> Response:
        """Only from here can it open any address of the page."""
        return FileResponse(web / "js/notices/service-worker.js", headers={"Cache-Control": "no-cache"})

    app.mount("/static", page_files(web, "no-cache"))
    app.mount(f"/static-{service.build}", page_files(web, "max-age=31536000, immutable"))
    return app


async def _refuse(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        wrong_method = error.status_code == 405
        error = Refusal("wrong_method" if wrong_method else "not_found", say("There is no such page."))
    elif isinstance(error, Conflict):
        error = stale()
    return refusal_response(error if isinstance(error, Refusal) else fault())
