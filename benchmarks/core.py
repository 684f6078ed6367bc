"""Time the legal plays of a hand, the bots' decisions, and the terminal game's start."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from random import Random

import blackace
from blackace.bots.registry import BOT_NAMES


def report(what: str, seconds: list[float]) -> None:
    mean, p99 = (
        statistics.fmean(seconds),
        statistics.quantiles(seconds, n=100, method="inclusive")[98],
    )
    print(f"{what:32} mean {mean * 1000:8.3f} ms   99% under {p99 * 1000:8.3f} ms")


def time_legal_plays(rng: Random) -> list[float]:
    seconds = []
    for _ in range(5000):
        hand = blackace.Deal.shuffled(rng).hands[0]
        start = time.perf_counter()
        blackace.legal_plays(hand)
        seconds.append(time.perf_counter() - start)
    return seconds


def time_decisions(bot: blackace.Bot, rng: Random, rounds: int) -> list[float]:
    seconds = []
    match = blackace.Match()
    for _ in range(rounds):
        match = match.deal(rng)
        while (seat := match.current.turn) is not None:
            view = match.current.view(seat)
            start = time.perf_counter()
            action = bot(view, rng)
            seconds.append(time.perf_counter() - start)
            match = match.act(seat, action)
    return seconds


def time_command(*arguments: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], input=b"quit\n", capture_output=True, check=True)
    return time.perf_counter() - start


def main() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # One core, as in the arena.
    rng = Random(1)
    report("legal plays of 18 cards", time_legal_plays(rng))
    for name in BOT_NAMES:
        bot = blackace.load_bot(name)
        time_decisions(bot, rng, rounds=1)  # Loads whatever it needs.
        report(f"a decision by {name}", time_decisions(bot, rng, 12 if name == "expert" else 200))
    with tempfile.TemporaryDirectory() as folder:
        play = ("-m", "blackace", "play", "--save")
        report(
            "blackace play, then quit", [time_command(*play, f"{folder}/{n}") for n in range(20)]
        )
    report("Python alone, to compare", [time_command("-c", "") for _ in range(20)])


if __name__ == "__main__":
    main()
