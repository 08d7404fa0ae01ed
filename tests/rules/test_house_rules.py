"""Worked cases of the house rules beyond the presets."""

import random

import pytest

from rummy500 import Game, MoveError, Record, RecordError, Rules
from rummy500.rules.guide import special_rules
from rummy500.rules.model.game import board_of
from rummy500.rules.model.rule_set import SWITCHES
from rummy500.rules.model.switches import GROUPS
from rummy500.rules.play.calls import why_no_call
from tests.rules.samples import notation, played, position, random_hand


def seen(game, key):
    return game.view(0).to_json()[key]


def table(game):
    return [(" ".join(meld["cards"]), "".join(map(str, meld["by"]))) for meld in seen(game, "melds")]


def refused(game, move, cause, seat=None):
    with pytest.raises(MoveError, match=cause) as error:
        game.play(move, seat=seat)
    assert error.value.code == "illegal"


def thrown(card="8H", melds=("5H 6H 7H",), **switches):
    """Seat 0 of three has just discarded the card."""
    switches = {"rummy_call": True, "pile": "KD"} | switches
    game = position(f"{card} 2C", melds=melds, others=("4D", "9S"), phase="play", **switches)
    return game.play(f"discard {card}")


def test_a_call_scores_for_the_caller_and_leaves_the_turn_and_the_hands():
    game = thrown()
    assert [str(move) for move in game.view(2).legal_moves()] == ["rummy 1 8H"]
    assert game.view(0).legal_moves() == []
    game = game.play("rummy 1 8H", seat=2)
    assert (seen(game, "table_points"), seen(game, "pile")) == ([0, 18, 8], ["KD"])
    assert (game.turn, game.phase, seen(game, "hand_sizes")) == (1, "draw", [1, 1, 1])
    assert seen(game, "history")[-1] == [2, "rummy 1 8H"]


def test_the_next_player_may_call_once_and_then_draws():
    game = thrown(pile="9H")
    assert notation(game) == ["draw", "rummy 1 8H", "take 1", "take 2"]
    assert notation(game.play("rummy 1 8H")) == ["draw", "take 1"]


def test_a_call_that_is_not_allowed_says_why():
    refused(thrown(), "rummy 1 8H", "your own discard", seat=0)
    refused(thrown().play("draw"), "rummy 1 8H", "only between a discard", seat=2)
    refused(thrown(pile="9H").play("rummy 1 8H"), "rummy 1 9H", "already been called", seat=2)
    refused(thrown(rummy_call=False), "rummy 1 8H", "no call", seat=2)
    refused(thrown(), "rummy 1 4H", "Only the 8 of hearts", seat=2)
    refused(thrown(), "rummy 2 8H", "no meld 2", seat=2)
    refused(thrown("9H"), "rummy 1 9H", "does not fit", seat=2)
    refused(thrown("9H"), "rummy", "fits no", seat=2)
    refused(thrown(opening=30), "rummy 1 8H", "opened with 30", seat=2)
    refused(thrown(meld_before_layoff=True), "rummy 1 8H", "meld of your own", seat=2)
    refused(thrown(stock=""), "rummy 1 8H", "hand is over", seat=2)
    refused(position("2C", pile="8H", melds=["5H 6H 7H"], rummy_call=True), "rummy 1 8H", "only between")


def test_whether_a_seat_may_try_a_call_gives_no_fit_away():
    assert why_no_call(board_of(thrown("8H")), 2) is why_no_call(board_of(thrown("JS")), 2) is None


def test_out_of_turn_only_a_call_is_a_move():
    game = thrown()
    refused(game, "draw", "not your turn", seat=2)
    assert game.play("draw", seat=1) == game.play("draw")
    with pytest.raises(ValueError, match="no seat 3"):
        game.play("rummy 1 8H", seat=3)


def test_a_called_joker_is_declared():
    game = thrown("JK", jokers=1)
    with pytest.raises(MoveError, match="'rummy 1 JK=4H' or 'rummy 1 JK=8H'"):
        game.play("rummy 1 JK", seat=2)
    assert table(game.play("rummy 1 JK=4H", seat=2)) == [("JK=4H 5H 6H 7H", "2111")]


