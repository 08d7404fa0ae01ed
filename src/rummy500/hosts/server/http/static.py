"""The page's files. Scripts and styles lie under the build's name, so browsers keep them."""

import hashlib
import logging
import mimetypes
import re
from functools import cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from rummy500 import languages

WEB = Path(__file__).parents[3] / "web"
_CATALOGUES = {Path("languages", f"{code}.json"): path for code, path in languages.catalogues().items()}
_for_page = cache(languages.for_page)
_logger = logging.getLogger("rummy500")

# Windows takes these from the registry, where scripts are often plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
for _suffix, _kind in (_TYPES | {".webmanifest": "application/manifest+json"}).items():
    mimetypes.add_type(_kind, _suffix)


def build_of(root: Path) -> str:
    """Changes whenever the page does."""
    files = [path for path in sorted(root.rglob("*")) if path.is_file()]
    return hashlib.sha256(
        b"".join(path.read_bytes() for path in (*files, *_CATALOGUES.values()))
    ).hexdigest()[:12]


@cache
def index_of(root: Path, build: str) -> bytes:
    index = languages.offering((root / "index.html").read_bytes())
    return re.sub(rb'"static/(css|js)/', rb'"static-%b/\1/' % build.encode(), index)


def page_files(root: Path, keeping: str) -> ASGIApp:
    return GZipMiddleware(_Files(root, keeping), compresslevel=6)


class _Files(StaticFiles):
    def __init__(self, root: Path, keeping: str) -> None:
        super().__init__(directory=root)
        self._keeping = keeping

    async def get_response(self, path: str, scope: Scope) -> Response:
        try:
            if catalogue := _CATALOGUES.get(Path(path)):
                response = Response(_for_page(catalogue), media_type="application/json")
            else:
                response = await super().get_response(path, scope)
        except ValueError as error:
            if isinstance(error, languages.CatalogueError):
                _logger.error("%s", error)
            raise HTTPException(404) from None
        response.headers["Cache-Control"] = self._keeping
        return response
