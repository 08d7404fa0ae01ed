"""The fast move generator, the validator and the options agree with the brute-force rules."""

import random
from functools import cache
from itertools import combinations

import pytest

from rummy500 import Game, MoveError
from rummy500.rules.model.game import board_of
from rummy500.rules.play.options import calls_of, plays_of, refusal, swaps_of, way_to_open, way_to_pay
from tests.rules import brute_force
from tests.rules.samples import dense_turns, notation, played, random_hand, random_rules

SEEDS = range(4)


@cache
def turns(seed):
    return list(dense_turns(seed, 320))


def last_move(game):
    return game.view(0).to_json()["history"][-1][1]


def accepted(game, move):
    try:
        return game.play(move)
    except MoveError as error:
        if error.code != "illegal":
            raise
        return None


def same_turn(game, turn):
    seen = game.view(0).to_json()
    melds = tuple(tuple(meld["cards"]) for meld in seen["melds"])
    found = (tuple(sorted(seen["hand"])), tuple(seen["pile"]), melds, seen["owed"])
    return found == (turn.hand, turn.pile, turn.melds, turn.owed)


def test_the_samples_reach_the_hard_cases():
    # The library lists far faster, and the next test holds it to the same moves.
    moves = {move for seed in SEEDS for game, _ in turns(seed) for move in notation(game)}
    debts = [turn for seed in SEEDS for _, turn in turns(seed) if turn.owed]
    assert any(move.endswith("low") for move in moves)
    assert any(move.count("JK") == 3 for move in moves)
    assert any(move.startswith("swap") for move in moves)
    assert any("KH AH 2H" in move for move in moves)
    assert sum(turn.down != frozenset() for seed in SEEDS for _, turn in turns(seed)) > 50
    assert any(turn.owed == "JK" for turn in debts)
    assert any(turn.owed != "JK" and turn.hand.count(turn.owed) == 2 for turn in debts)
    assert sum(all(after.owed for after in brute_force.legal(turn).values()) for turn in debts) > 20


@pytest.mark.parametrize("seed", SEEDS)
def test_the_legal_moves_are_the_same_and_do_the_same(seed):
    rng = random.Random(seed)
    for game, turn in turns(seed):
        wanted = brute_force.legal(turn)
        assert wanted, turn
        assert notation(game) == sorted(wanted), turn
        moves = game.legal_moves()
        for move in rng.sample(moves, min(6, len(moves))):
            after = game.play(move)
            assert after == game.play(str(move))
            assert last_move(after) == str(move)
            assert wanted[str(move)] is None or same_turn(after, wanted[str(move)]), (turn, move)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("joker_as_card", [False, True])
def test_no_opening_is_missed_or_leads_to_a_dead_end(seed, joker_as_card):
    """With cards so cheap that the opening is seldom plainly within reach."""
    cheap = {"joker_points": 15, "spade_queen": 10, "joker_as_card": joker_as_card}
    for game, turn in dense_turns(seed, 80, opening=50, **cheap):
        assert notation(game) == sorted(brute_force.legal(turn)) != [], turn


@pytest.mark.parametrize("seed", SEEDS)
def test_every_move_not_listed_is_refused(seed):
    rng = random.Random(seed)
    for game, turn in turns(seed)[::3]:
        suit = rng.choice([card[1] for card in (*turn.hand, "AS") if card != "JK"])
        jokers = [f"JK={rank}{ending}" for rank in brute_force.LADDER[:13] for ending in ("", suit)]
        labels = [card for card in turn.hand + turn.pile if card != "JK"] + jokers * ("JK" in turn.hand)
        tried = {"draw", *(f"take {count}" for count in range(len(turn.pile) + 2))}
        tried |= {f"discard {card}" for card in turn.hand + turn.pile}
        tried |= {f"layoff {number} {label}" for number in range(len(turn.melds) + 2) for label in labels}
        tried |= {
            f"swap {number} {card}"
            for number in range(len(turn.melds) + 2)
            for card in turn.hand
            if card != "JK"
        }
        tried |= {move for move, _ in brute_force.plays(turn)}
        for move in tried - brute_force.legal(turn).keys():
            after = accepted(game, move)
            # Where only a low ace is left open, saying so is not needed.
            assert after is None or last_move(after) == f"{move} low", (turn, move)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_selection_offers_exactly_the_melds_that_it_can_make(seed):
    for game, turn in turns(seed)[::4]:
        view, melds = game.view(0), {}
        for move, after in brute_force.legal(turn).items():
            if move.startswith("meld"):
                melds.setdefault(tuple(sorted(label[:2] for label in after.melds[-1])), set()).add(move)
        selections = {cards for size in (2, 3, 4) for cards in combinations(turn.hand, size)}
        for cards in selections | melds.keys():
            assert {str(play.move) for play in offered(plays_of, view.board, view.hand, cards)} == melds.get(
                cards, set()
            ), (turn, cards)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_longer_layoff_is_legal_when_its_cards_are_in_some_order(seed):
    for game, turn in turns(seed)[::2]:
        view = game.view(0)
        for number in range(1, len(turn.melds) + 1):
            wanted = {}
            for once in layoffs(turn, number):
                for twice in layoffs(once, number):
                    was, now = turn.melds[number - 1], twice.melds[number - 1]
                    # A low ace stays low in a run that is filled in one move.
                    if not (len(now) == 13 and brute_force.rank_of(was[0]) == "A" and now[0] != was[0]):
                        wanted.setdefault(twice.hand, set()).add(now)
            for cards in set(combinations(turn.hand, 2)):
                plays = offered(plays_of, view.board, view.hand, cards, number)
                left = brute_force.spend(turn, cards, pays=False).hand
                assert {play.result.cards for play in plays} == wanted.get(left, set()), (turn, cards)
                for play in plays:
                    assert board_of(game.play(str(play.move))).melds[number - 1] == play.result


