"""The choices that a player would think of, beside the best one."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from rummy500.bots.medium import Medium
from rummy500.coach.choices import Choice, choice_of, distinct
from rummy500.coach.judge import Judge
from rummy500.rules.model.cards import JOKER, Cards
from rummy500.rules.model.errors import MoveError
from rummy500.rules.model.moves import DISCARDS, DRAW, Move
from rummy500.rules.model.view import View, imagine
from rummy500.rules.play.options import plays_of, swaps_of
from rummy500.rules.play.scoring import card_points

_MOST_RIVALS, _MOST_USES = 3, 3


def alternatives(view: View, best: Choice, ranked: Sequence[Choice]) -> list[Choice]:
    """Choices that do without the best one's first move, the most natural first."""
    first = best.moves[0]
    found = [*_legal(view, _natural(view, best)), *ranked]
    if best.goes_out:
        found = [choice for choice in found if not choice.goes_out] or found
    elif first.kind != "discard":
        found = [choice for choice in found if first not in choice.moves]
    # The last is the likeliest to be clearly worse, and so to have something to teach.
    rivals = distinct([best, *found])[1:]
    return rivals[:_MOST_RIVALS] + rivals[_MOST_RIVALS:][-1:]


def _natural(view: View, best: Choice) -> Iterator[Iterable[Move]]:
    """What a club player would do, changing as little of the best choice as will do."""
    first, *rest = best.moves
    if view.phase == "draw":
        yield [Medium().choose(view)]
        yield [DRAW]
    elif first.kind != "discard":
        yield rest
    else:
        usual = Medium().decide(view)
        yield [*(move for move in usual if move.kind != "discard"), first]
        yield usual
        if naturals := [card for card in sorted(view.hand) if card not in (JOKER, best.discard)]:
            yield [DISCARDS[max(naturals, key=lambda card: card_points(view.rules, card))]]


def _legal(view: View, turns: Iterable[Iterable[Move]]) -> Iterator[Choice]:
    for moves in turns:
        with suppress(MoveError):
            yield choice_of(view, moves)


def finished(judge: Judge, view: View, move: Move) -> Choice:
    """The best choice that starts with the move."""
    for choice in _legal(view, [[move]]):
        return choice
    return choice_of(view, [move, *judge.shortlist(imagine(view, move), 1)[0].moves])


def uses_of(judge: Judge, view: View, best: Choice, cards: Cards) -> list[Choice]:
    """Each way to play the cards, and to discard a single one, after the best choice's plays if possible."""
    if view.phase == "draw" or not cards:
        return []
    moves = []
    for number in range(len(view.board.melds) + 1):
        for ways in (plays_of, swaps_of):
            with suppress(MoveError):
                moves += [play.move for play in ways(view.board, view.hand, cards, number)]
    uses = [best if move in best.moves else finished(judge, view, move) for move in moves[:_MOST_USES]]
    if len(cards) == 1:
        plays, discard = [move for move in best.moves if move.kind != "discard"], DISCARDS[cards[0]]
        uses += list(_legal(view, [[*plays, discard], [discard]]))[:1]
    return distinct(uses)
