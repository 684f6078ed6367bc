"""Labels decisions, teaches `strong@2` by those labels, and plays the result.

A part takes about a minute of one core. Parts that FOLDER already holds are not made again, so the
same command goes on after a stop. Choose the settings with `--tuning`, which plays other deals and
leaves the strangers out.
"""

import io
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import typer
from threadpoolctl import threadpool_limits

from benchmarks.distil.labels import NETWORK, START, Labels, labelled
from benchmarks.distil.student import Study, taught
from benchmarks.strength import SEED, points, tell
from blackace.atomic import write_atomically
from blackace.models.files import save_network

_TUNING_SEED = 11


def kept_labels(folder: Path, part: int) -> Labels:
    if not (file := folder / f"{part}.npz").exists():
        with threadpool_limits(1):
            labels = labelled(part)
        np.savez_compressed(saved := io.BytesIO(), *labels)
        write_atomically(file, saved.getvalue())
    with np.load(file) as arrays:
        return Labels(*arrays.values())


def main(
    folder: Path,
    parts: int = 50,
    rate: float = 3e-4,
    anchor: float = 0.02,
    temperature: float = 1.5,
    epochs: int = 1,
    deals: int = 10_000,
    tuning: bool = False,
    workers: int = 2,
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(workers) as pool:
        found = pool.map(partial(kept_labels, folder), range(parts))
        labels = Labels(*map(np.concatenate, zip(*found, strict=True)))
    weights = taught(labels, Study(rate, anchor, temperature, epochs))
    save_network(NETWORK.format, weights, file := folder / "student.npz")
    print(f"{file} has learned from {len(labels.games):,} decisions")

    def play(name: str, challenger: str, field: str) -> None:
        seed = _TUNING_SEED if tuning else SEED
        tell(f"{name} against {field}", points(challenger, field, deals, seed=seed))

    play("The student", str(file), START)
    for stranger in () if tuning else ("partner@3", "partner@4"):
        play("The student", str(file), stranger)
        play(START, START, stranger)


if __name__ == "__main__":
    typer.run(main)
