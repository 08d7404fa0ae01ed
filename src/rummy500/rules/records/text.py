"""A record below the level of its statements: encodings, comments and quoted text."""

import codecs
import json
import re
import unicodedata

from rummy500.rules.records.errors import RecordError
from rummy500.text.visible import shows_anything

VERSION = 1
LARGEST_RECORD = 5_000_000
LONGEST_VALUE = 1000  # of a name or a tag, so that it fits a line however it is escaped

# A quote left open runs to the line's end, so that no character is scanned twice.
QUOTED = r'"(?:[^"\\]|\\.)*+"?'
_TO_THE_LINES_END = re.compile(rb"[^#\r\n]+")
_BEFORE_COMMENT = re.compile(rf'(?:[^"#]++|{QUOTED})*+')
_CLOSED = re.compile(r'(?:[^"]++|"(?:[^"\\]|\\.)*+")*+')
_BEFORE_VALUE = re.compile(r"(?:player|tag)[\s:]*+[\w-]*+[\s:=]*+", re.IGNORECASE)
# Editors and phones put the quotes of their language for straight ones, and may change only one of a pair.
_DOUBLE, _SINGLE = '"“”„«»「」', "'‘’‚"  # noqa: RUF001
_IN_OTHER_QUOTES = re.compile(
    rf"(?:[{_DOUBLE}](.*?)[{_DOUBLE}]|[{_SINGLE}](.*?)[{_SINGLE}])(?=\s*+(?:#|$))", re.DOTALL
)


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
    return data.decode(json.detect_encoding(data), _AS_WINDOWS)


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """What is no Unicode was typed in a Windows editor, as far as the line's end or its comment."""
    assert isinstance(error, UnicodeDecodeError)
    typed = _TO_THE_LINES_END.match(error.object, error.start)
    if typed and error.encoding == "utf-8":
        return typed[0].decode("cp1252", "replace"), typed.end()
    return "\ufffd", error.end


codecs.register_error(_AS_WINDOWS := "rummy500.windows", _as_windows)


def without_comment(line: str) -> str:
    """The line up to its first # outside quotes."""
    if "#" not in line:
        return line
    if (value := _value_in(line)) and not _has_straight_quotes(value):
        if within := _IN_OTHER_QUOTES.match(value):
            return line.removesuffix(value) + within[0]
        if value[0] in _DOUBLE:
            return line
    before = _BEFORE_COMMENT.match(line)
    return before[0].strip() if before else line


def is_left_open(statement: str) -> bool:
    """Whether it stops inside quotes."""
    if (value := _value_in(statement)) is None:
        return statement[:1].isdigit() and not _CLOSED.fullmatch(statement)
    return (
        value.startswith(tuple(_DOUBLE)) and not _has_straight_quotes(value) and not _in_other_quotes(value)
    )


def _in_other_quotes(value: str) -> re.Match[str] | None:
    return None if value[:1] + value[-1:] == '""' else _IN_OTHER_QUOTES.fullmatch(value)


def _value_in(statement: str) -> str | None:
    """What follows the seat of a name, or the name of a tag."""
    before = _BEFORE_VALUE.match(statement)
    return statement[before.end() :] if before else None


def _has_straight_quotes(value: str) -> bool:
    return bool(re.match(r'"(?:[^"\\]|\\.)*+"', value))


def quoted(text: str) -> str:
    """Any text on one line, as a JSON string in which every character can be seen."""
    escaped = json.dumps(text, ensure_ascii=False)
    if not shows_anything(text):
        return json.dumps(text)
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in escaped)


def check_value(text: str) -> str:
    if not isinstance(text, str) or len(text) > LONGEST_VALUE:
        raise RecordError(f"A name or a tag is text of at most {LONGEST_VALUE:,} characters.")
    return text


def unquoted(text: str) -> str:
    """The text of a name or a tag, which may be quoted or bare."""
    if within := _in_other_quotes(text):
        return within[1] or within[2] or ""
    if text.startswith('"') or ("#" in text and text[0] in _DOUBLE):
        try:
            return str(json.loads(text, strict=False))
        except ValueError:
            raise ValueError('Quoted text must end with ", and have \\ before any " or \\ in it.') from None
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
