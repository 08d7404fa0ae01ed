"""Every sentence that is marked in Python or in the page."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract

PACKAGE = Path(__file__).parents[1] / "src" / "rummy500"

_ENGLISH_ONLY = (PACKAGE / "cli", PACKAGE / "hosts" / "terminal")
_COUNTED, _IN_CONTEXT = (1, 2), ((1, "c"), 2)
_MARKERS = {
    "say": None,
    "say_count": _COUNTED,
    "sayCount": _COUNTED,
    "say_in": _IN_CONTEXT,
    "sayIn": _IN_CONTEXT,
}
_CALL = re.compile(rf"(?<!\w\.)(?<!def )\b(?:{'|'.join(_MARKERS)})\(")
_COMMENT_ABOVE = re.compile(r"// (Translators:.*\n(?:\s*//.*\n)*)[^\n]*\Z")
_TOO_OLD = re.compile(r'class="too-old"[^>]*>\s*(.*?)\s*<', re.DOTALL)
_ABOUT_BLANKS = {"{other}": '{other} is an infinitive phrase, as in "discard the 7♥".'}

Found = tuple[str | tuple[str, ...], str | None, list[str]]  # the wording, its context and comments


def _in_script(text: str) -> Iterator[Found]:
    """Babel passes over a call that is inside another, so it is shown one call at a time."""
    for call in _CALL.finditer(text):
        above = _COMMENT_ABOVE.search(text, max(0, call.start() - 600), call.start())
        comment = re.sub(r"\s*\n\s*//", "", above[1]).removeprefix("Translators:").strip() if above else ""
        rest = BytesIO(text[call.start() :].encode())
        if text[call.end() :].lstrip()[0] in "\"'":
            _, wording, _, context = next(extract("javascript", rest, _MARKERS, options={"jsx": False}))
            yield wording, context, [comment] if comment else []


def _in_python(text: str) -> Iterator[Found]:
    found = extract("python", BytesIO(text.encode()), _MARKERS, ["Translators:"], strip_comment_tags=True)
    return ((wording, context, comments) for _, wording, comments, context in found)


def _in_page(text: str) -> Iterator[Found]:
    return ((wording, None, []) for wording in _TOO_OLD.findall(text))


_READERS = {".py": _in_python, ".js": _in_script, ".html": _in_page}


def unread_calls(path: Path) -> int:
    """How many calls gave no sentence, as when the wording is not written out inside them."""
    text = path.read_text("utf-8")
    return max(0, len(_CALL.findall(text)) - len(list(_READERS[path.suffix](text))))


def sources() -> Iterator[Path]:
    """The command line stays English."""
    for path in sorted(PACKAGE.rglob("*")):
        if path.suffix in _READERS and not any(map(path.is_relative_to, _ENGLISH_ONLY)):
            yield path


def sentences() -> Catalog:
    found = Catalog()
    for path in sources():
        for wording, context, comments in _READERS[path.suffix](path.read_text("utf-8")):
            place = (path.relative_to(PACKAGE).as_posix(), 0)
            notes = [note for blank, note in _ABOUT_BLANKS.items() if blank in str(wording)]
            found.add(wording, None, [place], auto_comments=[*comments, *notes], context=context)
    for message in found:
        message.flags.clear()  # Babel takes a percent sign for a blank
    return found
