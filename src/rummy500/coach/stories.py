"""What happened as the kernel played a choice on, from the side of the seat that thinks."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

from rummy500.bots.kernel import layout, running
from rummy500.bots.kernel.search import Samples
from rummy500.bots.player import opponents
from rummy500.rules.model.rule_set import side_of
from rummy500.rules.model.view import View
from rummy500.rules.play.scoring import leaders, table_points


class Side(NamedTuple):
    """The seat, or its opponents together. Cards are the kernel's words, and points are a seat's mean."""

    taken: int
    scored: int
    laid_off: int
    points: float  # put down since the decision
    held: float  # if the hand ended
    out: bool
    won: bool  # the game


class Story(NamedTuple):
    worth: float
    over: bool
    own: Side
    theirs: Side


def last_stories(view: View, samples: Sequence[Samples]) -> list[list[Story]]:
    """Those of the call that gave the samples, which must be this thread's latest."""
    kept = running.instance().get("stories", layout.Story * layout.MOST_WORLDS * len(samples))
    sides, before = ([view.seat], opponents(view)), table_points(view.board)
    return [
        [_story(view, raw, worth, sides, before) for raw, worth in zip(row, own[layout.WORTH], strict=False)]
        for row, own in zip(kept, samples, strict=True)
    ]


def _story(view: View, raw: Any, worth: float, sides: Sequence[list[int]], before: list[int]) -> Story:
    taken, scored, laid_off, points, held = (
        words[:] for words in (raw.taken, raw.scored, raw.laid_off, raw.points, raw.held)
    )
    winners = _winners(view, points, held, raw.out) if raw.over else ()
    own, theirs = (
        Side(
            reduce(or_, [taken[seat] for seat in seats]),
            reduce(or_, [scored[seat] for seat in seats]),
            reduce(or_, [laid_off[seat] for seat in seats]),
            sum([points[seat] - before[seat] for seat in seats]) / len(seats),
            sum([held[seat] for seat in seats]) / len(seats),
            any(raw.out >> seat & 1 for seat in seats),
            any(seat in winners for seat in seats),
        )
        for seats in sides
    )
    return Story(worth, bool(raw.over), own, theirs)


def _winners(view: View, points: list[int], held: list[int], out: int) -> tuple[int, ...]:
    board, rules = view.board, view.rules
    sides = [side_of(rules, seat) for seat in range(board.players)]
    gains = dict.fromkeys(sides, 0)
    for seat, side in enumerate(sides):
        gains[side] += points[seat] - held[seat] + rules.out_bonus * (out >> seat & 1)
    totals = tuple(total + gains[side] for total, side in zip(board.totals, sides, strict=True))
    ahead = leaders(totals, ())
    decided = (board.playoff or max(totals) >= rules.target) and len({sides[seat] for seat in ahead}) == 1
    return ahead if decided else ()
