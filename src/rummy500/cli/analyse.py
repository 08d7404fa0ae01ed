"""`rummy500 analyse`: the coach's advice on a position from a game with real cards."""

import json
from pathlib import Path
from typing import Annotated

import typer

from rummy500.cli.replay import AsJson

_HELP = """A few lines, or - for standard input. For example: "hand: 7H 7D KS 2C", "pile: 3C 7S 9H" (oldest
first) and "others: 5" (how many cards each holds). Also: melds, my melds, picked up, drew, took, stock,
totals and rules."""


def analyse(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=_HELP)], as_json: AsJson = False
) -> None:
    """Give the coach's options and reason for a position as one seat sees it."""
    from rummy500 import coach
    from rummy500.hosts.terminal import coaching
    from rummy500.hosts.terminal.record_files import bytes_of
    from rummy500.hosts.terminal.screen import Screen, fail
    from rummy500.rules.records.typed_position import LARGEST_POSITION, read_typed_position

    try:
        view = read_typed_position(bytes_of(file, LARGEST_POSITION))
        hint = coach.hint(view)
    except OSError as error:
        fail(f"{file}: {error.strerror}.")
    except ValueError as error:
        fail(f"{file}: {error}")
    options = [option._asdict() for option in hint.options]
    advice = {"move": str(hint.move), "reason": hint.reason, "options": options}
    if as_json:
        advice["options"] = [
            {key: each[key] for key in ("moves", "words", "lead", "rating")} for each in options
        ]
        typer.echo(json.dumps(advice | {"position": view.to_json()}))
    else:
        coaching.show_analysis(Screen(["Player 8"]), view, advice)
