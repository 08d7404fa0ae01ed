"""`rummy500` with no command: serves the game."""

from typing import Annotated

import typer

from rummy500.hosts.server.limits.limits import ABSENT_SECONDS


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"rummy500 {version('rummy500')}")
        raise typer.Exit


def serve(
    ctx: typer.Context,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="The port. Without it: 8500, or the next free one."),
    ] = None,
    host: Annotated[
        str, typer.Option(metavar="H", help="The address to listen on; 0.0.0.0 serves the home network.")
    ] = "127.0.0.1",
    share: Annotated[
        bool, typer.Option("--share", help="Give friends anywhere a link, through Tailscale or Cloudflare.")
    ] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")] = False,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="RUMMY500_DATABASE",
            help="sqlite:///FILE or postgresql://…. Without it: a file in your data folder.",
        ),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where a reverse proxy serves the game.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="The proxy's address or network, if it is not on this machine."),
    ] = None,
    limit_scale: Annotated[
        int, typer.Option(min=1, max=10**6, metavar="N", help="Multiplies the limits on each client address.")
    ] = 1,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit."),
    ] = False,
    absent_after: Annotated[float, typer.Option(hidden=True, help="For tests.")] = ABSENT_SECONDS,
) -> None:
    """Rummy 500. With no command, serves the game and opens it in the browser."""
    if ctx.invoked_subcommand:
        return
    from rummy500.hosts.server.launch import Options, run
    from rummy500.hosts.server.starting.ports import CannotStart

    options = Options(
        host=host,
        port=port,
        database=database,
        browser=not no_browser,
        share=share,
        public_url=public_url,
        trusted_proxies=trusted_proxy or (),
        limit_scale=limit_scale,
        absent_seconds=absent_after,
    )
    try:
        run(options)
    except CannotStart as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
