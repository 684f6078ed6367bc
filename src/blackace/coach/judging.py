"""The coach's look at one decision. It is given a view, so it cannot use a hidden card."""

import hashlib
import json
from random import Random
from typing import Any

import numpy as np

from blackace.bots.base import action_for
from blackace.kernel.views import Move
from blackace.models.network import Network
from blackace.rules.view import View
from blackace.search.verdicts import Effort, Verdict, search, shortlist_of, solve

EFFORT = Effort(
    hands=800, worlds=250, depths=(0, 4, 12), most_moves=4, log_odds_cutoff=np.inf, prior_weight=0.0
)
_PRIOR_WEIGHT = 0.03
_MOST_FOR_ONE_MOVE = 1.0
"""A few huge slips would otherwise make most of a player's margin."""


def judge(network: Network, view: View, played: Move | None = None) -> Verdict:
    """The likeliest moves and the one `played`, best first. A view always gets the same verdict."""
    shortlist = shortlist_of(network, view)
    if verdict := solve(view, shortlist.moves):
        return verdict
    moves = list(dict.fromkeys([*shortlist.within(EFFORT), *filter(None, [played])]))
    # Where the points are equal, the network's order stands.
    return search(network, view, shortlist, moves, EFFORT, np.random.default_rng(_seed_of(view)))


def given_away_by(verdict: Verdict, played: Move) -> float:
    """A move's cost, without the inflation of taking the best of several noisy estimates.

    Each half of the worlds picks a best move, and the other half values it. So it may be negative.
    """
    points = np.array([option.by_world for option in verdict.options])
    own, weights = [option.move for option in verdict.options].index(played), verdict.weights
    if len(weights) < 4:
        return min(_MOST_FOR_ONE_MOVE, float((points @ weights).max() - points[own] @ weights))
    halves = [np.average(points[:, k::2], axis=1, weights=weights[k::2]) for k in (0, 1)]
    picks = [(half + _PRIOR_WEIGHT * verdict.log_odds).argmax() for half in halves]
    cost = np.mean([half[pick] - half[own] for half, pick in zip(halves[::-1], picks, strict=True)])
    return min(_MOST_FOR_ONE_MOVE, float(cost))


def move_json(view: View, move: Move, rng: Random) -> dict[str, Any]:
    action = action_for(view, move, rng)
    return {"verb": action.verb.value, "cards": list(action.cards)}


def _seed_of(view: View) -> int:
    return int.from_bytes(hashlib.sha256(json.dumps(view.to_json()).encode()).digest()[:8])
