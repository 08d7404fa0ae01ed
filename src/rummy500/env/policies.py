"""Seats a policy at a real table. The kernel shows it the view as the vector environment would."""

from collections.abc import Callable
from ctypes import c_float, c_int8, c_int64
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rummy500.bots.kernel import running
from rummy500.bots.kernel.layout import ACTIONS, Episode, observation_sizes
from rummy500.bots.kernel.translate import row_as_move, state_of
from rummy500.rules.model.errors import MoveError, illegal
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View

_NO_ACTION = -1


def forbidden(action: object, mask: NDArray[np.int8], where: str = "") -> MoveError:
    allowed = ", ".join(map(str, np.flatnonzero(mask)))
    return illegal(f"The action {action!r:.40} is forbidden{where}. The mask allows {allowed}.")


class PolicyBot:
    def __init__(self, policy: Callable[[Any, Any], Any]) -> None:
        if not callable(policy):
            raise ValueError(f"A policy is a function of an observation and a mask, not {policy!r:.40}.")
        self._policy = policy

    def choose(self, view: View) -> Move:
        if view.turn != view.seat:
            raise illegal("It is not this seat's turn, so there is no move to choose.")
        state, episode, action = state_of(view), Episode(), _NO_ACTION
        counts, figures = observation_sizes(state.players)
        while True:
            kernel = running.instance()  # the policy may have used it meanwhile
            kernel.put("state", state)
            kernel.put("episodes", episode)
            if (row := int(kernel.call("step_view", action))) >= 0:
                return row_as_move(state, *kernel.get("moves", c_int64 * 4, row))
            episode, mask = kernel.get("episodes", Episode), np.array(kernel.get("masks", c_int8 * ACTIONS))
            observed = kernel.get("counts", c_int8 * counts), kernel.get("figures", c_float * figures)
            answer = self._policy(np.concatenate(observed, dtype=np.float32), mask.copy())
            try:
                action = index(answer)
            except TypeError:
                raise forbidden(answer, mask) from None
            if not (0 <= action < ACTIONS and mask[action]):
                raise forbidden(action, mask)
