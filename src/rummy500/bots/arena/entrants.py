"""Turns a name, a level or `module:factory`, into a way to make that bot."""

import inspect
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache, partial
from importlib import import_module
from operator import attrgetter
from typing import cast

from rummy500.bots import Bot, make_bot
from rummy500.bots.chance import roll
from rummy500.bots.levels import LEVELS
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View

Factory = Callable[[int], Bot]


class ArenaError(Exception):
    """A match cannot start or go on. The text is for the user."""


class Random:
    """Every legal move is as likely. It is the floor that results are measured from."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        return moves[roll(self._seed, view.board.hand_number, len(view.board.history)) % len(moves)]


_BUILT_IN: dict[str, Factory] = {level: partial(make_bot, level) for level in LEVELS} | {"random": Random}


def is_built_in(name: str) -> bool:
    return name.lower() in _BUILT_IN


@cache
def factory_for(name: str) -> Factory:
    if is_built_in(name):
        return _BUILT_IN[name.lower()]
    module, _, attribute = name.partition(":")
    parts = [*module.split("."), *attribute.split(".")]
    if not all(part.isidentifier() for part in parts) or module.endswith(".py"):
        raise ArenaError(
            f"There is no bot {name!r:.80}. Name {', '.join(_BUILT_IN)} or module:factory, "
            "such as mybot:Greedy for the class Greedy in mybot.py."
        )
    factory = _imported(module, attribute)
    if not callable(factory) and hasattr(factory, "choose"):
        return lambda seed: cast(Bot, factory)
    if not callable(factory):
        raise ArenaError(f"{name} is no factory. Name a bot, its class, or a function that returns one.")
    return _with_seed(factory)


def _imported(module: str, attribute: str) -> object:
    # Unlike `python -m`, an installed command does not look in the current folder.
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        with redirect_stdout(sys.stderr):
            imported = import_module(module)
    except (Exception, SystemExit) as error:
        raise ArenaError(f"Cannot import {module}: {type(error).__name__}: {error}") from error
    try:
        return attrgetter(attribute)(imported)
    except AttributeError:
        raise ArenaError(f"The module {module} has no {attribute}.") from None


def _with_seed(factory: Callable[..., Bot]) -> Factory:
    """Passes the seed on, if the factory has a parameter of that name."""
    try:
        wants_seed = "seed" in inspect.signature(factory).parameters
    except ValueError:  # a compiled class may have no signature
        wants_seed = False
    return lambda seed: factory(seed=seed) if wants_seed else factory()
