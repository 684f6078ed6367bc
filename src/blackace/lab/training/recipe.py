"""Every choice that a training run makes. See docs/research.md for the shipped one."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any


class TrainingError(Exception):
    """A run cannot start or go on. The message names the cause."""


@dataclass(frozen=True, kw_only=True)
class Recipe:
    rounds: int = 4_000_000
    seed: int = 0

    # The network.
    width: int = 256
    blocks: int = 2
    move_width: int = 96
    critic_width: int = 256

    # Experience. One step of all of a worker's games is one batch.
    games: int = 2048
    steps: int = 12
    later_rounds: float = 0.4
    """The share of rounds that follow another, with its tribute."""
    casual: float = 0.45
    """The share of rounds with `casual` in one seat or two. Likewise the next two."""
    greedy: float = 0.1
    past_selves: float = 0.0

    # Learning.
    method: str = "ppo"
    """Or `dmc`, for Deep Monte-Carlo: a value for each move, fitted to the round's points."""
    optimiser: str = "muon"
    """Or `adam`."""
    rate: float = 0.003
    decay: float = 0.8
    """The last share of the run, over which the rate and the entropy bonus fall."""
    weight_decay: float = 0.02
    entropy: float = 0.02
    trace: float = 0.6
    """The lambda of generalised advantage estimation."""
    discount: float = 0.997
    """Just under 1, so that a sure win is taken at once."""
    clip: float = 0.2
    exploration: float = 0.02
    """The share of random moves, for `dmc`."""

    # Ideas that can be switched off, to see what they are worth.
    side_outputs: float = 0.1
    """The weight of guessing the holder and the hidden cards."""
    manners: float = 0.2
    """The fine, in points, for a move that looks foolish."""
    critic_sees_all: bool = True
    split_features: bool = True

    def __post_init__(self) -> None:
        for name, (least, most) in _RANGES.items():
            if not least <= getattr(self, name) <= most:
                raise TrainingError(f"{name} must be from {least:,} to {most:,}")
        for name, choices in _CHOICES.items():
            if getattr(self, name) not in choices:
                raise TrainingError(f"{name} must be {' or '.join(choices)}")
        if self.casual + self.greedy + self.past_selves > 1:
            raise TrainingError("casual, greedy and past_selves must add up to at most 1")


SETTINGS: dict[str, Any] = {field.name: field.type for field in fields(Recipe)}
_CHOICES = {"method": ("ppo", "dmc"), "optimiser": ("muon", "adam")}
_RANGES: dict[str, tuple[float, float]] = {
    **{name: (0, 1) for name, kind in SETTINGS.items() if kind is float},
    **dict.fromkeys(("width", "move_width", "critic_width"), (1, 2048)),
    "rounds": (1, 10**12),
    "seed": (0, 2**63 - 1),
    "blocks": (0, 16),
    "games": (1, 65_536),
    "steps": (1, 256),
    "decay": (0.001, 1),
}


def read_changes(settings: Iterable[str]) -> dict[str, Any]:
    changes = {}
    for setting in settings:
        name, _, value = (part.strip() for part in setting.lower().partition("="))
        name = name.replace("-", "_")
        if not (kind := SETTINGS.get(name)):
            raise TrainingError(f"{name!r} is not a setting. They are {', '.join(SETTINGS)}")
        try:
            changes[name] = {"true": True, "false": False}[value] if kind is bool else kind(value)
        except (KeyError, ValueError):
            wanted = {bool: "true or false", int: "a whole number", float: "a number"}[kind]
            raise TrainingError(f"{name} must be {wanted}, not {value!r}") from None
    return changes
