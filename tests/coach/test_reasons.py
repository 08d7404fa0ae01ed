"""Reasons tell two choices apart, and are true. `benchmarks.reasons` holds many more to the same checks."""

import random
import re
from pathlib import Path

import pytest

from benchmarks.claims import SHOWN, Claims
from benchmarks.reasons import Tally, check_hint, check_mistake
from rummy500 import Game, Record, View, coach
from rummy500.bots import make_bot
from rummy500.coach.choices import choice_of, deed_of
from rummy500.coach.counted_reasons import Comparison
from rummy500.coach.judge import Judge
from rummy500.coach.links import is_loner
from rummy500.coach.reasons import reason_for
from rummy500.coach.sentences import COUNTED, DEEDS, SENTENCES
from rummy500.coach.stories import Side, Story
from rummy500.rules.model.cards import mask_of
from rummy500.rules.model.game import board_of
from rummy500.rules.records.turns import with_caller
from tests.hard.positions import needs_kernel
from tests.rules.samples import played, position, random_rules

LIVELY = {"jokers": 2, "rummy_call": True, "floating": True, "joker_swap": True, "opening": 0}
CASES = Path(__file__).with_name("cases")


def case(name):
    record = Record.read((CASES / f"{name}.rummy").read_bytes())
    return list(record.positions())[-1], record.hands[-1].moves


def test_every_sentence_has_a_check_and_every_blank_a_name():
    assert SENTENCES.keys() - COUNTED.keys() - SHOWN.keys() == {"calls", "as_medium"}
    for sentence in (*SENTENCES.values(), *DEEDS.values()):
        assert all(name.isidentifier() for name in re.findall("{(.*?)}", sentence))


@needs_kernel
@pytest.mark.parametrize(
    ("name", "false"),
    [
        ("hint-gives-little-away", {"kind": "harmless", "card": "2H"}),
        ("hint-holds-a-dead-set", {"kind": "opens", "card": "9S"}),
        ("hint-stale-throw", {"kind": "pile_mate", "mate": "2D"}),
    ],
)
def test_hints_that_were_once_false(name, false):
    tally, view = Tally(), case(name)[0][-1].view(0)
    check_hint(tally, view, hint := coach.hint(view))
    assert (tally.false, tally.claims > 0) == ([], True)
    assert not any(false.items() <= fact.items() for fact in hint.facts)


@needs_kernel
def test_a_review_that_was_once_misleading():
    (games, moves), tally = case("review-misleading-reason"), Tally()
    for mistake in coach.review([(games[0], moves)], 0).mistakes:
        check_mistake(tally, games[mistake.move].view(0), mistake)
    assert (tally.false, tally.claims > 0) == ([], True)


@needs_kernel
def test_a_card_thrown_to_a_known_mate_is_the_reason():
    games, moves = case("review-contradicts-itself")
    number = moves.index("discard 9S")
    mistake = coach.grade(games[number].view(0), ["discard 9S"])
    assert mistake["habit"] == "feeding"
    assert mistake["facts"][0] == {"kind": "their_mate", "card": "9S", "mate": "TS"}


@needs_kernel
def test_the_card_to_take_later_is_the_deepest_of_its_meld():
    view = position("JD 2C 5H", pile="JH 9C JS", phase="play").view(0)
    claims = Claims(view, ["discard 2C"], ["discard JD"])
    assert (claims.can_reach_for("JH"), claims.can_reach_for("JS")) == (True, False)
    better, other = (choice_of(view, [f"discard {card}"]) for card in ("2C", "JD"))
    nothing = Side(0, 0, 0, 0, 0, False, False)
    scores = nothing._replace(scored=mask_of(["JH", "JS", "JD"]), points=30)
    stories = [[Story(side.points, False, side, nothing)] * 50 for side in (scores, nothing)]
    reasons = Comparison(view, better, other, stories, 30, False)._of_my_cards()
    assert [fact["card"] for _, facts in reasons for fact in facts if fact["kind"] == "takes_later"] == ["JH"]


def test_the_checks_catch_what_is_false():
    game = position("KH 3D 7C", pile="AH QH 5C", others=("2C 5D 8S",), stock="3S 6C 9D TC 7S", phase="play")
    claims = Claims(game.view(0), ["discard 3D"], ["discard KH"])
    feeds = {"kind": "feeds", "card": "KH", "rival_card": "3D", "often": 10, "seldom": 1, "deals": 200}
    assert claims.holds(feeds := feeds | {"when": "soon"})
    assert not claims.holds(feeds | {"often": 5})
    assert not claims.holds({"kind": "pile_meld", "card": "KH", "meld": ["JH", "QH", "KH"]})
    assert not claims.holds({"kind": "on_balance", "other": {"kind": "discard", "card": "3D"}})


@needs_kernel
def test_a_story_tells_what_the_rules_make_certain():
    """The opponent is known to hold just two kings, so a third puts it out."""
    game = position("KH 3D 7C", pile="9D KS KC 2H", others=("9H 9C",), stock="3S 6C 2D TC", turn=1)
    view = played(game, "take 4", "meld 9H 9D 9C", "discard 2H", "draw").view(0)
    (stories,) = Judge().stories(view, [choice_of(view, ["discard KH"])])
    king, kings = mask_of(["KH"]), mask_of(["KH", "KS", "KC"])
    assert {story[1:] for story in stories} == {
        (True, Side(0, 0, 0, 0, 13, False, False), Side(king, kings, 0, 30, 0, True, False))
    }


