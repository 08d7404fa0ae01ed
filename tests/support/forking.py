"""Runs a module in a new process that has the heavy imports already. They are most of a server's start."""

import multiprocessing
import os
import runpy
import sys
from pathlib import Path

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
_IMPORTS = [
    *("rummy500.cli", "rummy500.hosts.server.launch", "rummy500.bots.kernel.wasmtime_runner"),
    *("alembic.command", "alembic.config", "sqlalchemy.dialects.sqlite", "segno", "rich.console"),
]


def _run(module: str, arguments: list[str], environment: dict[str, str], folder: Path, log: Path) -> None:
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    with open(log, "ab") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    sys.argv = [module, *arguments]
    runpy.run_module(module, run_name="__main__")


class Forked:
    """As much of `subprocess.Popen` as a `Server` needs."""

    def __init__(
        self, module: str, arguments: list[str], environment: dict[str, str], folder: Path, log: Path
    ) -> None:
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_IMPORTS)
        self._process = context.Process(target=_run, args=(module, arguments, environment, folder, log))
        self._process.start()
        self.pid, self.kill, self.terminate = self._process.pid, self._process.kill, self._process.terminate

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, timeout: float | None = None) -> None:
        self._process.join(timeout)
        assert self.poll() is not None, "The process has not ended."
