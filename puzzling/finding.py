"""Plays one seeded hand, and looks through its decisions for a puzzle."""

from collections.abc import Collection, Iterator
from itertools import islice
from random import Random

from rummy500 import Game, Rules
from rummy500.bots import make_bot
from rummy500.bots.kernel.layout import MOST_RUNNERS
from rummy500.bots.kernel.search import Search
from rummy500.bots.player import decision
from rummy500.coach.choices import Choice, choice_of, distinct
from rummy500.coach.grading import habit_of
from rummy500.coach.judge import Judge, Value
from rummy500.coach.reasons import reason_for
from rummy500.coach.sentences import Fact
from rummy500.coach.slow_reasons import is_slow
from rummy500.puzzles.pack import Puzzle
from rummy500.rules.model.game import board_of
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View, imagine

LEAD = 5  # points, over every choice that is not accepted
EQUAL = 2.5  # points behind the best, at most, of those that are
_TABLES = [("standard", 2)] * 6 + [("standard", 3), ("standard", 4), ("standard", 4), ("standard", 6)]
_LEVELS = ("casual", "medium", "medium", "sharp")
_MOST_MOVES, _MOST_CARDS, _LONGEST_PILE, _MOST_TURNS = 70, 11, 16, 150
_MOST_ANSWERS = 3
_GLANCED_LEAD = 8
_WORLDS = (24, 96, 320)
_TELLING = ("take_waits", "is_bait", "feeds", "caught", "keeps")
# These state a cause and an effect that a player can check on the table.
_CONVINCING = (
    {
        "take_makes",
        "take_brings",
        "is_bait",
        "is_claim",
        "take_waits",
        "play_waits",
        "catches",
        "catches_little",
    }
    | {
        "fits_table",
        "own_meld",
        "own_pile_meld",
        "own_mate",
        "pile_meld",
        "pile_mate",
        "their_meld",
        "their_mate",
    }
    | {"few_cards", "low_stock", "last_turn", "opens_layoff"}
)


def puzzle_from(seed: int, full: Collection[tuple[str, int]] = ()) -> Puzzle | None:
    """The first of the hand, in a seeded order. No time is spent on a theme and grade that are `full`."""
    chance = Random(f"puzzle {seed}")
    preset, players = chance.choice(_TABLES)
    bots = [make_bot(chance.choice(_LEVELS), seed) for _ in range(players)]
    game, starts = Game.new(Rules.preset(preset), players, seed), []
    while game.turn is not None and len(history := board_of(game).history) <= _MOST_MOVES:
        if game.phase == "draw" or history[-1].move.kind in ("draw", "take"):
            starts.append(game.view(game.turn))
        game = game.play(bots[game.turn].choose(game.view(game.turn)))
    for view in chance.sample(starts, len(starts)):
        if found := _examined(view, full):
            theme, grade, tempting, answers = found
            moves = tuple(str(step.move) for step in view.board.history)
            return Puzzle(
                seed, preset, players, theme, grade, moves, _typed(tempting), (*map(_typed, answers),)
            )
    return None


def every_choice(view: View) -> list[Choice] | None:
    """None if there are too many to weigh."""

    def turns(now: View) -> Iterator[list[Move]]:
        for move in now.legal_moves():
            if now.phase == "draw" or move.kind == "discard" or not (after := imagine(now, move)).hand:
                yield [move]
            else:
                yield from ([move, *rest] for rest in turns(after))

    found = list(islice(turns(view), _MOST_TURNS + 1))
    return distinct(choice_of(view, moves) for moves in found) if len(found) <= _MOST_TURNS else None


def weighed(judge: Judge, view: View, best: Choice, others: list[Choice], worlds: int) -> Iterator[Value]:
    for start in range(0, len(others), MOST_RUNNERS - 1):
        yield from judge.weigh_in(view, [best, *others[start : start + MOST_RUNNERS - 1]], worlds)[1:]


def _examined(view: View, full: Collection[tuple[str, int]]) -> tuple[str, int, Choice, list[Choice]] | None:
    if not 1 < len(view.hand) <= _MOST_CARDS or len(view.board.pile) > _LONGEST_PILE:
        return None
    options = Search(view, 0).options()
    gaps = [options[0].worth - option.worth for option in options]
    close = [option for option, gap in zip(options, gaps, strict=True) if gap < _GLANCED_LEAD]
    if len(close) == len(options) or len(close) > _MOST_ANSWERS or gaps[len(close) - 1] > EQUAL:
        return None
    answers = distinct(choice_of(view, option.moves) for option in close)
    tries = [
        choice_of(view, decision(bot.choose, view)) for bot in map(make_bot, ("medium", "casual", "easy"))
    ]
    solved = [any(each.outcome == answer.outcome for answer in answers) for each in tries]
    if not (
        tempting := next((each for each, is_right in zip(tries, solved, strict=True) if not is_right), None)
    ):
        return None
    grade, judge = 1 if solved[0] else 3 if is_slow(view, answers[0], tempting) else 2, Judge()
    # Most themes show without a reason, which takes long to find.
    may_be = {habit_of(view, tempting, answers[0], [{"kind": kind}]) for kind in _TELLING}
    if all((theme, grade) in full for theme in may_be - {"loose_discard"}) or not (
        choices := every_choice(view)
    ):
        return None
    value = judge.weigh(view, [answers[0], tempting])[1]
    if value.standing != "worse" or value.loss < LEAD:
        return None
    facts = reason_for(judge, view, answers[0], tempting, value)
    theme = habit_of(view, tempting, answers[0], facts)
    if (theme, grade) in full or not _convinces(facts) or not _stands_out(view, answers, choices):
        return None
    return theme, grade, tempting, answers


def _stands_out(view: View, answers: list[Choice], choices: list[Choice]) -> bool:
    """Each other choice is weighed in more and more worlds, until it is behind beyond doubt."""
    right = [answer.outcome for answer in answers]
    doubtful = [choice for choice in choices if choice.outcome not in right]
    for round_, worlds in enumerate(_WORLDS):
        values = list(weighed(Judge(seed=1 + round_), view, answers[0], doubtful, worlds))
        if any(value.points + value.noise < LEAD + 1 for value in values):
            return False
        margin = 1.25 if worlds == _WORLDS[-1] else 2  # times two standard errors
        doubtful = [
            c for c, value in zip(doubtful, values, strict=True) if value.points - margin * value.noise < LEAD
        ]
    equals = weighed(Judge(seed=4), view, answers[0], answers[1:], _WORLDS[-1])
    return not doubtful and all(abs(value.points) <= EQUAL for value in equals)


def _convinces(facts: list[Fact]) -> bool:
    is_rare = any(fact["kind"] == "comes" and fact["often"] < 5 for fact in facts)
    is_bare = len(facts) == 1 and facts[0]["kind"] not in ("catches", "last_turn")
    return any(fact["kind"] in _CONVINCING for fact in facts) and not (is_rare or is_bare)


def _typed(choice: Choice) -> tuple[str, ...]:
    return tuple(map(str, choice.moves))
