"""The page's files: compressed once. Scripts and styles lie under the build's name, so browsers keep them."""

import gzip
import hashlib
import logging
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from rummy500 import languages
from rummy500.table.refusals import Refusal
from rummy500.text.sentences import say

_logger = logging.getLogger("rummy500")

WEB = Path(__file__).parents[3] / "web"
_CATALOGUES = {f"languages/{code}.json": path for code, path in languages.catalogues().items()}

# Our own table, because Windows takes `mimetypes` from the registry, where scripts are often plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webp": "image/webp",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
}
# Only comments with lines of their own, which needs no parser. They are a sixth of the page's weight.
_COMMENT = re.compile(rb"^ *(?://.*|/\*(?:(?!\*/)[\s\S])*\*/\r?$)", re.MULTILINE)


class _File(NamedTuple):
    plain: bytes
    packed: bytes
    etag: str


def build_of(root: Path) -> str:
    """Changes whenever the page does."""
    digest = hashlib.sha256()
    files = [path for path in sorted(root.rglob("*")) if path.suffix in _TYPES]
    for path in (*files, *_CATALOGUES.values()):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def file_response(request: Request, root: Path, name: str, build: str, lasting: bool = False) -> Response:
    try:
        path = (root / name).resolve()
        if not path.is_relative_to(root.resolve()) or path.suffix not in _TYPES:
            raise FileNotFoundError
        source = _CATALOGUES.get(name, path)
        file = _read(source, source.stat().st_mtime_ns, build)
    except (OSError, ValueError) as error:
        if isinstance(error, languages.CatalogueError):
            _logger.error("%s", error)
        raise Refusal("not_found", say("There is no such page.")) from None
    keeping = "max-age=31536000, immutable" if lasting else "no-cache"
    headers = {"Cache-Control": keeping, "ETag": file.etag, "Vary": "Accept-Encoding"}
    if file.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", "") and len(file.packed) < len(file.plain):
        return Response(file.packed, 200, headers | {"Content-Encoding": "gzip"}, _TYPES[path.suffix])
    return Response(file.plain, 200, headers, _TYPES[path.suffix])


@lru_cache(maxsize=512)
def _read(path: Path, _modified: int, build: str) -> _File:
    plain = languages.for_page(path) if path.suffix == ".po" else path.read_bytes()
    if path.suffix == ".html":
        plain = re.sub(rb'"static/(css|js)/', rb'"static-%b/\1/' % build.encode(), languages.offering(plain))
    if path.suffix in (".js", ".css"):  # the lines keep their numbers
        plain = _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), plain)
    return _File(plain, gzip.compress(plain, mtime=0), f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"')
