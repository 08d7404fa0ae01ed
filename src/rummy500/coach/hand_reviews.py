"""Goes through one finished hand for one seat. The result is facts in plain JSON, fit to be stored."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from statistics import fmean
from typing import TypedDict

from rummy500.coach.choices import choice_of
from rummy500.coach.grading import MistakeFacts, Verdict, facts_of, verdict_on
from rummy500.coach.judge import Judge
from rummy500.rules.model.game import Game, board_of, hands_of, stock_of
from rummy500.rules.model.moves import DRAW, Move
from rummy500.rules.model.rule_set import side_of
from rummy500.rules.play.scoring import hand_scores
from rummy500.rules.records.hands import play_recorded

VERSION = 3  # raise it to have stored reviews made again

Hand = Sequence[Game]  # every position, from the first to the last


class HandReview(TypedDict):
    version: int
    hand: int
    seat: int
    lead: float
    against_mean: bool  # there are several rivals, and the lead is over their mean
    luck: float
    points_lost: float
    decisions: int
    players: int
    course: list[list[float]]  # how many moves had been played, and the lead that the seat could then expect
    mistakes: list[MistakeFacts]  # the costliest first


def positions_of(start: Game, moves: Iterable[Move | str]) -> Hand:
    return list(accumulate(moves, play_recorded, initial=start))


def reviewing_hand(start: Game, moves: Iterable[Move | str], seat: int) -> Generator[float, None, HandReview]:
    """Yields the share that is done, after each short slice of work."""
    start.view(seat)  # refuses a seat that is not there
    hand, judge = positions_of(start, moves), Judge()
    if hand[-1].turn is not None or len(hand) == 1:
        raise ValueError("Only a hand that was played to its end can be reviewed.")
    decisions, shares = dict(_decisions(hand, seat)), _shares(hand[0], seat)
    luck = sum(share * judge.worth_of_deal(hand[0].view(other)) for other, share in enumerate(shares))
    # A take or play that is missed again while it lasts counts once, at its costliest.
    worst: dict[object, tuple[int, Verdict]] = {}
    course: list[list[float]] = []
    for number, game in enumerate(hand[:-1]):
        yield 0.7 * number / len(hand)
        if number == 0 or (hand[number - 1].turn == seat and game.turn != seat):
            course.append([number, round(judge.expected_lead(game.view(seat)), 1)])
        if _move_at(hand, number) == DRAW and (stock := stock_of(game)):
            worths = judge.worth_of_draws(drawer := game.view(board_of(game).mover), stock)
            luck += shares[drawer.seat] * (worths[0] - fmean(worths))
        if number in decisions:
            view = game.view(seat)
            if verdict := verdict_on(judge, view, choice_of(view, decisions[number])):
                chance = _chance_missed(verdict, number)
                if chance not in worst or verdict.value.loss > worst[chance][1].value.loss:
                    worst[chance] = number, verdict
    mistakes: list[MistakeFacts] = []
    for number, verdict in sorted(worst.values(), key=lambda pair: -pair[1].value.loss):
        yield 0.7 + 0.3 * len(mistakes) / len(worst)
        mistakes.append(facts_of(judge, verdict, number))
    scores = hand_scores(board_of(hand[-1]), hands_of(hand[-1]))
    lead = sum(share * score for share, score in zip(shares, scores, strict=True))
    return {
        "version": VERSION,
        "hand": board_of(hand[0]).hand_number,
        "seat": seat,
        "lead": lead,
        "against_mean": any(-1 < share < 0 for share in shares),
        "luck": round(luck, 2),
        "points_lost": round(sum((mistake["points_lost"] for mistake in mistakes), 0.0), 1),
        "decisions": len(decisions),
        "players": len(shares),
        "course": [*course, [len(hand) - 1, lead]],
        "mistakes": mistakes,
    }


def _move_at(hand: Hand, number: int) -> Move:
    """As the rules print it, whatever way it was typed."""
    return board_of(hand[number + 1]).history[-1].move


def _decisions(hand: Hand, seat: int) -> Iterator[tuple[int, list[Move]]]:
    """The seat's decisions by their first move's number, less its calls and those with nothing to choose."""
    in_turn = [number for number in range(len(hand) - 1) if _move_at(hand, number).kind != "rummy"]
    for (turn, phase), group in groupby(in_turn, lambda n: (hand[n].turn, hand[n].phase)):
        if turn == seat:
            numbers = list(group)
            view = hand[numbers[0]].view(seat)
            if (phase == "play" and len(view.hand) > 1) or sum(
                m.kind != "rummy" for m in view.legal_moves()
            ) > 1:
                yield numbers[0], [_move_at(hand, number) for number in numbers]


def _chance_missed(verdict: Verdict, number: int) -> object:
    first = verdict.better.moves[0]
    if first.kind == "take":  # one pile is one chance, however deep the take
        return "take", verdict.view.board.pile[0]
    return first if first.kind in ("meld", "layoff", "swap") and first not in verdict.played.moves else number


def _shares(game: Game, seat: int) -> list[float]:
    """What a point for each seat adds to this one's lead."""
    sides = [side_of(game.rules, other) for other in range(board_of(game).players)]
    return [1.0 if side == sides[seat] else -1 / (len(set(sides)) - 1) for side in sides]
