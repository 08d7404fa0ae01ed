"""Hard's move, why it beats the natural alternative, and how the other options compare."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from rummy500.bots.calling import advised_call
from rummy500.bots.kernel.running import KernelError
from rummy500.bots.medium import Medium
from rummy500.coach.alternatives import alternatives, finished, uses_of
from rummy500.coach.choices import Choice, deed_of, distinct
from rummy500.coach.judge import Judge, Value
from rummy500.coach.links import use_of
from rummy500.coach.reasons import reason_for
from rummy500.coach.sentences import RATINGS, Fact, filled, said
from rummy500.coach.wording import in_words
from rummy500.rules.model.cards import Cards, face_of
from rummy500.rules.model.errors import illegal
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View, imagine
from rummy500.rules.play.scoring import table_points

_SHORTLIST, _SHOWN = 8, 3


class Option(NamedTuple):
    moves: list[str]
    words: str
    lead: float  # that the seat can expect from this hand
    standing: str  # a key of `sentences.RATINGS`
    rating: str
    reason: str = ""


class Hint(NamedTuple):
    move: Move
    reason: str
    words: str = ""  # the move, or the whole turn if the reason is about that
    facts: Sequence[Fact] = ()
    options: Sequence[Option] = ()  # the hinted one first
    selection: Sequence[Option] = ()  # what the selected cards could do
    compared: Sequence[Choice] = ()  # the hinted choice, and those that its facts speak of


def hint(view: View, selected: Cards = ()) -> Hint:
    """For the seat whose turn it is. The same view always gets the same hint."""
    if view.turn != view.seat:
        raise illegal("It is not this seat's turn, so there is no move to choose.")
    if call := advised_call(view):
        meld = view.board.melds[call.number - 1].cards
        facts = [{"kind": "calls", "card": face_of(call.cards[0]), "meld": list(meld)}]
        return Hint(call, said(facts), in_words(view, [call]), facts)
    with suppress(KernelError):
        return _hint(Judge(), view, selected)
    move, facts = Medium().choose(view), [{"kind": "as_medium"}]
    return Hint(move, said(facts), in_words(view, [move]), facts)


def _hint(judge: Judge, view: View, selected: Cards) -> Hint:
    ranked, move = judge.shortlist(view, _SHORTLIST), judge.move(view)
    best = next((choice for choice in ranked if choice.moves[0] == move), None) or finished(judge, view, move)
    for last_try in (False, True):
        rivals = alternatives(view, best, ranked)
        choices = distinct([best, *rivals, *ranked[:_SHOWN]])
        weighed = list(zip(choices, judge.weigh(view, choices), strict=True))
        ahead = [pair for pair in weighed if pair[1].standing == "better"]
        if last_try or not ahead:
            break
        best = min(ahead, key=lambda pair: pair[1].loss)[0]  # more samples have overruled Hard's race
    facts, compared = _why(judge, view, best, [pair for pair in weighed[1:] if pair[0] in rivals])
    # An option that the reason calls as good must be among those shown.
    shown = sorted(
        weighed[1:], key=lambda pair: (pair[0] not in compared or pair[1].standing == "worse", _rank(pair))
    )
    whole = best.goes_out or any(other.discard != best.discard for other in compared[-1:])
    return Hint(
        move=best.moves[0],
        reason=said(facts),
        words=in_words(view, best.moves if whole else best.moves[:1]),
        facts=facts,
        options=[
            _option(view, best, *pair) for pair in (weighed[0], *sorted(shown[: _SHOWN - 1], key=_rank))
        ],
        selection=list(_rated(judge, view, weighed, selected)),
        compared=[best, *compared],
    )


def _rank(pair: tuple[Choice, Value]) -> tuple[bool, float]:
    return pair[1].standing == "worse", pair[1].loss


def _why(
    judge: Judge, view: View, best: Choice, rivals: list[tuple[Choice, Value]]
) -> tuple[list[Fact], list[Choice]]:
    """The facts, and the choices that they speak of. The rivals come with the most natural first."""
    equals = [choice for choice, value in rivals if value.standing in ("equal", "better")]
    equal, as_good = equals[:1], [deed_of(view, choice, best) for choice in equals]
    facts: list[Fact] = [_as_good(view, best, choice) for choice in equal]
    # Among discards that are alike it still helps to hear what is wrong with a third.
    for choice, value in rivals if best.moves[0].kind == "discard" else rivals[:1]:
        # Two turns may share a deed, which must not be called both as good and worse.
        if value.standing == "worse" and deed_of(view, choice, best) not in as_good:
            reason = reason_for(judge, view, best, choice, value)
            if reason[-1]["kind"] == "on_balance" and equal:
                break
            return [*facts, *reason] if best.moves[0].kind == "discard" else [*reason, *facts], [
                *equal,
                choice,
            ]
    return [*_merit(view, best, alone=not rivals), *facts], equal


def _as_good(view: View, best: Choice, other: Choice) -> Fact:
    deed = deed_of(view, other, best)
    if len(best.moves) == len(other.moves) == 1 and deed["kind"] == "discard" == best.moves[0].kind:
        return {"kind": "as_good_card", "card": other.discard, "other": deed}
    return {"kind": "as_good", "other": deed}


def _merit(view: View, best: Choice, alone: bool) -> Iterator[Fact]:
    """What a move does, where no alternative is worse."""
    move, owed = best.moves[0], view.board.owed
    if best.goes_out:
        yield {"kind": "goes_out"}
    elif move.kind == "swap":
        yield {"kind": "wins_joker"}
    elif move.kind in ("meld", "layoff"):
        if owed and not imagine(view, move).board.owed:
            yield {"kind": "pays", "card": owed}
        gain = table_points(imagine(view, move).board)[view.seat] - table_points(view.board)[view.seat]
        yield {"kind": "scores", "points": gain}
    elif use := use_of(best):
        yield use
    elif alone:
        kind = "only_draw" if move.kind == "draw" else "only_move"
        yield {"kind": kind if len(view.legal_moves()) == 1 else "no_rival"}


def _option(view: View, best: Choice, choice: Choice, value: Value, reason: str = "") -> Option:
    standing = "best" if choice is best else "worse_for_the_game" if value.for_the_game else value.standing
    rating = filled(RATINGS[standing], {"points": round(value.loss)})
    moves, words = list(map(str, choice.moves)), in_words(view, choice.moves)
    return Option(moves, words, round(value.lead, 1) + 0.0, standing, rating, reason)


def _rated(judge: Judge, view: View, weighed: list[tuple[Choice, Value]], cards: Cards) -> Iterator[Option]:
    """Each use of the cards. One that has been weighed keeps its value, so that no screen shows two."""
    best, top = weighed[0]
    for choice in uses_of(judge, view, best, cards):
        known = next((pair for pair in weighed if pair[0].outcome == choice.outcome), None)
        if not known:
            first, value = judge.weigh(view, [best, choice])
            known = choice, value._replace(lead=top.lead + value.lead - first.lead)
        worse = known[1].standing == "worse"
        yield _option(view, best, *known, said(reason_for(judge, view, best, *known)) if worse else "")
