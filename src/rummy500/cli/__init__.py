"""The `rummy500` command. Each command's module loads its heavy imports only when it runs."""

import typer

from rummy500.cli import analyse, arena, play, replay, review, serve, site


def build_app() -> typer.Typer:
    # Typer's boxed help gives each flag the type <bool>, as if it took a value.
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(invoke_without_command=True)(serve.serve)
    for command in (play.play, arena.arena, replay.replay, review.review, analyse.analyse, site.site):
        app.command(short_help=command.__doc__)(command)  # or the list of commands cuts it short
    return app


def main() -> None:
    build_app()(prog_name="rummy500")
