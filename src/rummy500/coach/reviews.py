"""A whole game's review, in words, from the facts of its hands."""

from collections.abc import Iterable

from rummy500.coach.choices import choice_of
from rummy500.coach.grading import MistakeFacts
from rummy500.coach.hand_reviews import HandReview, positions_of, reviewing_hand
from rummy500.coach.report import HandResult, Mistake, Point, Review
from rummy500.coach.sentences import HABITS, said
from rummy500.coach.wording import in_words
from rummy500.rules.model.game import Game
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View

Moves = Iterable[Move | str]


def review(hands: Iterable[tuple[Game, Moves]], seat: int) -> Review:
    """Reviews hands, each given as its first position and its moves. Unfinished ones are left out."""
    reviewed = []
    for start, typed in hands:
        start.view(seat)  # refuses a seat that is not there
        if (moves := list(typed)) and positions_of(start, moves)[-1].turn is None:
            steps = reviewing_hand(start, moves, seat)
            try:
                while True:
                    next(steps)
            except StopIteration as end:
                reviewed.append((start, moves, end.value))
    return review_from(reviewed, seat)


def review_from(hands: Iterable[tuple[Game, Moves, HandReview]], seat: int) -> Review:
    """The same review from stored facts, each beside its hand's first position and moves."""
    return _summed([(facts, _mistakes(start, moves, facts)) for start, moves, facts in hands], seat)


def explained(view: View, mistake: MistakeFacts) -> Mistake:
    """A mistake in words, given the view in which it was made."""
    return Mistake(
        **mistake,
        hand=view.board.hand_number,
        position=view.to_json(),
        played_text=in_words(view, choice_of(view, mistake["played"]).moves),
        better_text=in_words(view, choice_of(view, mistake["better"]).moves),
        reason=said(mistake["facts"]),
        habit_text=HABITS[mistake["habit"]],
    )


def _mistakes(start: Game, moves: Moves, facts: HandReview) -> list[Mistake]:
    hand = positions_of(start, moves)
    return [explained(hand[mistake["move"]].view(facts["seat"]), mistake) for mistake in facts["mistakes"]]


def _summed(reviewed: list[tuple[HandReview, list[Mistake]]], seat: int) -> Review:
    hands, graph, lead = [facts for facts, _ in reviewed], [], 0.0
    for facts in hands:
        graph += [Point(facts["hand"], int(move), lead + expected) for move, expected in facts["course"]]
        lead += facts["lead"]
    luck, lost = sum((facts["luck"] for facts in hands), 0.0), sum((f["points_lost"] for f in hands), 0.0)
    mistakes = sorted((one for _, own in reviewed for one in own), key=lambda mistake: -mistake.points_lost)
    return Review(
        seat=seat,
        lead=lead,
        decisions=sum(facts["decisions"] for facts in hands),
        mistake_count=len(mistakes),
        points_lost=lost,
        lost_per_hand=lost / max(1, len(hands)),
        luck=luck,
        play=lead - luck,
        hands=[HandResult(f["hand"], f["lead"], f["luck"], f["points_lost"]) for f in hands],
        graph=graph,
        mistakes=mistakes,
        against_mean=any(facts["against_mean"] for facts in hands),
    )
