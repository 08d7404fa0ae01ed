"""Finds a record's statements in a file, or in a mail or a chat that it was pasted from."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple, get_args

from rummy500.rules.model.moves import Kind
from rummy500.rules.notation.reading import has_only_move_words, moves_in, starts_with_a_verb
from rummy500.rules.notation.typed_words import is_number, read_label, words_of
from rummy500.rules.records.errors import RecordError
from rummy500.rules.records.text import VERSION, is_left_open, without_comment, words

LONGEST_LINE = 20_000  # Unicode normalisation can take time in the square of a line's length
MOST_OTHER_LINES = 1000  # before the record, and after it
MOST_WRAPS = 10_000  # each takes far longer to read than a whole statement does
NARROWEST_WRAP = 58  # a line that the next word would take past this may have been wrapped

_NUMBERED = ("scores", "totals", "carried", "resigned")
_KEYWORDS = ("rules", "player", "tag", "hand", "deck", "salt", "fingerprint", *_NUMBERED)
_FIRST_WORDS = (*_KEYWORDS, *get_args(Kind))
_KEYWORD = re.compile(rf"((?a:{'|'.join(_KEYWORDS)}))(?![^\W\d]|-[a-z])[\s:]*", re.IGNORECASE)
_NOTATION = re.compile(rf"(?!take care|rummy|swap)(?:{'|'.join(get_args(Kind))}|lay[ -]off)\b", re.IGNORECASE)
_GAME_NAME = re.compile("rummy ?500", re.IGNORECASE)
_HEADING = re.compile(r"rummy ?500 record (?:version |v)?([0-9]{1,9})")
_SENDER = re.compile(r"^(?!subject).*?: (?=rummy)", re.IGNORECASE)
_SEAT = re.compile(r"([0-9]{1,9})\s*([:.)]?)\s*(.*)", re.DOTALL)
_INVISIBLE = "\ufeff\u200b\u200e\u200f\x1a"  # the last is the end mark of old Windows editors
_MARGIN = re.compile(rf"[>\s{_INVISIBLE}]*")
_FENCE = re.compile(r"^(?:`{3,}+|~{3,}+)(?:[\w-]*$)?|(?<!`)`{3,}+$")
_HEX = re.compile(r"[0-9a-f\s]+", re.IGNORECASE)
_NUMBERS = re.compile(r"[-+−–0-9,\s]*(?:playoff)?", re.IGNORECASE)


class Statement(NamedTuple):
    line: int  # where it starts
    keyword: str  # or "moves", "heading", or nothing for a line that is no part of a record
    rest: str


class _Line(NamedTuple):
    number: int
    text: str  # without quoting marks and code fences
    width: int  # with them


def statements(text: str) -> Iterator[Statement]:
    """What follows the heading. Other words may stand before and after the record, but not inside it."""
    lines = plain_lines(text)
    _skip_to_heading(lines)
    others: list[Statement] = []
    for statement in _unwrapped(lines):
        if statement.keyword == "heading":
            raise RecordError("A second record starts here. A file holds one game.", statement.line)
        if not statement.keyword:
            others.append(statement)
        if others and (statement.keyword or _is_mistyped(statement.rest) or len(others) > MOST_OTHER_LINES):
            line, _, said = others[0]
            raise RecordError(f"{said[:30]!r} is no part of a record. Start a comment with #.", line)
        if not others:
            yield statement


def seat_and_moves(text: str) -> tuple[int | None, str]:
    match = _SEAT.fullmatch(text)
    return (int(match[1]), match[3]) if match else (None, text)


def plain_lines(text: str) -> Iterator[_Line]:
    for number, whole in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        line = whole and _MARGIN.sub("", whole, count=1).rstrip().rstrip(_INVISIBLE)
        if line := line and _FENCE.sub("", line).strip():
            yield _Line(number, line, len(whole))


def _skip_to_heading(lines: Iterator[_Line]) -> None:
    others: list[_Line] = []
    for line in lines:
        if not (said := without_comment(line.text)):
            continue
        if (version := _version_in(said)) is not None:
            if version == VERSION:
                return
            cause = f"This record is of version {version}, and this release reads version {VERSION}."
            raise RecordError(cause + " Update rummy500 to open it." * (version > VERSION), line.number)
        others.append(line)
        # A greeting may start "Take a look" or "Hand 3 was wild", but a deck or a turn has lost its heading.
        if len(others) > MOST_OTHER_LINES or _is_play(said[:200]):
            break
    if not others:
        raise RecordError("This is not a Rummy 500 record: it is empty.")
    cause = f"This is not a Rummy 500 record, which starts 'rummy500 record {VERSION}'."
    raise RecordError(cause, others[0].number)


def _version_in(line: str) -> int | None:
    heading = _HEADING.fullmatch(" ".join(words(_SENDER.sub("", line[:200]))))
    return int(heading[1]) if heading else None


def _is_play(line: str) -> bool:
    keyword, rest = _parts(line)
    if keyword == "moves":
        return all(map(has_only_move_words, moves_in(rest))) and _names_a_card(rest)
    return keyword == "deck" and _starts_with_a_card(rest)


def _parts(line: str) -> tuple[str, str]:
    """The keyword of the statement that the line starts, if any, and the rest of it."""
    if keyword := _KEYWORD.match(line):
        return keyword[1].lower(), line[keyword.end() :]
    if seat := _SEAT.fullmatch(line):
        is_turn = (seat[2] == ":" and not seat[3][:1].isdigit()) or _starts_a_move(seat[3])
        return "moves" if is_turn else "", line
    if _starts_a_move(line):
        return "moves", line
    return "" if _version_in(line) is None else "heading", line


def _starts_a_move(line: str) -> bool:
    """The commonest verbs always do. Others only with a move's words, unlike "I played badly"."""
    if _GAME_NAME.match(line):
        return False
    return bool(_NOTATION.match(line)) or (starts_with_a_verb(line) and _has_move_words_first(line))


