"""Bots by name."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from os import PathLike

from blackace.bots.base import Bot, BotError
from blackace.bots.baselines import greedy_bot, random_bot
from blackace.bots.casual.bot import casual_bot
from blackace.bots.outside import DEFAULT_PATIENCE, OutsideBot


def _strong() -> Bot:
    from blackace.bots.network import shipped_bot

    return shipped_bot()


def _expert() -> Bot:
    from blackace.bots.expert import expert_bot

    return expert_bot


# A bot that needs NumPy or Numba is loaded only when it is asked for.
_BUILT_IN: dict[str, Callable[[], Bot]] = {
    "random": lambda: random_bot,
    "greedy": lambda: greedy_bot,
    "casual": lambda: casual_bot,
    "strong": _strong,
    "strong@1": _strong,
    "expert": _expert,
}
BOT_NAMES = tuple(_BUILT_IN)
LEVELS = ("casual", "strong", "expert")
"""The bots that players are offered, weakest first."""
OUTSIDE_PREFIX = "exec:"


def load_bot(name: str) -> Bot:
    """A built-in bot. This never runs a program, so the name may come from anywhere."""
    if load := _BUILT_IN.get(name.strip().lower()):
        return load()
    raise BotError(f"There is no bot called {name!r}. The built-in bots: {', '.join(BOT_NAMES)}.")


def load_trained_bot(path: str | PathLike[str]) -> Bot:
    """A bot that plays by a network from `blackace train`. The file holds numbers, never code."""
    from blackace.bots.network import NetworkBot
    from blackace.models.files import load_network

    return NetworkBot(load_network(path))


@contextmanager
def open_bot(name: str, patience: float = DEFAULT_PATIENCE) -> Iterator[Bot]:
    """A bot named on the command line: a built-in one, `FILE.npz` or `exec:COMMAND`."""
    if name.startswith(OUTSIDE_PREFIX):
        with closing(OutsideBot(name.removeprefix(OUTSIDE_PREFIX), patience)) as bot:
            yield bot
    elif name.lower().endswith(".npz"):
        yield load_trained_bot(name)
    else:
        yield load_bot(name)
