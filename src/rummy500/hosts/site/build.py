"""Writes the site. docs/contributing/architecture.md describes its files."""

import gzip
import hashlib
import json
import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from rummy500 import api, languages
from rummy500.hosts.site.engine import PYODIDE, BuildError, engine_files, integrity_of
from rummy500.hosts.site.host import answer
from rummy500.table.storage.memory import MemoryStore
from rummy500.text.sentences import in_parts

PACKAGE = Path(__file__).parents[2]

_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)
_MARK = "service-worker.js"
_MADE = re.compile(r"static|static-[0-9a-f]{12}|pyodide-[0-9.]+")
_UNVERSIONED = ("icons/", "manifest.webmanifest")  # an installed app keeps their addresses

Files = dict[str, bytes]


def build(folder: Path, server: str | None = None, package: Path = PACKAGE) -> Files:
    """Replaces an earlier site in the folder, and leaves other files there alone."""
    _check(folder, server)
    files = _files(package, server)
    for name, data in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    current = {name.partition("/")[0] for name in files}
    for path in folder.iterdir():
        if _MADE.fullmatch(path.name) and path.name not in current:
            shutil.rmtree(path)
    return files


def _check(folder: Path, server: str | None) -> None:
    if server is not None:
        try:
            address = urlsplit(server)
        except ValueError:
            address = urlsplit("")
        if (
            address.scheme not in ("http", "https")
            or not address.hostname
            or address.query
            or address.fragment
        ):
            raise BuildError(f"{server} is not a server's address. Write it as https://cards.example.org.")
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. Name a folder.")
    shown = [path for path in folder.glob("*") if not path.name.startswith(".")]
    if shown and not (folder / _MARK).exists() and not any(folder.glob(f"pyodide-{PYODIDE}")):
        raise BuildError(f"{folder} holds other files. Name an empty folder, or one with an earlier site.")


def _files(package: Path, server: str | None) -> Files:
    web, engine = package / "web", engine_files(package)
    paths = sorted(path for path in web.rglob("*") if path.is_file() and not path.name.startswith("."))
    page = {path.relative_to(web).as_posix(): path.read_bytes() for path in paths}
    page["js/hosts/chosen.js"] = page["js/hosts/chosen.js"].replace(b"./server.js", b"./site.js")
    folder = package / "languages"
    page["index.html"] = languages.offering(page["index.html"], folder)
    for code, catalogue in languages.catalogues(folder).items():
        page[f"languages/{code}.json"] = languages.for_page(catalogue)
    page |= {f"{name}.bin": _squeezed(engine[name]) for name in ("library", "game")}
    # Not every host serves a folder's index.
    page["manifest.webmanifest"] = page["manifest.webmanifest"].replace(
        b'"start_url": "../"', b'"start_url": "../index.html"'
    )
    page["NOTICES.txt"] = (
        (package / "hosts/site/NOTICES.txt").read_bytes().replace(b"VERSION", PYODIDE.encode())
    )
    version = hashlib.sha256(b"".join([*page.values(), f"{PYODIDE} {server}".encode()])).hexdigest()[:12]
    index, service_worker = page.pop("index.html").decode(), page.pop(f"js/site/{_MARK}")

    def placed(name: str) -> str:
        return f"static/{name}" if name.startswith(_UNVERSIONED) else f"static-{version}/{name}"

    pyodide = f"pyodide-{PYODIDE}/"
    # Not every host knows that `.mjs` is a script.
    shipped = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json")
    files = {pyodide + name.replace(".mjs", ".js"): engine[name] for name in shipped}
    files[f"{pyodide}wasm.bin"] = _squeezed(engine["pyodide.asm.wasm"])
    files[f"{pyodide}pyodide.asm.wasm"] = b""  # Pyodide asks for it, though it is handed its module
    files |= {placed(name): data for name, data in page.items()}
    parts = {"wasm": f"{pyodide}wasm.bin", "library": placed("library.bin"), "game": placed("game.bin")}
    plan = {
        "build": version,
        "server": server and server.rstrip("/"),
        "pyodide": pyodide,
        "parts": parts,
        "size": sum(len(files[path]) for path in parts.values()),
        "session": in_parts(answer(MemoryStore(), *api.find("GET", "session", ""))),
    }
    as_data = json.dumps(plan).replace("<", "\\u003c")
    added = (
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n    '
        f'<script type="application/json" id="site">{as_data}</script>\n    '
    )
    added += f'<script type="module" async src="{placed("js/site/early.js")}"></script>\n    '
    index = re.sub(r'"static/([^"]+)"', lambda found: f'"{placed(found[1])}"', index)
    index = index.replace('<link rel="icon"', added + '<link rel="icon"')
    index = index.replace("</head>", f'  <link rel="stylesheet" href="{placed("css/site.css")}">\n  </head>')
    listing = {"build": version, "files": {name: integrity_of(data) for name, data in files.items()}}
    # Written last, so that neither ever names a file that is not there yet.
    return files | {
        "index.html": index.encode(),
        _MARK: f"self.site = {json.dumps(listing, indent=1)};\n\n".encode() + service_worker,
    }


def _squeezed(data: bytes) -> bytes:
    """Not every host compresses such files, so the page unpacks them itself."""
    return gzip.compress(data, 6, mtime=0)
