"""Positions with every hand in them: of a hand that is over, or of a guess made from a view alone."""

from collections.abc import Callable, Sequence
from itertools import groupby

from rummy500.bots.player import opponents
from rummy500.coach.choices import Choice
from rummy500.coach.lines import Line, both_ways
from rummy500.coach.sentences import Fact
from rummy500.coach.wording import in_words
from rummy500.rules.model.game import Game, board_of, hands_of, stock_of
from rummy500.rules.model.view import View, open_json
from rummy500.rules.play.scoring import table_points
from rummy500.table.refusals import Refusal
from rummy500.table.state import Json
from rummy500.table.views import narration
from rummy500.text.sentences import say


def position(game: Game, is_you: Callable[[int], bool]) -> Json:
    board, hands = board_of(game), hands_of(game)
    return open_json(board) | {
        "move": _last_move(game, is_you) if board.history else None,
        "hands": hands,
        "hand_sizes": list(map(len, hands)),
        "stock_size": len(stock_of(game)),
    }


def shown_both_ways(view: View, compared: Sequence[Choice], facts: Sequence[Fact]) -> Json:
    """The first of the choices and the last, turn by turn. Raises KernelError."""
    if len(compared) < 2:
        raise Refusal("illegal", say("There is no other move to compare this one with."))
    pair = compared[0], compared[-1]
    lines = zip(pair, both_ways(view, *pair, facts), strict=True)
    return {"seat": view.seat, "lines": [_line(view, choice, line) for choice, line in lines]}


def _line(view: View, choice: Choice, line: Line) -> Json:
    positions = [position(game, view.seat.__eq__) for game in line[1:]]
    turns = [list(same) for _, same in groupby(positions, lambda each: each["move"]["seat"])]
    gains = [
        now - then for now, then in zip(positions[-1]["table_points"], table_points(view.board), strict=True)
    ]
    return {
        "words": in_words(view, choice.moves),
        "turns": [turn[-1] | {"deeds": [each["move"]["deed"] for each in turn]} for turn in turns],
        "own": gains[view.seat],
        "theirs": max(gains[seat] for seat in opponents(view)),
    }


def _last_move(game: Game, is_you: Callable[[int], bool]) -> Json:
    """As its player saw it, and in `open_deed` as the others did."""
    mover = board_of(game).history[-1].seat
    own, other = (narration.last_move(game.view(seat), is_you(mover)) for seat in (mover, int(not mover)))
    return own | {"open_deed": other["deed"]}
