"""Every sentence that is marked in Python or in the page."""

import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file

PACKAGE = Path(__file__).parents[1] / "src" / "rummy500"

_COUNTED, _IN_CONTEXT = (1, 2), ((1, "c"), 2)
_MARKERS = {
    "say": None,
    "say_count": _COUNTED,
    "sayCount": _COUNTED,
    "say_in": _IN_CONTEXT,
    "sayIn": _IN_CONTEXT,
}
_METHODS = {".py": "python", ".js": "javascript"}
_TOO_OLD = re.compile(r'class="too-old"[^>]*>\s*(.*?)\s*<', re.DOTALL)


def sources() -> Iterator[Path]:
    """The command line stays English."""
    for path in sorted(PACKAGE.rglob("*")):
        if path.suffix in _METHODS and not path.is_relative_to(PACKAGE / "cli"):
            yield path


def sentences() -> Catalog:
    found = Catalog()
    for path in sources():
        for _, wording, comments, context in extract_from_file(
            _METHODS[path.suffix],
            path,
            _MARKERS,
            comment_tags=["Translators:"],
            options={"parse_template_string": True},
            strip_comment_tags=True,
        ):
            place = (path.relative_to(PACKAGE).as_posix(), 0)
            found.add(wording, None, [place], auto_comments=comments, context=context)
    for text in _TOO_OLD.findall((PACKAGE / "web/index.html").read_text("utf-8")):
        found.add(text, None, [("web/index.html", 0)])
    for message in found:
        message.flags.clear()  # Babel takes a percent sign for a blank
    return found
