"""`rummy500 replay`: checks and prints a game record."""

import json
from pathlib import Path
from typing import Annotated

import typer

RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A game record, or - for standard input.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def replay(file: RecordFile, as_json: AsJson = False) -> None:
    """Check every move of a game record, and print its hands and scores."""
    from rummy500.hosts.terminal import transcript
    from rummy500.hosts.terminal.record_files import open_record

    record = open_record(file)
    if as_json:
        typer.echo(json.dumps(transcript.as_json(record)))
    else:
        transcript.show_transcript(record)
