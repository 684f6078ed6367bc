"""What a batch teaches."""

from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from blackace.lab.training.experience import Batch, log_softmax
from blackace.lab.training.networks import Actor, Critic
from blackace.lab.training.recipe import Recipe
from blackace.models.format1.model import COUNTS


def loss_of(
    batch: Batch, actor: Actor, critic: Critic, recipe: Recipe, entropy_bonus: float
) -> tuple[Tensor, dict[str, float]]:
    """The loss, and figures to watch."""
    scores, state = actor(batch.inputs)

    def tensor(array: Any) -> Tensor:
        return torch.from_numpy(np.nan_to_num(array).astype(np.float32)).to(scores.device)

    counts = tensor(batch.is_learner & ~np.isnan(batch.returns))
    if recipe.method == "ppo":
        advantages = tensor((batch.returns - batch.values) * batch.points_per_stake)
        loss, entropy = _policy_loss(batch, scores, advantages, counts, recipe)
        loss = loss - entropy_bonus * entropy
        target = tensor(batch.returns * np.sign(batch.points_per_stake))
        error = functional.mse_loss(critic(batch.critic_inputs), target)
        figures = {"entropy": entropy.item(), "value_error": error.item()}
    else:
        points = tensor(batch.returns * batch.points_per_stake)
        loss, error = 0 * counts.sum(), ((scores[batch.chosen] - points).square() * counts).mean()
        figures = {"value_error": error.item()}
    if recipe.side_outputs:
        loss = loss + recipe.side_outputs * _guessing_loss(actor.guess_head(state), batch.labels)
    return loss + error, figures


def _policy_loss(
    batch: Batch, scores: Tensor, advantages: Tensor, counts: Tensor, recipe: Recipe
) -> tuple[Tensor, Tensor]:
    """Proximal policy optimisation's clipped loss with the fines, and the mean entropy."""
    games, owners = len(counts), batch.inputs.owners
    log_chances = log_softmax(scores, owners, games)
    ratio = (log_chances[batch.chosen] - batch.log_chances).exp()
    clipped = ratio.clamp(1 - recipe.clip, 1 + recipe.clip)
    # The ceiling keeps one rare move, grown likelier since, from swamping a batch.
    gain = torch.minimum(ratio.clamp(max=3) * advantages, clipped * advantages)
    entropy = -(log_chances.exp() * log_chances * counts.index_select(0, owners)).sum() / games
    foolishness = log_chances.exp() @ torch.from_numpy(batch.foolish).to(scores) / games
    return recipe.manners * foolishness - (gain * counts).mean(), entropy


def _guessing_loss(guesses: Tensor, labels: Tensor) -> Tensor:
    holder = functional.binary_cross_entropy_with_logits(guesses[:, -1], labels[:, -1].float())
    by_rank = guesses[:, :-1].reshape(len(guesses), COUNTS, -1)
    return holder + functional.cross_entropy(by_rank, labels[:, :-1].long())
