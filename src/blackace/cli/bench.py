"""`blackace bench`."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from blackace.cli.options import JsonOption


def bench(
    games: Annotated[int, typer.Option(min=1, max=10**9, help="How many rounds.")] = 1_000_000,
    threads: Annotated[int, typer.Option(min=1, max=1024, help="How many threads.")] = 1,
    seed: Annotated[int, typer.Option(help="The same seed gives the same counts.")] = 0,
    as_json: JsonOption = False,
) -> None:
    """Time the fast engine on uniformly random first rounds, dealing included.

    It draws each move without listing the legal ones, so training and search run slower.
    """
    from blackace.lab.bench import run_bench

    timing = run_bench(games, threads, seed)
    if as_json:
        print(json.dumps(asdict(timing)))
        return
    shares = ", ".join(f"{name} {count / games:.1%}" for name, count in timing.results.items())
    print(
        f"{games:,} rounds and {timing.decisions:,} decisions in {timing.seconds:.2f} s\n"
        f"{timing.decisions / timing.seconds:,.0f} decisions a second,"
        f" {games / timing.seconds:,.0f} rounds a second\n"
        f"{timing.decisions / games:.2f} decisions a round; the holder's results: {shares}"
    )
