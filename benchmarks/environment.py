"""Time the batched environment beside the released one, on one thread and on two.

Each version runs in a process of its own, and they take short turns so that both meet the same
noise. Play is uniformly random, and choosing the moves in NumPy is part of the time.
"""

import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any

import numpy as np
import typer

import blackace
from benchmarks.release import environments

GAMES, STEPS = 2048, 100


def play(env: Any, rng: np.random.Generator) -> None:
    for _ in range(STEPS):
        env.step(rng.integers(np.diff(env.observe().offsets)))


def serve() -> None:
    """Answers each line, a number of threads, with the decisions a second that they make."""
    envs = [blackace.batched_env(GAMES, seed=seed) for seed in range(2)]
    rngs = [np.random.default_rng(seed) for seed in range(2)]
    with ThreadPoolExecutor(2) as pool:
        # After this the games are spread over all stages of a round.
        list(pool.map(play, envs, rngs))
        for threads in map(int, sys.stdin):
            start = time.perf_counter()
            list(pool.map(play, envs[:threads], rngs))
            print(threads * GAMES * STEPS / (time.perf_counter() - start), flush=True)


def rate(server: "subprocess.Popen[str]", threads: int) -> float:
    assert server.stdin and server.stdout
    print(threads, file=server.stdin, flush=True)
    return float(server.stdout.readline())


def main(turns: int = 41) -> None:
    command = [sys.executable, "-c", "from benchmarks.environment import serve; serve()"]
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        servers = {
            name: stack.enter_context(subprocess.Popen(command, env=env, **pipes))
            for name, env in environments().items()
        }
        _, *timed = (
            {(name, n): rate(server, n) for n in (1, 2) for name, server in servers.items()}
            for _ in range(turns + 1)
        )
    for name, threads in timed[0]:
        median = statistics.median(turn[name, threads] for turn in timed)
        print(f"{name} on {threads}: {median:>12,.0f} decisions/s")
    for one, other in (
        (("current", 1), ("released", 1)),
        (("current", 2), ("current", 1)),
        (("released", 2), ("released", 1)),
    ):
        low, median, high = statistics.quantiles(turn[one] / turn[other] for turn in timed)
        names = " / ".join(f"{name} on {threads}" for name, threads in (one, other))
        print(f"{names}: {median:.2f} (the middle half of turns: {low:.2f} to {high:.2f})")


if __name__ == "__main__":
    typer.run(main)
