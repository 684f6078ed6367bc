"""The shipped network, asked about many kernel positions at once."""

from typing import Any

import numpy as np

from blackace.bots.network import shipped_bot
from blackace.models.format1.batched import Decisions

# Small enough that the layers' outputs stay in the processor's cache.
_GAMES_AT_ONCE = 256


def scores_of(decisions: Decisions) -> Any:
    network, offsets, parts = shipped_bot().network, decisions.offsets, []
    for first in range(0, len(decisions.seats), _GAMES_AT_ONCE):
        bounds = offsets[first : first + _GAMES_AT_ONCE + 1]
        states = network.states(decisions.observations[first : first + _GAMES_AT_ONCE])
        features = decisions.features[bounds[0] : bounds[-1]]
        parts.append(network.scores(states, features, np.diff(bounds)))
    return np.concatenate(parts)


def chances_of(scores: Any, offsets: Any) -> Any:
    """The softmax of each game's scores."""
    starts, counts = offsets[:-1], np.diff(offsets)
    odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), counts))
    return odds / np.repeat(np.add.reduceat(odds, starts), counts)
