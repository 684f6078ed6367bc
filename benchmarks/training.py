"""Time `blackace train` from scratch beside the released recipe, and play it against `strong@1`.

The released recipe takes over an hour. So unless `--whole` is given, a stretch of each of its two
stages is timed, and scaled to that stage's length.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import typer

from benchmarks.release import environments

RELEASED_STAGES: tuple[tuple[int, list[str]], ...] = (
    (3_250_000, []),
    (750_000, ["--set=casual=0.7", "--set=greedy=0.05", "--set=entropy=0.012"]),
)
WARM_UP, STRETCH = 30_000, 80_000
DEALS, SEED = 10_000, 2027


def blackace(env: dict[str, str], *arguments: object) -> str:
    command = [sys.executable, "-m", "blackace", *map(str, arguments)]
    return subprocess.check_output(command, env=env, text=True)


def released_seconds(env: dict[str, str], folder: Path, whole: bool) -> float:
    """By the run's own clock, which leaves out starting up."""
    import torch

    def train_until(rounds: int, flags: list[str]) -> tuple[int, float]:
        blackace(env, "train", folder, "--rounds", rounds, *flags)
        saved = torch.load(folder / "checkpoint.pt", weights_only=True)
        return saved["learner"]["rounds"], saved["seconds"]

    # The first stretch compiles, and an untrained network's rounds are unusually long.
    (rounds, seconds), total = train_until(WARM_UP, []), 0.0
    for length, flags in RELEASED_STAGES:
        later_rounds, later_seconds = train_until(rounds + (length if whole else STRETCH), flags)
        rate = (later_rounds - rounds) / (later_seconds - seconds)
        print(f"Released: {length:,} rounds at {rate:,.0f} a second", flush=True)
        rounds, seconds, total = later_rounds, later_seconds, total + length / rate
    return total


def main(whole: bool = False, keep: Path | None = None) -> None:
    """`--keep FOLDER` keeps the new run there."""
    released, current = environments().values()
    with tempfile.TemporaryDirectory() as scratch:
        theirs = released_seconds(released, Path(scratch, "released"), whole)
        folder, start = keep or Path(scratch, "current"), time.perf_counter()
        print(blackace(current, "train", folder), end="")
        ours = time.perf_counter() - start
        print(f"{ours / 60:.1f} minutes against {theirs / 60:.1f}: {ours / theirs:.2f}", flush=True)
        flags = ("--deals", DEALS, "--seed", SEED, "--json")
        result = json.loads(blackace(current, "arena", folder / "network.npz", "strong@1", *flags))
    print(f"Against strong@1 on {DEALS:,} deals: {result['points']:+.3f} ± {result['margin']:.3f}")


if __name__ == "__main__":
    typer.run(main)
