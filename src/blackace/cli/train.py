"""`blackace train`."""

import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from blackace.cli.options import usable_cores
from blackace.lab.training.recipe import SETTINGS, TrainingError, read_changes


def train(
    folder: Annotated[
        Path, typer.Argument(help="Where the run is kept. A run that is there is resumed.")
    ] = Path("training"),
    rounds: Annotated[
        int | None, typer.Option(min=1, help="The run's whole length, in rounds played.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(min=0, help="For the first weights and deals.")
    ] = None,
    setting: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help=f"One of {', '.join(SETTINGS)}."),
    ] = None,
    workers: Annotated[int | None, typer.Option(min=1, help="All cores by default.")] = None,
    device: Annotated[str | None, typer.Option(help="A GPU if there is one, or cpu.")] = None,
    report_every: Annotated[
        float, typer.Option(min=1, help="Seconds between checkpoints and arena results.")
    ] = 120,
    deals: Annotated[int, typer.Option(min=2, max=10**6, help="For each arena result.")] = 2000,
) -> None:
    """Train a network by self-play. This needs the `train` extra."""
    named = {"rounds": rounds, "seed": seed}
    try:
        changes = read_changes(setting or ()) | {k: v for k, v in named.items() if v is not None}
        if not (find_spec("torch") and find_spec("matplotlib")):
            raise TrainingError('Training needs more packages: pip install ".[train]"')

        from blackace.lab.training.run import Run

        run = Run(folder, changes, device)
        console = Console(markup=False, highlight=False, soft_wrap=True)
        console.print(run.describe())
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Training", total=run.recipe.rounds)
            for done, report in run.train(workers or usable_cores(), report_every, deals):
                bar.update(task, completed=done)
                if report:
                    console.print(str(report))
    except TrainingError as error:
        sys.exit(str(error))
    print(f"Try it: blackace arena {run.network_file} casual")
