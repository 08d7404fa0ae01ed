"""Card values, a hand's scores and who has won."""

from functools import cache, lru_cache

from rummy500.rules.model.board import Board, Ending, Phase
from rummy500.rules.model.cards import FACES, JOKER, Cards, meaning_of
from rummy500.rules.model.melds import Meld, is_set
from rummy500.rules.model.rule_set import Rules, side_of


def points_table(rules: Rules) -> dict[str, int]:
    """What each face is worth in a hand, or anywhere on the table but as a low ace."""
    return _points_table(rules.fives, rules.spade_queen, rules.joker_points)


@cache
def _points_table(fives: bool, spade_queen: int, joker: int) -> dict[str, int]:
    ranks = {rank: 5 if fives else int(rank) for rank in "23456789"} | dict.fromkeys("TJQK", 10) | {"A": 15}
    return {face: ranks[face[0]] for face in FACES} | {"QS": spade_queen, JOKER: joker}


def card_points(rules: Rules, label: str) -> int:
    points = points_table(rules)
    return points.get(label) or points[JOKER]


def held_points(rules: Rules, hand: Cards) -> int:
    return sum(map(points_table(rules).__getitem__, hand))


def meld_points(rules: Rules, meld: Cards) -> list[int]:
    """The worth of each card of a meld."""
    table = points_table(rules)
    if rules.joker_as_card:  # in a set it has no suit, and so is no queen of spades
        meld = tuple([meaning_of(label).ljust(2, "H") for label in meld])
    points = [table[label[:2]] for label in meld]
    if meld[0][0] == "A" and not is_set(meld):
        points[0] = rules.low_ace
    return points


def points_gained(rules: Rules, before: Meld, after: Meld, seat: int) -> int:
    """How much more of a meld's worth is a seat's, now that it has changed."""
    return _share(rules, after, seat) - (_share(rules, before, seat) if seat in before.by else 0)


def _share(rules: Rules, meld: Meld, seat: int) -> int:
    return sum(
        [worth for by, worth in zip(meld.by, meld_points(rules, meld.cards), strict=True) if by == seat]
    )


def table_points(board: Board) -> list[int]:
    rules, points = board.rules, [0] * board.players
    for meld in board.melds:
        for seat, worth in _shares(rules, meld):
            points[seat] += worth
    return points


@lru_cache(maxsize=8192)
def _shares(rules: Rules, meld: Meld) -> tuple[tuple[int, int], ...]:
    return tuple([(seat, _share(rules, meld, seat)) for seat in set(meld.by)])


def hand_scores(board: Board, hands: tuple[Cards, ...]) -> list[int]:
    """Each seat's own score: what it put down, minus what it holds, plus any bonus for going out."""
    return [
        down - held_points(board.rules, hand) + bonus_of(board, seat)
        for seat, (down, hand) in enumerate(zip(table_points(board), hands, strict=True))
    ]


def bonus_of(board: Board, seat: int) -> int:
    return board.rules.out_bonus if board.ending == "out" and seat == board.mover else 0


def scored(board: Board, hands: tuple[Cards, ...], ending: Ending) -> Board:
    """The board with the hand ended, its scores added and any winners named."""
    board = board._replace(mover=board.history[-1].seat, kept=None, ending=ending)
    totals, playoff, winners = standing(board.rules, board.totals, board.playoff, hand_scores(board, hands))
    phase: Phase = "game_over" if winners else "hand_over"
    return board._replace(phase=phase, totals=totals, playoff=playoff, winners=winners)


def standing(
    rules: Rules, totals: tuple[int, ...], playoff: bool, scores: list[int]
) -> tuple[tuple[int, ...], bool, tuple[int, ...]]:
    """After a hand: the totals, whether the next clear lead wins, and any winners."""
    sides = [side_of(rules, seat) for seat in range(len(totals))]
    gains = dict.fromkeys(sides, 0)
    for side, score in zip(sides, scores, strict=True):
        gains[side] += score
    totals = tuple(total + gains[side] for total, side in zip(totals, sides, strict=True))
    ahead = leaders(totals, ())
    deciding = playoff or max(totals) >= rules.target
    won = deciding and len({sides[seat] for seat in ahead}) == 1
    return totals, deciding and not won, ahead if won else ()


def leaders(totals: tuple[int, ...], resigned: tuple[int, ...]) -> tuple[int, ...]:
    """The seats with the highest total, of those that have not given up."""
    contenders = [seat for seat in range(len(totals)) if seat not in resigned]
    best = max(totals[seat] for seat in contenders)
    return tuple(seat for seat in contenders if totals[seat] == best)
