"""Teaching `strong@2` to prefer the moves that its labels value most."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from benchmarks.distil.labels import NETWORK, START, TABLE, Labels
from blackace.kernel.move_table import NO_MOVE
from blackace.lab.training.config import Recipe
from blackace.lab.training.modules import ActorCritic, sizes_in
from blackace.lab.training.muon import Muon
from blackace.models.files import read_network_file
from blackace.models.network import Weights
from blackace.models.shipped import shipped_file


class Study(NamedTuple):
    rate: float
    anchor: float
    """The price in points of straying from `strong@2`, for each nat of divergence."""
    temperature: float
    """The network is so sure that, at 1, the moves that it overlooks would have no gradient."""
    epochs: int
    batch_size: int = 2048


def taught(labels: Labels, study: Study) -> Weights:
    start = read_network_file(shipped_file(START)).weights
    model = ActorCritic(Recipe(format=NETWORK.format, **sizes_in(start)))  # type: ignore[arg-type]
    model.load_weights(start)
    matrices = [each for each in model.actor.parameters() if each.ndim == 2 and len(each) > 1]
    optimiser, rng = Muon(matrices, 0, torch.float32), np.random.default_rng(0)
    order = np.concatenate([rng.permutation(len(labels.games)) for _ in range(study.epochs)])
    for first in range(0, len(order), study.batch_size):
        batch = Labels(*(each[order[first : first + study.batch_size]] for each in labels))
        optimiser.param_groups[0]["lr"] = study.rate * (1 - first / len(order))
        model.zero_grad()
        _loss(model, batch, study).backward()  # type: ignore[no-untyped-call]
        optimiser.step()
    return model.weights()


def _loss(model: ActorCritic, batch: Labels, study: Study) -> Tensor:
    """It is linear in the labels, so their noise cancels."""
    is_tried = batch.moves != NO_MOVE
    counts = is_tried.sum(axis=1)
    offsets = np.concatenate(([0], counts.cumsum()))
    seen, rows = NETWORK.features.encode_choices(batch.games, TABLE, offsets, batch.moves[is_tried])

    def log_chances(scores: Tensor) -> Tensor:
        by_game = torch.full(is_tried.shape, -1e4).masked_scatter(torch.tensor(is_tried), scores)
        return (by_game / study.temperature).log_softmax(dim=1)

    owners = torch.repeat_interleave(torch.tensor(counts))
    now = log_chances(model.actor(torch.tensor(seen), torch.tensor(rows), owners)[0])
    before = log_chances(torch.tensor(NETWORK.run_policy(seen, rows, counts)))
    costs = study.anchor * (now - before) - torch.tensor(batch.points, dtype=torch.float32)
    return (now.exp() * costs).sum(dim=1).mean()
