"""What a batch teaches. The batch's arrays are tensors here."""

import torch
from torch import Tensor
from torch.nn import functional

from blackace.lab.training.config import Recipe
from blackace.lab.training.exchange import Batch, Moves
from blackace.lab.training.modules import ActorCritic
from blackace.models.network import COUNTS

# This keeps one rare move, grown far likelier since it was played, from swamping a batch.
_LARGEST_RATIO = 3


def loss_of(
    batch: Batch, model: ActorCritic, recipe: Recipe, entropy_bonus: float, precision: torch.dtype
) -> tuple[Tensor, dict[str, Tensor]]:
    """Returns the loss, and figures to watch."""
    choices, moves, positions = batch
    owners = torch.repeat_interleave(choices.move_counts)
    shares = choices.importance / choices.importance.sum()
    with torch.autocast(owners.device.type, torch.bfloat16, precision == torch.bfloat16):
        scores, guesses = model.actor(choices.observations, moves.features, owners)
        stakes = model.critic(positions.inputs) if recipe.method == "ppo" else None
    if stakes is not None:
        log_chances = _log_softmax(scores, owners, len(shares))
        chances, move_shares = log_chances.exp(), shares.index_select(0, owners)
        entropy = -(chances * log_chances) @ move_shares
        fines = recipe.manners * chances * moves.is_foolish
        gain = (_clipped_gains(moves, log_chances, recipe.clip) - fines) @ move_shares
        error = functional.mse_loss(stakes, positions.stakes)
        loss = error - gain - entropy_bonus * entropy
        figures = {"entropy": entropy, "value_error": error}
    else:
        loss = (scores[moves.was_made] - choices.points).square() @ shares
        figures = {"value_error": loss}
    if recipe.side_outputs:
        figures["guess_error"] = _guess_errors(guesses, choices.hidden) @ shares
        loss = loss + recipe.side_outputs * figures["guess_error"]
    return loss, figures


def _log_softmax(scores: Tensor, owners: Tensor, count: int) -> Tensor:
    """Over each decision's own moves."""
    peaks = scores.new_full((count,), -torch.inf).scatter_reduce(0, owners, scores.detach(), "amax")
    scores = scores - peaks.index_select(0, owners)
    totals = scores.new_zeros(count).index_add(0, owners, scores.exp())
    return scores - totals.log().index_select(0, owners)


def _clipped_gains(moves: Moves, log_chances: Tensor, clip: float) -> Tensor:
    """Proximal policy optimisation's objective, for each move."""
    ratio = (log_chances - moves.log_chances).exp().clamp(max=_LARGEST_RATIO)
    return torch.minimum(
        ratio * moves.advantages, ratio.clamp(1 - clip, 1 + clip) * moves.advantages
    )


def _guess_errors(guesses: Tensor, hidden: Tensor) -> Tensor:
    """The log loss on the holder, plus the mean log loss on the count of a rank."""
    holder = functional.binary_cross_entropy_with_logits(
        guesses[:, -1], hidden[:, -1].float(), reduction="none"
    )
    by_rank = guesses[:, :-1].reshape(len(guesses), COUNTS, -1)
    counts = functional.cross_entropy(by_rank, hidden[:, :-1].long(), reduction="none")
    return holder + counts.mean(dim=1)
