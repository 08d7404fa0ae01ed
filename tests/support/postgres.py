"""A throwaway PostgreSQL cluster on loopback."""

import os
import secrets
import shutil
import subprocess
import tempfile
from importlib.util import find_spec
from pathlib import Path

from tests.support.machine import free_port, need


def programs() -> Path | None:
    """The folder that holds `initdb` and `pg_ctl`."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


def skip_without_postgres() -> None:
    need(programs() and find_spec("psycopg"), "PostgreSQL (initdb) or psycopg")


class Postgres:
    """Use it in `with`. `durable` makes it wait for the disk, as a real one does."""

    def __init__(self, durable: bool = False):
        self._durable = durable
        self._folder = Path(tempfile.mkdtemp(prefix="rummy500-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None
        self.port = free_port()

    def new_database(self) -> str:
        """The URL of an empty schema, which is far quicker to make and remove than a database."""
        import psycopg

        name, root = f"test_{secrets.token_hex(4)}", f"postgresql://rummy@127.0.0.1:{self.port}"
        with psycopg.connect(f"{root}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{root}/postgres?options=-csearch_path%3D{name}"

    def start(self) -> None:
        fsync = "on" if self._durable else "off"
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync={fsync}"
        self._run("pg_ctl", "start", "--wait", "-l", str(self._folder / "log"), "-o", options)

    def stop(self) -> None:
        """At once, as in a crash."""
        if (self._folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "-m", "immediate")

    def __enter__(self) -> "Postgres":
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--no-sync", "-U", "rummy", "-A", "trust", "-E", "UTF8", "--locale", "C")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def _run(self, program: str, *arguments: str) -> None:
        command = [f"{programs()}/{program}", "-D", str(self._folder / "data"), *arguments]
        subprocess.run(command, check=True, user=self._user, cwd=self._folder, stdout=subprocess.DEVNULL)
