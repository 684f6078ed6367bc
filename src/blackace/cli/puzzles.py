"""`blackace puzzles`."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from blackace.bots.registry import load_network, pinned_name_of_strong
from blackace.cli.options import JsonOption
from blackace.coach.puzzles.collection import LEVELS, Collection, read_collection

_LISTED = ("id", "level", "exact", "record", "solutions")
_PUZZLES_PER_QUIZ = 5


def puzzles(
    find: Annotated[
        int | None, typer.Option(min=1, max=100_000, help="Find this many new ones in self-play.")
    ] = None,
    save: Annotated[
        Path, typer.Option(metavar="FILE", help="The new file that --find writes.")
    ] = Path("puzzles.json"),
    seed: Annotated[int, typer.Option(min=0, help="For --find.")] = 0,
    as_json: JsonOption = False,
) -> None:
    """List the shipped puzzles, or find new ones."""
    collection = _find(find, seed, save) if find else read_collection()
    if as_json:
        listed = [{name: getattr(each, name) for name in _LISTED} for each in collection.puzzles]
        print(json.dumps({"puzzles": listed}))
        return
    counts = Counter((each.level, each.exact) for each in collection.puzzles)
    for level in LEVELS:
        endgames, others = counts[level, True], counts[level, False]
        print(f"Level {level}: {endgames} solved endgames, and {others} with three in play")
    print(f"Who holds the black ace? {len(collection.quizzes)} quizzes")
    print(f"Saved in {save}" if find else 'To try them, run `blackace` and tap "Practice".')


def _find(count: int, seed: int, save: Path) -> Collection:
    from blackace.coach.puzzles.finding import find_puzzles, find_quizzes

    try:
        file = save.open("x", encoding="utf-8", newline="\n")
    except OSError as error:
        raise typer.BadParameter(f"{save}: {error.strerror}", param_hint="--save") from None
    network, quizzes, console = (
        load_network("strong"),
        count // _PUZZLES_PER_QUIZ,
        Console(stderr=True),
    )
    with file, Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Finding", total=count + quizzes)
        found = Collection(
            pinned_name_of_strong(),
            find_puzzles(network, count, seed, lambda: bar.advance(task)),
            find_quizzes(network, quizzes, seed, lambda: bar.advance(task)),
        )
        file.write(found.to_text())
    return found
