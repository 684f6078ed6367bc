"""Learn a linear policy by self-play with REINFORCE and NumPy alone, then face `greedy`.

Run it as `python examples/learn_in_a_minute.py [STEPS]`.
"""

import sys
from random import Random

import numpy as np
from numpy.typing import NDArray

import blackace

GAMES, RATE, FADE = 1024, 0.02, 0.9


def learn(steps: int) -> NDArray[np.float32]:
    env, rng = blackace.batched_env(GAMES, seed=0), np.random.default_rng(0)
    weights = np.zeros(len(env.feature_names), np.float32)
    momentum, spread = np.zeros_like(weights), np.full_like(weights, 1e-6)
    # For each game and seat: the gradient of the log chance of all its moves in this round.
    traces = np.zeros((GAMES, 3, len(weights)), np.float32)
    for step in range(steps):
        seats, _, offsets, _, features = env.observe()
        starts, scores = offsets[:-1], features @ weights
        choices = env.best(scores + rng.gumbel(size=len(scores)))
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), np.diff(offsets)))
        expected = np.add.reduceat(features * odds[:, None], starts)
        expected /= np.add.reduceat(odds, starts)[:, None]
        traces[np.arange(GAMES), seats] += features[starts + choices] - expected

        points, ended = env.step(choices)
        gradient = np.einsum("gs,gsf->f", points[ended], traces[ended])
        traces[ended] = 0
        momentum += (1 - FADE) * (gradient - momentum)
        spread += 0.01 * (gradient**2 - spread)
        weights += RATE * (1 - step / steps) * momentum / (np.sqrt(spread) + 1)
    return weights


def points_against_greedy(weights: NDArray[np.float32], deals: int = 100) -> float:
    env, greedy, total = blackace.env(), blackace.load_bot("greedy"), 0
    for deal in range(deals):
        for learner in env.possible_agents:
            env.reset(seed=deal)
            while (seat := env.match.current.turn) is not None:
                if env.agent_selection == learner:
                    legal = np.flatnonzero(env.observe(learner)["action_mask"])
                    env.step(legal[(env.action_features() @ weights).argmax()])
                else:
                    env.step(env.action_number(greedy(env.match.current.view(seat), Random(0))))
            total += env.rewards[learner]
    return total / (3 * deals)


if __name__ == "__main__":
    for steps in (0, int(sys.argv[1]) if len(sys.argv) > 1 else 5000):
        print(f"After {steps} steps: {points_against_greedy(learn(steps)):+.2f} points a round")
