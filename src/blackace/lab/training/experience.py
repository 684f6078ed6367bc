"""Playing a stretch of games, and working out what each decision was worth."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor

from blackace.kernel import position as at
from blackace.lab.training.manners import foolish_rows
from blackace.lab.training.networks import Actor, Critic, Inputs
from blackace.lab.training.recipe import Recipe
from blackace.lab.training.tables import LEARNER, UNFINISHED, Tables
from blackace.models.format1.batched import best_rows
from blackace.models.format1.critic_features import look_at_all


@dataclass
class Batch:
    """One decision from each game. Values are stakes, from the holder's side."""

    inputs: Inputs
    critic_inputs: Tensor
    labels: Tensor
    foolish: Any
    chosen: Tensor
    log_chances: Tensor
    is_learner: Any
    points_per_stake: Any
    values: Any
    stakes: Any
    returns: Any = None
    """NaN where Deep Monte-Carlo has not seen the round's end yet."""


def log_softmax(scores: Tensor, owners: Tensor, games: int) -> Tensor:
    """Over each game's own rows."""
    peaks = scores.new_full((games,), -torch.inf).scatter_reduce(0, owners, scores.detach(), "amax")
    scores = scores - peaks.index_select(0, owners)
    totals = scores.new_zeros(games).index_add(0, owners, scores.exp())
    return scores - totals.log().index_select(0, owners)


class Collector:
    def __init__(self, recipe: Recipe, seed: int, device: torch.device) -> None:
        self._recipe, self._device = recipe, device
        self._tables = Tables(recipe, seed)
        self.rng = np.random.default_rng(seed)
        self._pending: list[Batch] = []

    @torch.no_grad()
    def collect(self, actor: Actor, critic: Critic, past_self: Actor) -> list[Batch]:
        """The latest decisions wait for the next call, since too little has followed them yet."""
        recipe = self._recipe
        held_back = 1 if recipe.method == "ppo" else _LONG_ROUND
        batches = self._pending
        while len(batches) < recipe.steps + held_back:
            batches.append(self._step(actor, critic, past_self))
        _work_out_returns(batches, recipe)
        self._pending = batches[recipe.steps :]
        return batches[: recipe.steps]

    def _step(self, actor: Actor, critic: Critic, past_self: Actor) -> Batch:
        tables, recipe, device = self._tables, self._recipe, self._device
        decisions = tables.decisions()
        inputs, games = Inputs.of(decisions, device), len(decisions.seats)
        is_learner = tables.styles[np.arange(games), decisions.seats] == LEARNER
        everything, labels = (
            torch.from_numpy(each).to(device) for each in look_at_all(tables.games, tables.styles)
        )
        critic_inputs = everything if recipe.critic_sees_all else inputs.observations
        points_per_stake = np.where(tables.games[:, at.HOLDER] == decisions.seats, 2, -1)

        scores = actor(inputs)[0]
        if not is_learner.all():
            rows, guests = _only(inputs, torch.from_numpy(~is_learner).to(device))
            scores[rows] = past_self(guests)[0]
        noise, values = self.rng.gumbel(size=len(scores)), np.zeros(games)
        if recipe.method == "ppo":
            values = critic(critic_inputs).cpu().numpy() * np.sign(points_per_stake)
        else:
            explores = self.rng.random(games) < recipe.exploration
            noise *= 1000 * np.repeat(explores, np.diff(decisions.offsets))
        picked = best_rows(scores.cpu().numpy() + noise, decisions.offsets)
        chosen = torch.from_numpy(picked).to(device)
        log_chances = log_softmax(scores, inputs.owners, games)[chosen]
        stakes = tables.step(decisions.actions[picked])
        return Batch(
            inputs,
            critic_inputs,
            labels,
            foolish_rows(decisions),
            chosen,
            log_chances,
            is_learner,
            points_per_stake,
            values,
            stakes,
        )


_LONG_ROUND = 32


def _only(inputs: Inputs, games: Tensor) -> tuple[Tensor, Inputs]:
    rows = games[inputs.owners]
    owners = (games.cumsum(0) - 1)[inputs.owners[rows]]
    return rows, Inputs(inputs.observations[games], inputs.features[rows], owners)


def _work_out_returns(batches: list[Batch], recipe: Recipe) -> None:
    """The game is one side against the other, so a trace runs through every seat's decisions."""
    trace = recipe.trace if recipe.method == "ppo" else 1.0
    ahead = batches[-1].values if recipe.method == "ppo" else np.nan
    for batch in reversed(batches[:-1]):
        batch.returns = np.where(batch.stakes == UNFINISHED, recipe.discount * ahead, batch.stakes)
        ahead = trace * batch.returns + (1 - trace) * batch.values
