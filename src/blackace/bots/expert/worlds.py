"""What a seat may believe: whole positions that fit its view, each with its chance."""

from typing import Any, NamedTuple

import numpy as np

from blackace.bots.expert.evidence import log_likelihoods
from blackace.bots.expert.proposal import draw_hands, hunch_of
from blackace.fast import position as at
from blackace.fast.packed import pack
from blackace.fast.views import position_of
from blackace.rules.cards import BLACK_ACE, SEATS, others
from blackace.rules.view import View
from blackace.rules.whereabouts import holder_by_hard_facts, whereabouts

# The network's own guess at the holder counts for as much as this many independent worlds.
HUNCH_WEIGHT = 40
MOST_SURE = 0.97
"""Behaviour alone never makes it certain."""


class Worlds(NamedTuple):
    games: Any
    weights: Any
    """They add up to 1."""
    holder: tuple[float, ...]
    """Each seat's chance of having been dealt the black ace."""

    def sample(self, count: int, rng: np.random.Generator) -> "Worlds":
        """About `count` draws, spread evenly over the weights, with repeats merged."""
        if len(self.games) <= count:
            return self
        marks = (np.arange(count) + rng.random()) / count
        drawn = np.searchsorted(self.weights.cumsum(), marks).clip(max=len(self.games) - 1)
        kept, repeats = np.unique(drawn, return_counts=True)
        return Worlds(self.games[kept], repeats / count, self.holder)


def worlds_of(view: View, effort: int, rng: np.random.Generator) -> Worlds:
    """`effort` is how many hands are drawn and weighed."""
    places, hunch, (left, right) = whereabouts(view), hunch_of(view), others(view.seat)
    draws = draw_hands(places, hunch, effort, rng)
    games = np.tile(position_of(view), (len(draws.hands), 1))
    games[:, at.HAND + left] = draws.hands
    games[:, at.HAND + right] = pack(places.nexts + places.previous + places.free) - draws.hands
    if BLACK_ACE in places.free:
        games[:, at.HOLDER] = np.where(draws.has_ace, left, right)

    log_weights = draws.log_weights + (log_likelihoods(view, games) if len(games) > 1 else 0)
    weights = np.exp(log_weights - log_weights.max())
    weights /= weights.sum()
    counted = holder_by_hard_facts(view)
    if 1 in counted:
        return Worlds(games, weights, counted)

    # A drawing that happens to miss one side altogether says nothing against it.
    is_split = 0 < draws.has_ace.sum() < len(games)
    found, worth = weights[draws.has_ace].sum(), is_split / (weights**2).sum()
    worth = effort if is_split and len(games) < effort / 8 else worth
    chance = (worth * found + HUNCH_WEIGHT * hunch.next_is_holder) / (worth + HUNCH_WEIGHT)
    holder = holder_chances(view, chance)
    for side, seat in ((draws.has_ace, left), (~draws.has_ace, right)) if is_split else ():
        weights[side] *= holder[seat] / max(weights[side].sum(), 1e-300)
    return Worlds(games, weights / weights.sum(), holder)


def holder_chances(view: View, next_is_holder: float) -> tuple[float, ...]:
    if 1 in (counted := holder_by_hard_facts(view)):
        return counted
    left, right = others(view.seat)
    chance = float(min(max(next_is_holder, 1 - MOST_SURE), MOST_SURE))
    return tuple({left: chance, right: 1 - chance}.get(seat, 0.0) for seat in SEATS)
