"""Grades one decision, on what the seat could see."""

from collections.abc import Iterable
from typing import NamedTuple, TypedDict

from rummy500.coach.choices import Choice, choice_of
from rummy500.coach.judge import Judge, Value
from rummy500.coach.reasons import reason_for
from rummy500.coach.sentences import Fact
from rummy500.rules.model.cards import without
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View

_DISCARD_HABITS = {
    "feeding": {
        "feeds",
        "may_be_called",
        "loses_card",
        "loses_pile",
        "gives_more",
        "lets_out",
        "harmless",
        "safer",
        "tempts",
        "dearer",
        "their_mate",
    },
    "missed_bait": {"is_bait"},
    "high_cards": {"caught", "sheds", "last_turn"},
    "breaking_up": {
        "keeps",
        "keeps_joker",
        "scores_later",
        "takes_later",
        "is_claim",
        "out_sooner",
        "more_outs",
        "loner",
        "twin",
        "more_mates",
    },
}


class MistakeFacts(TypedDict):
    move: int  # how many of the hand's moves came before
    played: list[str]
    better: list[str]
    points_lost: float
    noise: float
    for_the_game: bool
    habit: str  # a key of `sentences.HABITS`
    facts: list[Fact]  # the reason


class Verdict(NamedTuple):
    view: View
    played: Choice
    better: Choice
    value: Value


def grade(view: View, moves: Iterable[Move | str]) -> MistakeFacts | None:
    """The mistake in a draw or take, or in all the rest of a turn. None if no play is clearly better."""
    verdict = verdict_on(judge := Judge(), view, choice_of(view, moves))
    return facts_of(judge, verdict, len(view.board.history)) if verdict else None


def verdict_on(judge: Judge, view: View, played: Choice) -> Verdict | None:
    better = judge.challenger(view, played)
    if better.outcome == played.outcome:
        return None
    _, value = judge.weigh(view, [better, played])
    return Verdict(view, played, better, value) if value.standing == "worse" else None


def facts_of(judge: Judge, verdict: Verdict, number: int) -> MistakeFacts:
    view, played, better, value = verdict
    facts = reason_for(judge, view, better, played, value)
    return {
        "move": number,
        "played": list(map(str, played.moves)),
        "better": list(map(str, better.moves)),
        "points_lost": round(value.loss, 1),
        "noise": round(value.noise, 1),
        "for_the_game": value.for_the_game,
        "habit": habit_of(view, played, better, facts),
        "facts": facts,
    }


def habit_of(view: View, played: Choice, better: Choice, facts: list[Fact]) -> str:
    kinds = {fact["kind"] for fact in facts}
    if view.phase == "draw":
        if better.moves[0].number > played.moves[0].number:
            return "missed_take"
        return "early_take" if kinds & {"take_waits", "takes_later"} else "costly_take"
    if played.goes_out != better.goes_out:
        return "early_out" if played.goes_out else "missed_out"
    held, extra = without(better.put_down, played.put_down), without(played.put_down, better.put_down)
    of_discard = next((habit for habit, signs in _DISCARD_HABITS.items() if kinds & signs), "loose_discard")
    feeds = kinds & {"feeds", "may_be_called", "harmless"} and "play_waits" not in kinds
    if "is_bait" in kinds or (played.discard != better.discard and (feeds or not (held or extra))):
        return of_discard
    return "wrong_meld" if bool(held) == bool(extra) else "holding_back" if held else "early_meld"
