"""The choices that a player would think of, beside the best one."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from rummy500.bots.medium import Medium
from rummy500.bots.player import decision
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
    """The most natural first. Where anyone would start with the same play, they do without it."""
    first, usual = best.moves[0], usual_choice(view)
    found = [usual, *_legal(view, _natural(view, best, usual)), *ranked]
    if best.goes_out:
        found = [choice for choice in found if not choice.goes_out] or found
    elif first.kind != "discard" and sorted(usual.put_down) == sorted(best.put_down):
        found = [choice for choice in found if first not in choice.moves]
    # The last is the likeliest to be clearly worse, and so to have something to teach.
    rivals = distinct([best, *found])[1:]
    return rivals[:_MOST_RIVALS] + rivals[_MOST_RIVALS:][-1:]


def other_discards(view: View, choice: Choice, ranked: Sequence[Choice]) -> list[Choice]:
    """After the same plays, if anyone would have made those. The whole turn then hangs on its discard."""
    usual, plays = usual_choice(view), choice.moves[:-1]
    if not (plays and choice.discard) or sorted(usual.put_down) != sorted(choice.put_down):
        return []
    dearest = sorted(choice.after.hand, key=lambda card: -card_points(view.rules, card))
    cards = filter(None, [usual.discard, *(each.discard for each in ranked[:_MOST_RIVALS]), *dearest])
    found = _legal(view, ([*plays, DISCARDS[card]] for card in cards if card != JOKER))
    return distinct([choice, *found])[1 : _MOST_RIVALS + 2]


def usual_choice(view: View) -> Choice:
    """What a club player would do. A call is no part of a decision, so this one sees none."""
    return choice_of(view, decision(Medium(missed_calls=100 * (view.phase == "draw")).choose, view))


def _natural(view: View, best: Choice, usual: Choice) -> Iterator[Iterable[Move]]:
    """Other things that come to mind, changing as little of the best choice as will do."""
    first, *rest = best.moves
    if view.phase == "draw":
        yield [DRAW]
        yield from ([move] for move in view.legal_moves() if move.kind == "take" and move.number == 1)
    elif first.kind != "discard":
        yield rest
    else:
        yield [*(move for move in usual.moves if move.kind != "discard"), first]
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
