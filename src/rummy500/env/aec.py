"""Rummy 500 behind PettingZoo's agent-environment cycle. One action is one move."""

from statistics import fmean
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from rummy500.env.actions import actions_for
from rummy500.env.observations import MOST_HANDS, joined, sections
from rummy500.rules.model.cards import meaning_of
from rummy500.rules.model.game import Game, board_of
from rummy500.rules.model.moves import Move
from rummy500.rules.model.rule_set import Rules, side_of
from rummy500.rules.model.view import View
from rummy500.rules.notation.reading import as_move

_RENDERED = ("turn", "phase", "totals", "hand_sizes", "stock_size", "pile", "melds", "owed", "hand")


class RummyEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "rummy500_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules | None, players: int, whole_game: bool, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r:.40}.")
        self.render_mode = render_mode
        self._game = Game.new(rules, players)
        self._whole_game = whole_game
        self._actions = actions_for(self._game.rules, players)
        self._seed: int | None = None
        self._episodes = 0  # since the seed was given
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {agent: spaces.Discrete(len(self.moves)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}

    @property
    def moves(self) -> tuple[Move, ...]:
        """The move that each action stands for."""
        return self._actions.moves

    def action_of(self, move: Move | str) -> int:
        """The action for a move as `legal_moves` lists it. A longer lay-off gives its first step."""
        wanted = as_move(move)
        if wanted.kind == "layoff" and len(wanted.cards) > 1:
            # An ace goes last, since until then it might fit the run's other end.
            labels = sorted(wanted.cards, key=lambda label: meaning_of(label).startswith("A"))
            steps = (Move("layoff", (label,), wanted.number) for label in labels)
            wanted = next(filter(self._game.legal_moves().__contains__, steps), wanted)
        if (action := self._actions.numbers.get(wanted)) is None:
            raise ValueError(f"No action is {str(move)!r}. Spell moves as legal_moves() does.")
        return action

    def view(self, agent: str) -> View:
        """What the agent sees, as the library's bots take it."""
        return self._game.view(self.possible_agents.index(agent))

    def split(self, observation: Any) -> dict[str, Any]:
        """The observation vector's sections by name, each in its own shape."""
        parts, start = {}, 0
        for name, section in sections(self._game.view(0)).items():
            end = start + np.size(section.values)
            parts[name], start = np.reshape(observation[start:end], np.shape(section.values)), end
        return parts

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals as in `Game.new`, and fixes the later episodes too."""
        if seed is None and self._seed is not None:
            self._episodes += 1
            deal: int | str | None = f"{self._seed}+{self._episodes}"
        else:
            deal, self._seed, self._episodes = seed, seed, 0
        self._game = Game.new(self._game.rules, len(self.possible_agents), deal)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.view(agent)
        return {
            "observation": joined(section.values for section in sections(view).values()),
            "action_mask": self._actions.mask(view.legal_moves() if view.turn == view.seat else ()),
        }

    def step(self, action: Any) -> None:
        """Plays the action's move. One that the mask forbids raises `MoveError` and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._game = self._game.play(self._move_of(action))
        self._cumulative_rewards[agent] = 0.0
        if self._game.turn is None:
            self._end_hand()
        if self._game.turn is not None:
            self.agent_selection = self.possible_agents[self._game.turn]
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as the agent to move sees it."""
        if self.render_mode is None:
            return None
        seen = self.view(self.agent_selection).to_json()
        seen["melds"] = [" ".join(meld["cards"]) for meld in seen["melds"]]
        text = "".join(f"{key:<12}{seen[key]}\n" for key in _RENDERED)
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _move_of(self, action: Any) -> Move:
        if isinstance(action, np.ndarray) and action.shape == ():
            action = action.item()
        if not isinstance(action, int | np.integer) or not 0 <= action < len(self.moves):
            raise ValueError(f"An action is a whole number below {len(self.moves)}, not {action!r:.40}.")
        return self.moves[action]

    def _end_hand(self) -> None:
        board = board_of(self._game)
        if self._whole_game and not board.winners:
            if board.hand_number < MOST_HANDS:
                self._game = self._game.next_hand()
            else:
                self.truncations = dict.fromkeys(self.agents, True)
            return
        seats = range(board.players)
        results = [int(seat in board.winners) for seat in seats] if self._whole_game else board.totals
        for seat, agent in enumerate(self.agents):
            others = [other for other in seats if side_of(board.rules, other) != side_of(board.rules, seat)]
            self.rewards[agent] = results[seat] - fmean(results[other] for other in others)
            self.terminations[agent] = True

    def _new_observation_space(self) -> spaces.Dict:
        parts = sections(self._game.view(0)).values()
        low = joined(np.full(np.size(part.values), part.low) for part in parts)
        high = joined(np.full(np.size(part.values), part.high) for part in parts)
        mask = spaces.Box(0, 1, (len(self.moves),), np.int8)
        return spaces.Dict({"observation": spaces.Box(low, high), "action_mask": mask})
