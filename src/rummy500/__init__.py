"""Rummy 500. The public names are those in docs/library.md; everything else may change."""

from rummy500.rules.errors import MoveError
from rummy500.rules.game import Game
from rummy500.rules.moves import Move
from rummy500.rules.records import Record, RecordError
from rummy500.rules.rule_set import Rules
from rummy500.rules.view import View

__all__ = ["Game", "Move", "MoveError", "Record", "RecordError", "Rules", "View"]
