"""Learns two-player Rummy 500 from nothing, by PPO against Tough, and plots how it went.

    python ppo.py --minutes 15           # writes ppo.pt and ppo.svg into the current folder
    rummy500 arena ppo:bot medium        # measures it
    rummy500 play --level ppo:bot        # plays against it

It needs `rummy500[gymnasium]`, `torch` and `matplotlib`.
"""

import argparse
import time
from collections import deque
from collections.abc import Iterator
from functools import cache
from statistics import fmean
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from rummy500.bots import Bot
from rummy500.env import policy_bot, vector

HANDS, STEPS = 512, 32  # at once, and between updates
MINIBATCH, EPOCHS, LEARNING_RATE, CLIP, LAMBDA, CURIOSITY = 1024, 2, 1.5e-3, 0.2, 0.8, 0.01
POINTS = 100  # to a unit of reward

# The observation begins with planes that have a column for each card, and then come figures.
PLANES, COLUMNS, FIGURES, JOKER, WIDTH = 14, 53, 16, 52, 128
CARD_OF_ACTION = [*range(53), *range(53), *range(52), *range(52), *[JOKER] * 44]
KIND_OF_ACTION = [*[0] * 53, *[1] * 53, *[2] * 52, *[3] * 52, *range(4, 48)]
CARD_POINTS = torch.tensor([15, *range(2, 10), 10, 10, 10, 10] * 4 + [15]) / 10


def relatives(card: int) -> list[int]:
    """The card, the others of its rank, and its neighbours in its suit."""
    suit, rank = divmod(card, 13)
    mates = [(suit + step) % 4 * 13 + rank for step in range(4)]
    neighbours = [suit * 13 + (rank + step) % 13 for step in (-2, -1, 1, 2)]
    return mates + neighbours if card != JOKER else [JOKER] * 8


RELATIVES = torch.tensor([relatives(card) for card in CARD_OF_ACTION])
KIND_AND_RANK = torch.tensor(KIND_OF_ACTION) * 13 + torch.tensor(CARD_OF_ACTION) % 13


