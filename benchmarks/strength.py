"""The shipped bots' strength, on deals that nothing was tuned on.

`matches` takes a few minutes. On one core, `exploiters` and `gain` take about an hour each, and
`expert` several. Those keep their work in a folder, so the same command goes on after a stop.
"""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Annotated

import typer

import blackace
from benchmarks import release
from blackace.lab.standings import Estimate, estimate
from blackace.lab.training.evaluation import evaluate
from blackace.lab.training.players import player_named

SEED = 2030
EXPLOITER_RECIPE = (
    *("rate=0.001", "entropy=0.006", "gae_lambda=0.8", "batch_size=8192"),
    *("manners=0", "later_rounds=0"),
)
_DEALS_AT_ONCE = 25

app = typer.Typer()


def tell(what: str, found: Estimate) -> None:
    print(f"{what}: {found.points:+.3f} ± {found.margin:.3f}", flush=True)


def points(challenger: str, field: str, deals: int, rounds: int = 1, seed: int = SEED) -> Estimate:
    return evaluate(player_named(challenger), player_named(field), deals, seed, rounds=rounds)


@app.command()
def matches(bot: str = "strong", deals: int = 10_000) -> None:
    """A network against the fixed bots, on the kernel."""
    for field in ("strong@1", "casual", "greedy"):
        tell(f"{bot} against {field}", points(bot, field, deals))
    tell(f"{bot} against strong@1, in matches of five", points(bot, "strong@1", deals // 5, 5))


@app.command()
def exploiters(
    folder: Path, bot: str = "strong", rounds: int = 1_000_000, deals: int = 10_000
) -> None:
    """How much a copy of the network gains by training against one frozen bot alone."""
    for start, victim in ((bot, bot), ("strong@1", "strong@1"), (bot, "casual")):
        run = folder / f"{Path(start).stem}-against-{Path(victim).stem}"
        flags = [f"--init={start}", f"--opponent={victim}", f"--rounds={rounds}", "--deals=500"]
        flags += [f"--set={setting}" for setting in EXPLOITER_RECIPE]
        command = [sys.executable, "-m", "blackace", "train", str(run), *flags]
        subprocess.run(command, check=True, stdout=sys.stderr)
        if start != victim:
            tell(f"{start} against {victim}", points(start, victim, deals))
        exploiter = str(run / "network.npz")
        tell(f"The exploiter from {start} against {victim}", points(exploiter, victim, deals))


@app.command()
def expert(
    commit: str, folder: Path, bot: str = "expert", deals: int = 2000, workers: int = 2
) -> None:
    """The search against the `expert` of COMMIT, which runs from an install of its own."""
    folder /= release.hash_of(commit)
    by_deal = kept_arena(folder, bot, [expert_of(commit, folder)], deals, workers)
    tell(f"{bot} against the expert of {commit}, on {deals:,} deals", estimate(by_deal))


@app.command()
def gain(
    field: list[str],
    folder: Annotated[Path, typer.Option()],
    commit: Annotated[str | None, typer.Option(help="Measures that commit's instead.")] = None,
    deals: int = 900,
    workers: int = 2,
) -> None:
    """`expert`'s points less `strong@2`'s on the same deals, in a field of one bot or two."""
    version = release.hash_of(commit) if commit else "current"
    searching = expert_of(commit, folder / version) if commit else "expert"
    with_search, without = (
        kept_arena(folder / name / "+".join(field), bot, field, deals, workers)
        for name, bot in ((version, searching), ("strong@2", "strong@2"))
    )
    beside = f"beside {' and '.join(field)}, on {deals:,} deals"
    tell(f"expert ({version}) {beside}", estimate(with_search))
    tell("Less strong@2", estimate([a - b for a, b in zip(with_search, without, strict=True)]))


def expert_of(commit: str, folder: Path) -> str:
    return f"exec:{shlex.join(release.install(commit, folder / 'released'))} bot expert --seed 1"


def kept_arena(folder: Path, bot: str, field: list[str], deals: int, workers: int) -> list[float]:
    """The bot's points in each deal. Those that are in `folder` are not played again."""
    folder.mkdir(parents=True, exist_ok=True)
    others, by_deal = field[0] if len(field) == 1 else field, list[float]()
    for first in range(0, deals, _DEALS_AT_ONCE):
        count = min(_DEALS_AT_ONCE, deals - first)
        if not (part := folder / f"{count}-deals-from-{first}.json").exists():
            found = blackace.arena(bot, others, deals=count, seed=SEED + first, workers=workers)
            part.write_text(json.dumps(found.by_deal))
        by_deal += json.loads(part.read_text())
    return by_deal


if __name__ == "__main__":
    app()
