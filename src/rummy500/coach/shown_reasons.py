"""Reasons that can be read off the position. Each holds for the better choice and not for the other."""

from collections.abc import Iterator

from rummy500.bots.patterns import faces_of
from rummy500.bots.player import opponents
from rummy500.coach.choices import Choice, deed_of
from rummy500.coach.links import (
    FEW_CARDS,
    call_on,
    can_be_taken,
    is_loner,
    kin_in,
    own_links,
    pressure,
    sets_apart,
    their_links,
    unseen_by,
    use_of,
)
from rummy500.coach.sentences import Fact
from rummy500.rules.model.cards import BIT, JOKER
from rummy500.rules.model.moves import DRAW
from rummy500.rules.model.view import View
from rummy500.rules.play.scoring import card_points, held_points

Reason = list[Fact]
_FEW_OUTS = 3  # beyond these, one more is nothing to speak of
_DEARER = 2  # points


def decisive(view: View, better: Choice, other: Choice) -> Reason | None:
    """A difference that leaves nothing to count."""
    if better.ends_the_hand and other.ends_the_hand:
        gain = _score(better) - _score(other)
        return (
            [{"kind": "last_turn", "points": gain, "other": deed_of(view, other, better)}]
            if gain > 0
            else None
        )
    if other.discard == JOKER and JOKER in better.after.hand and better.discard != JOKER:
        return [{"kind": "keeps_joker"}]
    if (
        other.discard
        and (call := call_on(other))
        and not (better.goes_out or (better.discard and call_on(better)))
    ):
        return [call]
    draws = better.moves == (DRAW,) and view.stock_size
    if draws and other.wanted and not use_of(other) and (outs := _outs(view, unseen_by(view))):
        return [{"kind": "take_is_idle", "card": other.wanted}, {"kind": "draw_outs", "count": outs}]
    return None


def shown_reasons(view: View, better: Choice, other: Choice) -> Iterator[Reason]:
    """The most telling first."""
    if better.goes_out and not other.goes_out:
        yield [{"kind": "goes_out"}]
    yield from (_of_draws if view.phase == "draw" else _of_turns)(view, better, other)


def scores_now(view: View, better: Choice, other: Choice) -> Fact:
    deed = deed_of(view, other, better)
    return {"kind": "scores_now", "points": better.points, "rival_points": other.points, "other": deed}


def _held(choice: Choice) -> int:
    return held_points(choice.after.rules, choice.after.hand)


def _score(choice: Choice) -> int:
    return choice.points - _held(choice) + choice.goes_out * choice.after.rules.out_bonus


def _of_draws(view: View, better: Choice, other: Choice) -> Iterator[Reason]:
    depth, rival_depth = better.moves[0].number, other.moves[0].number
    if better.wanted and depth > rival_depth:
        if use := use_of(better):
            yield [use]
        if not other.wanted:
            yield from ([link.fact] for link in own_links(view, better.wanted))
    if other.wanted and rival_depth > max(depth, 1):
        extra = view.board.pile[-rival_depth:][1:]
        heavy = {"card": other.wanted, "cards_count": len(extra), "points": held_points(view.rules, extra)}
        yield [*filter(None, [pressure(view)]), {"kind": "take_is_heavy", **heavy}]
    if other.wanted and not use_of(other):
        yield [{"kind": "take_is_idle", "card": other.wanted}]
    if better.ends_the_hand:
        yield [{"kind": "ends_hand", "points": _held(better)}]
    if better.wanted and not other.wanted and view.stock_size:
        yield [{"kind": "smaller_pile", "card": better.wanted}]


