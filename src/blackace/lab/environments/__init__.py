"""The research environments. Each loads its libraries only when it is made."""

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

    return BlackAceEnv(rounds, rules, reveal_sides, render_mode)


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

    return BatchedEnv(games, rounds, rules, reveal_sides, seed)
