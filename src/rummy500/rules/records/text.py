"""A record below the level of its statements: encodings, lines, comments and quoted text."""

import json
import re
import unicodedata
from collections.abc import Iterator

from rummy500.rules.records.errors import RecordError

VERSION = 1
LARGEST_RECORD = 5_000_000
LONGEST_LINE = 20_000  # Unicode normalisation can take time in the square of a line's length
LONGEST_VALUE = 1000  # of a name or a tag, so that it fits a line however it is escaped

# A quote left open runs to the line's end, so that no character is scanned twice.
QUOTED = r'"(?:[^"\\]|\\.)*+"?'
_BEFORE_COMMENT = re.compile(rf'(?:[^"#]++|{QUOTED})*+')
_INVISIBLE = "\ufeff\u200b\x1a"  # byte-order mark, zero-width space, the end mark of old Windows editors
_OTHER_QUOTES = ("“”", "„“", "«»", "‘’", "''")  # noqa: RUF001


def decoded(data: bytes | str) -> str:
    if not isinstance(data, bytes | bytearray | str):
        raise RecordError(f"A record is read from bytes or text, not from {type(data).__name__}.")
    if len(data) > LARGEST_RECORD or (
        isinstance(data, str) and len(data.encode(errors="replace")) > LARGEST_RECORD
    ):
        raise RecordError(f"A record is at most {LARGEST_RECORD // 10**6} MB, and this is larger.")
    if isinstance(data, str):
        return data
    # Like JSON, a record starts with ASCII, so its first bytes tell UTF-8, UTF-16 and UTF-32 apart.
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")


def statements(text: str) -> Iterator[tuple[int, str]]:
    """Each line that says something, with its number and without its comment."""
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if "#" in line and (before := _BEFORE_COMMENT.match(line)):
            line = before[0]
        if line := line.strip().strip(_INVISIBLE).strip():
            if len(line) > LONGEST_LINE and number > 1:  # a long first line is simply no record
                raise RecordError(f"A line is at most {LONGEST_LINE:,} characters long.", number)
            yield number, line


def quoted(text: str) -> str:
    """Any text on one line, as a JSON string in which every character can be seen."""
    escaped = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in escaped)


def check_value(text: str) -> str:
    if not isinstance(text, str) or len(text) > LONGEST_VALUE:
        raise RecordError(f"A name or a tag is text of at most {LONGEST_VALUE:,} characters.")
    return text


def unquoted(text: str) -> str:
    """The text of a name or a tag, which may be quoted or bare."""
    if text.startswith('"'):
        try:
            return str(json.loads(text, strict=False))
        except ValueError:
            raise ValueError('Quoted text must end with ", and have \\ before any " or \\ in it.') from None
    if len(text) > 1 and text[0] + text[-1] in _OTHER_QUOTES:
        return text[1:-1]
    return text


def words(text: str) -> list[str]:
    """Lower-case words, with commas, colons and the spaces round an equals sign set aside."""
    plain = unicodedata.normalize("NFKC", text).lower().replace(",", " ").replace(":", " ")
    return re.sub(" ?= ?", "=", " ".join(plain.split())).split()


def whole_number(word: str) -> int:
    digits = word.replace("−", "-").replace("–", "-")
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", digits):
        raise ValueError(f"{word[:20]!r} is not a whole number.")
    return int(digits)
