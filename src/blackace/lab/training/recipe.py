"""Every choice that a training run makes. The defaults are those of the shipped `strong`."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Recipe:
    rounds: int = 6_000_000
    seed: int = 0

    # The network.
    width: int = 256
    blocks: int = 2
    move_width: int = 64
    critic_width: int = 192

    # Experience. One step of all of a worker's games is one batch.
    games: int = 2048
    steps: int = 24
    later_rounds: float = 0.4
    """The share of rounds that follow another, with its tribute."""
    casual: float = 0.3
    """The share of rounds with `casual` in one seat or two. Likewise the next two."""
    greedy: float = 0.25
    past_selves: float = 0.0

    # Learning.
    method: str = "ppo"
    """Or `dmc`, for Deep Monte-Carlo: a value for each move, fitted to the round's points."""
    optimiser: str = "muon"
    """Or `adam`."""
    rate: float = 0.002
    decay: float = 0.6
    """The last share of the run, over which the rate and the entropy bonus fall."""
    weight_decay: float = 0.02
    entropy: float = 0.02
    trace: float = 0.8
    """The lambda of generalised advantage estimation."""
    discount: float = 0.997
    """Just under 1, so that a sure win is taken at once."""
    clip: float = 0.2
    exploration: float = 0.02
    """The share of random moves, for `dmc`."""

    # Ideas that can be switched off, to see what they are worth.
    side_outputs: float = 0.3
    """The weight of guessing the holder and the hidden cards."""
    critic_sees_all: bool = True
    split_features: bool = True
