"""`rummy500 play`: a game in the terminal."""

from typing import TYPE_CHECKING, Annotated

import typer

from rummy500.bots.levels import LEVELS

if TYPE_CHECKING:
    from rummy500.hosts.terminal.solo import Setup


def play(
    rules: Annotated[
        str | None,
        typer.Option(
            metavar="PRESET", help='standard, jokers or home, and any switches: "jokers target=250 fives".'
        ),
    ] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="2 to 8 seats, yours included.")] = None,
    level: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help=f"{', '.join(LEVELS)}, or your module:factory. One for all, or one each: easy,hard.",
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fixes the deals and the computers.")] = None,
    new: Annotated[bool, typer.Option("--new", help="Start afresh. Unfinished games stay saved.")] = False,
) -> None:
    """Play in the terminal, against Medium unless told. Resumes your last game with these options."""
    from rummy500.hosts.terminal import saves
    from rummy500.hosts.terminal.dialogue import Dialogue
    from rummy500.hosts.terminal.screen import fail, harmless
    from rummy500.hosts.terminal.solo import Solo

    try:
        setup = _setup(rules or "standard", players, level or ["medium"], seed)
        fresh = Solo(setup)
    except ValueError as error:
        fail(str(error))
    wanted = setup if rules or level or players or seed is not None else None
    saved = None if new else saves.latest(wanted, lambda line: typer.echo(harmless(line), err=True))
    raise typer.Exit(Dialogue(*saved or (fresh, saves.new_file())).run(resumed=bool(saved)))


def _setup(spelt: str, players: int | None, named: list[str], seed: int | None) -> "Setup":
    from rummy500.hosts.terminal.solo import Setup
    from rummy500.rules.model.rule_set import check_seats, read_rules
    from rummy500.rules.records.text import LONGEST_VALUE, words

    rules, names = read_rules(words(spelt)), " ".join(named).replace(",", " ").split()
    levels = tuple(level for name in names for level in ([name] if ":" in name else words(name)))
    if players is None:
        players = 4 if rules.partners and len(levels) == 1 else 1 + max(1, len(levels))
    check_seats(rules, players)
    if len(str(seed)) > LONGEST_VALUE:
        raise ValueError(f"A seed has at most {LONGEST_VALUE:,} digits.")
    if len(levels) not in (1, players - 1):
        raise ValueError(f"Give one level, or one for each computer: {players - 1}, not {len(levels)}.")
    return Setup(rules, levels * (players - 1) if len(levels) == 1 else levels, seed)
