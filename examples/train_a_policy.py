"""A whole trainer on the public library: PPO by self-play, then the policy as a bot in the arena.

Run it as `python examples/train_a_policy.py [UPDATES]`. It needs PyTorch, and saves `policy.pt`.
"""

import sys
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

import blackace

GAMES, STEPS, BATCH = 128, 200, 1024
RATE, CLIP, ENTROPY = 0.001, 0.2, 0.01


class Policy(nn.Module):
    """Scores each legal action from its features and the observation, and values the position."""

    def __init__(self, observation: int = 400, features: int = 96, width: int = 64) -> None:
        super().__init__()
        self.trunk = nn.Sequential(nn.Linear(observation, 2 * width), nn.ReLU())
        self.context, self.value = nn.Linear(2 * width, width), nn.Linear(2 * width, 1)
        self.move = nn.Linear(features, width)
        self.score = nn.Sequential(
            nn.ReLU(), nn.Linear(width, width), nn.ReLU(), nn.Linear(width, 1)
        )

    def forward(self, observations: Any, features: Any, counts: Any) -> tuple[Tensor, Tensor]:
        """Decision `d` owns `counts[d]` rows of `features`. Gives their log chances, and values."""
        seen, moves = (torch.tensor(each).float() for each in (observations, features))
        owners, hidden = torch.repeat_interleave(torch.tensor(counts)), self.trunk(seen / 4)
        scores = self.score(self.move(moves) + self.context(hidden)[owners])[:, 0].clamp(-20, 20)
        totals = torch.zeros(len(seen)).index_add(0, owners, scores.exp())
        return scores - totals.log()[owners], self.value(hidden)[:, 0]


class Choice(NamedTuple):
    observation: Any
    features: Any
    place: int
    log_chance: float
    points: int = 0


@torch.no_grad()
def play(env: Any, policy: Policy, waiting: list[list[tuple[int, Choice]]]) -> Iterator[Choice]:
    """The choices of the rounds that end. `waiting` keeps those of the others, with their seats."""
    for _ in range(STEPS):
        seats, observations, offsets, _, features = env.observe()
        counts = np.diff(offsets)
        log_chances = policy(observations, features, counts)[0].numpy()
        # The highest score after Gumbel noise is a draw by the chances.
        places = env.best(log_chances - torch.empty(len(log_chances)).exponential_().log().numpy())
        for game in np.flatnonzero(counts > 1):
            rows, made = features[offsets[game] : offsets[game + 1]], offsets[game] + places[game]
            choice = Choice(observations[game], rows, places[game], log_chances[made])
            waiting[game].append((seats[game], choice))
        points, ended = env.step(places)
        for game in np.flatnonzero(ended):
            yield from (
                choice._replace(points=points[game, seat]) for seat, choice in waiting[game]
            )
            waiting[game].clear()


def loss_of(policy: Policy, batch: list[Choice]) -> Tensor:
    observations, features, places, before, points = zip(*batch, strict=True)
    counts = np.array([*map(len, features)])
    log_chances, values = policy(np.stack(observations), np.concatenate(features), counts)
    ratios = (log_chances[counts.cumsum() - counts + places] - torch.tensor(before)).exp()
    errors = torch.tensor(points) - values
    gains = errors.detach()
    clipped = torch.minimum(ratios * gains, ratios.clamp(1 - CLIP, 1 + CLIP) * gains)
    entropy = -(log_chances.exp() * log_chances).sum() / len(batch)
    loss: Tensor = errors.square().mean() / 2 - clipped.mean() - ENTROPY * entropy
    return loss


def train(updates: int) -> Policy:
    torch.manual_seed(0)
    env, policy, rng = blackace.batched_env(GAMES, seed=0), Policy(), Random(0)
    optimiser = torch.optim.Adam(policy.parameters())
    waiting: list[list[tuple[int, Choice]]] = [[] for _ in range(GAMES)]
    for update in range(updates):
        optimiser.param_groups[0]["lr"] = RATE * (1 - update / updates)
        choices = [*play(env, policy, waiting)]
        rng.shuffle(choices)
        for first in range(0, len(choices), BATCH):
            optimiser.zero_grad()
            torch.autograd.backward(loss_of(policy, choices[first : first + BATCH]))
            optimiser.step()
    return policy


def as_bot(policy: Policy) -> blackace.Bot:
    def bot(view: blackace.View, rng: Random) -> blackace.Action:
        observation, actions, features = blackace.encode(view)
        best = policy(observation[None], features, [len(actions)])[0].argmax()
        return blackace.Action.parse(blackace.action_name(actions[best]))

    return bot


if __name__ == "__main__":
    torch.set_num_threads(1)
    trained = train(int(sys.argv[1]) if len(sys.argv) > 1 else 120)
    torch.save(trained.state_dict(), "policy.pt")
    result = blackace.arena(as_bot(trained), "greedy", deals=500, seed=1)
    print(f"Against greedy: {result.points:+.2f} ± {result.margin:.2f} points a round")
