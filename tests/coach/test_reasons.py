"""Every kind of reason, held against the rules library in positions where it is given."""

import random
import re
from dataclasses import replace
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from rummy500 import Game, Rules, coach
from rummy500.coach.discards import reasons_to_hold_back, warnings
from rummy500.coach.reasons import reason_for, reasons
from rummy500.rules.cards import FACES, JOKER, without_one
from rummy500.rules.game import board_of, hands_of, stock_of
from rummy500.rules.melds import is_set
from rummy500.rules.rule_set import side_of
from rummy500.rules.scoring import card_points, held_points, table_points
from rummy500.rules.typed_words import read_label, words_of
from tests.hard.positions import sensible_hand
from tests.rules.samples import position, random_hand, random_rules

SAMPLES = 25  # for each kind
CARD = r"(?:10|[2-9AJQK])[♠♥♦♣]|joker"
RARE_POSITIONS = [
    position("7H KC", melds=("5H 6H JK=7H",), rules="jokers", joker_swap=True, phase="play"),
    position("5H 6H 7H", phase="play"),
    position("5H 6H KC", pile="JK 2S", rules="jokers"),
    position("5H 9D", pile="2S 9C", rules="home", stock=""),
    position("JK 5H KC", rules="jokers", phase="play"),
    position("5H 6H 7H 8H KC", phase="play", stock="", totals=[300, 480]),
    position("5H 6H 7H 8H KC", phase="play", totals=[300, 480]),
]


class Claim:
    """A reason as it was given, with the cards and numbers that it names."""

    def __init__(self, game, move, text):
        self.game, self.move, self.text, self.seat = game, move, text, game.turn
        self.board, self.hand, self.rules = board_of(game), hands_of(game)[game.turn], game.rules
        self.cards = [read_label(words_of(card)[0]) for card in re.findall(CARD, text)]
        self.numbers = [int(number) for number in re.findall(r"\b\d+\b", re.sub(CARD, "", text))]
        self.after = game.play(move)
        self.rest = hands_of(self.after)[self.seat]
        self.card = move.cards[0] if move.cards else self.board.pile[-move.number] if move.number else None
        self.side = side_of(self.rules, self.seat)
        self.rivals = [seat for seat in range(self.board.players) if side_of(self.rules, seat) != self.side]

    def points(self, card):
        return card_points(self.rules, card)

    def gain(self):
        return table_points(board_of(self.after))[self.seat] - table_points(self.board)[self.seat]

    def fewest(self):
        return min(len(hands_of(self.game)[seat]) for seat in self.rivals)

    def others_cards(self):
        held = [card for seat, hand in enumerate(hands_of(self.game)) if seat != self.seat for card in hand]
        return [*held, *stock_of(self.game), *self.board.pile]

    def owed_takes(self):
        """How many cards can be taken with the deepest played at once."""
        board = self.board._replace(rules=replace(self.rules, keep_top_card=False))
        game = Game(board, hands_of(self.game), stock_of(self.game))
        return [move.number for move in game.legal_moves() if move.kind == "take"]

    def outs(self, hand):
        unseen = self.others_cards()
        for seat, cards in enumerate(self.board.known):
            for card in self.board.pile if seat == self.seat else cards:
                unseen.remove(card)
        pairs = list(combinations(set(hand) - {JOKER}, 2))
        placings = self.rules.shapes.placings
        return sum(any(placings((), (card, *pair)) for pair in pairs) for card in set(unseen) - {JOKER})

    def is_last_turn(self):
        return not stock_of(self.game) and not self.rules.play_past_stock

    def standing(self, seat):
        side = [n for n in range(self.board.players) if side_of(self.rules, n) == side_of(self.rules, seat)]
        return self.board.totals[seat] + sum(table_points(self.board)[other] for other in side)

    def fits_table(self, card):
        ways = [way for meld in self.board.melds for way in self.rules.shapes.extensions(meld.cards)]
        return any(way.added == (card,) for way in ways)


