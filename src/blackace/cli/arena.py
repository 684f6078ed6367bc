"""`blackace arena`."""

import json
import secrets
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer
from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table

from blackace.bots.outside import DEFAULT_PATIENCE
from blackace.cli.options import (
    BOT_CHOICES,
    JsonOption,
    PatienceOption,
    RayOption,
    RuleOption,
    rules_of,
    usable_cores,
)
from blackace.lab.arena import Contest, name_of, run_contest
from blackace.lab.ray_cluster import ray_cluster
from blackace.lab.standings import Estimate, Standing, standing_of
from blackace.messages.catalogue import printable


def arena(
    challenger: Annotated[str, typer.Argument(help=f"{BOT_CHOICES}.")],
    field: Annotated[str, typer.Argument(help="The bot in the other two seats.")],
    third: Annotated[
        str | None, typer.Argument(help="A third bot: the three then take all six seatings.")
    ] = None,
    deals: Annotated[int, typer.Option(min=1, max=10_000_000, help="How many deals.")] = 1000,
    seed: Annotated[int | None, typer.Option(help="Repeats a run. Random by default.")] = None,
    rounds: Annotated[
        int, typer.Option(min=1, max=1000, help="Play matches this long, so that tribute counts.")
    ] = 1,
    rule: RuleOption = None,
    save: Annotated[
        Path | None, typer.Option(help="A new or empty folder for every match's record.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Processes to use. All cores by default.")
    ] = None,
    timeout: PatienceOption = DEFAULT_PATIENCE,
    as_json: JsonOption = False,
    ray: RayOption = None,
) -> None:
    """Measure bots against each other on duplicate deals."""
    if save and save.exists() and (not save.is_dir() or any(save.iterdir())):
        raise typer.BadParameter(f"{str(save)!r} is not a new or empty folder", param_hint="--save")
    if save and ray:
        raise typer.BadParameter("other machines cannot save records here", param_hint="--ray")
    contest = Contest(
        bots=(challenger, field) if third is None else (challenger, field, third),
        deals=deals,
        seed=secrets.randbelow(10**9) if seed is None else seed,
        rounds=rounds,
        rules=rules_of(rule),
        records=save,
        patience=timeout,
    )
    progress = Console(stderr=True)
    with ray_cluster(ray) as cluster:
        playing = run_contest(contest, workers or usable_cores(), cluster)
        is_hidden = not progress.is_terminal
        results = [
            *track(playing, "Playing", deals, console=progress, transient=True, disable=is_hidden)
        ]
    standings = [standing_of(entry, results) for entry in range(len(contest.bots))]
    if as_json:
        print(json.dumps(_report(contest, standings)))
    else:
        _print_table(contest, standings)


def _report(contest: Contest, standings: list[Standing]) -> dict[str, Any]:
    figures = [
        {**asdict(each.overall), "holder": asdict(each.as_holder), "pair": asdict(each.in_pair)}
        for each in standings
    ]
    return {
        "deals": contest.deals,
        **figures[0],
        "seed": contest.seed,
        "rounds": contest.rounds,
        "bots": [{"name": name, **each} for name, each in zip(contest.bots, figures, strict=True)],
    }


def _print_table(contest: Contest, standings: list[Standing]) -> None:
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column("Bot", overflow="fold")
    for heading in ("Points a round", "As the holder", "In the pair"):
        table.add_column(heading, justify="right", no_wrap=True)
    for name, each in zip(contest.bots, standings, strict=True):
        table.add_row(
            printable(name_of(name)),
            *map(format_estimate, (each.overall, each.as_holder, each.in_pair)),
        )

    console = Console(markup=False, emoji=False, highlight=False)
    console.print(table)
    deals, matches = ("deal", "match") if contest.deals == 1 else ("deals", "matches")
    unit = deals if contest.rounds == 1 else f"{matches} of {contest.rounds} rounds"
    console.print(
        f"{contest.deals:,} {unit}, each in {len(contest.seatings)} seatings, seed {contest.seed}."
        " ± is the 95% margin."
    )


def format_estimate(estimate: Estimate) -> str:
    margin = "" if estimate.margin is None else f" ± {estimate.margin:.3f}"
    return f"{estimate.points:+.3f}{margin}"
