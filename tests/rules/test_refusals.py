"""Kind reading, and each refusal's code and sentence."""

import pickle
import random

import pytest

from rummy500 import Move, MoveError
from tests.rules.samples import position

PLAYING = position(
    "5H 6H 7H TH JH QH KS AS 2S 9C JK",
    rules="jokers",
    phase="play",
    melds=["9S 9H 9D", "6C 7C 8C"],
)
DRAWING = position("8S 8D 2C", pile="8H KC 3S")


def refusal(game, move):
    with pytest.raises(MoveError) as caught:
        game.play(move)
    return caught.value


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("  MELD 7h,5H , 6h\n", "meld 5H 6H 7H"),
        ("meld 10h J♥ q♡", "meld TH JH QH"),
        ("meld 10♥\ufe0fJ♥\ufe0fQ♥\ufe0f", "meld TH JH QH"),
        ("meld\u00a05h joker 7h", "meld 5H JK=6H 7H"),
        ("meld jh qh jk = 10♥", "meld JK=TH JH QH"),
        ("Lay Off 2 9c", "layoff 2 9C"),
        ("lay-off 1 jk 9c", "layoff 1 9C JK=9"),
        ("discard joker", "discard JK"),
    ],
)
def test_moves_are_read_kindly_and_printed_strictly(typed, printed):
    assert PLAYING.play(typed).view(0).to_json()["history"] == [[0, printed]]


def test_a_take_may_name_its_deepest_card():
    assert DRAWING.play("take 8♥") == DRAWING.play("take 3")


@pytest.mark.parametrize(
    ("game", "move", "choices"),
    [
        (PLAYING, "meld 5H 6H JK", ["meld JK=4H 5H 6H", "meld 5H 6H JK=7H"]),
        (PLAYING, "layoff 2 JK", ["layoff 2 JK=5C", "layoff 2 JK=9C"]),
        (
            position("8S 8D", pile="8H 2C 8H", others=["KD", "QD", "JD", "TD"]),
            "take 8H",
            ["take 1", "take 3"],
        ),
    ],
)
def test_an_ambiguous_move_names_its_choices(game, move, choices):
    error = refusal(game, move)
    assert error.code == "ambiguous"
    assert str(error).split("'")[1::2] == choices


@pytest.mark.parametrize(
    ("game", "move", "sentence"),
    [
        (PLAYING, "draw", "already drawn"),
        (PLAYING, "meld 5H 6H", "at least three"),
        (PLAYING, "meld 5H 6H 8H", "You hold no 8 of hearts"),
        (PLAYING, "meld 5H 5H 6H", "more often than you hold it"),
        (PLAYING, "meld 5H 6H 9C", "one rank in different suits"),
        (PLAYING, "meld 5H 6H TH", "no gap"),
        (PLAYING, "meld KS AS 2S", "cannot turn the corner"),
        (PLAYING, "meld 5H 6H JK=9H", "A joker cannot stand for that"),
        (PLAYING, "meld 5H 6H 7H low", "No ace goes low"),
        (PLAYING, "layoff 3 9C", "no meld 3"),
        (PLAYING, "layoff 0 5H 6H 7H", "no meld 0"),
        (PLAYING, "layoff 2 5H", "It takes the 5 of clubs or the 9 of clubs"),
        (PLAYING, "layoff 1 5H", "It takes the 9 of clubs"),
        (DRAWING, "discard 2C", "First draw"),
        (DRAWING, "take 0", "from 1 to 3"),
        (DRAWING, "take 1", "To take the 3 of spades you must play it"),
        (DRAWING, "take 9D", "no 9 of diamonds in the pile"),
        (DRAWING.play("take 3"), "discard 2C", "Play the 8 of hearts you took"),
        (position("2C"), "take 1", "The pile is empty"),
        (position("8S 8D", pile="8H", last_discard=True), "take 1", "no card to discard"),
        (position("8S 8D 8H", phase="play", rules="home"), "meld 8S 8D 8H", "must keep one card"),
        (position("2C", pile="8H", rules="home").play("take 1"), "discard 8H", "cannot go straight back"),
        (position("2C", pile="7H", melds=["4H 5H 6H"], take_for_new_meld=True), "take 1", "new meld"),
        (position("2C", pile="7H", melds=["4H 5H 6H"], meld_before_layoff=True), "take 1", "before you have"),
        (
            position("8S 8D 9S TS", pile="8H").play("take 1"),
            "meld 8S 9S TS",
            "no way to play the 8 of hearts",
        ),
        (position("2C", phase="play").play("discard 2C"), "draw", "The hand is over"),
    ],
)
def test_an_illegal_move_says_why(game, move, sentence):
    error = refusal(game, move)
    assert error.code == "illegal"
    assert sentence in str(error)


@pytest.mark.parametrize(
    "nonsense",
    [
        *("", "pass", "draw 2", "take", "take -1", "take " + "9" * 900, "meld", "meld 1H 2H 3H", "layoff 2"),
        *("discard", "discard 5H 6H", "discard JK=5H", "discard \x1b[2J", "\ud800"),
        pytest.param("meld " + "5H " * 10**6, id="long"),
        *(None, 3, b"draw", ["draw"], ("draw", (), 0, "")),
        *(Move("pass"), Move("discard"), Move("meld", ["5H", "6H", "7H"]), Move("meld", (1, 2, 3))),
    ],
    ids=lambda value: ascii(tuple(value) if isinstance(value, Move) else value)[:30],
)
def test_nonsense_is_unreadable(nonsense):
    error = refusal(PLAYING, nonsense)
    assert error.code == "unreadable"
    assert str(error).isprintable()
    assert len(str(error)) < 120


def test_random_words_are_played_or_refused():
    rng, codes = random.Random(1), set()
    verbs = ["meld", "meld", "layoff 1", "layoff 2", "take", "discard", "lay", ""]
    words = [*PLAYING.view(0).hand, "JK=4H", "JK=9", "JK=", "=", "low", "high", "♥", "10", "1", ","]
    for _ in range(4000):
        try:
            PLAYING.play(" ".join([rng.choice(verbs), *rng.choices(words, k=rng.randint(0, 4))]))
            codes.add(None)
        except MoveError as error:
            codes.add(error.code)
    assert codes == {None, "unreadable", "illegal", "ambiguous"}


def test_a_refusal_is_a_value_error_that_survives_pickling():
    error = refusal(PLAYING, "draw")
    copy = pickle.loads(pickle.dumps(error))
    assert isinstance(copy, ValueError)
    assert (copy.code, str(copy)) == (error.code, str(error))
