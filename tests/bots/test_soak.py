from itertools import islice

from benchmarks.soak import kinds_of_move, soak
from rummy500.rules.model.game import board_of
from rummy500.rules.model.rule_set import SEATS, SWITCHES


def test_a_small_part_of_the_soak():
    bots = ["easy", "medium", "casual", "sharp"]
    ends = list(islice(soak(0, bots), 120))
    boards = list(map(board_of, ends))
    assert {kind for end in ends for kind in kinds_of_move(end)} >= {"swap", "rummy", "out of turn"}
    assert {board.ending for board in boards} <= {"out", "stock"}
    assert {board.players for board in boards} == set(SEATS)
    for switch in SWITCHES:
        assert len({getattr(board.rules, switch) for board in boards}) > 1
