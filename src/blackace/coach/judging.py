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


def judge(network: Network, view: View, played: Move | None = None) -> Verdict:
    """The likeliest moves and the one `played`, best first. A view always gets the same verdict."""
    shortlist = shortlist_of(network, view)
    if verdict := solve(view, shortlist.moves):
        return verdict
    moves = list(dict.fromkeys([*shortlist.within(EFFORT), *filter(None, [played])]))
    # Where the points are equal, the network's order stands.
    return search(network, view, shortlist, moves, EFFORT, np.random.default_rng(_seed_of(view)))


def move_json(view: View, move: Move, rng: Random) -> dict[str, Any]:
    action = action_for(view, move, rng)
    return {"verb": action.verb.value, "cards": list(action.cards)}


def _seed_of(view: View) -> int:
    return int.from_bytes(hashlib.sha256(json.dumps(view.to_json()).encode()).digest()[:8])
