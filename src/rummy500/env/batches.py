"""As many hands as one instance of the kernel holds. The arrays here are windows on its memory."""

from collections.abc import Sequence

import numpy as np

from rummy500.bots.hard import budget_at
from rummy500.bots.kernel import files
from rummy500.bots.kernel.layout import ACTIONS, DRAWING, Episode, Memory, State, observation_size
from rummy500.bots.kernel.running import Instance
from rummy500.bots.kernel.search import Search, network_for
from rummy500.bots.kernel.translate import switch_words
from rummy500.bots.kernel.wasmtime_runner import WasmtimeRunner
from rummy500.rules.model.rule_set import Rules, cards_dealt


class Batch:
    def __init__(self, count: int, rules: Rules, players: int, opponent: int) -> None:
        runner, size = WasmtimeRunner(files.read_sealed(files.MODULE)), observation_size(players)
        self._kernel = Instance(runner, files.read_sealed(files.WEIGHTS))
        self._numbers = count, opponent, network_for(rules, players), cards_dealt(rules, players), size
        self.memory = memory = Memory.from_buffer(runner.memory, int(runner.call("address")))
        memory.state = State(**switch_words(rules, players))
        self.episodes = np.frombuffer(memory.episodes, np.dtype(Episode), count)
        self.masks = np.frombuffer(memory.masks, np.int8, count * ACTIONS).reshape(count, ACTIONS)
        self.observations = np.frombuffer(memory.observations, np.float32, count * size).reshape(count, size)

    def reset(self, seeds: Sequence[int | None]) -> None:
        """Where a seed is None, that hand's chance goes on as it was."""
        for index, seed in enumerate(seeds):
            if seed is not None:
                self.episodes["random"][index] = np.random.SeedSequence(seed).generate_state(1, np.uint64)[0]
        self.episodes["has_ended"], self.episodes["chosen"] = 1, 0
        self.step()

    def step(self) -> None:
        waiting = self._kernel.call("step_batch", *self._numbers)
        while waiting:
            for index in np.flatnonzero(self.episodes["waits"]):
                self._play_as_hard(int(index))
            waiting = self._kernel.call("resume_batch", *self._numbers)

    def _play_as_hard(self, index: int) -> None:
        episode, before = self.memory.episodes[index], State.from_buffer_copy(self.memory.tables[index])
        after = Search(before, episode.random).best(budget_at(before.players), whole_turn=True).position
        self.memory.tables[index], episode.must_draw = after, before.phase == after.phase == DRAWING
