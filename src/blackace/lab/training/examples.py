"""From played rounds to the learner's batches: what each position and each move was worth.

Values are the holder's stake, from -1 to 1. The game is one side against the other, so a return
runs through every seat's turns.

The critic sees every hand, so it can judge the position after each likely move, made or not. A
move's advantage is that judgement, corrected for the move made by what then happened. This takes
the luck of the drawn moves out of both the policy's gradient and the critic's target.
"""

from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from blackace.kernel import position as at
from blackace.kernel.arrays import Bools, Bytes, Float32s, Games, Ints
from blackace.kernel.packed import RANK_COUNT
from blackace.lab.training.config import Recipe
from blackace.lab.training.etiquette import foolish_rows
from blackace.lab.training.exchange import Batch, Choices, Moves, Positions
from blackace.models.features import Decisions, Features

_Arrays = TypeVar("_Arrays", Choices, Moves, Positions)
# A decision is always learned from if the move made had a chance below this.
_SURE = 0.8


class PolicyStep(NamedTuple):
    """The learning seats' part of a turn. A row is one legal move in `decisions`."""

    games: Ints
    """Their places among the turn's games."""
    decisions: Decisions
    chances: Float32s
    made: Ints
    """The row that each game played."""
    likely: Ints
    """The rows that the critic judged, whether they were played or not."""
    values: Float32s
    """By row: the value after that move, for the rows of `made` and `likely`."""


class Turn(NamedTuple):
    """One real choice in each game that was still going."""

    games: Games
    critic_inputs: Bytes
    values: Float32s
    values_after: NDArray[np.floating]
    """Discounted, or the true stake where the round ended."""
    goes_on: Bools
    policy: PolicyStep | None


def batches_from(
    turns: list[Turn], features: Features, recipe: Recipe, count: int, rng: np.random.Generator
) -> list[Batch]:
    gae_lambda = recipe.gae_lambda if recipe.method == "ppo" else 1.0
    choices, moves, positions = [], [], []
    errors_ahead = np.zeros(0)
    for turn in reversed(turns):
        returns = turn.values_after.copy()
        returns[turn.goes_on] += recipe.discount * gae_lambda * errors_ahead
        targets = returns.copy()
        if policy := turn.policy:
            advantages, targets[policy.games] = _advantages(turn, policy, returns)
            # An unlikely move has almost no gradient, and most of a lead's moves are unlikely.
            kept = policy.chances >= (recipe.least_chance if recipe.method == "ppo" else 0)
            kept[policy.made] = True
            choices.append(_choices(turn, policy, kept, returns, recipe, rng))
            moves.append(_taken(_moves(turn, policy, kept, advantages, features), kept))
        errors_ahead = targets - turn.values
        sides = np.sign(points_per_stake(turn.games))
        positions.append(Positions(turn.critic_inputs, (targets * sides).astype(np.float32)))
    return _shuffled(_joined(choices), _joined(moves), _joined(positions), count, rng)


def _advantages(
    turn: Turn, policy: PolicyStep, returns: NDArray[np.floating]
) -> tuple[Float32s, NDArray[np.floating]]:
    """Returns each row's advantage times its chance, and each decision's estimated value."""
    offsets, made = policy.decisions.offsets, policy.made
    judged = np.zeros_like(policy.chances)
    judged[policy.likely] = policy.chances[policy.likely]
    judged_share = np.add.reduceat(judged, offsets[:-1])
    # A move that the critic did not judge is expected to be worth the mean of those that it did.
    baselines = np.divide(
        np.add.reduceat(judged * policy.values, offsets[:-1]),
        judged_share,
        out=turn.values[policy.games],
        where=judged_share > 0,
    )
    expected_gains = (judged > 0) * (policy.values - np.repeat(baselines, np.diff(offsets)))
    surprises = returns[policy.games] - baselines - expected_gains[made]
    advantages = judged * expected_gains
    advantages[made] += surprises
    return advantages, baselines + surprises


def _choices(
    turn: Turn,
    policy: PolicyStep,
    kept: Bools,
    returns: NDArray[np.floating],
    recipe: Recipe,
    rng: np.random.Generator,
) -> Choices:
    games = turn.games[policy.games]
    # A decision with no doubt in it has almost no gradient, so only some of those are kept.
    keep_chances = np.clip((1 - policy.chances[policy.made]) / (1 - _SURE), recipe.sure_share, 1)
    if recipe.method == "dmc":
        keep_chances[:] = 1
    importance = (rng.random(len(games)) < keep_chances) / keep_chances
    nexts = (games[:, at.TURN] + 1) % 3
    hands = games[np.arange(len(games)), at.HAND + nexts]
    counts = hands[:, None] >> 4 * np.arange(RANK_COUNT) & 15
    return Choices(
        observations=policy.decisions.observations,
        move_counts=np.add.reduceat(kept, policy.decisions.offsets[:-1], dtype=np.int64),
        importance=importance.astype(np.float32),
        points=(returns[policy.games] * points_per_stake(games)).astype(np.float32),
        hidden=np.column_stack((counts, games[:, at.HOLDER] == nexts)).astype(np.uint8),
    )


def _moves(
    turn: Turn, policy: PolicyStep, kept: Bools, advantages: Float32s, features: Features
) -> Moves:
    decisions, was_made = policy.decisions, np.zeros(len(advantages), bool)
    was_made[policy.made] = True
    points = np.repeat(points_per_stake(turn.games[policy.games]), np.diff(decisions.offsets))
    kept_shares = np.add.reduceat(policy.chances * kept, decisions.offsets[:-1])
    chances = policy.chances / np.repeat(kept_shares, np.diff(decisions.offsets))
    return Moves(
        features=decisions.features,
        was_made=was_made,
        log_chances=np.log(np.maximum(chances, 1e-30)),
        advantages=(advantages * points).astype(np.float32),
        is_foolish=foolish_rows(decisions, features),
    )


def points_per_stake(games: Games) -> Ints:
    """For the seat whose turn it is."""
    return np.where(games[:, at.TURN] == games[:, at.HOLDER], 2, -1)


def _shuffled(
    choices: Choices, moves: Moves, positions: Positions, count: int, rng: np.random.Generator
) -> list[Batch]:
    """Deals the examples out to `count` batches at random."""
    choice_batches = rng.integers(count, size=len(choices.importance))
    choice_batches[choices.importance == 0] = -1
    move_batches = np.repeat(choice_batches, choices.move_counts)
    position_batches = rng.integers(count, size=len(positions.stakes))
    return [
        Batch(
            _taken(choices, choice_batches == number),
            _taken(moves, move_batches == number),
            _taken(positions, position_batches == number),
        )
        for number in range(count)
    ]


def _joined(parts: list[_Arrays]) -> _Arrays:
    return type(parts[0])(*map(np.concatenate, zip(*parts, strict=True)))


def _taken(arrays: _Arrays, wanted: Bools) -> _Arrays:
    rows = np.flatnonzero(wanted)
    return type(arrays)._make(array.take(rows, axis=0) for array in arrays)
