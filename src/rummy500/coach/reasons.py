"""Why one choice is better than another."""

from rummy500.coach.choices import Choice, deed_of
from rummy500.coach.counted_reasons import Comparison
from rummy500.coach.judge import Judge, Value
from rummy500.coach.sentences import Fact
from rummy500.coach.shown_reasons import decisive, shown_reasons
from rummy500.rules.model.view import View

_OF_THE_GAME = ("wins_game", "loses_game")
# These pay off beyond the look-ahead, so a count must account for so much of the gap to take their place.
_PATIENT, _PATIENT_SHARE = ("keeps_joker", "wins_joker", "thin_hand"), 0.5


def reason_for(judge: Judge, view: View, better: Choice, other: Choice, value: Value) -> list[Fact]:
    """What the look-ahead counts, or else what the position shows. `value` is the other choice's."""
    facts, shown = decisive(view, better, other), next(shown_reasons(view, better, other), [])
    if not facts:
        comparison = Comparison(view, better, other, judge.stories(view, [better, other]), value.loss)
        least_share = _PATIENT_SHARE if shown and shown[0]["kind"] in _PATIENT else 0.0
        facts = comparison.best(least_share) or ([*comparison.time_to_spare(), *shown] if shown else [])
    if value.for_the_game and not any(fact["kind"] in _OF_THE_GAME for fact in facts):
        return [{"kind": "for_the_game"}, *facts]
    return facts or [{"kind": "on_balance", "other": deed_of(view, other, better)}]