@pytest.mark.parametrize(
    "words", ["Rummy!", "rummy 1", "call rummy on meld 1", "rummy 8♥", "Called Rummy with 8♥ on 5♥ 6♥ 7♥"]
)
def test_a_call_is_read_kindly(words):
    assert thrown().play(words, seat=2) == thrown().play("rummy 1 8H", seat=2)


def test_a_call_or_a_swap_starts_the_stalemate_count_again():
    game = position(
        "2C 6H", rules="jokers", pile="8H", melds=["5H JK=6H 7H"], joker_swap=True, rummy_call=True
    )
    assert board_of(played(game, "take 1", "discard 2C")).idle_turns == 1
    assert board_of(played(game, "take 1", "swap 1 6H", "discard 2C")).idle_turns == 0
    game = position("8H 2C", rules="jokers", pile="KS", melds=["5H 6H 7H"], rummy_call=True)
    assert board_of(played(game, "take 1", "discard 8H", "rummy 1 8H")).idle_turns == 0


def floater(stock="9S 2C 3D", **switches):
    game = position("5H 6H 7H", others=("4D KC",), stock=stock, phase="play", floating=True, **switches)
    return game.play("meld 5H 6H 7H")


@pytest.mark.parametrize("rules", ["standard", "home"])
def test_a_floater_stays_in_and_goes_out_by_a_discard(rules):
    game = floater(rules=rules, fives=False)
    assert (game.phase, game.turn, seen(game, "hand_sizes")) == ("draw", 1, [0, 2])
    game = played(game, "draw", "discard 9S", "draw", "discard 2C")
    assert (game.phase, seen(game, "totals")) == ("hand_over", [18, -14])


def test_a_floater_has_not_gone_out_when_the_stock_ends_the_hand():
    game = floater(stock="", out_bonus=25)
    assert (board_of(game).ending, seen(game, "totals")) == ("stock", [18, -14])


def test_only_a_floater_is_set_up_with_no_cards():
    assert notation(position("", floating=True)) == ["draw"]
    with pytest.raises(ValueError, match="holds a card"):
        position("", floating=True, phase="play")


def swapping(hand, meld, **more):
    return position(
        hand, rules="jokers", others=("QD",), melds=[meld], **{"joker_swap": True, "phase": "play"} | more
    )


@pytest.mark.parametrize("words", ["swap 1 6H", "swap 6♥", "swap the 6♥ for the joker in meld 1"])
def test_a_swapped_card_scores_for_the_jokers_owner(words):
    game = swapping("6H 6S 2C", "5H JK=6H 7H").play(words)
    assert (seen(game, "hand"), seen(game, "known")) == (["6S", "2C", "JK"], [["JK"], []])
    assert (table(game), seen(game, "table_points")) == ([("5H 6H 7H", "111")], [0, 18])


def test_any_missing_suit_frees_the_joker_that_a_set_got_first():
    game = played(swapping("JK 9S 2C", "9H 9D JK=9"), "layoff 1 JK", "swap 1 9S")
    assert table(game) == [("9S 9H 9D JK=9", "1110")]


def test_a_swap_that_is_not_allowed_says_why():
    run = "5H JK=6H 7H"
    refused(swapping("6S 2C", run), "swap 1 6S", "No joker in that meld stands for the 6 of spades")
    refused(swapping("6S 2C", run), "swap 1 6H", "You hold no 6 of hearts")
    refused(swapping("8H 2C", "5H 6H 7H"), "swap 1 8H", "has no joker")
    refused(swapping("6H 2C", run, joker_swap=False), "swap 1 6H", "stays where it was played")
    refused(swapping("6H 2C", run, phase="draw"), "swap 1 6H", "First draw")
    refused(swapping("6H 2C", run, opening=30), "swap 1 6H", "opened with 30")
    refused(swapping("6H 2C", run, meld_before_layoff=True), "swap 1 6H", "meld of your own")


def test_a_swap_pays_no_debt():
    game = swapping("KS KD 2C", "5H JK=6H 7H", phase="draw", pile="6H KC 4D", keep_top_card=False)
    assert notation(game) == ["draw", "take 2"]
    game = swapping("KS KD 6H", "5H JK=6H 7H", phase="draw", pile="KC 4D").play("take 2")
    refused(game, "swap 1 6H", "Play the king of clubs")


def cornering(hand, *melds):
    return position(hand, melds=melds, round_the_corner=True, phase="play")


