"""Starts the server as the command line asks."""

import gc
import ipaddress
import os
import shlex
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import uvicorn
from sqlalchemy import URL

from rummy500.bots import warmup
from rummy500.server import ports
from rummy500.server.addresses import Site, is_loopback, read_public_url
from rummy500.server.app import create_app, identity_of
from rummy500.server.ports import CannotStart, Running
from rummy500.server.socket_limits import limited_http, limited_websocket
from rummy500.store.opening import CannotOpen, open_database, read_url
from rummy500.tables import limits
from rummy500.tables.hub import Hub

_OPEN_FILES = 10_240
# A move needs the interpreter's lock a dozen times, and waits this long for each while a computer thinks.
_SWITCH_SECONDS = 0.0005
_YOUNG_OBJECTS = 10_000  # between collections; nearly all that a move allocates is freed without one
_LOOPBACK = ("127.0.0.0/8", "::1")


@dataclass(frozen=True, kw_only=True)
class Options:
    host: str = "127.0.0.1"
    port: int | None = None
    database: str | None = None
    browser: bool = True
    public_url: str | None = None
    trusted_proxies: Sequence[str] = ()
    limit_scale: float = 1
    absent_seconds: float = limits.ABSENT_SECONDS


def run(options: Options) -> None:
    """Serves until stopped. Raises `CannotStart`."""
    try:
        public_url = read_public_url(options.public_url) if options.public_url else None
        proxies, url = _proxies(options), read_url(options.database)
        # A busy --port is found before the database is touched.
        listener = None if options.port is None else _listen_on(options.host, options.port)
        database = open_database(url)
    except (CannotOpen, ValueError) as error:
        raise CannotStart(str(error)) from None
    identity = None if database.shared else identity_of(database)
    found = listener or ports.first_free(options.host, ports.DEFAULT_PORTS, identity)
    if isinstance(found, Running):
        database.close()
        return _open_running(found, options)
    site = Site(options.host, found.getsockname()[1], public_url, _database_flag(options, url))
    _allow_many_sockets()
    hub = Hub(database, options.absent_seconds)

    def ready() -> None:
        _announce(site, options.browser)
        if options.browser and warmup.available() and not warmup.ready():
            hub.thinking.prepare()  # someone is about to play, and their first hint should not wait

    server = _Server(_config(hub, site, options, proxies), ready)
    with suppress(KeyboardInterrupt):
        server.run([found])
    return None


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


def _config(hub: Hub, site: Site, options: Options, proxies: list[str]) -> uvicorn.Config:
    networks = [ipaddress.ip_network(proxy) for proxy in proxies]

    def is_proxy(host: str) -> bool:
        return bool(host) and any(ipaddress.ip_address(host) in network for network in networks)

    return uvicorn.Config(
        create_app(hub, site, options.limit_scale),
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
    if not options.public_url:
        if options.trusted_proxies:
            raise ValueError("--trusted-proxy needs --public-url.")
        return []
    try:
        return [
            str(ipaddress.ip_network(text, strict=False)) for text in options.trusted_proxies or _LOOPBACK
        ]
    except ValueError:
        raise ValueError("--trusted-proxy must be an address or a network, such as 10.0.0.0/24.") from None


def _listen_on(host: str, port: int) -> socket.socket:
    if listener := ports.listen(host, port):
        return listener
    raise CannotStart(f"Port {port} is in use. Choose another with --port, or leave that out.")


def _database_flag(options: Options, url: URL) -> str:
    if options.database is None:
        return ""
    # Every player sees this, so a PostgreSQL URL and its password stay out of it.
    return f" --database {shlex.quote(f'sqlite:///{url.database}') if url.drivername == 'sqlite' else 'URL'}"


def _open_running(running: Running, options: Options) -> None:
    url = Site(*running).local_url
    if options.public_url or not (is_loopback(options.host) or running.host == options.host):
        raise CannotStart(f"Rummy 500 is already running at {url}. Stop it with Ctrl-C, then run this again.")
    print(f"Rummy 500 is already running at {url}")
    if options.browser:
        _open_browser(url)


def _announce(site: Site, browser: bool) -> None:
    print(f"Rummy 500 is ready at {site.local_url}  (Ctrl-C stops it)")
    if shared := site.shared_url:
        import segno

        print(f"On other devices, open {shared}")
        with suppress(UnicodeEncodeError):  # a terminal without block characters
            segno.make_qr(shared).terminal(compact=True, border=2)
    elif not is_loopback(site.host):
        print("This machine has no network address, so other devices cannot join yet.")
    sys.stdout.flush()
    if browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=_open_browser, args=(site.public_url or site.local_url,), daemon=True).start()


def _open_browser(url: str) -> None:
    # Without a display, Python would start a text browser on top of the server's terminal.
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        webbrowser.open(url)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
