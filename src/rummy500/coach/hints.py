"""The coach's move, why it beats what a club player would do, and how the other options compare."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from rummy500.bots.calling import advised_call
from rummy500.bots.kernel.running import KernelError
from rummy500.bots.medium import Medium
from rummy500.coach.alternatives import alternatives, finished, other_discards, uses_of, usual_choice
from rummy500.coach.choices import Choice, choice_of, deed_of, distinct
from rummy500.coach.grading import verdict_on
from rummy500.coach.judge import Judge, Value
from rummy500.coach.links import is_loner, own_links, use_of
from rummy500.coach.reasons import is_specific, reason_for
from rummy500.coach.sentences import RATINGS, Fact, filled, said
from rummy500.coach.slow_reasons import is_slow
from rummy500.coach.wording import in_words
from rummy500.rules.model.cards import JOKER, Cards, face_of
from rummy500.rules.model.errors import illegal
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View, imagine
from rummy500.rules.play.scoring import table_points

_SHORTLIST, _SHOWN = 8, 3

_Weighed = list[tuple[Choice, Value]]  # the first is the one that the rest are measured against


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
    compared: Sequence[Choice] = ()  # the hinted choice, any that is about as good, and any that is worse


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


def opinion(view: View, moves: Iterable[Move | str]) -> tuple[Hint, Option]:
    """A choice that was made, beside the best ones. It agrees with the review. Raises KernelError."""
    judge, played = Judge(), choice_of(view, moves)
    ranked = judge.shortlist(view, _SHORTLIST)
    if verdict := verdict_on(judge, view, played):
        best, value = verdict.better, verdict.value
        weighed = _weighed(
            judge, view, [best, *(each for each in ranked[:_SHOWN] if each.outcome != played.outcome)]
        )
        mistake = played, value._replace(lead=weighed[0][1].lead - value.points)
        facts = reason_for(judge, view, best, played, value)
        made = _told(view, [*weighed[:2], mistake], facts, None, played)
        return made, _option(view, best, *mistake)
    rivals = other_discards(view, played, ranked) or alternatives(view, played, ranked)
    weighed = _weighed(judge, view, [played, *rivals, *ranked[:_SHOWN]])
    made = _told(view, weighed, *_why(judge, view, weighed, rivals), first="sound")
    return made, made.options[0]


def _hint(judge: Judge, view: View, selected: Cards) -> Hint:
    ranked, move = judge.shortlist(view, _SHORTLIST), judge.move(view)
    best = next((choice for choice in ranked if choice.moves[0] == move), None) or finished(judge, view, move)
    for last_try in (False, True):
        rivals = alternatives(view, best, ranked)
        weighed = _weighed(judge, view, [best, *rivals, *ranked[:_SHOWN]])
        if last_try or not (instead := _overruling(view, weighed)):
            break
        best = instead
    made = _told(view, weighed, *_why(judge, view, weighed, rivals))
    return made._replace(selection=list(_rated(judge, view, weighed, selected)))


def _weighed(judge: Judge, view: View, choices: list[Choice]) -> _Weighed:
    choices = distinct(choices)
    return list(zip(choices, judge.weigh(view, choices), strict=True))


def _overruling(view: View, weighed: _Weighed) -> Choice | None:
    """More samples may overrule Hard's race. Nor is it worth teaching a subtlety that gains nothing clear."""
    if ahead := [pair for pair in weighed if pair[1].standing == "better"]:
        return min(ahead, key=lambda pair: pair[1].loss)[0]
    usual, best = usual_choice(view), weighed[0][0]
    is_as_good = any(
        choice.outcome == usual.outcome and value.standing == "equal" for choice, value in weighed[1:]
    )
    is_subtle = is_slow(view, best, usual) if view.phase == "draw" else best.put_down != usual.put_down
    return usual if is_as_good and is_subtle else None