def layoffs(turn, number):
    return [after for move, after in brute_force.legal(turn).items() if move.startswith(f"layoff {number} ")]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_way_to_pay_is_legal_pays_and_has_no_needless_step(seed):
    for game, turn in turns(seed):
        view = game.view(0)
        moves = [play.move for play in way_to_pay(view.board, view.hand)]
        assert bool(moves) == bool(turn.owed)
        assert board_of(played(game, *moves)).owed is None
        for left_out in range(len(moves) if turn.opened else 0):
            shorter = game
            for move in moves[:left_out] + moves[left_out + 1 :]:
                shorter = shorter and accepted(shorter, move)
            assert shorter is None or board_of(shorter).owed, (turn, moves)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_way_to_open_is_legal_and_is_found_whenever_there_is_one(seed):
    for game, turn in turns(seed):
        if turn.drawn:
            view = game.view(0)
            moves = [play.move for play in way_to_open(view.board, view.hand)]
            assert bool(moves) == (not turn.opened and any(brute_force.legal(turn).values())), turn
            after = board_of(played(game, *moves))
            assert not moves or (after.missing_for(0), after.owed) == (0, None)


def offered(ask, *arguments):
    try:
        return ask(*arguments)
    except MoveError:
        return []


@pytest.mark.parametrize("seed", SEEDS)
def test_a_selection_offers_exactly_the_swaps_that_it_can_make(seed):
    for game, turn in turns(seed)[::2]:
        view, numbers = game.view(0), range(1, len(turn.melds) + 1)
        plays = [
            play
            for number in numbers
            for card in set(turn.hand)
            for play in offered(swaps_of, view.board, view.hand, (card,), number)
        ]
        wanted = {move: after for move, after in brute_force.legal(turn).items() if move.startswith("swap")}
        assert {str(play.move) for play in plays} == wanted.keys(), turn
        assert all(play.result.cards == wanted[str(play.move)].melds[play.move.number - 1] for play in plays)


def test_every_seat_has_exactly_its_calls():
    made = 0
    for seed in range(25):
        rng = random.Random(seed)
        rules, players = random_rules(rng, rummy_call=True)
        for game in random_hand(rng, Game.new(rules, players, seed))[1:-1]:
            board, seen = board_of(game), game.view(0).to_json()
            by, last = seen["history"][-1]
            melds = [meld.cards for meld in board.melds]
            for seat in range(players) if game.phase == "draw" else ():
                own = [move for mover, move in seen["history"] if mover == seat]
                may = last.startswith("discard") and seat != by
                may &= not rules.opening or any(move.startswith(("meld", "layoff")) for move in own)
                may &= not rules.meld_before_layoff or any(move.startswith("meld") for move in own)
                wanted = sorted(brute_force.calls(rules, melds, last[-2:])) if may else []
                listed = [move for move in game.view(seat).legal_moves() if move.kind == "rummy"]
                shown = [play for n in range(len(melds)) for play in offered(calls_of, board, seat, n + 1)]
                assert sorted(map(str, listed)) == sorted(str(play.move) for play in shown) == wanted
                for move, result in shown:
                    assert board_of(game.play(str(move), seat=seat)).melds[move.number - 1] == result
                    made += 1
    assert made > 30


def test_a_refusal_is_the_sentence_that_playing_would_give():
    for game, turn in turns(0)[:200]:
        view = game.view(0)
        for move in game.legal_moves()[1:]:
            assert refusal(view.board, view.hand, move) is None
            if turn.drawn and (after := game.play(move)).phase == "draw":
                later = after.view(after.turn)
                assert refusal(later.board, later.hand, move).startswith("First draw")


@pytest.mark.parametrize("seed", range(12))
def test_dealt_hands_agree_too(seed):
    rng = random.Random(seed)
    rules, players = random_rules(rng, rummy_call=False)
    game, melded, turn = Game.new(rules, players, seed), set(), None
    while game.turn is not None:
        seen = game.view(game.turn).to_json()
        if turn is None:
            melds = tuple(tuple(meld["cards"]) for meld in seen["melds"])
            hand, pile = tuple(sorted(seen["hand"])), tuple(seen["pile"])
            opened = not rules.opening or any(game.turn in meld["by"] for meld in seen["melds"])
            turn = brute_force.Turn(
                rules, hand, pile, melds, game.turn in melded, game.phase == "play", opened=opened
            )
        # Proving that a card is of no use means trying every order of plays, which a big hand forbids.
        if len(turn.hand) + len(turn.pile) * (not turn.drawn) > 17:
            return
        wanted = brute_force.legal(turn)
        assert notation(game) == sorted(wanted), turn
        move = rng.choice(sorted(wanted))
        melded |= {game.turn} if move.startswith("meld") else set()
        game, turn = game.play(move), wanted[move]
        turn = turn if turn and turn.hand else None
