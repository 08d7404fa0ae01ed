"""As many hands as one instance of the kernel holds. The arrays here are windows on its memory."""

from collections.abc import Sequence

import numpy as np

from rummy500.bots.hard import budget_at
from rummy500.bots.kernel import files
from rummy500.bots.kernel.layout import (
    ACTIONS,
    DRAWING,
    MASK_ROOM,
    SPARE_COUNTS,
    Episode,
    Memory,
    State,
    observation_sizes,
)
from rummy500.bots.kernel.running import Instance
from rummy500.bots.kernel.search import Search, network_for
from rummy500.bots.kernel.translate import switch_words
from rummy500.bots.kernel.wasmtime_runner import WasmtimeRunner
from rummy500.rules.model.rule_set import Rules, cards_dealt


class Batch:
    def __init__(self, count: int, rules: Rules, players: int, opponent: int) -> None:
        runner, (counts, figures) = (
            WasmtimeRunner(files.read_sealed(files.MODULE)),
            observation_sizes(players),
        )
        self._kernel = Instance(runner, files.read_sealed(files.WEIGHTS))
        self.memory = memory = Memory.from_buffer(runner.memory, int(runner.call("address")))
        memory.state = State(**switch_words(rules, players))
        memory.batch_size, memory.opponent = count, opponent
        memory.network, memory.dealt = network_for(rules, players), cards_dealt(rules, players)
        self.episodes = np.frombuffer(memory.episodes, np.dtype(Episode), count)
        self.masks = np.ndarray((count, MASK_ROOM), np.int8, memory.masks)[:, :ACTIONS]
        self.observed = (
            np.ndarray((count, counts + SPARE_COUNTS), np.int8, memory.counts)[:, :counts],
            np.ndarray((count, figures), np.float32, memory.figures),
        )

    def reset(self, seeds: Sequence[int | None]) -> None:
        """Where a seed is None, that hand's chance goes on as it was."""
        for index, seed in enumerate(seeds):
            if seed is not None:
                self.episodes["random"][index] = np.random.SeedSequence(seed).generate_state(1, np.uint64)[0]
        self.episodes["has_ended"], self.episodes["chosen"] = 1, 0
        self.step()

    def step(self) -> None:
        waiting = self._kernel.call("step_batch")
        while waiting:
            for index in np.flatnonzero(self.episodes["waits"]):
                self._play_as_hard(int(index))
            waiting = self._kernel.call("resume_batch")

    def _play_as_hard(self, index: int) -> None:
        episode, before = self.memory.episodes[index], State.from_buffer_copy(self.memory.tables[index])
        after = Search(before, episode.random).best(budget_at(before.players), whole_turn=True).position
        self.memory.tables[index], episode.must_draw = after, before.phase == after.phase == DRAWING
