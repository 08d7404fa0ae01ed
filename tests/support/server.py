"""The real `rummy500` process, on a free loopback port with a database of its own."""

import os
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from rummy500.store import players
from rummy500.store.connecting import open_database, read_url
from tests.support.forking import CAN_FORK, Forked

_ROOT = Path(__file__).parents[2]
_READY = re.compile(r"ready at http://\S+:(\d+)")
_starts: Counter[str] = Counter()


def _seeding() -> dict[str, str]:
    """Another seed for each start in a test, or the ids of its games would come again."""
    if not (test := os.environ.get("PYTEST_CURRENT_TEST")):
        return {}
    _starts[test] += 1
    return {"SERVER_SEED": f"{os.environ.get('TEST_SEED')} {test} {_starts[test]}"}


class Server:
    """Use it in `with`. A restart keeps the port and the database.

    Every test comes from one address, so the per-client limits are lifted unless `limit_scale` is 1.
    `positions` lets it load a position from `stage`, and seeds its deals.
    """

    def __init__(
        self,
        folder: Path,
        *flags: str,
        database: str | None = None,
        limit_scale: int = 1000,
        positions: bool = False,
    ):
        folder.mkdir(parents=True, exist_ok=True)
        self.database = database or f"sqlite:///{folder.resolve() / 'rummy500.db'}"
        self.port = 0
        self.process: Any = None
        self._flags = ["--no-browser", "--database", self.database, "--limit-scale", str(limit_scale), *flags]
        self.command = [sys.executable, "-m", "tests.support.positions" if positions else "rummy500"]
        self.folder = folder
        self._start_in = _ROOT if positions else folder
        self._log = folder / "server.log"

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self) -> int:
        assert self.process
        return int(self.process.pid)

    @property
    def output(self) -> str:
        """All that it has printed, over every restart."""
        return self._log.read_text(encoding="utf-8")

    def start(self) -> "Server":
        self._log.touch()
        starts = len(_READY.findall(self.output))
        self.process = self._launch([*self.command, "--port", str(self.port), *self._flags])
        deadline = time.monotonic() + 60
        while len(ports := _READY.findall(self.output)) == starts:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.01)
        self.port = int(ports[-1])
        return self

    def _launch(self, command: list[str]) -> Any:
        """A benchmark, and a test with a command of its own, get the whole start."""
        environment = os.environ | (seeding := _seeding())
        if seeding and CAN_FORK and command[0] == sys.executable:
            return Forked(command[2], command[3:], environment, self._start_in, self._log.resolve())
        with self._log.open("ab") as log:
            return subprocess.Popen(
                command, env=environment, cwd=self._start_in, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )

    def kill(self) -> None:
        """As `kill -9` does."""
        if self.process:
            self.process.kill()
            self.process.wait()

    def stop(self) -> None:
        if self.process:
            self.process.terminate()
            try:
                self.process.wait(10)
            finally:
                self.kill()

    def restart(self) -> None:
        self.kill()
        self.start()

    @contextmanager
    def stored(self, *cookies: str) -> Iterator[tuple[Any, list[Any]]]:
        """Its store, and the players with those cookies."""
        with closing(open_database(read_url(self.database))) as database:
            yield database, [players.by_cookie(database, cookie) for cookie in cookies]

    def __enter__(self) -> "Server":
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()
