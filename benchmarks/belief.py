"""Measure the belief about who holds the black ace, against the hard facts alone.

Run it as `python benchmarks/belief.py`; `--help` lists its options. In each stage of each round,
one moment is drawn, and one seat that does not yet know the holder. Matches have three rounds.
"""

import os
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from math import log
from multiprocessing import get_context
from random import Random
from statistics import fmean
from typing import NamedTuple

import typer
from matplotlib.figure import Figure

import blackace
from blackace.lab.arena import play_match
from blackace.lab.standings import estimate
from blackace.rules.cards import SEATS, others
from blackace.rules.knowledge import known_holder
from blackace.rules.whereabouts import holder_by_hard_facts

STAGES = ("0–11 cards played", "12–23 cards played", "24–35 cards played", "36 or more")
BANDS = (0.5, 0.6, 0.7, 0.8, 0.9, 1.0)
ERRATIC = "erratic strong"
"""It was kept out of the belief's tuning."""
RANDOM_MOVE_RATE = 0.15


class Guess(NamedTuple):
    stage: int
    believed: float
    """The chance given to the true holder."""
    counted: float


def erratic_strong(view: blackace.View, rng: Random) -> blackace.Action:
    return blackace.load_bot("random" if rng.random() < RANDOM_MOVE_RATE else "strong")(view, rng)


def guesses_in_match(bot: str, seed: int) -> list[list[Guess]]:
    rng = Random(f"belief {seed}")
    match = play_match(
        [erratic_strong if bot == ERRATIC else blackace.load_bot(bot)] * 3,
        blackace.Rules(),
        3,
        rng,
        rng,
    )
    return [guesses_in(played, rng) for played in match.rounds]


def guesses_in(played: blackace.Round, rng: Random) -> list[Guess]:
    views = [moment.view(seat) for moment in played.moments() for seat in others(played.holder)]
    guesses = []
    for stage in range(len(STAGES)):
        unsure = [
            view
            for view in views
            if min((54 - sum(view.counts)) // 12, 3) == stage and known_holder(view) is None
        ]
        if unsure:
            view = rng.choice(unsure)
            chances = blackace.belief(view, rng).holder, holder_by_hard_facts(view)
            guesses.append(Guess(stage, *(each[played.holder] for each in chances)))
    return guesses


def report_losses(name: str, rounds: list[list[Guess]]) -> None:
    """Guesses in one round are not independent, so a round is one sample."""
    rounds = [guesses for guesses in rounds if guesses]
    ours = [fmean(-log(guess.believed) for guess in guesses) for guesses in rounds]
    base = [fmean(-log(guess.counted) for guess in guesses) for guesses in rounds]
    gain = estimate([theirs - mine for mine, theirs in zip(ours, base, strict=True)])
    print(
        f"  {name:20} {len(rounds):5} rounds   log loss {fmean(ours):.3f}, baseline"
        f" {fmean(base):.3f}, better by {gain.points:.3f} ± {gain.margin:.3f}"
    )


def calibration(guesses: list[Guess]) -> list[tuple[float, float, float, int]]:
    """For each band of confidence in the likelier seat: stated, observed, margin and count."""
    rows = []
    for low, high in pairwise(BANDS):
        band = [g.believed for g in guesses if low <= max(g.believed, 1 - g.believed) < high]
        if len(band) > 9:
            right = estimate([0.5 if chance == 0.5 else float(chance > 0.5) for chance in band])
            stated = fmean(max(chance, 1 - chance) for chance in band)
            rows.append((stated, right.points, right.margin or 0, len(band)))
    return rows


def main(rounds: int = 1500, first_seed: int = 1000, picture: str = "calibration.png") -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    figure = Figure(figsize=(4.6, 4.4), layout="constrained")
    axes = figure.subplots()
    axes.plot([0.5, 1], [0.5, 1], color="grey", linewidth=0.8)
    for bot in ("strong", "casual", "greedy", ERRATIC):
        seeds = range(first_seed, first_seed + rounds // len(SEATS))
        with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
            matches = list(pool.map(guesses_in_match, [bot] * len(seeds), seeds))
        played = [guesses for match in matches for guesses in match]
        print(f"Rounds of {bot}")
        for stage, name in enumerate(STAGES):
            report_losses(name, [[g for g in guesses if g.stage == stage] for guesses in played])
        report_losses("all", played)
        rows = calibration([guess for guesses in played for guess in guesses])
        for stated, observed, margin, count in rows:
            print(f"  stated {stated:.1%}, observed {observed:.1%} ± {margin:.1%} in {count}")
        said, seen, margins, _ = zip(*rows, strict=True)
        axes.errorbar(said, seen, margins, marker="o", label=f"rounds of {bot}")
    axes.set(xlabel="Stated chance of the likelier holder", ylabel="Observed rate, with 95% margin")
    axes.legend()
    figure.savefig(picture)


if __name__ == "__main__":
    typer.run(main)
