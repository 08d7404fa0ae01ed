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
    from rummy500.cli.terminal.screen import fail, harmless
    from rummy500.languages import CatalogueError
    from rummy500.site.build import build
    from rummy500.site.engine import BuildError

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