def test_a_run_turns_the_corner_and_its_ace_is_15():
    game = played(cornering("KH AH 2H 3H 9C"), "meld 2H AH KH", "layoff 1 3H")
    assert (table(game), seen(game, "table_points")) == ([("KH AH 2H 3H", "0000")], [30, 0])


def test_a_king_below_a_low_ace_raises_it():
    game = cornering("KH 9C", "AH 2H 3H").play("layoff 1 KH")
    assert (table(game), seen(game, "table_points")) == ([("KH AH 2H 3H", "0111")], [10, 20])


@pytest.mark.parametrize(
    ("before", "move", "after", "by"),
    [
        ("89TJQKA23456", "7H", "23456789TJQKA", "1111101111111"),
        ("A23456789TJQ", "KH", "A23456789TJQK", "1111111111110"),
        ("3456789TJQK", "AH 2H", "23456789TJQKA", "0111111111110"),
        ("3456789TJQK", "AH 2H low", "A23456789TJQK", "0011111111111"),
    ],
)
def test_a_full_run_lies_from_2_to_ace_unless_the_ace_is_low(before, move, after, by):
    game = cornering(move.removesuffix("low") + " 9C", " ".join(rank + "H" for rank in before))
    assert table(game.play(f"layoff 1 {move}")) == [(" ".join(rank + "H" for rank in after), by)]


def test_an_opening_may_take_several_plays_and_must_be_completed():
    game = position("2H 3H 4H 7S 7D 7C 9C", others=("4D",), opening=30, phase="play").play("meld 2H 3H 4H")
    assert (seen(game, "opening_missing"), notation(game)) == ([21, 30], ["meld 7S 7D 7C"])
    refused(game, "discard 9C", "lacks 21 points")
    assert seen(played(game, "meld 7S 7D 7C", "discard 9C"), "totals") == [30, -4]


def test_a_take_or_a_play_that_cannot_reach_the_opening_is_refused():
    game = position("2H 3H 9S 9D KC", pile="9C 4H", opening=30)
    refused(game, "take 1", "must open with 30 points")
    assert seen(game.play("take 2"), "owed") == "9C"
    refused(position("2H 3H 4H KC", opening=30, phase="play"), "meld 2H 3H 4H", "must open with 30")
    refused(position("2H 3H 4H", opening=30, phase="play"), "meld 2H 3H 4H", "must open with 30")


def test_the_opening_never_restricts_a_free_top_card():
    game = position("2H 3H KC", pile="4H", opening=30, keep_top_card=True)
    assert played(game, "take 1", "discard KC").turn == 1


def test_the_opening_is_asked_once_a_hand_and_of_each_partner():
    melds = [{"cards": ["KS", "KH", "KD"], "by": [0, 0, 0]}]
    hands = [["2H", "3H", "4H", "9C"], ["4D"], ["2S", "3S", "4S", "9D"], ["5D"]]
    start, rules = {"hands": hands, "melds": melds, "phase": "play"}, Rules(opening=30, partners=True)
    assert "meld 2H 3H 4H" in notation(Game.from_position(start, rules))
    assert "meld 2S 3S 4S" not in notation(Game.from_position(start | {"turn": 2}, rules))


def test_an_opening_once_reached_stays_met():
    game = position("5S 5H 5D 5C JK 9C", jokers=2, opening=30, joker_swap=True, phase="play")
    game = played(game, "meld 5S 5H 5D JK=5", "swap 1 5C", "discard 9C")
    assert (seen(game, "table_points"), game.turn) == ([20, 0], 1)


def test_only_the_seats_own_raised_ace_counts_toward_its_opening():
    switches = {"opening": 30, "round_the_corner": True, "phase": "play"}
    assert "meld AH 2H 3H" in notation(position("AH 2H 3H KH 9C", **switches))
    game = position("KH 5S 5D 5C 9C", melds=["AH 2H 3H"], **switches)
    assert {move.kind for move in game.legal_moves()} == {"discard"}


def test_a_sample_lets_another_seat_complete_its_opening():
    game = position("2H 3H 4H 7S 7D 7C 9C", opening=30, phase="play").play("meld 2H 3H 4H")
    for seed in range(10):
        sample = game.view(1).sample(seed)
        assert sample.view(1) == game.view(1)
        assert sample.legal_moves()


