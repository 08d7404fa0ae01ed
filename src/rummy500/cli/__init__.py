"""The `rummy500` command. Each command's module loads its heavy imports only when it runs."""

from importlib import import_module
from importlib.util import find_spec

import typer


def build_app() -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    for name in ("serve", "play", "arena", "replay", "review"):
        if find_spec(f"rummy500.cli.{name}"):
            command = getattr(import_module(f"rummy500.cli.{name}"), name)
            (app.callback(invoke_without_command=True) if name == "serve" else app.command())(command)
    if not app.registered_callback:
        app.callback()(lambda: None)
    return app


def main() -> None:
    build_app()(prog_name="rummy500")
