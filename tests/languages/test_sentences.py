import json
import pickle

import pytest

from rummy500 import Game, MoveError, Rules
from rummy500.text.sentences import either, in_parts, say, say_count, say_in, spaced
from tests.rules.samples import position
from tests.support.catalogues import in_english


def test_a_sentence_is_its_english():
    card = say_in("queen", "the {card}", card="Q♥")
    assert say("{The_card} fits, so keep {the_card}.", the_card=card) == "The Q♥ fits, so keep the Q♥."
    assert [say_count("{count} go", "{count} goes", count=n) for n in (0, 1, 2)] == [
        "0 goes",
        "1 go",
        "2 goes",
    ]
    assert [either("abc"[:n]) for n in (1, 2, 3)] == ["a", "a or b", "a, b or c"]
    assert say("{name} won.").filled(name="{name}") == "{name} won."


def test_its_parts_make_the_same_sentence():
    counted = say_count("{count} go", "{count} goes", count=2)
    answer = {"lines": (spaced([say("{Goes} left.", goes=counted), say_in("verb", "Meld")]), "{name}", 3)}
    assert in_english(json.loads(json.dumps(in_parts(answer)))) == {
        "lines": ["2 goes left. Meld", "{name}", 3]
    }


@pytest.mark.parametrize(
    "move", ["take 9", "take 8H", "layoff 7 8H", "meld 2C 2C 2C", "swap 1 2C", "rummy 1 2C", "meld JK 5H 6H"]
)
@pytest.mark.parametrize("phase", ["draw", "play"])
def test_a_typed_move_is_refused_in_words_that_can_be_translated(move, phase):
    game = position("2C JK 5H 6H 9S", rules="jokers", pile="KS", melds=["4S 5S 6S"], phase=phase)
    with pytest.raises(MoveError) as refused:
        game.play(move)
    assert "$say" in in_parts(str(refused.value))


def test_a_refused_move_can_be_translated_after_a_trip_to_another_process():
    with pytest.raises(MoveError) as refused:
        Game.new(Rules(), seed=1).play("discard 7H")
    english = "First draw from the stock or take from the pile."
    assert str(refused.value) == english
    assert in_parts(str(pickle.loads(pickle.dumps(refused.value)))) == {"$say": [english, None, {}]}
