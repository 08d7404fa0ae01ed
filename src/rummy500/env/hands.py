"""Rummy 500 behind Gymnasium's vector interface. An episode is one hand, and the kernel steps them all."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from rummy500.bots.kernel import running
from rummy500.bots.kernel.layout import ACTIONS, BATCH, HARD, NOBODY, RANDOM, TOUGH, observation_sizes
from rummy500.env.policies import forbidden
from rummy500.rules.model.game import Game
from rummy500.rules.model.rule_set import Rules

MOST_HANDS = 65_536
_OPPONENTS = {None: NOBODY, "random": RANDOM, "tough": TOUGH, "hard": HARD}
_HIGHEST = 20.0  # no figure of an observation gets so far

Array = NDArray[Any]


class Hands(VectorEnv[Array, Array, Array]):
    def __init__(self, num_envs: int, rules: Rules, players: int, opponent: str | None) -> None:
        if not isinstance(num_envs, int | np.integer) or not 1 <= num_envs <= MOST_HANDS:
            raise ValueError(f"num_envs is a whole number from 1 to {MOST_HANDS:,}, not {num_envs!r:.40}.")
        if opponent not in list(_OPPONENTS):
            raise ValueError(f"opponent is 'random', 'tough', 'hard' or None, not {opponent!r:.40}.")
        Game.new(rules, players)  # which says what is wrong with either
        running.instance()  # likewise, where the kernel cannot run
        from rummy500.env.batches import Batch

        self.num_envs, self._players = int(num_envs), players
        self._size = sum(observation_sizes(players))
        self._is_dealt: bool = False
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        self.single_observation_space = spaces.Box(0, _HIGHEST, (self._size,), np.float32)
        self.single_action_space = spaces.Discrete(ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._rows = np.arange(self.num_envs)
        self._batches = {
            start: Batch(min(BATCH, self.num_envs - start), rules, players, _OPPONENTS[opponent])
            for start in range(0, self.num_envs, BATCH)
        }

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """One seed stands for itself and those that follow it, one for each hand."""
        if options:
            raise ValueError(f"reset has no options, so not {options!r:.60}.")
        seeds = self._seeds_from(seed)
        for start, batch in self._batches.items():
            batch.reset(seeds[start : start + BATCH])
        self._is_dealt = True
        observations, *_, info = self._outcome()
        return observations, info

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        """A hand that ended at the last step is dealt anew, whatever its action."""
        if not self._is_dealt:
            raise ResetNeeded("Call reset() before step().")
        actions = np.asarray(actions)
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            given = f"{actions.dtype} of shape {actions.shape}"
            raise ValueError(f"step takes {self.num_envs} whole numbers, one for each hand, not {given}.")
        for start, batch in self._batches.items():
            own = actions[start : start + BATCH]
            allowed = (
                batch.masks[self._rows[: len(own)], own % np.uint8(ACTIONS)] & (own >= 0) & (own < ACTIONS)
            )
            if not (passes := allowed | batch.episodes["has_ended"]).all():
                row = passes.argmin()
                raise forbidden(own[row].item(), batch.masks[row], f" in hand {start + row} of the batch")
        self._is_dealt = False  # until every batch has stepped
        for start, batch in self._batches.items():
            batch.episodes["action"] = actions[start : start + BATCH]
            batch.step()
        self._is_dealt = True
        return self._outcome()

    def close_extras(self, **kwargs: Any) -> None:
        self._batches, self._is_dealt = {}, False

    def _seeds_from(self, seed: Any) -> list[int | None]:
        if not self._batches:
            raise ValueError("This environment is closed.")
        many = isinstance(seed, Iterable) and not isinstance(seed, str)
        given = list(seed) if many else [seed] * self.num_envs
        if len(given) != self.num_envs or not all(
            each is None or (isinstance(each, int | np.integer) and each >= 0) for each in given
        ):
            raise ValueError(f"A seed is a whole number from 0, or one for each hand, not {seed!r:.40}.")
        if not many and seed is not None:
            return list(range(seed, seed + self.num_envs))
        return [secrets.randbits(64) if each is None and not self._is_dealt else each for each in given]

    def _outcome(self) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        batches = self._batches.values()
        seats, ended, rewards = (
            np.concatenate([batch.episodes[field] for batch in batches])
            for field in ("seat", "has_ended", "rewards")
        )
        masks = np.concatenate([batch.masks for batch in batches])
        info = {"action_mask": masks, "seat": seats, "rewards": rewards[:, : self._players]}
        info |= {
            f"_{key}": np.ones(self.num_envs, bool) for key in info
        }  # Gymnasium's sign that each hand has it
        observations = np.empty((self.num_envs, self._size), np.float32)
        for start, batch in self._batches.items():
            np.concatenate(batch.observed, axis=1, out=observations[start : start + BATCH])
        return observations, rewards[self._rows, seats], ended != 0, np.zeros(self.num_envs, bool), info