@cache
def is_meld(*cards):
    return bool(Rules().shapes.placings((), cards))


@cache
def go_together(one, other):
    return any(is_meld(one, other, third) for third in FACES)


def can_make(game, cards, kind, depth=6):
    """Whether plays of the meld's own cards, or a meld to open with, end in that meld by such a move."""
    for move in game.legal_moves() if depth else ():
        if move.kind in ("meld", "layoff") and len(move.cards) <= 3:
            after = game.play(move)
            made = [label[:2] for label in board_of(after).melds[move.number - 1].cards]
            if made == cards and move.kind == kind:
                return True
            helps = set(made) <= set(cards) if move.number else not board_of(game).may_lay_off
            if helps and after.turn is not None and can_make(after, cards, kind, depth - 1):
                return True
    return False


def take_makes(c, kind):
    named = c.cards[0] == c.card and c.card in c.cards[1:]
    return (
        named
        and c.numbers == [c.move.number - 1][: c.move.number - 1]
        and can_make(c.after, c.cards[1:], kind)
    )


def is_safe(c):
    """The next seat gets every card it could ever have, and still cannot use the discard."""
    table = [{"cards": meld.cards, "by": meld.by} for meld in c.board.melds]
    hands = [c.others_cards()] + [[card] for card in c.rest[: c.board.players - 1]]
    if len(hands) < c.board.players or not hands[0]:
        return not c.fits_table(c.card)
    game = Game.from_position(
        {"hands": hands, "pile": [c.card], "melds": table},
        Rules(jokers=2, big_sets=c.rules.big_sets, round_the_corner=c.rules.round_the_corner),
    )
    return [str(move) for move in game.legal_moves()] == ["draw"]


def layoff_cards(game):
    return {move.cards[0][:2] for move in game.legal_moves() if move.kind == "layoff"}


TRUTHS = {
    "draw_to_end": lambda c: c.after.turn is None and c.numbers == [held_points(c.rules, c.hand)],
    "nothing_to_take": lambda c: not c.owed_takes(),
    "take_can_wait": lambda c: c.cards == [c.board.pile[-max(c.owed_takes())]] and c.after.turn is not None,
    "take_is_heavy": lambda c: (
        c.numbers[0] + 1 in c.owed_takes() and c.cards == [c.board.pile[-1 - c.numbers[0]]]
    ),
    "take_is_poor": lambda c: c.cards == [c.board.pile[-min(c.owed_takes())]],
    "take_joker": lambda c: c.card == JOKER and c.numbers == [c.move.number - 1][: c.move.number - 1],
    "take_to_meld": lambda c: take_makes(c, "meld"),
    "take_to_lay_off": lambda c: take_makes(c, "layoff"),
    "free_mate": lambda c: (
        not board_of(c.after).owed and c.cards[1] in c.hand and go_together(c.card, c.cards[1])
    ),
    "free_card": lambda c: not board_of(c.after).owed and c.cards == [c.card],
    "goes_out": lambda c: c.numbers == [c.gain()] and board_of(c.after).ending == "out",
    "nearly_out": lambda c: c.numbers == [c.gain()] and c.after.play(f"discard {c.rest[0]}").turn is None,
    "pays": lambda c: c.numbers == [c.gain()] and c.cards == [c.board.owed] and not board_of(c.after).owed,
    "opens": lambda c: c.numbers == [c.gain()] and c.cards[0] in layoff_cards(c.after) - layoff_cards(c.game),
    "last_chance": lambda c: c.numbers == [c.gain()] and c.is_last_turn(),
    "in_time": lambda c: c.numbers == [c.gain(), c.fewest()],
    "scores": lambda c: c.numbers == [c.gain()],
    "swaps": lambda c: c.rest.count(JOKER) == c.hand.count(JOKER) + 1,
    "last_card": lambda c: board_of(c.after).ending == "out",
    "last_discard": lambda c: c.after.turn is None and c.points(c.card) == max(map(c.points, c.hand)),
    "bait": lambda c: (
        is_meld(*c.cards[1:]) and c.card in c.cards[1:] and set(c.cards) <= {*c.rest, *board_of(c.after).pile}
    ),
    "safe": is_safe,
    "shed": lambda c: c.numbers == [c.points(c.card), c.fewest()],
    "shed_for_stock": lambda c: c.numbers == [c.points(c.card), len(stock_of(c.game))],
    "no_set": lambda c: (
        not any(
            is_set(way.result)
            for pair in combinations([card for card in c.others_cards() if card[0] in (c.card[0], "J")], 2)
            for way in Rules().shapes.placings((), (c.card, *pair))
        )
    ),
    "unwanted": lambda c: (
        c.cards[0][0] == c.card[0]
        and [(c.seat + 1) % c.board.players, f"discard {c.cards[0]}"] in c.game.view(0).to_json()["history"]
    ),
    "loner": lambda c: not any(go_together(c.card, other) for other in c.rest if other != JOKER),
    "keeps_outs": lambda c: c.numbers == [c.outs(c.rest)] == [c.outs(c.hand)],
    "cheap": lambda c: c.points(c.card) == min(map(c.points, c.hand)),
    "spare": lambda c: c.cards == [c.card],
    "gives_joker": lambda c: c.card == JOKER,
    "gives_meld": lambda c: (
        is_meld(*c.cards[1:])
        and any(set(c.cards) <= {c.card, *c.board.pile, *c.board.known[seat]} for seat in c.rivals)
    ),
    "gives_layoff": lambda c: c.fits_table(c.card) and not c.rules.take_for_new_meld,
    "breaks_pair": lambda c: c.numbers == [c.outs(c.hand) - c.outs(without_one(c.hand, c.card))],
    "stays_in": lambda c: c.numbers == [max(map(c.standing, c.rivals)) - c.standing(c.seat)],
    "holds_meld": lambda c: is_meld(*c.cards) and set(c.cards) <= set(c.rest),
    "holds_layoff": lambda c: c.cards[0] in c.rest and c.fits_table(c.cards[0]),
}


