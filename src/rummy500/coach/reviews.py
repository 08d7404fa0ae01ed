"""Goes through finished hands for one seat: its mistakes, its luck and the course of its lead."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import accumulate, groupby
from statistics import fmean
from typing import cast

from rummy500.bots.hard import kernel_plays
from rummy500.bots.kernel.running import KernelError
from rummy500.coach.discards import warnings
from rummy500.coach.judging import Decision, Judge, Verdict
from rummy500.coach.lookahead_judge import LookaheadJudge
from rummy500.coach.reasons import reason_for
from rummy500.coach.report import HandResult, Mistake, Point, Review
from rummy500.coach.rough_judge import RoughJudge
from rummy500.coach.wording import in_words
from rummy500.rules.game import Game, board_of, hands_of, stock_of
from rummy500.rules.moves import DRAW, Move
from rummy500.rules.records.hands import play_recorded
from rummy500.rules.rule_set import side_of
from rummy500.rules.scoring import hand_scores
from rummy500.rules.view import imagine

__all__ = ["Review", "review", "reviewing"]

MISTAKES_SHOWN = 5

Hand = Sequence[Game]  # every position, from the first to the last


def review(hands: Iterable[tuple[Game, Iterable[Move | str]]], seat: int) -> Review:
    """Reviews hands, each given as its first position and its moves. Unfinished ones are left out."""
    steps = reviewing(hands, seat)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return cast(Review, end.value)


def reviewing(
    hands: Iterable[tuple[Game, Iterable[Move | str]]], seat: int
) -> Generator[float, None, Review]:
    """`review`, a decision at a time. Yields the share that is done."""
    views, finished, decisions = [], [], []
    for start, moves in hands:
        views.append(start.view(seat))
        if (hand := list(accumulate(moves, play_recorded, initial=start)))[-1].turn is None and len(hand) > 1:
            finished.append(hand)
            decisions.append(list(_decisions(hand, seat)))
        yield 0.0
    if views and all(kernel_plays(view.rules, view.board.players) for view in views):
        with suppress(KernelError):  # the two judges' figures do not add up, so the rough one starts afresh
            return (yield from _judged(finished, decisions, seat, LookaheadJudge(sum(map(len, decisions)))))
    return (yield from _judged(finished, decisions, seat, RoughJudge()))


def _judged(
    finished: Sequence[Hand], decisions: Sequence[Sequence[Decision]], seat: int, judge: Judge
) -> Generator[float, None, Review]:
    results: list[HandResult] = []
    graph: list[Point] = []
    found: list[tuple[Decision, Verdict]] = []
    for hand, choices in zip(finished, decisions, strict=True):
        judged: list[tuple[Decision, Verdict | None]] = []
        for decision in choices:
            yield (len(results) + len(judged) / len(choices)) / len(finished)
            judged.append((decision, judge.verdict(decision)))
        verdicts = _mistakes(judged)
        lost = sum((verdict.points_lost for _, verdict in verdicts), 0.0)
        graph += _course(hand, seat, judge, sum(result.lead for result in results))
        results.append(
            HandResult(board_of(hand[0]).hand_number, _lead(hand, seat), _luck(hand, seat, judge), lost)
        )
        found += verdicts
    found.sort(key=lambda pair: -pair[1].points_lost)
    lead, luck = sum((result.lead for result in results), 0.0), sum((result.luck for result in results), 0.0)
    points_lost = sum((result.points_lost for result in results), 0.0)
    return Review(
        seat=seat,
        method=judge.method,
        note=judge.note if results else "",
        lead=lead,
        decisions=sum(map(len, decisions)),
        mistake_count=len(found),
        points_lost=points_lost,
        lost_per_hand=points_lost / max(1, len(results)),
        luck=luck,
        play=lead - luck,
        hands=results,
        graph=graph,
        mistakes=[_mistake(*pair) for pair in found[:MISTAKES_SHOWN]],
        against_mean=any(-1 < share < 0 for hand in finished[:1] for share in _shares(hand[0], seat)),
    )


def _move_at(hand: Hand, number: int) -> Move:
    """As the rules print it, whatever way it was typed."""
    return board_of(hand[number + 1]).history[-1].move


def _decisions(hand: Hand, seat: int) -> Iterator[Decision]:
    """The seat's decisions, less its calls and those where there was nothing to choose."""
    in_turn = [number for number in range(len(hand) - 1) if _move_at(hand, number).kind != "rummy"]
    for (turn, phase), group in groupby(in_turn, lambda n: (hand[n].turn, hand[n].phase)):
        if turn == seat:
            numbers = list(group)
            view, moves = hand[numbers[0]].view(seat), [_move_at(hand, number) for number in numbers]
            if (phase == "play" and len(view.hand) > 1) or len(view.legal_moves()) > 1:
                yield Decision(numbers[0], view, moves, hand[numbers[-1] + 1].turn is None)


