"""The `blackace` command. Each command imports what is slow to load only when it runs."""

import io
import sys
from typing import Annotated

import typer

import blackace
from blackace.bots.base import BotError
from blackace.cli import arena, bot, play, replay
from blackace.records.record import RecordError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, no_args_is_help=True)
for command in (play.play, replay.replay, arena.arena, bot.bot):
    app.command()(command)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"blackace {blackace.__version__}")
        raise typer.Exit


@app.callback()
def root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Squeeze Black A (挤黑A): a card game for three, in which the lone player is secret."""


def main() -> None:
    for stream, encoding in (
        (sys.stdin, "utf-8-sig"),
        (sys.stdout, "utf-8"),
        (sys.stderr, "utf-8"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    try:
        app(prog_name="blackace")
    except (BotError, RecordError) as error:
        sys.exit(str(error))
