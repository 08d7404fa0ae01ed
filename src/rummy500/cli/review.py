"""`rummy500 review`: grades the decisions in a game record."""

import json
from typing import Annotated

import typer

from rummy500.cli.replay import AsJson, RecordFile


def review(
    file: RecordFile,
    seat: Annotated[int, typer.Option(metavar="N", help="Whose decisions to grade, from 0.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Grade one seat's decisions in a game record, and say how much was luck."""
    from rummy500.hosts.terminal import coaching
    from rummy500.hosts.terminal.record_files import names_of, open_record
    from rummy500.hosts.terminal.screen import Screen, fail
    from rummy500.table.refusals import Refusal

    record = open_record(file).finished()
    names, screen = names_of(record), Screen()
    if not 0 <= seat < len(names):
        fail(f"There is no seat {seat}. This game has seats 0 to {len(names) - 1}.")
    if not record.hands:
        fail(f"{file}: There is no finished hand to review.")
    try:
        graded = coaching.review_of(record, seat)
    except Refusal as refusal:
        fail(str(refusal))
    if not graded["hands"]:
        fail(f"{file}: A computer played every hand for seat {seat}, so there is nothing to review.")
    if as_json:
        typer.echo(json.dumps(graded))
    else:
        coaching.show_review(screen, graded, names)
