"""Rummy 500. The public names are those in docs/programming/library.md; everything else may change."""

from rummy500.rules.model.errors import MoveError
from rummy500.rules.model.game import Game
from rummy500.rules.model.moves import Move
from rummy500.rules.model.rule_set import Rules
from rummy500.rules.model.view import View
from rummy500.rules.records import Record, RecordError

__all__ = ["Game", "Move", "MoveError", "Record", "RecordError", "Rules", "View"]