def _of_turns(view: View, better: Choice, other: Choice) -> Iterator[Reason]:
    deed, thrown, kept = deed_of(view, other, better), better.discard, other.discard
    jokers = [choice.after.hand.count(JOKER) for choice in (better, other)]
    if jokers[0] > jokers[1]:
        yield [{"kind": "wins_joker" if jokers[0] > view.hand.count(JOKER) else "keeps_joker"}]
    left, more = len(other.after.hand), len(better.after.hand)
    if 0 < left <= FEW_CARDS and more > left + 1 and view.stock_size > 2 * view.board.players:
        yield [{"kind": "more_to_match", "cards_count": more, "count": left, "other": deed}]
    if better.points > other.points:
        yield [*filter(None, [pressure(view)]), scores_now(view, better, other)]
    sheds = {"kind": "sheds", "points": _held(better), "rival_points": _held(other), "other": deed}
    differ = thrown and kept and thrown != kept and JOKER not in (thrown, kept) and not other.ends_the_hand
    links = their_links(other.after, kept) if differ and kept else []
    gifts = [link for link in links if sets_apart(link, better, other, own=False)]
    if differ and gifts and gifts[0].ready and not can_be_taken(better.after):
        yield [gifts[0].fact, {"kind": "harmless", "card": thrown}]
    if differ and gifts and gifts[0].fact["kind"] == "their_mate":
        yield [gifts[0].fact]
    if _held(better) < _held(other) and (sign := pressure(view)):
        yield [sign, sheds]
    if differ and kept in better.after.hand and thrown:
        hopes = next(own_links(better.after, kept), None)
        if hopes and hopes.ready and sets_apart(hopes, better, other, own=True):
            yield [hopes.fact]
        elif hopes and hopes.fact["kind"] == "own_mate" and is_loner(view, thrown):
            yield [hopes.fact, {"kind": "loner", "card": thrown}]
        if thrown in better.after.hand and kept not in other.after.hand:
            yield [{"kind": "twin", "card": thrown}]
        mates = _mates(better.after, kept)
        if thrown in other.after.hand and len(mates) > max(1, len(kin_in(other.after, thrown))):
            yield [{"kind": "more_mates", "card": kept, "cards": mates, "rival_card": thrown}]
    unseen = unseen_by(view)
    yield from opened_by(view, better, other)
    outs, fewer = _outs(better.after, unseen), _outs(other.after, unseen)
    if (
        view.stock_size >= view.board.players
        and outs > fewer + (fewer > _FEW_OUTS)
        and not (other.ends_the_hand or view.board.missing)
    ):
        yield [{"kind": "more_outs", "cards_count": outs, "count": fewer, "other": deed}]
    if differ and thrown and kept:
        reach = _within_reach(view) | set(view.board.pile)
        ways, fewer = (sum(map(reach.issuperset, view.rules.shapes.pairs[card])) for card in (kept, thrown))
        if ways > fewer:
            yield [{"kind": "safer", "card": kept, "ways": ways, "rival_card": thrown, "count": fewer}]
        points, less = card_points(view.rules, kept), card_points(view.rules, thrown)
        if ways and ways >= fewer and points >= less + _DEARER:
            yield [
                {"kind": "dearer", "card": kept, "points": points, "rival_card": thrown, "rival_points": less}
            ]
    if _held(better) < _held(other):
        yield [sheds]


def opened_by(view: View, better: Choice, other: Choice) -> Iterator[Reason]:
    """A lay-off that only the other choice offers the opponents."""
    if not other.ends_the_hand and any(_may_lay_off(view, seat) for seat in opponents(view)):
        for card in faces_of(other.after.board.fits & ~better.after.board.fits):
            if card in _within_reach(view):
                yield [{"kind": "opens", "card": card, "other": deed_of(view, other, better)}]


def _mates(view: View, card: str) -> list[str]:
    return [link.mates[0] for link in own_links(view, card) if link.fact["kind"] == "own_mate"]


def _within_reach(view: View) -> frozenset[str]:
    """Of an opponent, the pile aside."""
    return unseen_by(view).union(*(view.board.known[seat] for seat in opponents(view)))


def _may_lay_off(view: View, seat: int) -> bool:
    return view.board.may_lay_off_for(seat) and not view.board.missing_for(seat)


def _outs(view: View, unseen: frozenset[str]) -> int:
    """The different natural cards that fit the table, or make a meld with two natural cards of the hand."""
    board, pairs, hand = view.board, view.rules.shapes.pairs, set(view.hand)
    if board.missing_for(view.seat):
        return 0  # whether a card gives a play then hangs on the whole opening
    spare = len(view.hand) - view.rules.must_keep
    fits = board.fits if board.may_lay_off_for(view.seat) and spare >= 0 else 0
    return sum(
        bool(BIT[card] & fits) or (spare > 1 and any(map(hand.issuperset, pairs[card]))) for card in unseen
    )
