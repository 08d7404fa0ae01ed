"""The PettingZoo environment. The public name is `env`; docs/programming/pettingzoo.md describes it."""

from typing import Any

from rummy500.rules.model.rule_set import Rules

__all__ = ["env"]


def env(
    rules: Rules | None = None, players: int = 2, *, whole_game: bool = False, render_mode: str | None = None
) -> Any:
    """An AEC environment whose episode is one hand, or with `whole_game` a game to the target."""
    try:
        from pettingzoo.utils.wrappers import OrderEnforcingWrapper
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            'rummy500.env needs PettingZoo. Install rummy500 with the extra: "rummy500[pettingzoo]".',
            name=error.name,
        ) from error
    from rummy500.env.aec import RummyEnv

    return OrderEnforcingWrapper(RummyEnv(rules, players, whole_game, render_mode))
