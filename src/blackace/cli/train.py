"""`blackace train`."""

import shlex
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from blackace.cli.options import RayOption, usable_cores
from blackace.lab.ray_cluster import ray_cluster
from blackace.lab.training.config import SETTINGS, TrainingError, read_changes

if TYPE_CHECKING:
    from blackace.lab.training.run import Run

_PACKAGES = ("torch", "matplotlib", "threadpoolctl")
_STOPPED = 130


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
    init: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Begin from this network, or from strong's."),
    ] = None,
    opponent: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Play only against two of this bot, frozen: a built-in name or a FILE.npz.",
        ),
    ] = None,
    setting: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help=f"One of {', '.join(SETTINGS)}."),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Cores to use. All by default.")
    ] = None,
    device: Annotated[str | None, typer.Option(help="A GPU if there is one, or cpu.")] = None,
    report_every: Annotated[
        float, typer.Option(min=1, help="Seconds between checkpoints and arena results.")
    ] = 120,
    deals: Annotated[int, typer.Option(min=2, max=10**6, help="For each arena result.")] = 2000,
    ray: RayOption = None,
) -> None:
    """Train a network by self-play. This needs the `train` extra."""
    named = {"rounds": rounds, "seed": seed}
    console = Console(markup=False, highlight=False, soft_wrap=True)
    try:
        changes = read_changes(setting or ()) | {k: v for k, v in named.items() if v is not None}
        if not all(map(find_spec, _PACKAGES)):
            raise TrainingError(f"Training needs more packages: pip install {' '.join(_PACKAGES)}")

        from blackace.lab.training.run import Run

        run = Run(folder, changes, device, init, opponent)
        with (
            ray_cluster(ray) as cluster,
            _stop_requests() as stop,
            Progress(console=console, transient=True, disable=not console.is_terminal) as bar,
        ):
            console.print(*run.describe(), sep="\n")
            task = bar.add_task("Training", total=run.recipe.rounds, completed=run.rounds_done)
            for report in run.train(workers or usable_cores(), report_every, deals, stop, cluster):
                bar.update(task, completed=run.rounds_done)
                if report:
                    console.print(str(report))
    except TrainingError as error:
        sys.exit(str(error))
    _say_what_next(run)


@contextmanager
def _stop_requests() -> Iterator[Event]:
    """Ctrl-C or `kill` lets the step finish, so that all of it is saved. A second stops at once."""
    stop = Event()

    def restore() -> None:
        for number, handler in before.items():
            signal.signal(number, handler)

    def request(*_: object) -> None:
        stop.set()
        restore()

    before = {number: signal.signal(number, request) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield stop
    finally:
        restore()


def _say_what_next(run: "Run") -> None:
    if run.rounds_done >= run.recipe.rounds:
        print(f"Try it: blackace arena {shlex.quote(str(run.network_file))} strong")
        return
    print(
        f"Stopped at round {run.rounds_done:,} of {run.recipe.rounds:,}."
        f" Saved {run.checkpoint_file} and {run.network_file}.\n"
        f"To go on: blackace train {shlex.quote(str(run.folder))}"
    )
    sys.exit(_STOPPED)
