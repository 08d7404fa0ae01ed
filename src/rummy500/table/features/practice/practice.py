"""One decision of a finished hand, tried again. The table waits after it until the player plays on."""

from dataclasses import asdict, replace
from functools import partial
from typing import Literal

from rummy500 import coach
from rummy500.coach.choices import choice_of
from rummy500.coach.wording import in_words
from rummy500.puzzles.pack import Puzzle
from rummy500.rules.model.game import Game, board_of
from rummy500.rules.model.view import View
from rummy500.table.changes import Change, Kind, Request
from rummy500.table.features.practice import puzzling
from rummy500.table.refusals import Refusal, coached
from rummy500.table.scene import Scene
from rummy500.table.state import Json
from rummy500.table.views.pictures import shown_both_ways
from rummy500.text.sentences import say

Stage = Literal["choosing", "chosen", "playing_on"]


def stage(scene: Scene) -> Stage | None:
    """None at any other kind of table."""
    if not scene.hand or not (begun := scene.hand.begun):
        return None
    if scene.table.practice.played_on:
        return "playing_on"
    return "choosing" if is_same_decision(begun, scene.hand.game) else "chosen"


def is_same_decision(begun: Game, game: Game) -> bool:
    return (game.turn, game.phase) == (begun.turn, begun.phase)


def waits(scene: Scene) -> bool:
    return stage(scene) == "chosen"


def message(scene: Scene) -> Json:
    """What was played in the game is left to the grade, as it would narrow the choice."""
    now, then = stage(scene), scene.table.practice
    if not now:
        return {"practice": None}
    is_puzzle = puzzling.puzzle_at(scene.table) is not None
    return {
        "practice": {
            "stage": now,
            "game": then.source,
            "scores_then": then.scores_then,
            "is_puzzle": is_puzzle,
        }
    }


def choice_made(scene: Scene, seat: int) -> tuple[View, list[str]]:
    if not (scene.hand and (begun := scene.hand.begun) and waits(scene)):
        raise _no_choice()
    steps = board_of(scene.hand.game).history[len(board_of(begun).history) :]
    return begun.view(seat), [str(step.move) for step in steps]


def grade(request: Request) -> Change:
    table, (view, chosen) = request.scene.table, choice_made(request.scene, request.seat)
    if puzzle := puzzling.puzzle_at(table):
        return Change(think=partial(coached, puzzling.verdict, puzzle, view, chosen))
    return Change(think=partial(_graded, view, chosen, list(table.practice.played_then)))


def show_choice(request: Request) -> Change:
    puzzle = puzzling.puzzle_at(request.scene.table)
    return Change(think=partial(coached, _both_ways, puzzle, *choice_made(request.scene, request.seat)))


def play_on(request: Request) -> Change:
    if stage(request.scene) not in ("chosen", "playing_on"):
        raise _no_choice()
    return Change(
        edit=lambda table: replace(table, practice=table.practice._replace(played_on=True), hints=True)
    )


def _graded(view: View, now: list[str], then: list[str]) -> Json:
    is_same = choice_of(view, now).outcome == choice_of(view, then).outcome
    is_same = is_same and (view.phase == "play" or now == then)
    return {"now": _verdict(view, now), "then": None if is_same else _verdict(view, then)}


def _verdict(view: View, moves: list[str]) -> Json:
    mistake = coached(coach.grade, view, moves)
    return {
        "text": in_words(view, choice_of(view, moves).moves),
        "mistake": asdict(coach.explained(view, mistake)) if mistake else None,
    }


def _both_ways(puzzle: Puzzle | None, view: View, moves: list[str]) -> Json:
    told = puzzling.explained(puzzle, view, moves) if puzzle else coach.opinion(view, moves)[0]
    return shown_both_ways(view, told.compared, told.facts)


def _no_choice() -> Refusal:
    return Refusal("illegal", say("No choice is waiting for the coach at this table."))


REQUESTS = {
    "grade": Kind(grade, is_slow=True),
    "show_choice": Kind(show_choice, is_slow=True),
    "play_on": Kind(play_on),
}
