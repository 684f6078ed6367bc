"""The weights that all workers share, and how a worker's gradient changes them."""

import copy
import threading
from collections import deque
from typing import Any

import numpy as np
import torch
from torch import nn

from blackace.lab.training.experience import Collector
from blackace.lab.training.losses import loss_of
from blackace.lab.training.muon import Muon
from blackace.lab.training.networks import Actor, Critic, exported
from blackace.lab.training.recipe import Recipe
from blackace.lab.training.tables import UNFINISHED

_WARM_UP_UPDATES = 50
_POOL_SIZE, _POOL_INTERVAL = 8, 500
_FINAL_ENTROPY = 0.25


class Pair(nn.Module):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.actor, self.critic = Actor(recipe), Critic(recipe)


class Learner:
    def __init__(self, recipe: Recipe, device: torch.device) -> None:
        torch.manual_seed(recipe.seed)
        self.recipe, self.device = recipe, device
        self.rounds = self.updates = 0
        self.figures: dict[str, float] = {}
        self._pair = Pair(recipe).to(device)
        self._lock = threading.Lock()
        self._pool = deque([self.actor()], _POOL_SIZE)

        matrices: list[nn.Parameter] = []
        rest: list[nn.Parameter] = []
        for name, weights in self._pair.named_parameters():
            is_hidden = weights.ndim == 2 and "_head" not in name
            (matrices if is_hidden and recipe.optimiser == "muon" else rest).append(weights)
        adam = torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True)
        self._optimisers = [adam, *([Muon(matrices, recipe.weight_decay)] if matrices else [])]

    def actor(self) -> Actor:
        with self._lock:
            return copy.deepcopy(self._pair.actor)

    def arrays(self) -> dict[str, Any]:
        has_critic = self.recipe.method == "ppo" and self.recipe.critic_sees_all
        with self._lock:
            critic = exported(self._pair.critic, "critic.") if has_critic else {}
            return exported(self._pair.actor) | critic

    def state(self) -> dict[str, Any]:
        with self._lock:
            optimisers = [each.state_dict() for each in self._optimisers]
            counts = {"rounds": self.rounds, "updates": self.updates}
            return copy.deepcopy(
                {"pair": self._pair.state_dict(), "optimisers": optimisers, **counts}
            )

    def restore(self, state: dict[str, Any]) -> None:
        self._pair.load_state_dict(state["pair"])
        for optimiser, saved in zip(self._optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        self.rounds, self.updates = state["rounds"], state["updates"]
        self._pool[0] = self.actor()

    def work(self, worker: int, stop: threading.Event) -> None:
        """Play and learn until the run is done. Workers never wait for one another's batches."""
        # Numbers too small for float32's normal range are a hundred times slower.
        torch.set_flush_denormal(True)
        recipe = self.recipe
        seed = np.random.SeedSequence([recipe.seed, worker, self.updates]).generate_state(1)[0]
        collector = Collector(recipe, int(seed), self.device)
        with self._lock:
            own = copy.deepcopy(self._pair)
        while True:
            past_self = self._pool[collector.rng.integers(len(self._pool))]
            batches = collector.collect(own.actor, own.critic, past_self)
            for number in collector.rng.permutation(len(batches)):
                if stop.is_set() or self.rounds >= recipe.rounds:
                    return
                batch = batches[number]
                bonus = recipe.entropy * (_FINAL_ENTROPY + (1 - _FINAL_ENTROPY) * self._heat())
                loss, figures = loss_of(batch, own.actor, own.critic, recipe, bonus)
                own.zero_grad()
                loss.backward()  # type: ignore[no-untyped-call]
                self._apply(own, int((batch.stakes != UNFINISHED).sum()), figures)

    def _heat(self) -> float:
        return max(0.0, min(1.0, (1 - self.rounds / self.recipe.rounds) / self.recipe.decay))

    @torch.no_grad()
    def _apply(self, own: Pair, rounds: int, figures: dict[str, float]) -> None:
        with self._lock:
            self.rounds += rounds
            self.updates += 1
            for name, value in figures.items():
                self.figures[name] = 0.98 * self.figures.get(name, value) + 0.02 * value
            pairs = list(zip(self._pair.parameters(), own.parameters(), strict=True))
            for shared, mine in pairs:
                shared.grad = mine.grad
            rate = self.recipe.rate * self._heat() * min(1, self.updates / _WARM_UP_UPDATES)
            for optimiser in self._optimisers:
                optimiser.param_groups[0]["lr"] = rate
                optimiser.step()
            for shared, mine in pairs:
                mine.copy_(shared)
                shared.grad = None
            if self.recipe.past_selves and self.updates % _POOL_INTERVAL == 0:
                self._pool.append(copy.deepcopy(self._pair.actor))
