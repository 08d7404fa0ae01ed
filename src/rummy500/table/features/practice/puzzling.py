"""A practice table that holds a puzzle. The pack says what is right, and the coach says why."""

from typing import NamedTuple

from rummy500.bots.kernel import running
from rummy500.coach.choices import Choice, choice_of
from rummy500.coach.judge import Judge
from rummy500.coach.reasons import reason_for
from rummy500.coach.sentences import HABITS, Fact, said
from rummy500.coach.wording import in_words
from rummy500.puzzles.pack import Puzzle, puzzles
from rummy500.rules.model.view import View
from rummy500.table.state import Json, Table


class Explained(NamedTuple):
    compared: tuple[Choice, Choice]  # the best, and the one that it is set against
    facts: list[Fact]


def puzzle_at(table: Table) -> Puzzle | None:
    """None too if a later release has another pack."""
    puzzle = None if table.practice.puzzle is None else puzzles().get(table.practice.puzzle)
    return puzzle if puzzle and puzzle.tempting == table.practice.played_then else None


def is_right(puzzle: Puzzle, view: View, moves: list[str]) -> bool:
    return choice_of(view, moves).outcome in [choice_of(view, answer).outcome for answer in puzzle.answers]


def explained(puzzle: Puzzle, view: View, moves: list[str]) -> Explained:
    """Against the player's choice if that was wrong, and else against the tempting one."""
    best = choice_of(view, puzzle.answers[0])
    other, judge = choice_of(view, puzzle.tempting if is_right(puzzle, view, moves) else moves), Judge()
    if not running.available():
        return Explained((best, other), [])
    return Explained((best, other), reason_for(judge, view, best, other, judge.weigh(view, [best, other])[1]))


def verdict(puzzle: Puzzle, view: View, moves: list[str]) -> Json:
    (best, _), facts = explained(puzzle, view, moves)
    played = choice_of(view, moves)
    return {
        "right": is_right(puzzle, view, moves),
        "text": in_words(view, played.moves),
        "best": None if played.outcome == best.outcome else in_words(view, best.moves),
        "reason": said(facts) if facts else "",
        "theme": HABITS[puzzle.theme],
    }
