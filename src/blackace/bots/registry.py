"""Bots by name."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from blackace.bots.base import Bot, BotError
from blackace.bots.baselines import greedy_bot, random_bot
from blackace.bots.casual.bot import casual_bot
from blackace.bots.outside import DEFAULT_PATIENCE, OutsideBot

_BUILT_IN: dict[str, Bot] = {"random": random_bot, "greedy": greedy_bot, "casual": casual_bot}
BOT_NAMES = tuple(_BUILT_IN)
LEVELS = ("casual",)
"""The bots that players are offered, weakest first."""
OUTSIDE_PREFIX = "exec:"


def load_bot(name: str) -> Bot:
    """A built-in bot. This never runs a program, so the name may come from anywhere."""
    if bot := _BUILT_IN.get(name.strip().lower()):
        return bot
    raise BotError(f"There is no bot called {name!r}. The built-in bots: {', '.join(BOT_NAMES)}.")


@contextmanager
def open_bot(name: str, patience: float = DEFAULT_PATIENCE) -> Iterator[Bot]:
    """A bot named on the command line: a built-in one, or `exec:COMMAND`."""
    if name.startswith(OUTSIDE_PREFIX):
        with closing(OutsideBot(name.removeprefix(OUTSIDE_PREFIX), patience)) as bot:
            yield bot
    else:
        yield load_bot(name)
