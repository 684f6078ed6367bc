"""What a seat may believe: whole positions that fit its view, each with its chance."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from blackace.kernel import position as at
from blackace.kernel.arrays import Floats, Games, Ints
from blackace.kernel.packed import pack
from blackace.kernel.views import position_of
from blackace.models.network import Network
from blackace.rules.cards import BLACK_ACE, RANKS, others
from blackace.rules.view import View
from blackace.rules.whereabouts import Whereabouts, holder_by_hard_facts, whereabouts
from blackace.search.evidence import Evidence
from blackace.search.holder import sampled_holder_chances
from blackace.search.proposal import Proposal, each_rank, guess_hand, ways_to_take
from blackace.search.seat_models import SeatModel
from blackace.search.styles import STYLES, PlayStyle

STAGES = 4
_LEAST_EFFECTIVE_SHARE = 0.1
_CARDS = np.array([pack([rank]) for rank in (*RANKS, BLACK_ACE)])
_KEYS = 1 << 4 * np.arange(len(_CARDS))


class Draws(NamedTuple):
    """Worlds to play on, each with a `SeatModel` for every seat."""

    games: Games
    seating: Ints
    weights: Floats


class Worlds(NamedTuple):
    games: Games
    weights: Floats
    """They add up to 1."""
    holder: tuple[float, ...]
    """Each seat's chance of having been dealt the black ace."""
    models: Floats
    """By seat: the chance that it plays on as each `SeatModel`."""

    def draw(self, count: int, rng: np.random.Generator) -> Draws:
        """Makes `count` draws, and merges the repeats."""
        columns = [
            rng.permutation(drawn_evenly(chances, count, rng.random()))
            for chances in (self.weights, *self.models)
        ]
        kept, repeats = np.unique(np.transpose(columns), axis=0, return_counts=True)
        return Draws(self.games[kept[:, 0]], kept[:, 1:], repeats / count)


def worlds_of(
    network: Network,
    view: View,
    effort: int,
    rng: np.random.Generator,
    styles: Sequence[PlayStyle] = STYLES,
) -> Worlds:
    """`effort` is how many hands are drawn and weighed."""
    places, evidence = whereabouts(view), Evidence(network, view, styles)
    first = Proposal.from_guess(places, guess_hand(network, view))
    picks, weights, by_style = _weighed_picks(view, places, first, evidence, effort, rng)
    games, counted = _games(view, places, picks), holder_by_hard_facts(view)
    models = np.zeros((3, len(SeatModel)))
    models[view.seat, SeatModel.NETWORK] = 1
    models[[*others(view.seat)]] = by_style @ [style.plays_on_as for style in styles]
    if 1 in counted:
        return Worlds(games, weights, counted, models)

    has_ace, readable = picks[:, -1] == 1, by_style @ [style.is_readable for style in styles]
    size = _effective_size(weights)
    holder = sampled_holder_chances(view, weights[has_ace].sum(), size, readable.mean())
    if has_ace.any() and not has_ace.all():
        for side, seat in zip((has_ace, ~has_ace), others(view.seat), strict=True):
            weights[side] *= holder[seat] / weights[side].sum()
    return Worlds(games, weights, holder, models)


def drawn_evenly(chances: Floats, count: int, offset: float) -> Ints:
    """Each place comes as nearly in proportion to its chance as can be. `offset` is from 0 to 1."""
    marks = (np.arange(count) + offset) / count
    return np.searchsorted(chances.cumsum(), marks).clip(max=len(chances) - 1)


def _weighed_picks(
    view: View,
    places: Whereabouts,
    first: Proposal,
    evidence: Evidence,
    effort: int,
    rng: np.random.Generator,
) -> tuple[Ints, Floats, Floats]:
    """Few hands explain the play well, so each stage draws more like the best of those before.

    Returns the picks, their weights, and each other seat's chance of each style of play.
    """
    proposals, ways = [first], ways_to_take(places)
    drawn, known = np.zeros((0, len(ways)), np.int64), dict[int, tuple[float, Floats]]()
    while True:
        drawn = np.concatenate((drawn, proposals[-1].draw(-(-effort // STAGES), rng)))
        keys, place, repeats = np.unique(drawn @ _KEYS, return_index=True, return_counts=True)
        picks, is_new = drawn[place], np.array([key not in known for key in keys.tolist()])
        if is_new.any():
            found = zip(*evidence.weigh(_games(view, places, picks[is_new])), strict=True)
            known.update(zip(keys[is_new].tolist(), found, strict=True))
        inverse_chances = repeats / sum(proposal.chances(picks) for proposal in proposals)
        fair = np.log(each_rank(ways, picks).prod(axis=1) * inverse_chances)
        log_likelihoods, styles = zip(*(known[key] for key in keys.tolist()), strict=True)
        log_weights = fair + log_likelihoods
        fewest = min(len(drawn) / 4, effort * _LEAST_EFFECTIVE_SHARE)
        weights = _tempered(log_weights, repeats, fewest)
        if len(proposals) == STAGES:
            # Few hands fit a sharp style, so flattened weights would hide it.
            return picks, weights, np.tensordot(_tempered(log_weights, repeats, 0), styles, 1)
        proposals.append(proposals[-1].adapted_to(picks, weights))


def _tempered(log_weights: Floats, repeats: Ints, fewest: float) -> Floats:
    """Returns the weights, flattened until they are worth at least `fewest` equal draws."""
    each, power = log_weights - np.log(repeats), 1.0
    while True:
        weights: Floats = repeats * np.exp(power * (each - each.max()))
        weights /= weights.sum()
        if 1 / (weights**2 / repeats).sum() >= fewest:
            return weights
        power *= 0.85


def _effective_size(weights: Floats) -> float:
    """Returns the number of independent, equal draws that the weights are worth."""
    return float(1 / (weights**2).sum())


def _games(view: View, places: Whereabouts, picks: Ints) -> Games:
    left, right = others(view.seat)
    games = np.tile(position_of(view), (len(picks), 1))
    games[:, at.HAND + left] = picks @ _CARDS + pack(places.in_next)
    games[:, at.HAND + right] = pack(places.in_previous + places.in_either) - picks @ _CARDS
    if BLACK_ACE in places.in_either:
        games[:, at.HOLDER] = np.where(picks[:, -1], left, right)
    return games
