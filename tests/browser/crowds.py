"""The most crowded tables that must still fit one screen, as arguments for `Visitor.stage`."""

from tests.support.stage import deck_with

RANKS = "A23456789TJQK"
DECK = [rank + suit for suit in "SHDC" for rank in RANKS]


def meld(cards, *by):
    cards = cards.split()
    return {"cards": cards, "by": [*by, *[by[-1]] * (len(cards) - len(by))]}


def table(hand=7, pile=5, melds=(), seats=2, **more):
    down = [card for one in melds for card in one["cards"]]
    rest = DECK * (2 if seats > 4 else 1)
    for card in down:
        if not card.startswith("JK"):
            rest.remove(card)
    rest = rest[::3] + rest[1::3] + rest[2::3]

    def cards(count):
        return [rest.pop() for _ in range(count)]

    hands = [cards(hand), *(cards(5) for _ in range(seats - 1))]
    position = {"hands": hands, "pile": cards(pile), "melds": list(melds), "stock": rest}
    totals = [385 - 65 * seat for seat in range(seats)]
    return {"position": position, "levels": ["medium"] * (seats - 1), "totals": totals, **more}


_THREE = [meld("7S 7H 7D", 1), meld("TD JD QD", 0), meld("4S 5S 6S", 1, 1, 0)]
_TEN = [meld(f"{rank}S {rank}H {rank}D", index % 2) for index, rank in enumerate(RANKS[3:])]
_SHARED = [meld("7S 7H 7D 7C", 1, 1, 1, 0), meld("9D TD JK=JD QD KD", 6, 2, 2, 2, 7), meld("4S 5S 6S", 5)]
_FIVE = [*_THREE, meld("KS KH KD", 2), meld("2H 3H 4H", 2)]

_FIFTEEN = [
    *(meld(f"{rank}S {rank}H {rank}D", index % 6) for index, rank in enumerate("34578TJ")),
    *(meld(f"{rank}S {rank}H {rank}D {rank}C", 2, 2, 2, index) for index, rank in enumerate("69K")),
    *(meld("2H 3H 4H 5H", 1, 1, 1, 0), meld("9D TD JD QD KD", 2, 2, 2, 3, 4), meld("4S 5S 6S", 3)),
    *(meld("TS JS QS", 4), meld("7C 8C 9C", 0)),
]

CROWDS = {
    "fifteen melds": table(melds=_FIFTEEN, seats=6, pile=7),
    "long hand": table(hand=25, melds=_THREE),
    "long pile": table(pile=25, melds=_THREE),
    "ten melds": table(melds=_TEN),
    "whole suit": table(melds=[meld(" ".join(DECK[39:]), 0, 1, 1, 1, 0), *_THREE]),
    "three busy seats": table(hand=13, pile=12, melds=_FIVE, seats=3),
    "eight seats": table(melds=_SHARED, seats=8, preset="jokers"),
}

_RUN = "2S 3S 4S 5S 6S 7S 8S"
GONE_OUT = {"deck": deck_with(_RUN, "", stock="9S"), "moves": ["draw", f"meld {_RUN}", "discard 9S"]}