def test_a_call_is_hinted_for_what_it_scores():
    game = position("2C 5S", melds=("7H 8H 9H",), others=("TH KD",), turn=1, phase="play", rummy_call=True)
    hint = coach.hint(game.play("discard TH").view(0))
    assert (str(hint.move), hint.reason[:22]) == ("rummy 1 TH", "The 10♥ fits 7♥ 8♥ 9♥,")


def test_a_discard_that_can_be_called_is_named_as_one():
    where = {"melds": ("7H 8H 9H",), "others": ("KD 4C 6S",), "stock": "3S 6C 9D TC 7S 4S", "phase": "play"}
    view = position("TH 2C 5S KS", rummy_call=True, **where).view(0)
    discard = coach.hint(view, ("TH",)).selection[-1]
    assert discard.reason.startswith("It is better to ")
    assert discard.reason.endswith("The 10♥ fits 7♥ 8♥ 9♥, so an opponent can call it and score it.")


def reason_against(view, better, other):
    judge, choices = Judge(), [choice_of(view, moves.split("; ")) for moves in (better, other)]
    facts = reason_for(judge, view, *choices, judge.weigh(view, choices)[1])
    assert all(Claims(view, *(choice.moves for choice in choices)).holds(fact) for fact in facts)
    return facts


def seen(hand, pile, **more):
    hand, pile = hand.split(), pile.split()
    return View.from_json({"hand": hand, "pile": pile, "hand_sizes": [len(hand), 7], "phase": "play"} | more)


@needs_kernel
def test_bait_is_named_for_the_card_that_is_thrown_and_followed_to_its_end():
    view = seen("7C 7D KS 2H 4S 9D JC", "7H QD 3C")
    assert [fact["kind"] for fact in reason_against(view, "discard 7D", "discard KS")][:2] == [
        "is_bait",
        "comes",
    ]
    assert not any("meld" in fact for fact in reason_against(view, "discard 7D", "discard 7C"))


@needs_kernel
def test_a_held_lay_off_is_explained_by_what_the_wait_brings():
    view = seen("AD AH TS", "5C 9H", melds=[{"cards": ["TH", "TD", "TC"], "by": [1] * 3}])
    waits, *gain = reason_against(view, "discard AD", "layoff 1 TS; discard AD")
    assert (waits["kind"], waits["cards"], bool(gain)) == ("play_waits", ["TS"], True)
    assert "lay off 10♠" in coach.hint(view).reason


@needs_kernel
def test_what_an_opponent_picked_up_comes_before_what_lies_in_the_pile():
    view = seen("7C KS 2H 4S 9D JH", "6C QD", known=[[], ["7S", "7H"]])
    assert reason_against(view, "discard KS", "discard 7C")[0]["kind"] == "their_meld"


def test_a_card_with_a_dead_mate_is_not_said_to_go_with_none():
    melds = [{"cards": [f"{rank}{suit}" for rank in "345"], "by": [1] * 3} for suit in "CD"]
    view = seen("3S 3H KS 9D", "QD", melds=melds)
    assert {card for card in view.hand if is_loner(view, card)} == {"9D", "KS"}


def test_a_twin_that_both_choices_throw_does_not_tell_them_apart():
    view = position("8H 8H 6S", melds=["8S 8D 8C"], phase="play", two_decks=True).view(0)
    better, other = (choice_of(view, moves) for moves in (["layoff 1 8H", "discard 8H"], ["discard 8H"]))
    assert deed_of(view, other, better) == {"kind": "hold", "cards": ["8H"]}


def eager_hand(rng, game):
    """Everyone calls, swaps and plays whenever they can, which also makes floaters."""
    games, moves, bot = [game], [], make_bot("easy")
    while game.turn is not None:
        seats = range(board_of(game).players)
        offers = [(seat, move) for seat in seats for move in game.view(seat).legal_moves()]
        eager = [(seat, move) for seat, move in offers if move.kind in ("rummy", "swap", "meld", "layoff")]
        seat, move = rng.choice(eager) if eager else (game.turn, bot.choose(game.view(game.turn)))
        moves.append(with_caller(seat, move.kind, str(move)))
        games.append(game := game.play(move, seat=seat))
    return games, moves


def check_hand(rng, rules, players, hints):
    (games, moves), tally = eager_hand(rng, Game.new(rules, players, rng.getrandbits(32))), Tally()
    for game in rng.sample(games[:-1], min(hints, len(moves))):
        check_hint(tally, view := game.view(game.turn), coach.hint(view))
    for mistake in coach.review([(games[0], moves)], 0).mistakes:
        check_mistake(tally, games[mistake.move].view(0), mistake)
    assert tally.false == []


def test_the_coach_says_only_what_is_so_under_any_rules():
    rng = random.Random(1)
    for number in range(4):
        fixed = {"hand_size": 5, "hand_size_for_two": 7} | (LIVELY if number % 2 else {})
        check_hand(rng, *random_rules(rng, **fixed), hints=3)


def test_a_hand_with_a_swap_a_floater_and_a_call_is_coached():
    where = {"melds": ("5H 6H JK=7H", "QS QH QD"), "others": ("8H",), "stock": "2C 9D 4S KC", "phase": "play"}
    game = position("7H", rules="jokers", **where, **LIVELY)
    moves = ["swap 1 7H", "layoff 2 JK", "draw", "discard 8H", "0: rummy 1 8H", "draw", "discard 9D"]
    floating = played(game, *moves[:4]).play("rummy 1 8H", seat=0).view(0)
    assert (floating.hand, coach.hint(floating).move.kind) == ((), "draw")
    assert coach.review([(game, moves)], 0).hands[0].lead == (15 + 8) - (18 + 30 - 2)
