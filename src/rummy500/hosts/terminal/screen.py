"""Wrapped lines with coloured cards. All text is printed as text, never read as markup."""

import codecs
import io
import sys
import textwrap
import unicodedata
from collections.abc import Iterable
from typing import NoReturn

import typer
from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

WIDEST = 100
LONGEST_NAME = 16
BARS = "▁▂▃▄▅▆▇█"

_NO_BREAK = "\u00a0"
_RANK = r"(?:10|[2-9AJQK])"
# Each kind of card as it is named in a line, and as it is held in the player's hand.
_CARD_STYLES = {
    rf"\b{_RANK}[♠♣]": ("default", "grey0 on grey100"),
    rf"\b{_RANK}[♥♦]": ("bright_red", "red3 on grey100"),
    rf"\bJK(?:={_RANK}[♠♥♦♣]?)?": ("magenta", "purple4 on light_goldenrod1"),
}
_IN_ASCII = dict(zip(f"♠♥♦♣·─…−–’{BARS}", "SHDC--.--'_.-=+*%#", strict=True)) | {"±": "+/-"}


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_IN_ASCII.get(char, "?") for char in error.object[error.start : error.end]), error.end


codecs.register_error("rummy500", _in_ascii)


def harmless(text: str) -> str:
    """Someone else's text, with nothing in it that a terminal would obey."""
    return "".join(char if char.isprintable() else _stand_in(char) for char in text)


def _stand_in(char: str) -> str:
    if char.isspace():
        return " "
    return "" if unicodedata.category(char) == "Cf" else "?"


def short_name(name: str) -> str:
    name = harmless(name).strip()
    return name if cell_len(name) <= LONGEST_NAME else set_cell_size(name, LONGEST_NAME - 1) + "…"


def together(text: str) -> str:
    """Text that is not to be broken across lines."""
    return text.replace(" ", _NO_BREAK)


def fail(sentence: str) -> NoReturn:
    typer.echo(harmless(sentence), err=True)
    raise typer.Exit(1)


class Screen:
    def __init__(self, labels: Iterable[str] = ()) -> None:
        """Rows are indented to clear the longest of the labels."""
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="rummy500")  # a pipe's encoding may have no suit signs
        self.console = Console()
        if self.console.no_color:
            self.console = Console(color_system=None)  # no bold or dim either
        self._margin = 2 + max(map(cell_len, ["Options", *labels]))

    @property
    def width(self) -> int:
        return max(40, min(self.console.width, WIDEST))

    def say(self, text: str = "", style: str = "") -> None:
        for line in _wrapped(text, self.width):
            self._print(Text(line, style))

    def say_whole(self, text: str) -> None:
        """A line that may be copied, such as a path, so only the terminal may break it."""
        self._print(Text(text))

    def row(self, label: str, text: str, style: str = "", margin: int = 0, held: bool = False) -> None:
        margin = margin or self._margin
        for line in _wrapped(text, self.width - margin):
            self._print(Text.assemble((set_cell_size(label, margin), "bold"), (line, style)), held)
            label = ""

    def heading(self, text: str) -> None:
        self.say()
        self.say(f"── {text} ".ljust(self.width, "─"), "bold cyan")

    def _print(self, line: Text, held: bool = False) -> None:
        for pattern, styles in _CARD_STYLES.items():
            line.highlight_regex(pattern, f"bold not dim {styles[held]}")
        line.rstrip()
        self.console.print(line, soft_wrap=True)


def _wrapped(text: str, width: int) -> list[str]:
    lines = textwrap.wrap(text, width, break_on_hyphens=False) or [""]
    return [line.replace(_NO_BREAK, " ") for line in lines]