class Agent(nn.Module):
    """Rates each allowed action by its card's relatives, so what it learns of one suit holds for all."""

    def __init__(self) -> None:
        super().__init__()
        self.card = nn.Sequential(nn.Linear(PLANES, 24), nn.ReLU())
        self.table = nn.Sequential(
            nn.Linear(2 * 24 + FIGURES, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU()
        )
        self.critic, self.context = nn.Linear(WIDTH, 1), nn.Linear(WIDTH, WIDTH)
        self.relatives, self.kind = nn.Linear(8 * PLANES, WIDTH), nn.Embedding(48 * 13, WIDTH)
        self.actor = nn.Sequential(nn.ReLU(), nn.Linear(WIDTH, 64), nn.ReLU(), nn.Linear(64, 1))
        nn.init.normal_(self.kind.weight, std=0.1)

    def forward(self, seen: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """The logarithm of each action's chance, and the reward to expect."""
        cards = seen[:, : PLANES * COLUMNS].view(-1, PLANES, COLUMNS).transpose(1, 2).contiguous()
        sums = torch.stack([torch.ones(COLUMNS), CARD_POINTS]) / 8 @ self.card(cards)
        figures = seen[:, PLANES * COLUMNS :][:, :FIGURES]
        table = self.table(torch.cat([sums.flatten(1), figures], 1))
        rows, actions = mask.nonzero(as_tuple=True)  # about four of the 254
        around = cards[rows[:, None], RELATIVES[actions]].flatten(1)
        hidden = self.relatives(around) + self.kind(KIND_AND_RANK[actions])
        ratings = self.actor(hidden + self.context(table).index_select(0, rows))[:, 0]
        logits = torch.full(mask.shape, -torch.inf).index_put((rows, actions), ratings)
        logits = (logits - logits.detach().amax(1, keepdim=True)).clamp(min=-50)  # below that, exp is slow
        return logits.log_softmax(1), self.critic(table)[:, 0]


@torch.no_grad()
def rollouts(agent: Agent, leads: deque[float], seed: int) -> Iterator[list[Tensor]]:
    """Plays for ever, and yields what each update learns from. Each hand's result goes into `leads`."""
    hands = vector(HANDS, opponent="tough")
    observations, info = hands.reset(seed=seed)
    ended = np.zeros(HANDS, bool)
    while True:
        steps = []
        for _ in range(STEPS):
            seen, mask = torch.from_numpy(observations), torch.from_numpy(info["action_mask"])
            chances, values = agent(seen, mask)
            drawn = (chances.exp() * mask).cumsum(1)
            actions = torch.searchsorted(drawn, (1 - torch.rand(HANDS, 1)) * drawn[:, -1:])
            counts = torch.from_numpy(~ended)  # the step after a hand's end only deals the next
            observations, rewards, ended, _, info = hands.step(actions[:, 0].numpy())
            leads.extend(rewards[ended])
            outcome = torch.from_numpy(rewards).float() / POINTS, torch.from_numpy(~ended)
            steps.append((seen, mask, actions, chances.gather(1, actions), values, counts, *outcome))
        *kept, values, counts, rewards, goes_on = map(torch.stack, zip(*steps, strict=True))
        target = agent(torch.from_numpy(observations), torch.from_numpy(info["action_mask"]))[1]
        returns = torch.zeros_like(values)
        for step in reversed(range(STEPS)):
            returns[step] = rewards[step] + goes_on[step] * target
            target = LAMBDA * returns[step] + (1 - LAMBDA) * values[step]
        yield [each[counts] for each in (*kept, returns, returns - values)]


def update(agent: Agent, optimiser: torch.optim.Optimizer, rollout: list[Tensor], curiosity: float) -> None:
    for _ in range(EPOCHS):
        for rows in torch.randperm(len(rollout[0])).chunk(HANDS * STEPS // MINIBATCH):
            seen, mask, actions, before, returns, gains = (each[rows] for each in rollout)
            chances, values = agent(seen, mask)
            ratio = (chances.gather(1, actions) - before).exp()[:, 0]
            gains = (gains - gains.mean()) / gains.std()
            gain = torch.min(ratio * gains, ratio.clamp(1 - CLIP, 1 + CLIP) * gains).mean()
            entropy = -(chances.exp() * chances).sum(1).mean()
            loss = (values - returns).square().mean() - gain - curiosity * entropy
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(agent.parameters(), 1.0)
            optimiser.step()


def train(minutes: float, seed: int) -> list[tuple[float, float]]:
    """Saves the agent, and returns its lead over Tough by the minute."""
    torch.manual_seed(seed)
    agent, leads, curve, start = Agent(), deque[float](maxlen=4000), [], time.monotonic()
    optimiser = torch.optim.Adam(agent.parameters())
    for number, rollout in enumerate(rollouts(agent, leads, seed), 1):
        if (left := 1 - (minute := (time.monotonic() - start) / 60) / minutes) <= 0:
            break
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * left
        update(agent, optimiser, rollout, CURIOSITY * left)
        if number % 10 == 0:
            curve.append((minute, fmean(leads)))
            print(f"{minute:5.1f} min, {number * HANDS * STEPS:,} steps: {fmean(leads):+.0f}", flush=True)
    torch.save(agent.state_dict(), "ppo.pt")
    return curve


def plot(curve: list[tuple[float, float]]) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 3.2), layout="tight")
    axes = figure.subplots()
    axes.plot(*zip(*curve, strict=True))
    axes.set(xlabel="Minutes of training", ylabel="Lead over Tough, in points a hand")
    axes.grid()
    figure.savefig("ppo.svg")


@cache
def bot() -> Bot:
    """The factory for the arena and the terminal. It always takes the likeliest action."""
    agent = Agent()
    agent.load_state_dict(torch.load("ppo.pt"))
    torch.set_num_threads(1)

    @torch.no_grad()
    def policy(observation: Any, mask: Any) -> int:
        chances, _ = agent(torch.from_numpy(observation)[None], torch.from_numpy(mask)[None])
        return int(chances.argmax())

    return policy_bot(policy)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--minutes", type=float, default=15)
    parser.add_argument("--seed", type=int, default=1)
    plot(train(**vars(parser.parse_args())))
