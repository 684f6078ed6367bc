"""The research environments. Each loads its libraries only when it is made."""

from dataclasses import replace
from importlib.util import find_spec
from typing import TYPE_CHECKING

from blackace.rules.house import STANDARD, Rules

if TYPE_CHECKING:
    from blackace.lab.environments.batched import BatchedEnv
    from blackace.lab.environments.single import BlackAceEnv


def env(
    *,
    rounds: int = 1,
    rules: Rules = STANDARD,
    reveal_sides: bool = False,
    render_mode: str | None = None,
) -> "BlackAceEnv":
    """A PettingZoo AEC environment for a match of `rounds` rounds. It needs the `rl` extra."""
    if not find_spec("pettingzoo"):
        raise ModuleNotFoundError('blackace.env() needs PettingZoo: pip install ".[rl]"')
    from blackace.lab.environments.single import BlackAceEnv

    return BlackAceEnv(rounds, _with_sides(rules, reveal_sides), render_mode)


def batched_env(
    games: int,
    *,
    rounds: int = 1,
    rules: Rules = STANDARD,
    reveal_sides: bool = False,
    seed: int | None = None,
) -> "BatchedEnv":
    """`games` endless series of matches of `rounds` rounds, stepped together on the kernel."""
    from blackace.lab.environments.batched import BatchedEnv

    return BatchedEnv(games, rounds, _with_sides(rules, reveal_sides), seed)


def _with_sides(rules: Rules, reveal_sides: bool) -> Rules:
    """`reveal_sides` is the house rule `open_sides`, so that a bot's view shows the holder too."""
    return replace(rules, open_sides=True) if reveal_sides else rules
