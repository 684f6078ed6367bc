"""The layers that forward passes are made of, in NumPy."""

import numpy as np

from blackace.kernel.arrays import Bytes, Float32s
from blackace.models.network import Weights


class Linear:
    def __init__(self, weights: Weights, name: str, inputs: int, width: int | None = None) -> None:
        parts = (weights[f"{name}.weight"], weights[f"{name}.bias"])
        self._weight, self._bias = (np.ascontiguousarray(part, np.float32) for part in parts)
        self.width: int = width or self._bias.size
        if (self._weight.shape, self._bias.shape) != ((inputs, self.width), (self.width,)):
            raise ValueError(f"the layer {name} has the wrong shape")
        if not (np.isfinite(self._weight).all() and np.isfinite(self._bias).all()):
            raise ValueError(f"the layer {name} has weights that are not numbers")

    def __call__(self, inputs: Bytes | Float32s) -> Float32s:
        outputs = inputs.astype(np.float32, copy=False) @ self._weight
        outputs += self._bias
        return outputs


class Trunk:
    """An entry layer, and then as many residual layers as `weights` has."""

    def __init__(self, weights: Weights, prefix: str, inputs: int) -> None:
        self._entry = Linear(weights, f"{prefix}entry", inputs)
        self.width = self._entry.width
        count = sum(name.startswith(f"{prefix}blocks.") for name in weights) // 2
        names = (f"{prefix}blocks.{number}" for number in range(count))
        self._blocks = [Linear(weights, name, self.width, self.width) for name in names]

    def __call__(self, inputs: Bytes | Float32s) -> Float32s:
        state = relu(self._entry(inputs))
        for block in self._blocks:
            state += relu(block(state))
        return state


def relu(values: Float32s) -> Float32s:
    """Works in place. On a batch, it is three times as fast as `np.maximum`."""
    return values.clip(0, np.inf, out=values)
