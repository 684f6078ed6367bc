"""Time the kernel and the batched environment beside OpenSpiel's Dou Dizhu, in one run.

It needs `pip install open_spiel`. The games differ: Dou Dizhu has other plays, and 20 cards in one
hand. Each figure is the median of several turns, taken in rotation so that all meet the same noise.
"""

import statistics
import time
from collections.abc import Callable
from random import Random
from typing import Any

import numpy as np
import pyspiel

import blackace
from blackace.lab.bench import run_bench

TURNS = 7
GAME = pyspiel.load_game("dou_dizhu")


def after_the_auction(rng: Random) -> Any:
    state = GAME.new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    # The highest bid ends the auction at once.
    state.apply_action(state.legal_actions()[-1])
    return state


def peer_in_cpp(rng: Random) -> float:
    states = [after_the_auction(rng) for _ in range(3000)]
    dealt = sum(len(state.history()) for state in states)
    bots = [pyspiel.make_uniform_random_bot(seat, rng.getrandbits(30)) for seat in range(3)]
    start = time.perf_counter()
    for state in states:
        pyspiel.evaluate_bots(state, bots, 0)
    seconds = time.perf_counter() - start
    return (sum(len(state.history()) for state in states) - dealt) / seconds


def peer_from_python(rng: Random) -> float:
    states, decisions = [after_the_auction(rng) for _ in range(500)], 0
    start = time.perf_counter()
    for state in states:
        while not state.is_terminal():
            state.observation_tensor()
            state.apply_action(rng.choice(state.legal_actions()))
            decisions += 1
    return decisions / (time.perf_counter() - start)


def kernel(threads: int) -> Callable[[Random], float]:
    def measure(rng: Random) -> float:
        timing = run_bench(400_000 * threads, threads, rng.getrandbits(30))
        return timing.decisions / timing.seconds

    return measure


def batched(rng: Random, games: int = 2048, steps: int = 400) -> float:
    env = blackace.batched_env(games, seed=rng.getrandbits(30))
    chance = np.random.default_rng(rng.getrandbits(30))
    start = time.perf_counter()
    for _ in range(steps):
        env.step(chance.integers(np.diff(env.observe().offsets)))
    return games * steps / (time.perf_counter() - start)


def main() -> None:
    contestants: dict[str, tuple[Callable[[Random], float], str | None]] = {
        "OpenSpiel, in C++": (peer_in_cpp, None),
        "kernel, one thread": (kernel(1), "OpenSpiel, in C++"),
        "kernel, two threads": (kernel(2), "kernel, one thread"),
        "OpenSpiel from Python, observing": (peer_from_python, None),
        "batched environment, observing": (batched, "OpenSpiel from Python, observing"),
    }
    rng = Random(1)
    turns = [{name: run(rng) for name, (run, _) in contestants.items()} for _ in range(TURNS)]
    for name, (_, peer) in contestants.items():
        line = f"{name:34}{statistics.median(turn[name] for turn in turns):>13,.0f} decisions/s"
        if peer:
            least, *_, most = ratios = sorted(turn[name] / turn[peer] for turn in turns)
            line += f"  {statistics.median(ratios):5.2f} × {peer} ({least:.2f} to {most:.2f})"
        print(line)


if __name__ == "__main__":
    main()
