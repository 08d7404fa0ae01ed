"""Fetches Pyodide, and packs the game's Python for it."""

import base64
import hashlib
import json
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

PYODIDE = "314.0.8"
_INTEGRITY = "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


class BuildError(Exception):
    """`str(error)` tells the user what to do."""


def integrity_of(data: bytes) -> str:
    return f"sha512-{base64.b64encode(hashlib.sha512(data).digest()).decode()}"


def unpack_pyodide(folder: Path) -> None:
    """Pyodide as it is shipped."""
    kept = _cache() / f"pyodide-{PYODIDE}.tgz"
    if not kept.exists() or integrity_of(kept.read_bytes()) != _INTEGRITY:
        with TemporaryDirectory(dir=_cache()) as scratch:
            _run("npm", "fetch Pyodide", "pack", "--loglevel=error", f"pyodide@{PYODIDE}", cwd=scratch)
            fetched = Path(scratch, kept.name)
            if integrity_of(fetched.read_bytes()) != _INTEGRITY:
                raise BuildError(
                    f"What npm gave for pyodide@{PYODIDE} has the wrong hash, so it is not used."
                )
            fetched.replace(kept)
    with tarfile.open(kept) as archive:
        for member in archive:
            if (name := member.name.removeprefix("package/")) in _FILES and (
                file := archive.extractfile(member)
            ):
                (folder / name).write_bytes(file.read())


def engine_files(package: Path) -> dict[str, bytes]:
    """Pyodide's files by name, its lock file without packages, and `library` and `game` from packing.py."""
    script = Path(__file__).with_name("pack.mjs")
    recipe = script.read_bytes() + (package / "hosts/site/packing.py").read_bytes()
    compiled = _cache() / hashlib.sha256(recipe).hexdigest()[:12]
    compiled.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        unpack_pyodide(folder := Path(scratch))
        _run("node", "compile the game", str(script), scratch, str(package), str(compiled), scratch)
        files = {path.name: path.read_bytes() for path in folder.iterdir()}
    lock = json.loads(files["pyodide-lock.json"]) | {"packages": {}}
    return files | {"pyodide-lock.json": json.dumps(lock).encode()}


def _cache() -> Path:
    return user_cache_path("rummy500", appauthor=False, version=f"pyodide-{PYODIDE}", ensure_exists=True)


def _run(tool: str, purpose: str, *arguments: str, cwd: str | None = None) -> None:
    if not (program := shutil.which(tool)):
        raise BuildError(
            f"Building the site needs {tool}, to {purpose}. Install Node.js 18 or later, with npm."
        )
    done = subprocess.run([program, *arguments], cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BuildError(f"{tool} could not {purpose}:\n{done.stderr.strip()[-2000:]}")
