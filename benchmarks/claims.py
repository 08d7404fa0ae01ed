"""Holds each fact of a reason against the rules library, and each count against fresh samples."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, reduce
from itertools import combinations
from math import sqrt
from statistics import fmean, pvariance

from rummy500 import Game, Move, MoveError
from rummy500.coach.choices import choice_of
from rummy500.coach.judge import Judge, Value
from rummy500.coach.sentences import COUNTED, Fact
from rummy500.coach.stories import Story
from rummy500.rules.model.cards import FACES, JOKER, Cards, face_of, mask_of
from rummy500.rules.model.game import board_of, hands_of
from rummy500.rules.model.rule_set import side_of
from rummy500.rules.model.shuffling import fresh_deck
from rummy500.rules.model.view import View
from rummy500.rules.play.scoring import hand_scores, held_points, table_points

ERRORS = 4.0  # standard errors: of some 2,000 true figures, one strays so far in one run of eight
_FRESH = Judge(seed=1)
_TRIFLE = 2.0  # points that the coach calls about equal, however sure it is of them


class Claims:
    """What may be said of a better choice beside another. No check reads a card that the seat cannot see."""

    def __init__(self, view: View, better: Sequence[Move | str], other: Sequence[Move | str]) -> None:
        self.view, self.seat, self.rules, self.start = view, view.seat, view.rules, view.sample("claims")
        self.good, self.bad = (reduce(Game.play, moves, self.start) for moves in (better, other))
        self.choices = [choice_of(view, moves) for moves in (better, other)]
        own = side_of(view.rules, view.seat)
        self.rivals = [seat for seat in range(view.board.players) if side_of(view.rules, seat) != own]
        # How far each sampled figure lay from the fresh one, in standard errors.
        self.strays: list[float] = []
        self._stories: dict[str, list[list[Story]]] = {}

    def holds(self, fact: Fact) -> bool:
        if "other" in fact and not self._tells_apart(fact["other"]):
            return False
        if self.is_true_of_both(fact):
            return False
        if fact["kind"] in COUNTED:
            return all(self._counts_agree(fact)) and SHOWN.get(fact["kind"], lambda *_: True)(self, fact)
        return bool(SHOWN[fact["kind"]](self, fact))

    def is_true_of_both(self, fact: Fact) -> bool:
        """Whether the same could be said for the other choice, with its own cards in place of these."""
        kind, thrown, kept = fact["kind"], self.thrown(self.good), self.thrown(self.bad)
        if self.moves(self.good) == self.moves(self.bad):
            return False
        if "often" in fact and "seldom" in fact:
            return bool(fact["often"] <= fact["seldom"])
        if kind in ("own_meld", "own_pile_meld", "is_claim", "is_bait"):
            hand, pile = self.hand(self.bad), board_of(self.bad).pile
            is_there = set(fact["meld"]) <= {*hand, *pile} and not set(fact["meld"]).isdisjoint(hand)
            return is_there and (kind != "is_bait" or kept in fact["meld"])
        if kind in ("own_mate", "pile_mate", "their_mate", "fits_table") and fact["card"] == kept and thrown:
            is_own = kind == "own_mate" and thrown in self.hand(self.bad)
            mates = self.hand(self.bad) if is_own else self.known if kind == "their_mate" else ()
            if kind == "pile_mate":
                mates = set(self.view.board.pile) - self.known - set(self.hand(self.bad))
            return thrown != kept and any(
                self.go_together(thrown, mate) for mate in set(mates) - {JOKER, thrown}
            )
        mirrored = {
            "goes_out",
            "wins_joker",
            "takes_joker",
            "take_makes",
            "take_brings",
            "keeps_joker",
            "scores",
        }
        other = Claims(self.view, self.moves(self.bad), self.moves(self.good))
        is_other_take = kind.startswith("take") and not self.taken(self.bad)
        return kind in mirrored and not is_other_take and bool(SHOWN[kind](other, fact))

    @cached_property
    def value(self) -> Value:
        return _FRESH.weigh(self.view, self.choices)[1]

    def loses(self, points: float, noise: float) -> bool:
        fresh = self.value
        return self._agrees(points, fresh.loss, 0.05, sqrt(noise**2 + fresh.noise**2) / 2)

    def is_as_good(self) -> bool:
        noise = self.value.noise
        return abs(self.value.loss) <= max(_TRIFLE, noise) + ERRORS * noise / sqrt(2)

    # What the rules library says.

    def moves(self, game: Game) -> list[Move]:
        return [step.move for step in board_of(game).history[len(self.view.board.history) :]]

    def hand(self, game: Game) -> Cards:
        return hands_of(game)[self.seat]

    def held(self, game: Game) -> int:
        return held_points(self.rules, self.hand(game))

    def gain(self, game: Game) -> int:
        return table_points(board_of(game))[self.seat] - table_points(self.view.board)[self.seat]

    def thrown(self, game: Game) -> str | None:
        return next((move.cards[0] for move in self.moves(game) if move.kind == "discard"), None)

    def taken(self, game: Game) -> Cards:
        return board_of(game).history[-1].taken

    def put_down(self, game: Game) -> Counter[str]:
        return Counter(face_of(card) for m in self.moves(game) if m.kind != "discard" for card in m.cards)

    def is_meld(self, *cards: str) -> bool:
        return bool(self.rules.shapes.placings((), cards))

    def fits(self, game: Game, card: str) -> list[Cards]:
        return [
            meld.cards for meld in board_of(game).melds if self.rules.shapes.placings(meld.cards, (card,))
        ]

    def go_together(self, one: str, other: str) -> bool:
        return any(self.is_meld(one, other, third) for third in self.unseen - {JOKER})

    def mates(self, game: Game, card: str) -> set[str]:
        return {mate for mate in set(self.hand(game)) - {JOKER, card} if self.go_together(card, mate)}

    @cached_property
    def unseen(self) -> set[str]:
        board = self.view.board
        seen = [*self.view.hand, *board.pile, *(face_of(card) for meld in board.melds for card in meld.cards)]
        seen += [card for seat, known in enumerate(board.known) if seat != self.seat for card in known]
        return set(Counter(fresh_deck(self.rules, board.players)) - Counter(seen))

    @cached_property
    def known(self) -> set[str]:
        return {card for seat in self.rivals for card in self.view.board.known[seat]}

    def plays(self, game: Game, seat: int, hand: Cards, card: str) -> bool:
        """Whether the seat, with that hand on its turn, could put the card down with its first play."""
        board = board_of(game)._replace(mover=seat, phase="play", owed=None, kept=None, ending=None)
        hands = tuple(hand if other == seat else () for other in range(board.players))
        return any(
            move.kind in ("meld", "layoff") and card in move.cards
            for move in Game(board, hands, ()).legal_moves()
        )

    def outs(self, game: Game) -> int:
        """Jokers are left out, as they would make every card one."""
        hand = tuple("" if card == JOKER else card for card in self.hand(game))
        naturals, spare = tuple(filter(None, hand)), (JOKER,) * ("" in hand and self.rules.must_keep)
        return sum(
            self.plays(game, self.seat, (*naturals, card), card)
            or (bool(spare) and (self.fits(game, card) != [] or self.makes_meld(card, naturals)))
            for card in self.unseen - {JOKER}
        )

    def makes_meld(self, card: str, cards: Cards) -> bool:
        return any(self.is_meld(card, *pair) for pair in combinations(cards, 2))

    def can_reach_for(self, card: str) -> bool:
        """Whether it fits, or makes a meld with no card that lies deeper in the pile."""
        pile = board_of(self.good).pile
        at_hand = self.hand(self.good) + pile[pile.index(card) + 1 :] if card in pile else ()
        return card in pile and bool(self.fits(self.good, card) or self.makes_meld(card, at_hand))

    def ways(self, card: str) -> int:
        reach = (self.unseen | self.known | set(self.view.board.pile)) & set(FACES)
        return sum(self.is_meld(card, *pair) for pair in combinations(reach, 2))

    def meld_from(self, fact: Fact, *sources: Cards) -> bool:
        meld = fact["meld"]
        return self.is_meld(*meld) and fact["card"] in meld and set(meld) <= set(sum(sources, ()))

    def can_play_taken(self, game: Game) -> bool:
        board = board_of(self.start)
        strict = board._replace(rules=replace(self.rules, keep_top_card=False))
        try:
            Game(strict, hands_of(self.start), ()).play(self.moves(game)[0])
        except MoveError:
            return False
        return True

    def take_makes(self, fact: Fact) -> bool:
        tabled = [label for meld in self.view.board.melds for label in meld.cards]
        at_hand = {*map(face_of, tabled), *self.hand(self.good)}
        return (
            self.taken(self.good)[0] == fact["card"]
            and self.can_play_taken(self.good)
            and self.is_meld(*fact["meld"])
            and fact["card"] in fact["meld"]
            and set(map(face_of, fact["meld"])) <= at_hand
        )

    def _tells_apart(self, deed: Fact) -> bool:
        return self.does(deed, self.bad, self.good) and not self.does(deed, self.good, self.bad)

    def does(self, deed: Fact, game: Game, rival: Game) -> bool:
        kind, moves, cards = deed["kind"], self.moves(game), Counter(map(face_of, deed.get("cards", ())))
        if kind in ("draw", "end"):
            return moves[0].kind == "draw" and (kind == "end") == (not self.view.stock_size)
        if kind in ("take", "take_down", "take_many"):
            taken = self.taken(game)
            count = {"take": 1, "take_many": deed.get("cards_count")}.get(kind, len(taken))
            return taken[:1] == (deed["card"],) and len(taken) == count
        if kind == "hold":
            return cards == self.put_down(rival) - self.put_down(game)
        if kind == "put_down":
            whole = any(move.kind == "meld" and list(move.cards) == deed["cards"] for move in moves)
            return whole or (bool(cards) and cards == self.put_down(game) - self.put_down(rival))
        if kind == "lay_off":
            melds = [list(meld.cards) for meld in self.view.board.melds]
            numbers = [number for number, meld in enumerate(melds, 1) if meld == deed["meld"]]
            return any(list(move.cards) == deed["cards"] and move.number in numbers for move in moves)
        if kind == "swap":
            return any(move.kind == "swap" and move.cards == (deed["card"],) for move in moves)
        return board_of(game).ending == "out" if kind == "go_out" else self.thrown(game) == deed["card"]

    # What fresh samples say.

    def _counts_agree(self, fact: Fact) -> Iterator[bool]:
        if fact["when"] not in self._stories:
            self._stories[fact["when"]] = _FRESH.stories(self.view, self.choices, fact["when"] == "end")
        good, bad = self._stories[fact["when"]]
        at_once = [len(self.taken(game)) for game in (self.good, self.bad)]
        for name, figures in _recounted(fact, good, bad, at_once).items():
            said, fresh = fact[name], fmean(figures) if figures else fact[name]
            inverse = (1 + len(good) / fact["deals"]) / max(1, len(figures))
            if name in ("often", "seldom"):
                share = min(max((said / 10 + fresh) / 2, 0.05), 0.95)
                yield self._agrees(said / 10, fresh, 0.05, sqrt(share * (1 - share) * inverse))
            else:
                spread = max(pvariance(figures), said / 2) if len(figures) > 1 else said**2
                yield self._agrees(said, fresh, 0.5, sqrt(spread * inverse))

    def _agrees(self, said: float, fresh: float, rounding: float, error: float) -> bool:
        stray = max(0.0, abs(said - fresh) - rounding) / max(error, 1e-9)
        self.strays.append(stray)
        return stray <= ERRORS


def _recounted(fact: Fact, good: list[Story], bad: list[Story], at_once: list[int]) -> dict[str, list[float]]:
    """For each figure of a counted fact, its value in every world."""
    kind = fact["kind"]
    card, rival = (mask_of([fact[name]]) if name in fact else 0 for name in ("card", "rival_card"))
    gained: dict[str, Callable[[Story, int], object]] = {
        "wins_game": lambda story, _: story.own.won,
        "out_sooner": lambda story, _: story.own.out,
        "play_waits": lambda story, _: all(story.own.scored & mask_of([each]) for each in fact["cards"]),
        **dict.fromkeys(("keeps", "scores_later", "takes_later"), lambda story, bit: story.own.scored & bit),
        **dict.fromkeys(("take_waits", "comes"), lambda story, bit: story.own.scored & bit),
    }
    spared: dict[str, Callable[[Story, int], object]] = {
        "loses_game": lambda story, _: story.theirs.won,
        "lets_out": lambda story, _: story.theirs.out,
        "ends_early": lambda story, _: story.own.out,
        "loses_pile": lambda story, _: story.theirs.taken,
        "tempts": lambda story, bit: story.theirs.taken & bit,
        "opens_layoff": lambda story, bit: story.theirs.laid_off & bit,
        **dict.fromkeys(("feeds", "loses_card"), lambda story, bit: story.theirs.scored & bit),
    }
    if event := gained.get(kind) or spared.get(kind):
        more, less = (good, bad) if kind in gained else (bad, good)
        counts = {"often": [float(bool(event(story, card))) for story in more]}
        return counts | (
            {"seldom": [float(bool(event(s, rival or card))) for s in less]} if "seldom" in fact else {}
        )
    put_down = {"points": [s.own.points for s in good], "rival_points": [s.own.points for s in bad]}
    return {
        "caught": {
            "often": [float(story.over) for story in bad],
            "points": [story.own.held for story in bad if story.over],
            "rival_points": [story.own.held for story in good if story.over],
        },
        "scores_more": put_down,
        "scores_in_all": put_down,
        "picks_up_more": {
            name: [float(now + story.own.taken.bit_count()) for story in stories]
            for name, now, stories in zip(("cards_count", "count"), at_once, (good, bad), strict=True)
        },
        "gives_more": {
            "points": [s.theirs.points for s in bad],
            "rival_points": [s.theirs.points for s in good],
        },
        "catches": {"points": [story.theirs.held for story in good]},
        "catches_little": {"points": [story.theirs.held for story in bad]},
    }[kind]


def _score(c: Claims, game: Game) -> int:
    return hand_scores(board_of(game), hands_of(game))[c.seat]


def _jokers(c: Claims, game: Game) -> int:
    return c.hand(game).count(JOKER)


def _piles(c: Claims) -> Cards:
    return board_of(c.good).pile + board_of(c.bad).pile


def _first_gain(c: Claims) -> int:
    return c.gain(c.start.play(c.moves(c.good)[0]))


# What each kind of fact says of the position, beyond its counts.
SHOWN: dict[str, Callable[[Claims, Fact], bool]] = {
    "feeds": lambda c, f: (f["card"], f["rival_card"]) == (c.thrown(c.bad), c.thrown(c.good)),
    "keeps": lambda c, f: (f["card"], f["rival_card"]) == (c.thrown(c.bad), c.thrown(c.good)),
    "tempts": lambda c, f: (f["card"], f["rival_card"]) == (c.thrown(c.bad), c.thrown(c.good)),
    "is_claim": lambda c, f: (
        c.meld_from(f, c.hand(c.good), board_of(c.good).pile) and f["card"] in c.view.board.pile
    ),
    "play_waits": lambda c, f: not Counter[str](f["cards"]) - (c.put_down(c.bad) - c.put_down(c.good)),
    "take_waits": lambda c, f: c.taken(c.bad)[0] == f["card"] and f["card"] in board_of(c.good).pile,
    "loner": lambda c, f: (
        f["card"] == c.thrown(c.good)
        and not any(
            c.is_meld(f["card"], mate, third) for mate in set(c.view.hand) - {JOKER} for third in FACES
        )
    ),
    "twin": lambda c, f: (
        f["card"] == c.thrown(c.good) and f["card"] in c.hand(c.good) and c.thrown(c.bad) not in c.hand(c.bad)
    ),
    "more_mates": lambda c, f: (
        (f["card"], f["rival_card"]) == (c.thrown(c.bad), c.thrown(c.good))
        and set(f["cards"]) == c.mates(c.good, f["card"])
        and len(f["cards"]) > len(c.mates(c.bad, f["rival_card"]))
    ),
    "smaller_pile": lambda c, f: c.taken(c.good)[:1] == (f["card"],) and not c.taken(c.bad),
    "dearer": lambda c, f: (
        c.ways(f["card"]) >= c.ways(f["rival_card"])
        and [f["points"], f["rival_points"]]
        == [held_points(c.rules, (f[each],)) for each in ("card", "rival_card")]
        and (f["card"], f["rival_card"]) == (c.thrown(c.bad), c.thrown(c.good))
    ),
    "better_to": lambda c, f: c.does(f["deed"], c.good, c.bad),
    "loses_card": lambda c, f: f["card"] in board_of(c.bad).pile,
    "takes_later": lambda c, f: c.can_reach_for(f["card"]),
    "opens_layoff": lambda c, f: bool(c.fits(c.bad, f["card"])),
    "catches": lambda c, f: board_of(c.good).ending == "out",
    "catches_little": lambda c, f: board_of(c.bad).ending == "out",
    "goes_out": lambda c, f: board_of(c.good).ending == "out",
    "last_turn": lambda c, f: (
        c.good.turn is c.bad.turn is None and f["points"] == _score(c, c.good) - _score(c, c.bad)
    ),
    "ends_hand": lambda c, f: not c.view.stock_size and c.good.turn is None and f["points"] == c.held(c.good),
    "scores": lambda c, f: f["points"] == _first_gain(c),
    "scores_now": lambda c, f: (f["points"], f["rival_points"]) == (c.gain(c.good), c.gain(c.bad)),
    "pays": lambda c, f: (
        f["card"] == c.view.board.owed and f["card"] in map(face_of, c.moves(c.good)[0].cards)
    ),
    "may_be_called": lambda c, f: (
        f["card"] == c.thrown(c.bad)
        and tuple(f["meld"]) in c.fits(c.bad, f["card"])
        and any(move.kind == "rummy" for seat in c.rivals for move in c.bad.view(seat).legal_moves())
    ),
    "wins_joker": lambda c, f: any(move.kind == "swap" for move in c.moves(c.good)),
    "keeps_joker": lambda c, f: _jokers(c, c.good) > _jokers(c, c.bad),
    "takes_joker": lambda c, f: JOKER in c.taken(c.good),
    "only_draw": lambda c, f: list(map(str, c.start.legal_moves())) == ["draw"],
    "only_move": lambda c, f: len(c.start.legal_moves()) == 1,
    "take_makes": Claims.take_makes,
    "take_brings": lambda c, f: c.take_makes(f) and f["cards_count"] == len(c.taken(c.good)) - 1,
    "take_is_idle": lambda c, f: c.taken(c.bad) == (f["card"],) and not c.can_play_taken(c.bad),
    "take_is_heavy": lambda c, f: (
        (f["card"], f["cards_count"], f["points"])
        == ((taken := c.taken(c.bad))[0], len(taken) - 1, held_points(c.rules, taken[1:]))
    ),
    "draw_outs": lambda c, f: f["count"] == c.outs(c.start),
    "fits_table": lambda c, f: tuple(f["meld"]) in c.fits(c.good, f["card"]) + c.fits(c.bad, f["card"]),
    "own_meld": lambda c, f: c.meld_from(f, c.hand(c.good)),
    "own_pile_meld": lambda c, f: c.meld_from(f, c.hand(c.good), board_of(c.good).pile),
    "is_bait": lambda c, f: (
        c.meld_from(f, c.hand(c.good), board_of(c.good).pile) and f["card"] == c.thrown(c.good)
    ),
    "more_to_match": lambda c, f: f["count"] == len(c.hand(c.bad)) < len(c.hand(c.good)) == f["cards_count"],
    "own_mate": lambda c, f: f["mate"] in c.hand(c.good) and c.go_together(f["card"], f["mate"]),
    "pile_meld": lambda c, f: c.meld_from(f, board_of(c.bad).pile),
    "pile_mate": lambda c, f: f["mate"] in _piles(c) and c.go_together(f["card"], f["mate"]),
    "their_meld": lambda c, f: any(
        f["mate"] in (known := c.view.board.known[seat]) and c.meld_from(f, known, board_of(c.bad).pile)
        for seat in c.rivals
    ),
    "their_mate": lambda c, f: f["mate"] in c.known and c.go_together(f["card"], f["mate"]),
    "harmless": lambda c, f: (
        f["card"] == c.thrown(c.good)
        and not any(
            c.plays(c.good, seat, c.view.board.known[seat] + board_of(c.good).pile, f["card"])
            for seat in c.rivals
        )
    ),
    "safer": lambda c, f: f["ways"] == c.ways(f["card"]) > c.ways(f["rival_card"]) == f["count"],
    "more_outs": lambda c, f: f["cards_count"] == c.outs(c.good) > c.outs(c.bad) == f["count"],
    "opens": lambda c, f: (
        f["card"] in c.unseen | c.known and bool(c.fits(c.bad, f["card"])) and not c.fits(c.good, f["card"])
    ),
    "sheds": lambda c, f: f["points"] == c.held(c.good) < c.held(c.bad) == f["rival_points"],
    "few_cards": lambda c, f: f["cards_count"] in [c.view.hand_sizes[seat] for seat in c.rivals],
    "low_stock": lambda c, f: f["cards_count"] == c.view.stock_size,
    # Verdicts. The benchmark weighs those that were sampled afresh.
    **dict.fromkeys(("as_good", "as_good_card", "for_the_game", "on_balance", "no_rival"), lambda c, f: True),
}
