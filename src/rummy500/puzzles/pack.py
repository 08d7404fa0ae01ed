"""The puzzles that ship. `python -m puzzling` makes the file, whose line for each is:

SEED PRESET SEATS THEME GRADE | the moves so far | the tempting choice | each right one, the best first
"""

from collections.abc import Iterable
from functools import cache, reduce
from importlib.resources import files
from typing import NamedTuple

from rummy500.rules.model.game import Game
from rummy500.rules.model.rule_set import Rules

FILE = "pack.txt"
GRADES = (1, 2, 3)  # Medium solves it; Medium misses it; Medium misses it, and it pays only later

Moves = tuple[str, ...]


class Puzzle(NamedTuple):
    seed: int  # of its deal, which is also its name
    preset: str
    players: int
    theme: str  # a key of the coach's `HABITS`: that of the tempting choice
    grade: int
    moves: Moves
    tempting: Moves
    answers: tuple[Moves, ...]

    def game(self) -> Game:
        return reduce(Game.play, self.moves, Game.new(Rules.preset(self.preset), self.players, self.seed))

    def line(self) -> str:
        return "|".join(
            [" ".join(map(str, self[:5])), *map(",".join, (self.moves, self.tempting, *self.answers))]
        )


def read(lines: Iterable[str]) -> dict[int, Puzzle]:
    puzzles = {}
    for head, *parts in (line.split("|") for line in lines):
        seed, preset, players, theme, grade = head.split()
        moves, tempting, *answers = (tuple(filter(None, part.split(","))) for part in parts)
        puzzles[int(seed)] = Puzzle(
            int(seed), preset, int(players), theme, int(grade), moves, tempting, (*answers,)
        )
    return puzzles


@cache
def puzzles() -> dict[int, Puzzle]:
    return read(files(__package__).joinpath(FILE).read_text(encoding="utf-8").splitlines())
