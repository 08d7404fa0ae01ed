"""A second statement of a turn's rules, as plain and slow as can be. It shares no code with the library."""

from collections import Counter
from functools import lru_cache
from itertools import chain, combinations
from typing import NamedTuple

LADDER = "A23456789TJQKA"
SUITS = "SHDC"


@lru_cache
def runs(round_the_corner):
    """Thirteen cards are written from the ace or from the 2, wherever the run began."""
    ladder = LADDER[:13] * 2 if round_the_corner else LADDER
    rows = [ladder[low : low + length] for low in range(13) for length in range(3, 13)]
    rows = [*dict.fromkeys(row for row in rows if len(row) >= 3), LADDER[:13], LADDER[1:]]
    return [tuple(rank + suit for rank in row) for suit in SUITS for row in dict.fromkeys(rows)]


class Turn(NamedTuple):
    rules: object
    hand: tuple
    pile: tuple
    melds: tuple
    has_melded: bool
    drawn: bool
    owed: str | None = None
    kept: str | None = None
    opened: bool = True
    down: frozenset = (
        frozenset()
    )  # until it has opened: the seat's cards on the table, as (meld, label, copy)


def legal(turn):
    """Each legal move's notation, with the turn after it; None after a draw or a discard."""
    if not turn.drawn:
        return {"draw": None} | {move: after for move, after in takes(turn) if can_finish(after)}
    moves = [*plays(turn), *swaps(turn)]
    return {move: after for move, after in moves if can_finish(after)} | dict.fromkeys(discards(turn))


@lru_cache(maxsize=100_000)
def can_finish(turn):
    """Tries every series of plays until one ends the turn."""
    if not turn.hand:
        may_play_out = turn.rules.floating or not turn.rules.last_discard
        return turn.owed is None and turn.opened and may_play_out
    return bool(discards(turn)) or any(can_finish(after) for _, after in chain(plays(turn), swaps(turn)))


def takes(turn):
    for count in range(1, len(turn.pile) + 1):
        taken = turn.pile[-count:]
        after = turn._replace(hand=tuple(sorted(turn.hand + taken)), pile=turn.pile[:-count], drawn=True)
        if count == 1 and turn.rules.keep_top_card:
            yield "take 1", after._replace(kept=taken[0])
        else:
            yield f"take {count}", after._replace(owed=taken[0])


def discards(turn):
    if turn.owed or (turn.down and not turn.opened):
        return []
    return [f"discard {card}" for card in set(turn.hand) if card != turn.kept or set(turn.hand) == {card}]


def plays(turn):
    for meld in melds_in(turn.hand, turn.rules.big_sets, turn.rules.round_the_corner):
        after = spend(turn, meld, pays=True)._replace(melds=(*turn.melds, meld), has_melded=True)
        yield (
            "meld " + " ".join(meld) + (" low" if len(meld) == 13 and rank_of(meld[0]) == "A" else ""),
            counted(after, len(turn.melds), meld),
        )
    if turn.rules.meld_before_layoff and not turn.has_melded:
        return
    for index, meld in enumerate(turn.melds):
        for label, longer, word in one_card_longer(meld, turn.rules.big_sets, turn.rules.round_the_corner):
            if label[:2] in turn.hand:
                after = spend(turn, [label], pays=not turn.rules.take_for_new_meld)
                melds = (*turn.melds[:index], longer, *turn.melds[index + 1 :])
                yield (
                    f"layoff {index + 1} {label}{word}",
                    counted(after._replace(melds=melds), index, [label]),
                )


def counted(turn, index, labels):
    """Notes the cards just put on a meld, and adds up the opening afresh."""
    if turn.opened:
        return turn
    down = set(turn.down)
    for label in labels:
        down.add((index, label, sum(card[:2] == (index, label) for card in down)))
    points = sum(worth(turn.rules, label, turn.melds[meld]) for meld, label, _ in down)
    opened = points >= turn.rules.opening
    return turn._replace(opened=opened, down=frozenset(() if opened else down))


