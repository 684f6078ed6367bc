"""`blackace join`."""

import sys
from typing import Annotated

import typer

from blackace.bots.outside import DEFAULT_PATIENCE
from blackace.bots.registry import BOT_NAMES, open_bot
from blackace.cli.options import BOT_CHOICES, PatienceOption


def join(
    url: Annotated[str, typer.Argument(help="A table's invitation.")],
    bot: Annotated[str, typer.Option(help=f"{BOT_CHOICES}.")] = "strong",
    name: Annotated[str | None, typer.Option(help="What the others see.")] = None,
    timeout: PatienceOption = DEFAULT_PATIENCE,
) -> None:
    """Seat a bot at a live table, and play until the match ends."""
    from blackace.lab.joining import play_at_table

    # The other players must not see a file's path or a command line.
    shown = name or (bot if bot in BOT_NAMES else "Bot")
    with open_bot(bot, timeout) as player:
        try:
            play_at_table(url, player, shown, lambda news: print(news, flush=True))
        except ConnectionError as error:
            sys.exit(str(error))
    print("The match is over.")