def _why(
    judge: Judge, view: View, weighed: _Weighed, rivals: list[Choice]
) -> tuple[list[Fact], Choice | None, Choice | None]:
    """The facts, a choice that they call about as good, and one that they call worse."""
    best, valued = weighed[0][0], [pair for pair in weighed[1:] if pair[0] in rivals]
    equals = [choice for choice, value in valued if value.standing in ("equal", "better")]
    equal, as_good = next(iter(equals), None), [deed_of(view, choice, best) for choice in equals]
    tie = [_as_good(view, best, equal)] if equal else []
    # Among discards that are alike it still helps to hear what is wrong with a third.
    is_the_discard = best.moves[0].kind == "discard" or all(each.put_down == best.put_down for each in rivals)
    for choice, value in valued if is_the_discard and best.discard else valued[:1]:
        # Two turns may share a deed, which must not be called both as good and worse.
        if value.standing == "worse" and deed_of(view, choice, best) not in as_good:
            reason, merit = reason_for(judge, view, best, choice, value), list(_merit(view, best, choice))
            if is_specific(reason) or not (merit or tie):
                # The tie is left out where the answer needs all the room.
                return (reason, None, choice) if len(reason) > 2 else ([*reason, *tie], equal, choice)
            break
    merit = list(_merit(view, best, equal))
    if merit and equal and equal.points < best.points:  # nobody asks why not hold a play back
        return merit, equal, None
    if not (merit or tie):
        kind = "only_draw" if best.moves[0].kind == "draw" else "only_move"
        merit = [{"kind": kind if len(view.legal_moves()) == 1 else "no_rival"}]
    return [*merit, *tie], equal, None


def _told(
    view: View,
    weighed: _Weighed,
    facts: list[Fact],
    equal: Choice | None,
    worse: Choice | None,
    first: str = "best",
) -> Hint:
    best, named = weighed[0][0], [choice for choice in (equal, worse) if choice]
    shown = sorted(weighed[1:], key=lambda pair: (pair[0] not in named, _rank(pair)))[: _SHOWN - 1]
    whole = best.goes_out or any(
        other.discard != best.discard or best.moves[0] in other.moves for other in named[-1:]
    )
    return Hint(
        move=best.moves[0],
        reason=said(facts),
        words=in_words(view, best.moves if whole else best.moves[:1]),
        facts=facts,
        options=[_option(view, best, *pair, first=first) for pair in (weighed[0], *sorted(shown, key=_rank))],
        compared=[best, *named],
    )


def _rank(pair: tuple[Choice, Value]) -> tuple[bool, float]:
    return pair[1].standing == "worse", pair[1].loss


def _as_good(view: View, best: Choice, other: Choice) -> Fact:
    deed = deed_of(view, other, best)
    if len(best.moves) == len(other.moves) == 1 and deed["kind"] == "discard" == best.moves[0].kind:
        return {"kind": "as_good_card", "card": other.discard, "other": deed}
    return {"kind": "as_good", "other": deed}


def _merit(view: View, best: Choice, other: Choice | None) -> Iterator[Fact]:
    """What a move does that the other does not, where that is no worse."""
    move, owed = best.moves[0], view.board.owed
    if other and (move in other.moves or (best.goes_out and other.goes_out)):
        return
    if best.goes_out:
        yield {"kind": "goes_out"}
    elif move.kind == "swap":
        yield {"kind": "wins_joker"}
    elif move.kind in ("meld", "layoff"):
        if owed and not imagine(view, move).board.owed and not other:
            yield {"kind": "pays", "card": owed}
        if not other or (other.points != best.points and _gain(view, other.moves[0]) != _gain(view, move)):
            yield {"kind": "scores", "points": _gain(view, move)}
    elif (use := use_of(best)) and not (other and use_of(other) and other.moves[0].number > move.number):
        yield use
    elif move.kind == "discard" and other and other.discard and JOKER not in (best.discard, other.discard):
        has_hopes = any(own_links(view, other.discard))
        if has_hopes and is_loner(view, str(best.discard)):
            yield {"kind": "loner", "card": best.discard}


def _gain(view: View, move: Move) -> int:
    return table_points(imagine(view, move).board)[view.seat] - table_points(view.board)[view.seat]


def _option(
    view: View, best: Choice, choice: Choice, value: Value, reason: str = "", first: str = "best"
) -> Option:
    standing = first if choice is best else "worse_for_the_game" if value.for_the_game else value.standing
    rating = filled(RATINGS[standing], {"points": round(value.loss)})
    moves, words = list(map(str, choice.moves)), in_words(view, choice.moves)
    return Option(moves, words, round(value.lead, 1) + 0.0, standing, rating, reason)


def _rated(judge: Judge, view: View, weighed: _Weighed, cards: Cards) -> Iterator[Option]:
    """Each use of the cards. One that has been weighed keeps its value, so that no screen shows two."""
    best, top = weighed[0]
    for choice in uses_of(judge, view, best, cards):
        known = next((pair for pair in weighed if pair[0].outcome == choice.outcome), None)
        if not known:
            value = judge.weigh(view, [best, choice])[1]
            known = choice, value._replace(lead=top.lead - value.points)
        facts = []
        if known[1].standing == "worse":  # here "this" would be taken for the selected cards
            facts = [{"kind": "better_to", "deed": deed_of(view, best, choice)}]
            facts += reason_for(judge, view, best, *known)
        yield _option(view, best, *known, said(facts) if facts else "")
