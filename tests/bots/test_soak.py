from itertools import islice

from benchmarks.soak import soak
from rummy500.rules.game import board_of
from rummy500.rules.rule_set import SEATS, SWITCHES


def test_a_small_part_of_the_soak():
    bots = ["easy", "medium", "casual", "sharp"]
    boards = [board_of(end) for end in islice(soak(0, bots), 120)]
    assert {board.ending for board in boards} <= {"out", "stock"}
    assert {board.players for board in boards} == set(SEATS)
    for switch in SWITCHES:
        assert len({getattr(board.rules, switch) for board in boards}) > 1
