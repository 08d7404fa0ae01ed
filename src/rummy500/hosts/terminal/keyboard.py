"""Reads the player's lines, from a terminal or through a pipe."""

import io
import sys
from contextlib import suppress

from rummy500.hosts.terminal.screen import harmless
from rummy500.rules.notation.reading import LONGEST_TEXT

_LONGEST_ECHO = 70


class Keyboard:
    def __init__(self) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        self.is_live = bool(sys.stdin) and sys.stdin.isatty()
        if self.is_live:
            with suppress(ImportError):
                import readline  # noqa: F401  # gives `input` editing and history, where there is one

    def read(self, prompt: str) -> str:
        """One line. Raises `EOFError` at the end of the input."""
        if self.is_live:
            return input(prompt)
        print(prompt, end="", flush=True)
        line = rest = sys.stdin.readline(LONGEST_TEXT + 2) if sys.stdin else ""
        if not line:
            raise EOFError
        while rest and not rest.endswith("\n"):  # an overlong line is skipped, not held in memory
            rest = sys.stdin.readline(2**16)
        line = line.lstrip("\ufeff").rstrip("\r\n")
        print(harmless(line[:_LONGEST_ECHO]))  # as a terminal would, so that the output reads in order
        return line
