"""Keeps a provider's program running, and tells the host when the public address stops working."""

import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import requests

from rummy500.hosts.server.sharing import leash
from rummy500.hosts.server.sharing.providers import Provider
from rummy500.hosts.server.starting.addresses import Addresses, read_public_url
from rummy500.hosts.server.starting.greeting import show_link
from rummy500.hosts.server.starting.ports import CannotStart

# A name that is looked up before it exists stays unknown for a while, so the first check waits too.
CHECK_SECONDS = 20
RESTART_SECONDS = (1, 5, 15, 60)
ADDRESS_SECONDS = 60  # for a program that has nothing to ask
_MISSES = 2
_LAST_LINES = 6


@contextmanager
def shared(provider: Provider, addresses: Addresses) -> Iterator[None]:
    """Gives `addresses` a public one, and keeps it true. Raises `CannotStart`."""
    with ExitStack() as held:
        tunnel = _Tunnel(provider, addresses, Path(held.enter_context(TemporaryDirectory())))
        held.callback(tunnel.close)
        _tell(f"Opening {provider.name}…")
        addresses.public_url, addresses.tunnel = tunnel.open(), (provider.name, provider.lasts)
        for job in (tunnel.keep_running, tunnel.keep_checking):
            threading.Thread(target=job, daemon=True).start()
        yield


class _Tunnel:
    def __init__(self, provider: Provider, addresses: Addresses, folder: Path) -> None:
        self._provider, self._addresses = provider, addresses
        self._command = [sys.executable, "-I", leash.__file__, *provider.command(addresses.port, folder)]
        self._closed = threading.Event()
        self._program: subprocess.Popen[str] | None = None

    def open(self) -> str:
        self._program = subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,  # Ctrl-C is for the server, which then ends this
        )
        patience, last = threading.Timer(ADDRESS_SECONDS, self._release), deque[str](maxlen=_LAST_LINES)
        patience.daemon = True
        if not self._provider.asks:
            patience.start()
        try:
            for line in self._lines():
                if found := self._provider.address.search(line):
                    return read_public_url(found[1])
                last.append(line)
                if self._provider.asks and line and not line.startswith("Available"):
                    _tell(f"  {last.pop()}")
        finally:
            patience.cancel()
        self._stop()
        name = self._provider.name
        raise CannotStart("\n  ".join([f"No public address came from {name}.", *last]))

    def keep_running(self) -> None:
        while True:
            for line in self._lines():
                if self._provider.gave_up and self._provider.gave_up in line:
                    self._release()
            self._stop()
            if self._closed.wait(RESTART_SECONDS[0]):
                return
            _tell("The tunnel has stopped, so friends cannot reach the game. Starting it again…")
            if (url := self._reopened()) is None:
                return
            if url == self._addresses.public_url:
                _tell(f"{url} works again.")
            else:
                self._addresses.public_url = url
                show_link(self._addresses)
                _tell(f"To go on playing here, open {self._addresses.local_url}/#/share")

    def keep_checking(self) -> None:
        """The program may run on while nothing gets through."""
        misses = 0
        while not self._closed.wait(CHECK_SECONDS):
            if _answers(url := str(self._addresses.public_url)):
                if misses >= _MISSES:
                    _tell(f"{url} works again.")
                misses = 0
            elif (misses := misses + 1) == _MISSES:
                _tell(f"{url} does not answer. Check this computer's connection to the internet.")

    def close(self) -> None:
        self._closed.set()
        self._stop()

    def _reopened(self) -> str | None:
        waits = iter(RESTART_SECONDS)
        while not self._closed.is_set():
            try:
                return self.open()
            except CannotStart:
                self._closed.wait(next(waits, RESTART_SECONDS[-1]))
        return None

    def _lines(self) -> Iterator[str]:
        assert self._program
        assert self._program.stdout
        for line in self._program.stdout:
            yield "".join(filter(str.isprintable, line.rstrip()))

    def _release(self) -> None:
        if self._program and self._program.stdin:
            self._program.stdin.close()

    def _stop(self) -> None:
        self._release()
        if self._program:
            self._program.wait()


def _answers(url: str) -> bool:
    try:
        return requests.get(f"{url}/healthz", timeout=10, allow_redirects=False).status_code == 200
    except requests.RequestException:
        return False


def _tell(line: str) -> None:
    print(line, flush=True)
