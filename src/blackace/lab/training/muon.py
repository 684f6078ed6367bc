"""Muon (Jordan et al., 2024): momentum, made orthogonal before it is applied.

PyTorch's own always works in bfloat16, which is many times slower on a CPU that lacks it.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_MOMENTUM = 0.9
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
_ITERATIONS = 4


class Muon(torch.optim.Optimizer):
    def __init__(
        self, matrices: Iterable[Tensor], weight_decay: float, precision: torch.dtype
    ) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay})
        self._precision = precision

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for matrix in (each for each in group["params"] if each.grad is not None):
                momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
                direction = _orthogonal(matrix.grad.lerp(momentum, _MOMENTUM).to(self._precision))
                # Scaled to move a weight about as far as Adam would at the same rate.
                matrix.mul_(1 - group["lr"] * group["weight_decay"])
                matrix.sub_(direction, alpha=group["lr"] * 0.2 * max(matrix.shape) ** 0.5)


def _orthogonal(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    linear, cubic, quintic = _NEWTON_SCHULZ
    matrix = matrix / (torch.linalg.vector_norm(matrix) + 1e-12)
    for _ in range(_ITERATIONS):
        gram = matrix @ matrix.T
        mixer = torch.addmm(gram, gram, gram, beta=cubic, alpha=quintic)
        matrix = torch.addmm(matrix, mixer, matrix, beta=linear)
    return matrix
