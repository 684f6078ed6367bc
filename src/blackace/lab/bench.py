"""Timing the kernel on uniformly random first rounds."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from blackace.kernel.move_table import table_for
from blackace.kernel.random_rounds import DECISIONS, DRAW, LOSS, WIN, play_random_rounds
from blackace.kernel.rng import new_states
from blackace.rules.house import STANDARD

_GAMES_PER_TASK = 20_000


@dataclass(frozen=True)
class Timing:
    games: int
    decisions: int
    seconds: float
    results: dict[str, int]


def run_bench(games: int, threads: int, seed: int | None) -> Timing:
    """A seed gives the same counts on any number of threads."""
    table = table_for(STANDARD)
    sizes = [min(_GAMES_PER_TASK, games - done) for done in range(0, games, _GAMES_PER_TASK)]
    chances = new_states(seed, len(sizes))
    play_random_rounds(table, chances[0], 0)  # Loads the compiled code, outside the timing.
    with ThreadPoolExecutor(threads) as pool:
        start = time.perf_counter()
        totals = list(pool.map(lambda *task: play_random_rounds(table, *task), chances, sizes))
        seconds = time.perf_counter() - start
    counts = [int(sum(column)) for column in zip(*totals, strict=True)]
    results = {"win": counts[WIN], "draw": counts[DRAW], "loss": counts[LOSS]}
    return Timing(games, counts[DECISIONS], seconds, results)
