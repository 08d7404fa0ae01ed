"""Why one choice is better than another."""

from functools import cache

from rummy500.coach.choices import Choice, deed_of
from rummy500.coach.counted_reasons import Comparison
from rummy500.coach.judge import Judge, Value
from rummy500.coach.sentences import TOTALS, Fact
from rummy500.coach.shown_reasons import decisive, scores_now, shown_reasons
from rummy500.coach.slow_reasons import is_slow, slow_reason
from rummy500.rules.model.view import View

# A count to the end of the hand says more than these.
_WEAK = ("sheds", "safer", "dearer", "more_outs", "more_mates", "smaller_pile")
_OF_THE_DISCARD = ("feeds", "tempts", "keeps")
_OF_THE_GAME = ("wins_game", "loses_game")


def reason_for(judge: Judge, view: View, better: Choice, other: Choice, value: Value) -> list[Fact]:
    """`value` is the other choice's."""
    facts = decisive(view, better, other) or _found(judge, view, better, other, value)
    if facts and better.points > other.points and any(fact["kind"] in _OF_THE_DISCARD for fact in facts):
        facts = [scores_now(view, better, other), *facts[-2:]]
    if value.for_the_game and not any(fact["kind"] in _OF_THE_GAME for fact in facts):
        return [{"kind": "for_the_game"}, *facts]
    return facts or [{"kind": "on_balance", "other": deed_of(view, other, better)}]


def is_specific(facts: list[Fact]) -> bool:
    """Whether it names a card, an event or a difference that shows, and not just a total."""
    return any(fact["kind"] not in (*TOTALS, "for_the_game", "on_balance") for fact in facts)


def _found(judge: Judge, view: View, better: Choice, other: Choice, value: Value) -> list[Fact]:
    """A slow idea, the next turns, the rest of the hand, or what the position shows: the first to tell."""

    @cache
    def counts(to_the_end: bool) -> Comparison:
        stories = judge.stories(view, [better, other], to_the_end)
        return Comparison(view, better, other, stories, value.loss, to_the_end)

    if is_slow(view, better, other) and not value.for_the_game:
        facts = slow_reason(view, better, other, counts(True))
        if facts:
            return facts
    soon, shown = counts(False).best(), next(shown_reasons(view, better, other), [])
    if is_specific(soon):
        return soon
    if shown and shown[0]["kind"] not in _WEAK:
        return [*shown, *soon]
    late = [] if better.ends_the_hand else counts(True).best()
    return late if is_specific(late) else [*shown, *(soon or late)]