def _mistakes(judged: Iterable[tuple[Decision, Verdict | None]]) -> list[tuple[Decision, Verdict]]:
    """A hand's mistakes. A take or play that is missed again while it lasts counts once, at its costliest."""
    worst: dict[object, tuple[Decision, Verdict]] = {}
    for decision, verdict in judged:
        if verdict:
            chance = _chance_missed(decision, verdict)
            if chance not in worst or verdict.points_lost > worst[chance][1].points_lost:
                worst[chance] = decision, verdict
    return list(worst.values())


def _chance_missed(decision: Decision, verdict: Verdict) -> object:
    if verdict.first.kind == "take":  # one pile is one chance, however deep the take
        return "take", decision.view.board.pile[0]
    missed_play = verdict.first.kind in ("meld", "layoff") and verdict.first not in decision.moves
    return verdict.first if missed_play else decision.number


def _shares(game: Game, seat: int) -> list[float]:
    """What a point for each seat adds to this one's lead."""
    sides = [side_of(game.rules, other) for other in range(board_of(game).players)]
    return [1.0 if side == sides[seat] else -1 / (len(set(sides)) - 1) for side in sides]


def _lead(hand: Hand, seat: int) -> float:
    scores = hand_scores(board_of(hand[-1]), hands_of(hand[-1]))
    return sum(share * score for share, score in zip(_shares(hand[0], seat), scores, strict=True))


def _luck(hand: Hand, seat: int, judge: Judge) -> float:
    """How much better each seat's cards were than those it might have got, seen from this seat's side."""
    shares = _shares(hand[0], seat)
    luck = sum(share * judge.worth_of_deal(hand[0].view(other)) for other, share in enumerate(shares))
    for number, game in enumerate(hand[:-1]):
        if _move_at(hand, number) == DRAW and (stock := stock_of(game)):
            view = game.view(game.turn)
            worths = judge.worth_of_draws(view, stock)
            luck += shares[view.seat] * (worths[0] - fmean(worths))
    return luck


def _course(hand: Hand, seat: int, judge: Judge, earlier: float) -> Iterator[Point]:
    hand_number = board_of(hand[0]).hand_number
    for number, game in enumerate(hand[:-1]):
        if number == 0 or (hand[number - 1].turn == seat and game.turn != seat):
            yield Point(hand_number, number, earlier + judge.expected_lead(game.view(seat)))
    yield Point(hand_number, len(hand) - 1, earlier + _lead(hand, seat))


def _why(decision: Decision, better: Sequence[Move]) -> str:
    """What speaks against the turn's discard, and for the first better move that was not played."""
    view, last, sentences = decision.view, decision.moves[-1], []
    if last.kind == "discard" and last != better[-1]:
        before = reduce(imagine, decision.moves[:-1], view)
        sentences = [warning.text for warning in warnings(before, last.cards[0])][:1]
    step = next((number for number, move in enumerate(better) if move not in decision.moves), -1)
    return " ".join([*sentences, reason_for(reduce(imagine, better[:step], view), better[step])])


def _mistake(decision: Decision, verdict: Verdict) -> Mistake:
    better = list(verdict.better)
    stakes = "The better play gives you more chance of winning the game. " if verdict.for_the_game else ""
    return Mistake(
        hand=decision.view.board.hand_number,
        move=decision.number,
        position=decision.view.to_json(),
        played=list(map(str, decision.moves)),
        better=list(map(str, better)),
        played_text=in_words(decision.view, decision.moves),
        better_text=in_words(decision.view, better),
        reason=stakes + _why(decision, better),
        points_lost=verdict.points_lost,
        noise=verdict.noise,
        for_the_game=verdict.for_the_game,
    )
