"""sb3-contrib's masked PPO, with its stock network, on `blackace.gym_env`.

After `pip install sb3-contrib`, run it as `python examples/masked_ppo.py [STEPS]`.
"""

import statistics
import sys
from typing import Any

import torch
from sb3_contrib import MaskablePPO

import blackace

ROUNDS = 600


def new_env() -> Any:
    return blackace.gym_env(opponents="greedy", candidates=16)


def measure(model: Any) -> str:
    """With moves drawn from the policy, so that an untrained one plays at random."""
    env, results = new_env(), []
    for seed in range(ROUNDS):
        (seen, _), is_over = env.reset(seed=seed), False
        while not is_over:
            action, _ = model.predict(seen, action_masks=env.action_masks())
            seen, points, is_over, _, _ = env.step(action)
        results.append(points)
    margin = 1.96 * statistics.stdev(results) / ROUNDS**0.5
    return f"{statistics.fmean(results):+.2f} ± {margin:.2f} points a round against greedy"


if __name__ == "__main__":
    torch.set_num_threads(1)
    model = MaskablePPO("MultiInputPolicy", new_env(), gamma=1, batch_size=256, n_epochs=4, seed=0)
    print("Before:", measure(model))
    print("After:", measure(model.learn(int(sys.argv[1]) if len(sys.argv) > 1 else 60_000)))