def test_special_values_count_on_the_table_and_in_the_hand():
    values = {"joker_points": 20, "spade_queen": 40, "out_bonus": 25}
    game = position("JS JK KS 9C", rules="jokers", others=("QS JK",), phase="play", **values)
    game = played(game, "meld JS JK=QS KS", "discard 9C")
    assert (seen(game, "table_points"), seen(game, "totals")) == ([40, 0], [65, -60])


@pytest.mark.parametrize(
    ("meld", "points"),
    [("4S JK=5S 6S", 15), ("JK=AS 2S 3S", 6), ("QH KH JK=AH", 35), ("JS JK=QS KS", 60), ("QH QD JK=Q", 30)],
)
def test_a_joker_as_its_card_scores_as_that_card_and_costs_as_a_joker(meld, points):
    hand = " ".join(label[:2] for label in meld.split())
    switches = {"joker_as_card": True, "low_ace": 1, "spade_queen": 40, "joker_points": 20}
    game = position(f"{hand} 9C", rules="jokers", others=("JK",), phase="play", **switches)
    assert seen(played(game, f"meld {meld}", "discard 9C"), "totals") == [points, -20]


def test_a_joker_as_its_card_opens_only_for_what_it_stands_for():
    switches = {"rules": "jokers", "opening": 30, "joker_as_card": True, "phase": "play"}
    offered = [move for move in notation(position("8S 9S JK 2C", **switches)) if move.startswith("meld")]
    assert offered == []
    offered = [move for move in notation(position("TS JS JK 2C", **switches)) if move.startswith("meld")]
    assert offered == ["meld TS JS JK=QS"]


@pytest.mark.parametrize(("players", "stock"), [(2, 81), (4, 79), (5, 72)])
def test_two_decks_are_dealt_at_any_table_each_with_its_jokers(players, stock):
    game = Game.new(Rules.preset("jokers", two_decks=True), players, seed=1)
    assert seen(game, "stock_size") == stock
    assert ("two_decks" in special_rules(game.rules, players)) == (players < 5)


def test_every_switch_has_a_group_and_a_whole_sentence_for_each_value():
    for switch in SWITCHES.values():
        assert switch.group in GROUPS
        sentences = [switch.sentence(value) for value in switch.values or (True,)]
        assert len(set(sentences)) == len(sentences)
        assert all(text[0].isupper() and text.endswith(".") and "{" not in text for text in sentences)


def test_what_is_special_leaves_out_what_makes_no_difference():
    rules = Rules(hand_size=9, joker_swap=True, last_discard=True, floating=True, opening=40)
    assert special_rules(Rules(), 2) == {}
    assert list(special_rules(rules, 2)) == ["floating", "opening"]
    assert special_rules(rules, 3)["hand_size"] == "Each player is dealt 9 cards."


@pytest.fixture(scope="module")
def eventful():
    """A dealt hand in which a seat calls out of turn, and a floater's turn ends with no discard."""
    rules = Rules.preset("jokers", rummy_call=True, floating=True, joker_swap=True)
    for seed in range(200):
        games = random_hand(random.Random(seed), Game.new(rules, 3, seed))
        steps = list(zip(games, board_of(games[-1]).history, strict=False))
        if any(step.seat != game.turn for game, step in steps) and any(
            0 in game.view(0).hand_sizes for game, _ in steps
        ):
            return games[-1]
    raise AssertionError("No seed gives such a hand.")


def test_a_record_gives_each_turn_and_each_call_a_line_with_its_seat(eventful):
    text = str(Record.from_games([eventful], ["Ann", "Bob", "Cy"]))
    lines = [line.split(": ") for line in text.splitlines() if line[:1].isdigit()]
    assert [[int(seat), move] for seat, moves in lines for move in moves.split("; ")] == seen(
        eventful, "history"
    )
    assert all(";" not in moves for _, moves in lines if "rummy" in moves)
    assert board_of(Record.read(text).replay()[-1]) == board_of(eventful)


def test_a_recorded_call_by_no_seat_is_refused_at_its_line(eventful):
    lines = str(Record.from_games([eventful], ["Ann", "Bob", "Cy"])).splitlines()
    index = next(index for index, line in enumerate(lines) if ": rummy" in line)
    lines[index] = "7" + lines[index][1:]
    with pytest.raises(RecordError, match="no seat 7") as error:
        Record.read("\n".join(lines)).replay()
    assert error.value.line == index + 1