def all_reasons(view, move):
    yield from reasons(view, move)
    if move.kind == "discard":
        yield from warnings(view, move.cards[0])
        yield from reasons_to_hold_back(view, move.cards[0])


@pytest.fixture(scope="module")
def given():
    """By kind, the reasons for legal moves, good and bad, under random switches and seat counts."""
    rng, found = random.Random(1), {}
    cases = [(game, move) for game in RARE_POSITIONS for move in game.legal_moves()]
    for number in range(40):
        start = Game.new(*random_rules(rng), seed=number)
        for game in (random_hand(rng, start) if number % 2 else sensible_hand(start)[0])[-51:-1]:
            moves = game.legal_moves()
            cases += [(game, move) for move in rng.sample(moves, min(2, len(moves)))]
    for game, move in cases:
        for kind, text in all_reasons(game.view(game.turn), move):
            found.setdefault(kind, []).append((game, move, text))
    return {kind: rng.sample(cases, min(SAMPLES, len(cases))) for kind, cases in found.items()}


def test_every_kind_of_reason_has_its_check():
    source = "".join(path.read_text("utf-8") for path in Path(coach.__file__).parent.glob("*.py"))
    assert set(re.findall(r'Reason\(\s*"(\w+)"', source)) == set(TRUTHS)


@pytest.mark.parametrize("kind", TRUTHS)
def test_a_reason_is_true_of_its_position(given, kind):
    for game, move, text in given[kind]:
        assert TRUTHS[kind](Claim(game, move, text)), (text, move, game.view(game.turn).to_json())


def test_a_reason_is_one_or_two_short_sentences_in_a_players_words(given):
    for game, move, _ in (case for cases in given.values() for case in cases[:5]):
        text = reason_for(game.view(game.turn), move)
        assert re.fullmatch(r"[A-Z].{20,190}\.", text)
        assert not re.search(r"\b(JK|[2-9TJQKA][SHDC]|1 (card|point|way)s)\b", text)
