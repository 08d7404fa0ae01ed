"""`rummy500 arena`: measures one bot against another."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rummy500.rules.model.rule_set import check_seats, read_rules, spell_rules

if TYPE_CHECKING:
    from rummy500.bots.arena.match import Deal, Match

MOST_HANDS = 10_000_000
MOST_SECONDS = 86_400
MOST_JOBS = 61  # what Windows allows a process pool


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help="A level, such as medium, or your module:factory.")],
    b: Annotated[str, typer.Argument(metavar="B", help="The bot in all the other seats.")],
    rules: Annotated[
        str,
        typer.Option(metavar="PRESET", help='standard, jokers or home, and any switches: "home jokers=1".'),
    ] = "standard",
    players: Annotated[
        int | None, typer.Option(metavar="N", help="2 to 8 seats. Without it: 2, or 4 with partners.")
    ] = None,
    hands: Annotated[
        int, typer.Option(min=1, max=MOST_HANDS, metavar="N", help="Rounded up to whole deals.")
    ] = 1000,
    seed: Annotated[int, typer.Option(metavar="N", help="Fixes the deals and the bots' seeds.")] = 0,
    jobs: Annotated[int, typer.Option(min=1, max=MOST_JOBS, metavar="N", help="Processes to play in.")] = 1,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write one record a hand into this folder.")
    ] = None,
    move_time: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="Stop the match if your own bot takes longer over a move."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Play bot A in one seat against bot B in the others, each deal from every seat."""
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
    if move_time is not None and not 0 < move_time <= MOST_SECONDS:
        fail(f"--move-time is a number of seconds above 0, and at most {MOST_SECONDS:,}.")
    for name in (a, b):
        if (level := LEVELS.get(name.lower())) and level.searches and not running.available():
            typer.echo(f"{level.title} plays as Medium here, since its kernel cannot run.", err=True)
    match = Match(a, b, chosen, players, seed, keeps_records=records is not None, move_seconds=move_time)
    try:
        leads = _leads(match, match.deals_for(hands), jobs, records)
    except ArenaError as error:
        fail(str(error))
    _report(match, leads, as_json)


def _leads(match: "Match", deals: int, jobs: int, records: Path | None) -> list[float]:
    from rummy500.bots.arena.folder import RecordFolder
    from rummy500.bots.arena.hands import BotFault
    from rummy500.bots.arena.workers import played_deals
    from rummy500.hosts.terminal.screen import harmless

    leads, folder = [], RecordFolder(records or Path(), "hand")
    try:
        for deal in _with_progress(played_deals(match, deals, jobs), deals, match.hands_a_deal):
            leads.append(deal.lead)
            for record in deal.records:
                folder.add(record)
    except BotFault as fault:
        typer.echo("\n".join(map(harmless, str(fault).splitlines())), err=True)
        file = RecordFolder(records or Path(), "fault").add(fault.record)
        typer.echo(harmless(f"This record reproduces it: {file}"), err=True)
        raise typer.Exit(1) from None
    return leads


def _with_progress(played: Iterator["Deal"], deals: int, hands_a_deal: int) -> Iterator["Deal"]:
    if not sys.stderr.isatty():
        yield from played
        return
    from rich import progress
    from rich.console import Console

    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), "hands", progress.TimeRemainingColumn())
    # No refreshing thread, since the match may fork.
    with progress.Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task, shown = bar.add_task("", total=deals * hands_a_deal), bar.get_time()
        for deal in played:
            bar.advance(task, hands_a_deal)
            if bar.get_time() - shown > 0.1:
                bar.refresh()
                shown = bar.get_time()
            yield deal


def _report(match: "Match", leads: list[float], as_json: bool) -> None:
    from rummy500.bots.arena.match import mean_and_interval

    mean, interval = mean_and_interval(leads)
    rules, hands = spell_rules(match.rules), len(leads) * match.hands_a_deal
    if as_json:
        names = {"a": match.first, "b": match.second, "rules": rules}
        counts = {"players": match.players, "hands": hands, "seed": match.seed}
        typer.echo(json.dumps({**names, **counts, "points_per_hand": mean, "ci95": interval}))
    else:
        lead = f"{mean:+.1f}" if interval is None else f"{mean:+.1f} ± {interval:.1f}"
        typer.echo(
            f"{match.first} against {match.second}: {lead} points a hand "
            f"over {hands} hands ({rules}, {match.players} seats)"
        )
