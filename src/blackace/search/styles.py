"""The ways in which another seat may be playing. Its own moves show which one fits."""

from typing import NamedTuple

_ByModel = tuple[float, float, float, float, float]
"""A figure for each `SeatModel`, in its order."""


class PlayStyle(NamedTuple):
    prior: float
    score_weights: _ByModel
    """A move's log odds are the sum of the models' scores, each times its weight."""
    random_move_rate: float
    plays_on_as: _ByModel
    """Each model's share of the playouts. A mix keeps the search from relying on one's quirks."""
    is_readable: bool = False
    """Whether its moves tell much about its hand."""


LIKE_THE_NETWORK = (
    PlayStyle(0.17, (2, 0, 0, 0, 0), 0.02, (1, 0, 0, 0, 0), is_readable=True),
    PlayStyle(0.04, (2, 0, 0, 0, 0), 0.15, (1, 0, 0, 0, 0), is_readable=True),
    # A player who searches, as `expert` does, leaves the network's favourite once in four moves.
    PlayStyle(0.25, (0.3, 0, 0, 0, 0), 0.01, (1, 0, 0, 0, 0)),
)
# The weights are near those that best predict `strong@1`, `partner@1`, `casual`, `greedy` and a
# network of 130,000 rounds.
STYLES = (
    *LIKE_THE_NETWORK,
    PlayStyle(0.13, (0.14, 0.48, 0.05, 0.25, 0), 0.02, (0.25, 0.6, 0.15, 0, 0)),
    PlayStyle(0.10, (0, 0.1, 0.65, 0.7, 0), 0.02, (0, 0.2, 0.65, 0.15, 0)),
    PlayStyle(0.09, (0.02, 0.18, 0.2, 0.5, 0.02), 0.03, (0.15, 0.35, 0.3, 0.2, 0)),
    PlayStyle(0.15, (0, 0.1, 0, 6, 0), 0.01, (0, 0, 0, 1, 0), is_readable=True),
    PlayStyle(0.07, (0, 0, 0, 0, 1.2), 0.03, (0, 0, 0, 0, 1)),
)