def _has_move_words_first(line: str) -> bool:
    return any(map(has_only_move_words, moves_in(line[:200])[:1]))


def _unwrapped(lines: Iterator[_Line]) -> Iterator[Statement]:
    """Each statement whole, though it was wrapped over several lines, and without its comment."""
    held = Statement(0, "", "")
    before, in_comment, wraps = _Line(0, "", 0), False, 0
    for line in lines:
        adjoins = line.number == before.number + 1
        wrapped = adjoins and before.width + 1 + len(line.text.split(None, 1)[0]) > NARROWEST_WRAP
        in_quotes = wrapped and held.keyword and is_left_open(_spelt(held))
        before, whole = line, f"{_spelt(held)} {line.text}" if in_quotes else line.text
        if not (said := _checked(without_comment(whole), line.number)):
            in_comment = True
            continue
        keyword, rest = _parts(said)
        if in_quotes:
            held, in_comment = held._replace(rest=rest), said != whole
        elif in_comment and wrapped and not keyword and not _is_mistyped(said):
            pass
        elif _goes_on(held, keyword, said, adjoins, wrapped):
            held = held._replace(rest=_checked(f"{held.rest} {said}".strip(), held.line))
            in_comment = said != whole
        else:
            if held.line:
                yield held
            held, in_comment = Statement(line.number, keyword, rest), said != whole
            continue
        if (wraps := wraps + 1) > MOST_WRAPS:
            raise RecordError(f"A record has at most {MOST_WRAPS:,} wrapped lines.", line.number)
    if held.line:
        yield held


def _goes_on(held: Statement, keyword: str, line: str, adjoins: bool, wrapped: bool) -> bool:
    if held.keyword == "moves" and held.rest[-5:].lower().endswith((" on", " onto", " to")):
        return line[:4].lower() == "meld" or not keyword
    if keyword:
        return False
    match held.keyword:
        case "moves":
            return (adjoins and line[0] in '";,') or (
                _has_move_words_first(line) and (adjoins or _names_a_card(line))
            )
        case "deck":
            return _starts_with_a_card(line)
        case "salt" | "fingerprint":
            return adjoins and bool(_HEX.fullmatch(line)) and (wrapped or not held.rest)
        case "player" | "tag":
            return wrapped and not held.rest.endswith(('"', "”")) and not _is_mistyped(line)
        case "rules":
            return wrapped or "=" in line
    return held.keyword in _NUMBERED and wrapped and bool(_NUMBERS.fullmatch(line))


def _is_mistyped(line: str) -> bool:
    """Whether a line without a keyword is a statement with a slip in it, which must not be passed over."""
    line = seat_and_moves(line[:200])[1]
    first, *rest = words_of(line.replace("-", " ").replace("−", " ")) or [""]
    if rest and all(is_number(word) or read_label(word) for word in rest):
        return bool(read_label(first) or get_close_matches(first.lower(), _FIRST_WORDS, cutoff=0.75))
    return any(map(_is_play, moves_in(line)))


def _spelt(statement: Statement) -> str:
    return statement.rest if statement.keyword == "moves" else f"{statement.keyword} {statement.rest}"


def _starts_with_a_card(text: str) -> bool:
    return any(map(read_label, words_of(text[:20])[:1]))


def _names_a_card(text: str) -> bool:
    return any(map(read_label, words_of(text)))


def _checked(statement: str, line: int) -> str:
    if len(statement) > LONGEST_LINE:
        raise RecordError(f"A line is at most {LONGEST_LINE:,} characters long.", line)
    return statement
