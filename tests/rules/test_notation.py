"""Moves as people type them, and as the game prints them, mean what their notation does."""

import random

import pytest

from rummy500 import Game, MoveError
from rummy500.coach.wording import in_words
from rummy500.hosts.terminal import choices
from rummy500.hosts.terminal.words import told, typed
from rummy500.rules.model.game import board_of
from rummy500.rules.notation.reading import moves_in, read_said
from tests.rules.samples import played, position, random_hand, random_rules

DRAWING = position(
    "5H 6H 7H JK QD 8C 9S 9H AS 2S TC",
    rules="jokers",
    pile="3S 9D KS",
    melds=("5C 6C 7C", "8S 8H 8D", "JC QC KC"),
    phase="draw",
)
PLAYING = DRAWING.play("draw")

WORDINGS = {
    "draw": "Draw.|draw card|draw a card|draw 1|Draw from the stock|take from the deck|drew 2♦|I draw",
    "take 1": "take the top card|draw from the pile|draw from discard|Take the K♠|took K♠|pick up one card",
    "take 2": "take 2 (9♦)|Take 2 cards, down to the 9♦|took 9♦ K♠ from the pile|take the top two|take ♦9"
    "|take down to the nine of diamonds|draw 9d from the discard pile|take the 9♦",
    "meld 5H 6H 7H": "melded 5♥ 6♥ 7♥|meld 5h6h7h|meld 5H-6H-7H|meld ♥5 ♥6 ♥7|meld ♥5♥6♥7|meld 5♥6♥7♥"
    "|Meld: 5 ❤️, 6 ❤️ and 7 ❤️|lay down H5 H6 H7|meld [5H, 6H, 7H]|`meld 5 h 6 h 7 h`|\u200emeld 5H 6H 7H",
    "meld 5H JK=6H 7H": "Meld 5♥ joker (as 6♥) 7♥|meld 5h joker as 6h 7h|meld 5h 🃏 7h"
    "|meld 5h, joker (as the six of hearts), 7h|meld 5h joker = 6♥ 7h",
    "meld 9S 9H JK=9": "meld 9♠ 9♥ joker (as a 9)|meld 9s 9h joker as nine",
    "meld AS 2S JK=3S": "meld JK AS 2S|meld A♠ 2♠ joker (as 3♠)|meld joker, ace of spades, deuce of spades",
    "layoff 1 8C": "lay off 8♣ on meld 1|laid off 8♣ on meld 1|Lay off 8♣ on 5♣ 6♣ 7♣|lay-off 1: 8c"
    "|add the 8 of clubs to #1|lay off on meld 1 8c|play 8c onto the 7c",
    "layoff 2 8C": "lay off 8♣ on 8♠ 8♥ 8♦|layoff 2 ♣8|layoff 2 8 ♣",
    "layoff 3 TC": "laid off 10♣|lay off ten of clubs",
    "layoff 1 JK=4C": "lay off joker (as 4♣) on 5♣ 6♣ 7♣|lay off joker as 4♣",
    "discard QD": "discard queen of diamonds|Discard QD.|discard ♦Q|discard the Q♦|discarded Q♦|discard q d"
    "|“Discard the Queen of Diamonds!”|throw my Q of ♢|discard DQ|discard a queen diamond",
    "discard JK": "discard the joker",
}


def game_for(text):
    return DRAWING if text.lower().startswith(("draw", "take", "took", "end")) else PLAYING


@pytest.mark.parametrize(
    ("notation", "text"), [(move, text) for move, texts in WORDINGS.items() for text in texts.split("|")]
)
def test_a_wording_means_what_its_notation_does(notation, text):
    game = game_for(notation)
    assert moves_in(text) == [text]
    assert game.play(text) == game.play(notation) == game.play(str(read_said(text)))


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ("take 2 (K♠)", "illegal", "Taking 2 cards goes down to the 9 of diamonds"),
        ("took 3♠ K♠", "illegal", "Taking 2 cards goes down to the 9 of diamonds"),
        ("take 9 (K♠)", "illegal", "from 1 to 3"),
        ("end the hand", "illegal", "The stock is not empty"),
        ("draw K♠", "unreadable", "say just 'draw'"),
        ("draw two cards", "unreadable", "say just 'draw'"),
        ("lay off 8♣", "ambiguous", "'layoff 1 8C' or 'layoff 2 8C'"),
        ("lay off Q♦", "illegal", "on any meld"),
        ("lay off 8♣ on 9♣", "illegal", "No meld on the table has 9♣"),
        ("lay off 8♣ on", "unreadable", "Name the cards and their meld"),
        ("layoff 0 10♣", "illegal", "no meld 0"),
        ("meld A 5H 6H 7H", "unreadable", "'A' is not a card"),
        ("discard queen", "unreadable", "is not a card"),
        ("discard aces", "unreadable", "is not a card"),
        ("discard QD, not 5H", "unreadable", "'NOT' is not a card"),
    ],
)
def test_words_that_leave_a_doubt_play_nothing(text, code, cause):
    with pytest.raises(MoveError, match=cause) as refusal:
        game_for(text).play(text)
    assert refusal.value.code == code


def test_of_two_like_cards_the_one_is_the_top_one():
    game = position("9S 9H 4C", pile="9D KS 9D", others=("2C", "3C", "5C", "6C"), phase="draw")
    assert game.play("take the 9♦") == game.play("took 9♦") == game.play("take 1")
    for text in ("take 9♦", "take down to the 9♦"):
        with pytest.raises(MoveError, match="'take 1' or 'take 3'"):
            game.play(text)


def test_an_empty_stock_ends_the_hand():
    game = position("9S 9H", rules="home", stock="", pile="KS", phase="draw")
    assert game.play("End the hand") == game.play("drew from the empty stock") == game.play("draw")


@pytest.mark.parametrize(
    "line",
    [
        "Take 2 cards, down to the 9♦, meld 9♠ 9♥ 9♦, lay off 8♣ on meld 1, then discard the Q♦",
        "take 2 then meld 9s, 9h and 9d. Lay-off 1 8c and then discard qd.",
        "took 9♦ K♠; melded 9♠ 9♥ 9♦;; laid off 8♣ on 5♣ 6♣ 7♣ and discarded Q♦;",
    ],
)
def test_a_line_holds_a_whole_turn(line):
    assert played(DRAWING, *moves_in(line)) == played(
        DRAWING, "take 2", "meld 9S 9H 9D", "layoff 1 8C", "discard QD"
    )


def offered(game, text):
    """The games that a player who types the text gets, or is asked to choose among."""
    return [game.play(move) for move in choices.meanings(game.view(game.turn), text)]


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_printed_as_a_move_can_be_typed_back(seed):
    rng = random.Random(seed)
    for game in list(random_hand(rng, Game.new(*random_rules(rng), seed=seed)))[:-1][:120]:
        view, legal = game.view(game.turn), game.legal_moves()
        for move in rng.sample(legal, min(len(legal), 4)):
            after = game.play(move)
            drawn = after.view(view.seat).hand[len(view.hand) :]
            for text in (typed(move), told(board_of(after).history[-1], drawn)):
                assert game.play(text) == after, text
            # Two melds can have the same cards, and "joker" does not say what it stands for in a set.
            advice = in_words(view, [move])
            assert after in offered(game, advice), advice
            if "joker" not in advice and len(view.hand_sizes) < 5:
                assert game.play(advice) == after, advice
        for option in choices.options(view).split(" · "):
            if option.split() not in (["…"], ["discard", "CARD"]):
                assert len(offered(game, option)) == 1, option
