import subprocess
import sys

import pytest

from rummy500 import Game, MoveError
from rummy500.bots import make_bot
from tests.bots.playing import PLAIN_LEVELS, last_position


@pytest.mark.parametrize("level", ["expert", "", None, 3, ["easy"]])
def test_an_unknown_level_is_refused_with_the_choices(level):
    with pytest.raises(ValueError, match="Choose from easy, casual, medium, sharp, tough, hard"):
        make_bot(level)


def test_a_seed_is_a_whole_number_or_text():
    with pytest.raises(ValueError, match="not float"):
        make_bot("easy", seed=1.5)


def test_numpy_numbers_are_seeds_too():
    numpy = pytest.importorskip("numpy")
    ends = [last_position(Game.new(seed=1), [make_bot("easy", seed)] * 2) for seed in (5, numpy.int64(5))]
    assert ends[0] == ends[1]


def test_seeds_vary_the_play():
    ends = {last_position(Game.new(seed=1), [make_bot("easy", seed)] * 2) for seed in (0, -1, 2**70, "text")}
    assert len(ends) > 1


@pytest.mark.parametrize("level", PLAIN_LEVELS)
def test_a_bot_has_no_move_out_of_turn(level):
    with pytest.raises(MoveError, match="not this seat's turn"):
        level().choose(Game.new(seed=1).view(1))


def test_easy_and_medium_load_neither_numba_nor_numpy():
    script = """
import sys
from rummy500 import Game
from rummy500.bots import make_bot
for level in ("easy", "medium"):
    make_bot(level).choose(Game.new().view(0))
print(sorted({"numba", "numpy"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
