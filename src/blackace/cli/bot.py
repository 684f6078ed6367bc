"""`blackace bot`."""

import sys
from random import Random
from typing import Annotated

import typer

from blackace.bots.protocol import parse_view
from blackace.bots.registry import open_bot
from blackace.cli.options import BOT_CHOICES

_LONGEST_LINE = 1_000_000


def bot(
    name: Annotated[str, typer.Argument(help=f"{BOT_CHOICES}.")],
    seed: Annotated[int | None, typer.Option(help="Makes the answers repeatable.")] = None,
) -> None:
    """Serve a bot: read one view per line as JSON, and answer each with an action."""
    rng = Random(seed)
    lines = iter(lambda: sys.stdin.readline(_LONGEST_LINE), "")
    with open_bot(name) as decide:
        for number, line in enumerate(lines, 1):
            if len(line) == _LONGEST_LINE:
                sys.exit(f"line {number}: a view is under {_LONGEST_LINE:,} characters")
            if line.isspace():
                continue
            try:
                view = parse_view(line)
            except ValueError as error:
                sys.exit(f"line {number}: {error}")
            try:
                print(decide(view, rng), flush=True)
            except (ValueError, OverflowError):
                sys.exit(f"line {number}: the view's cards do not follow from its events")
