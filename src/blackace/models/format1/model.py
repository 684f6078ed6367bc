"""The network: it encodes an observation once, and scores every legal move from that."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from blackace.models.format1 import columns as layout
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
        self.states = _Trunk(arrays, "", len(layout.OBSERVATION))
        self.guesses = _layer(arrays, "guess", self.states.width, GUESSES)
        self._context = _layer(arrays, "context", self.states.width)
        move_width = self._context.bias.size
        self._move = _layer(arrays, "move", len(layout.MOVE), move_width)
        self._mix = _layer(arrays, "mix", move_width)
        self._score = _layer(arrays, "score", self._mix.bias.size, 1)
        self._critic = None
        if "critic.entry.weight" in arrays:
            trunk = _Trunk(arrays, "critic.", len(arrays["critic.entry.weight"]))
            self._critic = trunk, _layer(arrays, "critic.value", trunk.width, 1)

    def scores(self, states: Any, features: Any, moves_per_state: Any) -> Any:
        """The log odds of each move, up to a constant for each state."""
        moves = self._move(features)
        moves += np.repeat(self._context(states), moves_per_state, axis=0)
        return self._score(_relu(self._mix(_relu(moves))))[:, 0]

    def stakes(self, open_positions: Any) -> Any:
        """What the mover's side can expect, from -1 to 1, with seats that play as this network."""
        assert self._critic, "this network was trained without a critic that sees every hand"
        trunk, value = self._critic
        return np.tanh(value(trunk(open_positions))[:, 0])


class _Trunk:
    def __init__(self, arrays: Mapping[str, Any], prefix: str, inputs: int) -> None:
        self._entry = _layer(arrays, f"{prefix}entry", inputs)
        self.width = self._entry.bias.size
        count = sum(name.startswith(f"{prefix}blocks.") for name in arrays) // 2
        names = (f"{prefix}blocks.{number}" for number in range(count))
        self._blocks = [_layer(arrays, name, self.width, self.width) for name in names]

    def __call__(self, inputs: Any) -> Any:
        state = _relu(self._entry(inputs))
        for block in self._blocks:
            state += _relu(block(state))
        return state


def _layer(arrays: Mapping[str, Any], name: str, inputs: int, outputs: int | None = None) -> Layer:
    parts = (arrays[f"{name}.weight"], arrays[f"{name}.bias"])
    weight, bias = (np.ascontiguousarray(part, np.float32) for part in parts)
    width = outputs or bias.size
    if (weight.shape, bias.shape) != ((inputs, width), (width,)):
        raise ValueError(f"the layer {name} has the wrong shape")
    if not (np.isfinite(weight).all() and np.isfinite(bias).all()):
        raise ValueError(f"the layer {name} has weights that are not numbers")
    return Layer(weight, bias)


def _relu(values: Any) -> Any:
    return np.maximum(values, 0, out=values)
