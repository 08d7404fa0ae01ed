"""`rummy500 site`: writes the game as static files."""

from pathlib import Path
from typing import Annotated

import typer


def site(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="An empty folder, or an earlier site's.")],
    server: Annotated[
        str | None, typer.Option(metavar="URL", help='The server that "Play with friends" leads to.')
    ] = None,
) -> None:
    """Write the game as static files, which play offline and need no server."""
    from rummy500.hosts.site.build import build
    from rummy500.hosts.site.engine import BuildError
    from rummy500.hosts.terminal.screen import fail, harmless
    from rummy500.languages import CatalogueError

    try:
        files = build(folder, server)
    except (BuildError, CatalogueError) as error:
        *before, last = str(error).splitlines()
        for line in before:
            typer.echo(harmless(line), err=True)
        fail(last)
    except OSError as error:
        fail(f"The site could not be written: {error.filename or folder}: {error.strerror}.")
    megabytes = sum(map(len, files.values())) / 1e6
    typer.echo(harmless(f"The site is in {folder} ({megabytes:.1f} MB). Put that folder on any static host."))
