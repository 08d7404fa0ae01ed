"""One way to make a decision, which is a draw or take, or all the rest of a turn."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rummy500.coach.sentences import Fact
from rummy500.rules.model.cards import Cards, face_of, without
from rummy500.rules.model.errors import illegal
from rummy500.rules.model.game import Game, board_of
from rummy500.rules.model.moves import DRAW, Move
from rummy500.rules.model.view import View, imagine
from rummy500.rules.play.scoring import table_points


class Choice(NamedTuple):
    moves: tuple[Move, ...]
    after: View  # a draw leaves it as it was
    wanted: str | None  # the deepest card of a take
    put_down: Cards
    discard: str | None
    points: int  # put down
    ends_the_hand: bool
    goes_out: bool

    @property
    def outcome(self) -> object:
        """The same for choices that put down, throw and offer the same."""
        return sorted(self.after.hand), self.after.board.pile, self.after.board.fits, self.points


@lru_cache(maxsize=4)
def _game_for(view: View) -> Game:
    """Only a game knows when a hand ends, and no hidden card bears on that."""
    return view.sample(0)


def choice_of(view: View, typed: Iterable[Move | str]) -> Choice:
    """Raises MoveError unless the moves are legal and make up exactly one decision of the seat."""
    game, after, moves = _game_for(view), view, []
    for move in typed:
        if (game.turn, game.phase) != (view.seat, view.phase):
            raise illegal("A decision is one draw or take, or all the rest of one turn, of the seat to move.")
        game = game.play(move)
        moves.append(played := board_of(game).history[-1].move)
        after = after if played == DRAW else imagine(after, played)
    if not moves or (game.turn, game.phase) == (view.seat, view.phase):
        raise illegal("Those moves do not finish the decision.")
    last, ending = moves[-1], board_of(game).ending
    return Choice(
        moves=tuple(moves),
        after=after,
        wanted=view.board.pile[-last.number] if last.kind == "take" else None,
        put_down=tuple(face_of(card) for move in moves if move.kind != "discard" for card in move.cards),
        discard=last.cards[0] if last.kind == "discard" else None,
        points=table_points(after.board)[view.seat] - table_points(view.board)[view.seat],
        ends_the_hand=ending is not None,
        goes_out=ending == "out",
    )


def distinct(choices: Iterable[Choice]) -> list[Choice]:
    found: list[Choice] = []
    for choice in choices:
        if all(choice.outcome != earlier.outcome for earlier in found):
            found.append(choice)
    return found


def deed_of(view: View, other: Choice, better: Choice) -> Fact:
    """What sets the other choice apart from the better one."""
    if other.wanted and view.board.pile.count(other.wanted) > 1 and other.moves[0].number > 1:
        return {"kind": "take_many", "card": other.wanted, "cards_count": other.moves[0].number}
    if other.wanted:
        return {"kind": "take" if other.moves[0].number == 1 else "take_down", "card": other.wanted}
    if view.phase == "draw":
        return {"kind": "draw" if view.stock_size else "end"}
    if other.goes_out and not better.goes_out:
        return {"kind": "go_out"}
    held, extra = without(better.put_down, other.put_down), without(other.put_down, better.put_down)
    if held and not extra:
        thrown = held == (other.discard,) and other.discard != better.discard  # which may be its twin
        return {"kind": "discard", "card": held[0]} if thrown else {"kind": "hold", "cards": list(held)}
    plays = [move for move in other.moves if move.kind != "discard" and move not in better.moves]
    if other.discard and not extra and (other.discard != better.discard or not plays):
        return {"kind": "discard", "card": other.discard}
    play = next((move for move in plays if set(map(face_of, move.cards)) & set(extra)), None)
    play = play or (plays or other.moves)[0]
    if play.kind == "swap":
        return {"kind": "swap", "card": play.cards[0]}
    meld = view.board.melds[play.number - 1].cards if 0 < play.number <= len(view.board.melds) else ()
    if meld and view.rules.shapes.placings(meld, play.cards):  # it may fit only after another card
        return {"kind": "lay_off", "cards": list(play.cards), "meld": list(meld)}
    return {"kind": "put_down", "cards": list(extra if extra and not held else play.cards)}
