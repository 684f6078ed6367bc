"""The actor, which `bots/strong/network.py` runs again in NumPy, and the critic."""

from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from blackace.lab.training.recipe import Recipe
from blackace.models.format1 import columns as layout
from blackace.models.format1 import critic_features as oracle
from blackace.models.format1.batched import Decisions
from blackace.models.format1.model import GUESSES

_SPLIT_FEATURES = ("left.", "hand.plays", "hand.beatable", "runs_out")


class Inputs(NamedTuple):
    observations: Tensor
    features: Tensor
    owners: Tensor
    """The game of each row of `features`."""

    @classmethod
    def of(cls, decisions: Decisions, device: torch.device) -> "Inputs":
        owners = np.repeat(np.arange(len(decisions.seats)), np.diff(decisions.offsets))
        arrays = (decisions.observations, decisions.features, owners)
        return cls(*(torch.from_numpy(array).to(device) for array in arrays))


class Scaled(nn.Linear):
    """Takes bytes. The scale goes into the weights, which are far fewer than the inputs."""

    scale: Tensor

    def __init__(self, scale: Any, width: int, bias: bool = True) -> None:
        super().__init__(len(scale), width, bias)
        self.register_buffer("scale", torch.from_numpy(scale))

    def forward(self, input: Tensor) -> Tensor:
        return nn.functional.linear(input.float(), self.weight * self.scale, self.bias)


class Trunk(nn.Module):
    def __init__(self, scale: Any, width: int, blocks: int) -> None:
        super().__init__()
        self.entry = Scaled(scale, width)
        self.blocks = nn.ModuleList(nn.Linear(width, width) for _ in range(blocks))

    def forward(self, inputs: Tensor) -> Tensor:
        state: Tensor = self.entry(inputs).relu_()
        for block in self.blocks:
            state = state + block(state).relu_()
        return state


class Actor(nn.Module):
    """Encodes the state once, then scores each move with a far smaller network."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.trunk = Trunk(_scales(layout.OBSERVATION, recipe), recipe.width, recipe.blocks)
        self.context = nn.Linear(recipe.width, recipe.move_width)
        self.move = Scaled(_scales(layout.MOVE, recipe), recipe.move_width, bias=False)
        self.mix = nn.Linear(recipe.move_width, recipe.move_width)
        self.score_head = nn.Linear(recipe.move_width, 1)
        self.guess_head = nn.Linear(recipe.width, GUESSES)
        nn.init.zeros_(self.score_head.weight)

    def forward(self, inputs: Inputs) -> tuple[Tensor, Tensor]:
        """A score for each move, and the state that `guess_head` reads."""
        state = self.trunk(inputs.observations)
        moves = self.move(inputs.features).add_(self.context(state).index_select(0, inputs.owners))
        return self.score_head(self.mix(moves.relu_()).relu_())[:, 0], state


class Critic(nn.Module):
    """The stake that the mover's side can expect, from -1 to 1."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        scale = oracle.scales() if recipe.critic_sees_all else _scales(layout.OBSERVATION, recipe)
        self.trunk = Trunk(scale, recipe.critic_width, blocks=2)
        self.value_head = nn.Linear(recipe.critic_width, 1)
        nn.init.zeros_(self.value_head.weight)

    def forward(self, inputs: Tensor) -> Tensor:
        value: Tensor = self.value_head(self.trunk(inputs))[:, 0]
        return value.tanh()


def exported(network: nn.Module, prefix: str = "") -> dict[str, Any]:
    """The arrays that `bots/strong/network.py` reads."""
    arrays = {}
    for name, layer in network.named_modules():
        if isinstance(layer, nn.Linear):
            weight = layer.weight * layer.scale if isinstance(layer, Scaled) else layer.weight
            bias = torch.zeros(len(weight)) if layer.bias is None else layer.bias
            name = prefix + name.removeprefix("trunk.").removesuffix("_head")
            arrays[f"{name}.weight"] = weight.detach().cpu().numpy().T.copy()
            arrays[f"{name}.bias"] = bias.detach().cpu().numpy().copy()
    return arrays


def _scales(columns: layout.Columns, recipe: Recipe) -> Any:
    hidden = () if recipe.split_features else _SPLIT_FEATURES
    scales = [0 if name.startswith(hidden) else min(1, 4 / most) for name, most in columns]
    return np.array(scales, np.float32)
