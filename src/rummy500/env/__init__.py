"""Environments for learning. The public names are `env`, `vector` and `policy_bot`; see docs/programming."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from rummy500.bots import Bot
from rummy500.rules.model.rule_set import Rules

__all__ = ["env", "policy_bot", "vector"]


@contextmanager
def _needing(library: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f'rummy500.env needs {library}. Install rummy500 with the extra: "rummy500[{library.lower()}]".',
            name=error.name,
        ) from error


def env(
    rules: Rules | None = None, players: int = 2, *, whole_game: bool = False, render_mode: str | None = None
) -> Any:
    """A PettingZoo AEC environment whose episode is one hand, or with `whole_game` a game to the target."""
    with _needing("PettingZoo"):
        from pettingzoo.utils.wrappers import OrderEnforcingWrapper

        from rummy500.env.aec import RummyEnv
    return OrderEnforcingWrapper(RummyEnv(rules, players, whole_game, render_mode))


def vector(
    num_envs: int, rules: Rules | None = None, players: int = 2, opponent: str | None = "tough"
) -> Any:
    """A Gymnasium `VectorEnv` of hands against "random", "tough" or "hard". With None it is self-play."""
    with _needing("Gymnasium"):
        from rummy500.env.hands import Hands
    return Hands(num_envs, Rules() if rules is None else rules, players, opponent)


def policy_bot(policy: Callable[[Any, Any], Any]) -> Bot:
    """A bot that plays by `policy(observation, mask) -> action`, as one hand of `vector` would call it."""
    with _needing("Gymnasium"):
        from rummy500.env.policies import PolicyBot
    return PolicyBot(policy)
