"""`rummy500 arena`: measures one bot against another."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rummy500.rules.model.rule_set import check_seats, read_rules

if TYPE_CHECKING:
    from rummy500.bots.arena.match import Deal, Match

MOST_HANDS = 10_000_000
MOST_SECONDS = 86_400
MOST_JOBS = 61  # what Windows allows a process pool


def arena(
    a: Annotated[
        str, typer.Argument(metavar="A", help="A level such as medium, random, or your module:factory.")
    ],
    b: Annotated[str, typer.Argument(metavar="B", help="The bot in all the other seats.")],
    rules: Annotated[
        str,
        typer.Option(metavar="PRESET", help='standard, jokers or home, and any switches: "home jokers=1".'),
    ] = "standard",
    players: Annotated[
        int | None, typer.Option(metavar="N", help="2 to 8 seats. Without it: 2, or 4 with partners.")
    ] = None,
    hands: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_HANDS, metavar="N", help="Rounded up to whole deals. Without it: 1000."),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_HANDS, metavar="N", help="Play whole games, and give a win rate."),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Fixes the deals and the bots' seeds.")] = 0,
    jobs: Annotated[int, typer.Option(min=1, max=MOST_JOBS, metavar="N", help="Processes to play in.")] = 1,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a record of each hand or game into this folder.")
    ] = None,
    move_time: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="Stop the match if your own bot takes longer over a move."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Play bot A in one seat against bot B in the others, each deal from every seat."""
    from rummy500.bots.arena import results
    from rummy500.bots.arena.entrants import ArenaError
    from rummy500.bots.arena.match import Match
    from rummy500.bots.kernel import running
    from rummy500.bots.levels import LEVELS
    from rummy500.hosts.terminal.screen import fail

    try:
        chosen = read_rules(rules.lower().replace(",", " ").split())
        if players is None:
            players = 4 if chosen.partners else 2
        check_seats(chosen, players)
    except ValueError as error:
        fail(str(error))
    if hands and games:
        fail("Give --hands or --games, not both.")
    if move_time is not None and not 0 < move_time <= MOST_SECONDS:
        fail(f"--move-time is a number of seconds above 0, and at most {MOST_SECONDS:,}.")
    for name in (a, b):
        if (level := LEVELS.get(name.lower())) and level.searches and not running.available():
            typer.echo(f"{level.title} plays as Medium here, since its kernel cannot run.", err=True)
    match = Match(a, b, chosen, players, seed, records is not None, move_time, whole_games=bool(games))
    try:
        deals = _played(match, match.deals_for(games or hands or 1000), jobs, records)
    except ArenaError as error:
        fail(str(error))
    result = results.result_of(match, deals)
    typer.echo(json.dumps(result) if as_json else results.in_words(result))


def _played(match: "Match", deals: int, jobs: int, records: Path | None) -> list["Deal"]:
    from rummy500.bots.arena.folder import RecordFolder
    from rummy500.bots.arena.hands import BotFault
    from rummy500.bots.arena.workers import played_deals
    from rummy500.hosts.terminal.screen import harmless

    unit = "game" if match.whole_games else "hand"
    played, folder = [], RecordFolder(records or Path(), unit)
    try:
        for deal in _with_progress(played_deals(match, deals, jobs), deals, match.hands_a_deal, unit):
            played.append(deal._replace(records=[]))
            for record in deal.records:
                folder.add(record)
    except BotFault as fault:
        typer.echo("\n".join(map(harmless, str(fault).splitlines())), err=True)
        file = RecordFolder(records or Path(), "fault").add(fault.record)
        typer.echo(harmless(f"This record reproduces it: {file}"), err=True)
        raise typer.Exit(1) from None
    return played


def _with_progress(played: Iterator["Deal"], deals: int, hands_a_deal: int, unit: str) -> Iterator["Deal"]:
    if not sys.stderr.isatty():
        yield from played
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        f"{unit}s",
        progress.TimeRemainingColumn(),
    )
    # No refreshing thread, since the match may fork.
    with progress.Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task, shown = bar.add_task("", total=deals * hands_a_deal), bar.get_time()
        for deal in played:
            bar.advance(task, hands_a_deal)
            if bar.get_time() - shown > 0.1:
                bar.refresh()
                shown = bar.get_time()
            yield deal
