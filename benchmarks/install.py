"""Installs checkouts afresh with uv: their size, and how soon a new process has Hard's first move."""

import argparse
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path

# After the draw there are options to weigh, so the move takes a whole look-ahead.
FIRST_MOVE = """
from rummy500 import Game
from rummy500.bots import make_bot
make_bot("hard").choose(Game.new(seed=1).play("draw").view(0))
"""


def install(checkout: Path, folder: Path) -> None:
    subprocess.run(["uv", "venv", "-q", "--python", sys.executable, folder], check=True)
    options = ["-q", "--compile-bytecode", "--reinstall-package", "rummy500"]
    subprocess.run(["uv", "pip", "install", *options, "--python", folder, checkout.resolve()], check=True)


def megabytes(folder: Path) -> float:
    files = (path for path in folder.glob("lib/**/*") if path.is_file() and path.suffix != ".pyc")
    return sum(path.stat().st_size for path in files) / 1e6


def first_move(folder: Path) -> float:
    settings, began = os.environ | {"RUMMY500_CACHE": str(folder / "cache")}, time.perf_counter()
    subprocess.run([folder / "bin/python", "-c", FIRST_MOVE], cwd=folder, env=settings, check=True)
    return time.perf_counter() - began


def is_up(port: int) -> bool:
    with suppress(OSError):
        connection = HTTPConnection("127.0.0.1", port, timeout=5)
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200
    return False


def server_start(folder: Path) -> float:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    flags = ["--no-browser", "--port", str(port), "--database", f"sqlite:///{folder}/games.db"]
    settings, began = os.environ | {"RUMMY500_CACHE": str(folder / "cache")}, time.perf_counter()
    with subprocess.Popen(
        [folder / "bin/rummy500", *flags], env=settings, stdout=subprocess.DEVNULL
    ) as server:
        while not is_up(port):
            if server.poll() is not None:
                sys.exit("The server stopped.")
            time.sleep(0.01)
        seconds = time.perf_counter() - began
        server.terminate()
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkouts", type=Path, nargs="*", default=[Path()])
    print("| Checkout | Size | First move | In later processes | Server start |\n|---|--:|--:|--:|--:|")
    for checkout in parser.parse_args().checkouts:
        with tempfile.TemporaryDirectory() as name:
            install(checkout, folder := Path(name))
            size, first = megabytes(folder), first_move(folder)
            rounds = [(first_move(folder), server_start(folder)) for _ in range(3)]
        later, server = map(statistics.median, zip(*rounds, strict=True))
        print(f"| {checkout} | {size:.0f} MB | {first:.2f} s | {later:.2f} s | {server:.2f} s |", flush=True)


if __name__ == "__main__":
    main()