def swaps(turn):
    rules = turn.rules
    if (
        not rules.joker_swap
        or turn.owed
        or not turn.opened
        or (rules.meld_before_layoff and not turn.has_melded)
    ):
        return
    for index, meld in enumerate(turn.melds):
        for card in set(turn.hand) - {"JK", *meld}:
            if f"JK={card}" in meld:
                changed = tuple(card if label == f"JK={card}" else label for label in meld)
            elif f"JK={card[0]}" in meld:
                naturals = [card[0] + suit for suit in SUITS if card[0] + suit in (*meld, card)]
                changed = (*naturals, *meld[len(naturals) :])
            else:
                continue
            hand = tuple(sorted((*spend(turn, [card], pays=False).hand, "JK")))
            melds = (*turn.melds[:index], changed, *turn.melds[index + 1 :])
            yield f"swap {index + 1} {card}", turn._replace(hand=hand, melds=melds)


def calls(rules, melds, card):
    """The notation of each call of a discard, for a seat that may call."""
    return [
        f"rummy {number} {label}{word}"
        for number, meld in enumerate(melds, 1)
        for label, _, word in one_card_longer(meld, rules.big_sets, rules.round_the_corner)
        if label[:2] == card
    ]


def spend(turn, labels, pays):
    faces = [label[:2] for label in labels]
    hand = tuple(sorted((Counter(turn.hand) - Counter(faces)).elements()))
    return turn._replace(hand=hand, owed=None if pays and turn.owed in faces else turn.owed)


def stands_for(label):
    return label.removeprefix("JK=")


def rank_of(label):
    return stands_for(label)[0]


@lru_cache(maxsize=100_000)
def melds_in(hand, big_sets, round_the_corner):
    jokers, held, found = hand.count("JK"), set(hand), []
    for run in runs(round_the_corner):
        if len(run) - len(held.intersection(run)) > jokers:
            continue
        for count in range(min(jokers, len(run) - 1) + 1):
            for wild in combinations(run, count):
                if all(face in held or face in wild for face in run):
                    found.append(tuple(f"JK={face}" if face in wild else face for face in run))
    for rank in LADDER[:13]:
        for count in range(1, 5):
            for naturals in combinations([rank + suit for suit in SUITS if rank + suit in held], count):
                sets = [naturals + (f"JK={rank}",) * wild for wild in range(jokers + 1)]
                found += [meld for meld in sets if is_set(meld, big_sets)]
    return found


def is_set(meld, big_sets):
    naturals = [label for label in meld if not label.startswith("JK")]
    counted = naturals if big_sets else meld
    return len(meld) >= 3 and len(counted) <= 4 and len(set(naturals)) == len(naturals)


@lru_cache(maxsize=100_000)
def one_card_longer(meld, big_sets, round_the_corner):
    return list(_one_card_longer(meld, big_sets, round_the_corner))


def _one_card_longer(meld, big_sets, round_the_corner):
    """Each label that fits, the meld with it, and the word that ends its notation."""
    rank = rank_of(meld[0])
    if all(rank_of(label) == rank for label in meld):
        order = [rank + suit for suit in SUITS] + [f"JK={rank}"]
        for label in order:
            if is_set((*meld, label), big_sets):
                yield label, tuple(sorted((*meld, label), key=order.index)), ""
        return
    faces = tuple(map(stands_for, meld))
    if round_the_corner and len(meld) == 12 and (ace := "A" + faces[0][1]) in faces[1:-1]:
        full = [rank + ace[1] for rank in LADDER[1:]]
        (last,) = set(full) - set(faces)
        for label in (last, f"JK={last}"):
            yield label, tuple(sorted((*meld, label), key=lambda card: full.index(stands_for(card)))), ""
    for run in runs(round_the_corner):
        if run[1:] == faces:
            word = " low" if len(run) == 13 and run[0][0] == "A" else ""
            yield from ((label, (label, *meld), word) for label in (run[0], f"JK={run[0]}"))
        if run[:-1] == faces:
            yield from ((label, (*meld, label), "") for label in (run[-1], f"JK={run[-1]}"))


def worth(rules, label, meld=None):
    """A card's points, in a hand or in the meld."""
    if label.startswith("JK") and not (meld and rules.joker_as_card):
        return rules.joker_points
    card = label.removeprefix("JK=")
    if card == "QS":
        return rules.spade_queen
    if card[0] == "A":
        return rules.low_ace if meld and label == meld[0] and rank_of(meld[1]) == "2" else 15
    if card[0] in "TJQK":
        return 10
    return 5 if rules.fives else int(card[0])
