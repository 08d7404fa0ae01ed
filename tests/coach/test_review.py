import json
from functools import reduce

import pytest

from rummy500 import Game, MoveError, Rules
from rummy500.coach import grade, review, review_from, reviewing_hand
from rummy500.rules.model.game import board_of, deal, stock_of
from rummy500.rules.model.shuffling import fresh_deck
from tests.hard.positions import could_go_out, needs_kernel, sensible_hand
from tests.rules.samples import played, position


def hands_by(level, game, count):
    hands = []
    for _ in range(count):
        games, moves = sensible_hand(game, level)
        hands.append((game, moves))
        game = games[-1].next_hand() if len(hands) < count else games[-1]
    return hands, game


def finished(game, *moves):
    return [(game, [*moves, *sensible_hand(played(game, *moves))[1]])]


@pytest.mark.parametrize(
    ("rules", "players", "seat"),
    [(Rules(), 2, 0), (Rules.preset("home", partners=True), 4, 3), (Rules.preset("jokers"), 6, 2)],
)
def test_a_review_adds_up_and_points_at_real_moves(rules, players, seat):
    hands, end = hands_by("easy", Game.new(rules, players, seed=1), 2)
    found = json.loads(json.dumps(review(hands, seat).to_json()))
    totals = board_of(end).totals
    rivals = [totals[0]] if rules.partners else totals[:seat] + totals[seat + 1 :]
    assert found["lead"] == found["graph"][-1]["lead"] == round(totals[seat] - sum(rivals) / len(rivals), 1)
    assert found["luck"] + found["play"] == pytest.approx(found["lead"], abs=0.11)
    course = [(point["hand"], point["move"]) for point in found["graph"]]
    assert course == sorted(set(course))
    assert {(1, 0), (2, 0), (2, len(hands[1][1]))} < set(course)
    losses = [mistake["points_lost"] for mistake in found["mistakes"]]
    assert losses == sorted(losses, reverse=True)
    assert 0 < len(losses) == found["mistake_count"]
    for mistake in found["mistakes"]:
        start, moves = hands[mistake["hand"] - 1]
        game = reduce(Game.play, moves[: mistake["move"]], start)
        assert mistake["position"] == game.view(seat).to_json()
        assert mistake["played"] == list(map(str, moves[mistake["move"] :][: len(mistake["played"])]))
        assert played(game, *mistake["better"]) != played(game, *mistake["played"])
        assert mistake["points_lost"] >= mistake["noise"]


def outcome(steps):
    while True:
        try:
            assert 0 <= next(steps) <= 1
        except StopIteration as end:
            return end.value


def test_a_game_is_its_hands_stored_facts_and_a_decision_gets_the_same_grade_alone():
    hands, _ = hands_by("easy", Game.new(Rules(hand_size_for_two=5), seed=4), 2)
    stored = json.loads(json.dumps([outcome(reviewing_hand(*hand, 0)) for hand in hands]))
    assert review_from([(*hand, facts) for hand, facts in zip(hands, stored, strict=True)], 0) == review(
        hands, 0
    )
    (start, moves), worst = hands[1], stored[1]["mistakes"][0]
    view = reduce(Game.play, moves[: worst["move"]], start).view(0)
    assert grade(view, worst["played"]) == worst
    assert grade(view, worst["better"]) is None


@pytest.mark.parametrize("moves", [[], ["draw", "discard 2D"], ["discard KH"]])
def test_only_one_whole_legal_decision_is_graded(moves):
    with pytest.raises(MoveError):
        grade(position("KH 4D").view(0), moves)


def test_moves_may_be_typed_text(haste):
    hands, _ = hands_by("easy", Game.new(seed=2), 1)
    typed = [(start, [str(move).lower() for move in moves]) for start, moves in hands]
    assert review(typed, 1) == review(hands, 1)


def blunder(**more):
    where = {"others": ("2C 5D 8S JC 4D",), "stock": "3S 6C 9D TC 7S 4S 6H 8D", "phase": "play"} | more
    return position("KH 3D 7C 9S", pile="AH QH 5C TD", **where)


def test_a_discard_that_hands_over_the_pile_is_a_mistake():
    mistakes = review(finished(blunder(), "discard KH"), 0).mistakes
    (mistake,) = [found for found in mistakes if found.move == 0]
    assert mistake.played_text == "Discard the K♥"
    assert "Q♥ K♥ A♥" in mistake.reason
    assert mistake.points_lost > 10


def test_discarding_a_last_card_that_could_be_laid_off_loses_just_its_points():
    game = position("KC", others=("2C 5D",), melds=("KS KH KD",), phase="play")
    (mistake,) = review([(game, ["discard KC"])], 0).mistakes
    assert (mistake.better, mistake.points_lost) == (["layoff 1 KC"], pytest.approx(10))


@needs_kernel
def test_going_out_into_a_lost_game_is_a_mistake():
    (mistake,) = review([(could_go_out([470, 475]), ["meld 2H 2D 2C", "discard 9S"])], 0).mistakes
    assert played(could_go_out([470, 475]), *mistake.better).turn == 1
    assert "the game" in mistake.reason


def test_a_take_that_is_missed_turn_after_turn_counts_once():
    game = position("AS AH KS KH", others=("2C 5D 8S",), pile="AD KD", stock="3H 6C 9D 4S 7H JC")
    moves = [move for card in stock_of(game) for move in ("draw", f"discard {card}")]
    found = review([(game, moves)], 0).mistakes
    assert [mistake.played for mistake in found].count(["draw"]) == 1


def test_a_decision_is_judged_on_what_the_seat_could_see():
    games = blunder(), blunder(others=("KS KD KC 2H 2S",), stock="8D 6H 4S 7S TC 9D 6C 3S")
    one, other = (review(finished(game, "discard KH"), 0) for game in games)
    assert [found for found in one.mistakes if found.move == 0] == [other.mistakes[0]]
    assert one.graph[:2] == other.graph[:2]


@pytest.mark.parametrize("card", ["KS", "KC"])
def test_a_choice_between_equals_is_no_mistake(card):
    game = position("KS KC 2H 3D", others=("4C 5D 8S",), stock="7H", phase="play")
    assert not [found for found in review(finished(game, f"discard {card}"), 0).mistakes if found.move == 0]


def test_a_dream_deal_is_luck_for_one_seat_and_as_much_bad_luck_for_the_other():
    dream, rags = ["KS", "KH", "KD", "QS", "QH", "QD", "QC"], ["2C", "4D", "6H", "8S", "TC", "3H", "9D"]
    deck = [card for pair in zip(dream, rags, strict=True) for card in pair]
    game = deal(Rules(), (*deck, *(card for card in fresh_deck(Rules(), 2) if card not in deck)), (0, 0))
    winner, loser = (review(finished(game), seat) for seat in (0, 1))
    assert winner.luck == -loser.luck > 40
    assert "luck of the cards gave you" in winner.summary
    assert "luck of the cards cost you" in loser.summary


def test_an_unfinished_hand_is_left_out():
    hands, end = hands_by("medium", Game.new(seed=3), 1)
    unfinished = [(end.next_hand(), ["draw"])]
    assert review(hands + unfinished, 0) == review(hands, 0)
    assert review(unfinished, 0).to_json()["summary"] == review([], 0).summary


def test_bad_input_is_refused():
    with pytest.raises(ValueError, match="no seat 2"):
        review([(Game.new(seed=1), [])], 2)
    with pytest.raises(MoveError):
        review([(Game.new(seed=1), ["draw", "draw"])], 0)
