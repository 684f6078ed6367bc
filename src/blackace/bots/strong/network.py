"""The network: it encodes an observation once, and scores every legal move from that."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from blackace.fast import layout
from blackace.rules.cards import RANKS

COUNTS = 5
GUESSES = COUNTS * len(RANKS) + 1
"""Logits that the next seat holds 0, 1, … 4 of each rank, then that it was dealt the black ace."""


class Layer(NamedTuple):
    weight: Any
    bias: Any

    def __call__(self, inputs: Any) -> Any:
        outputs = inputs.astype(np.float32, copy=False) @ self.weight
        outputs += self.bias
        return outputs


class Network:
    def __init__(self, arrays: Mapping[str, Any]) -> None:
        """Raises `KeyError` or `ValueError` unless the arrays fit together."""

        def layer(name: str, inputs: int, outputs: int | None = None) -> Layer:
            parts = (arrays[f"{name}.weight"], arrays[f"{name}.bias"])
            weight, bias = (np.ascontiguousarray(part, np.float32) for part in parts)
            width = outputs or bias.size
            if (weight.shape, bias.shape) != ((inputs, width), (width,)):
                raise ValueError(f"the layer {name} has the wrong shape")
            if not (np.isfinite(weight).all() and np.isfinite(bias).all()):
                raise ValueError(f"the layer {name} has weights that are not numbers")
            return Layer(weight, bias)

        self._entry = layer("entry", len(layout.OBSERVATION))
        width = self._entry.bias.size
        blocks = sum(name.startswith("blocks.") for name in arrays) // 2
        self._blocks = [layer(f"blocks.{number}", width, width) for number in range(blocks)]
        self._guess = layer("guess", width, GUESSES)
        self._context = layer("context", width)
        move_width = self._context.bias.size
        self._move = layer("move", len(layout.MOVE), move_width)
        self._mix = layer("mix", move_width)
        self._score = layer("score", self._mix.bias.size, 1)

    def states(self, observations: Any) -> Any:
        state = _relu(self._entry(observations))
        for block in self._blocks:
            state += _relu(block(state))
        return state

    def scores(self, states: Any, features: Any, moves_per_state: Any) -> Any:
        """The log odds of each move, up to a constant for each state."""
        moves = self._move(features)
        moves += np.repeat(self._context(states), moves_per_state, axis=0)
        return self._score(_relu(self._mix(_relu(moves))))[:, 0]

    def guesses(self, states: Any) -> Any:
        return self._guess(states)


def _relu(values: Any) -> Any:
    return np.maximum(values, 0, out=values)
