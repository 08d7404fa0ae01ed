"""Card counting: where the cards that a seat cannot see are likely to be."""

from typing import NamedTuple

from rummy500.bots.patterns import patterns_for
from rummy500.bots.player import opponents
from rummy500.rules.model.cards import BIT, FACES, JOKER, face_of, mask_of
from rummy500.rules.model.rule_set import decks_for
from rummy500.rules.model.view import View

# How much less likely a seat is to hold a card that it would have played by now.
PASSED_OVER = 0.2


class _Rival(NamedTuple):
    known: int  # the mask of the cards it was seen to pick up
    has_joker: bool
    hidden: int  # how many other cards it holds
    ruled_out: int  # the mask of the cards that it would have played


class Count:
    def __init__(self, view: View, draws: float = 0) -> None:
        """The rivals' chances allow for a few more `draws` each."""
        board, decks = view.board, decks_for(view.rules, view.board.players)
        self.unseen = dict.fromkeys(FACES, decks) | {JOKER: view.rules.jokers * decks}
        others = [cards for seat, cards in enumerate(board.known) if seat != view.seat]
        for cards in (view.hand, board.pile, *others, *(meld.cards for meld in board.melds)):
            for label in cards:
                self.unseen[face_of(label)] -= 1
        self.total = max(1, sum(self.unseen.values()))
        self._rivals = [_rival(view, seat) for seat in opponents(view)]
        self._draws = draws
        self._chances: dict[str | None, list[float]] = {None: [1.0] * len(self._rivals)}

    def chance_of(self, first: str | None, second: str | None) -> float:
        """How likely some rival is to have both cards, or one and a joker. None is a card that anyone has."""
        nobody, chances = 1.0, self._holders
        for rival, one, other in zip(self._rivals, chances(first), chances(second), strict=True):
            nobody *= 1 - (max(one, other) if rival.has_joker else one * other)
        return 1 - nobody

    def _holders(self, card: str | None) -> list[float]:
        if card and card not in self._chances:
            self._chances[card] = [self._holds(rival, card) for rival in self._rivals]
        return self._chances[card]

    def _holds(self, rival: _Rival, card: str) -> float:
        if BIT[card] & rival.known:
            return 1.0
        hidden = rival.hidden * PASSED_OVER if BIT[card] & rival.ruled_out else rival.hidden
        return min(1.0, self.unseen[card] * (hidden + self._draws) / self.total)


def _rival(view: View, seat: int) -> _Rival:
    known = view.board.known[seat]
    hidden = view.hand_sizes[seat] - len(known)
    return _Rival(mask_of(known), JOKER in known, hidden, _would_have_played(view, seat))


def _would_have_played(view: View, seat: int) -> int:
    """Lay-offs that the seat did not make on its last turn, and cards that would have won it the pile."""
    board = view.board
    since = []
    for step in reversed(board.history):
        if step.seat == seat:
            break
        since.append(step.move)
    else:
        return 0
    fresh = mask_of(card for move in (*since, step.move) if move.kind == "discard" for card in move.cards)
    played = {label for move in since if move.kind != "discard" for label in move.cards}
    untouched = tuple(meld.cards for meld in board.melds if played.isdisjoint(meld.cards))
    pairs = patterns_for(view.rules).pairs_in(mask_of(board.pile) & ~fresh | mask_of(board.known[seat]))
    return view.rules.shapes.fits(*untouched) | mask_of(card for *_, thirds in pairs for card in thirds)
