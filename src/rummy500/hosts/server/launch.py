"""Starts the server as the command line asks."""

import gc
import ipaddress
import socket
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

import uvicorn
from sqlalchemy import URL

from rummy500.hosts.server.app import create_app
from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.limits.socket_limits import limited_http, limited_websocket
from rummy500.hosts.server.sharing import providers
from rummy500.hosts.server.starting import ports
from rummy500.hosts.server.starting.addresses import Addresses, is_loopback, read_public_url, shell_word
from rummy500.hosts.server.starting.database_lock import AlreadyServed, Running, locked
from rummy500.hosts.server.starting.greeting import greet, open_browser
from rummy500.hosts.server.starting.ports import CannotStart
from rummy500.hosts.server.tables.hub import Hub
from rummy500.store.connecting import CannotOpen, cannot_use, open_database, read_url
from rummy500.store.database import Unavailable
from rummy500.store.sql_store import SqlStore

_OPEN_FILES = 10_240
# A move needs the interpreter's lock a dozen times, and waits this long for each while a computer thinks.
_SWITCH_SECONDS = 0.0005
_YOUNG_OBJECTS = 10_000  # between collections; nearly all that a move allocates is freed without one
_WATCH_SECONDS = 1
_LOOPBACK = ("127.0.0.0/8", "::1")


@dataclass(frozen=True, kw_only=True)
class Options:
    host: str = "127.0.0.1"
    port: int | None = None
    database: str | None = None
    browser: bool = True
    share: bool = False
    public_url: str | None = None
    trusted_proxies: Sequence[str] = ()
    limit_scale: float = 1
    absent_seconds: float = limits.ABSENT_SECONDS


def run(options: Options) -> None:
    """Serves until stopped. Raises `CannotStart`."""
    try:
        public_url = read_public_url(options.public_url) if options.public_url else None
        proxies, url = _proxies(options), read_url(options.database)
    except (CannotOpen, ValueError) as error:
        raise CannotStart(str(error)) from None
    provider = providers.chosen() if options.share else None
    with ExitStack() as held, suppress(KeyboardInterrupt):
        try:
            sqlite = url.drivername == "sqlite"
            publish = held.enter_context(locked(Path(str(url.database)))) if sqlite else None
        except AlreadyServed as served:
            return _defer_to(served.running, options)
        except OSError as error:
            raise CannotStart(str(cannot_use(url, error))) from None
        # A busy port is found before the database is touched.
        listener = held.enter_context(_listen(options))
        addresses = Addresses(
            options.host, listener.getsockname()[1], public_url, _database_flag(options, url)
        )
        try:
            database = open_database(url)
        except CannotOpen as error:
            raise CannotStart(str(error)) from None
        if publish:
            publish(addresses.host, addresses.port)
            threading.Thread(target=_watch_file, args=(database,), daemon=True).start()
        if provider:
            from rummy500.hosts.server.sharing.tunnel import shared

            held.callback(database.close)
            held.enter_context(shared(provider, addresses))
        _serve(database, listener, addresses, options, proxies)
    return None


def _serve(
    database: SqlStore, listener: socket.socket, addresses: Addresses, options: Options, proxies: list[str]
) -> None:
    _allow_many_sockets()
    hub = Hub(database, addresses, options.absent_seconds)
    server = _Server(_config(hub, addresses, options, proxies), lambda: greet(addresses, options.browser))
    server.run([listener])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        gc.freeze()  # a full collection would otherwise walk every imported module while players wait
        gc.set_threshold(_YOUNG_OBJECTS)
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._on_ready()


def _config(hub: Hub, addresses: Addresses, options: Options, proxies: list[str]) -> uvicorn.Config:
    networks = [ipaddress.ip_network(proxy) for proxy in proxies]

    def is_proxy(host: str) -> bool:
        return bool(host) and any(ipaddress.ip_address(host) in network for network in networks)

    return uvicorn.Config(
        create_app(hub, addresses, options.limit_scale),
        http=limited_http(options.limit_scale, is_proxy),
        ws=limited_websocket(options.limit_scale),
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,  # it costs more memory than all else about a connection
        ws_ping_interval=10,
        ws_ping_timeout=10,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        log_level="error",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )


def _proxies(options: Options) -> list[str]:
    """The peers whose X-Forwarded-For is believed."""
    if options.share:
        if options.public_url or options.trusted_proxies:
            raise ValueError(
                "--share finds the public address itself. Leave out --public-url and --trusted-proxy."
            )
        if options.host not in ("127.0.0.1", "0.0.0.0"):
            raise ValueError(
                "With --share, --host must be 127.0.0.1 or 0.0.0.0, where the tunnel can reach it."
            )
    elif not options.public_url:
        if options.trusted_proxies:
            raise ValueError("--trusted-proxy needs --public-url.")
        return []
    try:
        return [
            str(ipaddress.ip_network(text, strict=False)) for text in options.trusted_proxies or _LOOPBACK
        ]
    except ValueError:
        raise ValueError("--trusted-proxy must be an address or a network, such as 10.0.0.0/24.") from None


def _watch_file(database: SqlStore) -> None:
    """Even an idle server must notice a swap, before another program applies the old log to the new file."""
    while True:
        time.sleep(_WATCH_SECONDS)
        with suppress(Unavailable):
            database.ping()


def _listen(options: Options) -> socket.socket:
    if options.port is None:
        return ports.first_free(options.host, ports.DEFAULT_PORTS)
    return ports.listen(options.host, options.port)


def _database_flag(options: Options, url: URL) -> str:
    if options.database is None:
        return ""
    # Every player sees this, so a PostgreSQL URL and its password stay out of it.
    return f" --database {shell_word(str(url.database)) if url.drivername == 'sqlite' else 'URL'}"


def _defer_to(running: Running | None, options: Options) -> None:
    """Opens the game that already has the database, if it is all that was asked for."""
    if running is None:
        raise CannotStart("Another Rummy 500 is starting on this database. Wait for it, or stop it.")
    url = Addresses(running.host, running.port).local_url
    reachable = is_loopback(options.host) or running.host == options.host
    if options.share or options.public_url or options.port is not None or not reachable:
        raise CannotStart(
            f"Rummy 500 is already running on this database at {url} (process {running.process}). "
            "Stop it with Ctrl-C and run this again, or choose another --database."
        )
    print(f"Rummy 500 is already running at {url}")
    if options.browser:
        open_browser(url)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
