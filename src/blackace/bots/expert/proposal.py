"""Drawing plausible next hands from the network's guesses, within the hard facts.

The network judges each rank apart. `evidence.py` then weighs each whole hand properly.
"""

from math import comb
from typing import Any, NamedTuple

import numpy as np

from blackace.bots.strong.bot import shipped_bot
from blackace.bots.strong.network import COUNTS
from blackace.fast.encoding import encode
from blackace.fast.packed import ACE, RANK_COUNT, pack
from blackace.fast.views import position_of
from blackace.rules.cards import BLACK_ACE, RANKS, others, ranks_of, without
from blackace.rules.view import View
from blackace.rules.whereabouts import Whereabouts, holder_by_hard_facts

# The share of each guess that stays with plain counting, so that no possible hand is left out.
_DOUBT = 0.15


class Hunch(NamedTuple):
    counts: Any
    """By rank: the chance that the next seat holds 0, 1, … 4."""
    next_is_holder: float


class Draws(NamedTuple):
    """Different hands for the next seat."""

    hands: Any
    has_ace: Any
    """Whether the hand holds the black ace, if that is still hidden."""
    log_weights: Any
    """How much likelier a fair deal is to give it than this drawing was."""


def hunch_of(view: View) -> Hunch:
    network = shipped_bot().network
    logits = network.guesses(network.states(encode(position_of(view), view.seat)[0][None]))[0]
    by_rank = logits[:-1].astype(float).reshape(COUNTS, RANK_COUNT).T
    odds = np.exp(by_rank - by_rank.max(axis=1, keepdims=True))
    counted = holder_by_hard_facts(view)[others(view.seat)[0]]
    guessed = counted if counted in (0, 1) else 1 / (1 + np.exp(-float(logits[-1])))
    return Hunch(odds / odds.sum(axis=1, keepdims=True), float(guessed))


def draw_hands(places: Whereabouts, hunch: Hunch, count: int, rng: np.random.Generator) -> Draws:
    plain, sure = ranks_of(without(places.free, (BLACK_ACE,))), ranks_of(places.nexts)
    share = min(max(places.room / max(1, len(places.free)), 0.01), 0.99)
    # The black ace is a sixteenth rank, of one card or none.
    copies = [*map(plain.count, RANKS), int(BLACK_ACE in places.free)]
    guessed = np.zeros((RANK_COUNT + 1, COUNTS))
    for height, rank in enumerate(RANKS):
        guessed[height, : COUNTS - sure.count(rank)] = hunch.counts[height, sure.count(rank) :]
    guessed[-1, :2] = 1 - hunch.next_is_holder, hunch.next_is_holder
    taken = np.arange(COUNTS)
    ways = np.array([[comb(copy, each) for each in taken] for copy in copies], float)
    counted = _rows_to_one(ways * (share / (1 - share)) ** taken)
    if copies[-1]:
        # The network's count of aces includes the black one.
        guessed[ACE] = counted[ACE]
    odds = (1 - _DOUBT) * _rows_to_one((guessed + 1e-9) * (ways > 0)) + _DOUBT * counted

    picks = _draw_with_total(odds, places.room, count, rng)
    keys = picks @ (1 << 4 * np.arange(RANK_COUNT + 1))
    _, first, repeats = np.unique(keys, return_index=True, return_counts=True)
    picks, ranks = picks[first], np.arange(RANK_COUNT + 1)
    log_weights = np.log(ways[ranks, picks] / odds[ranks, picks]).sum(axis=1) + np.log(repeats)
    units = np.array([pack([rank]) for rank in (*RANKS, BLACK_ACE)])
    return Draws(picks @ units + pack(places.nexts), picks[:, -1] == 1, log_weights)


def _draw_with_total(odds: Any, total: int, count: int, rng: np.random.Generator) -> Any:
    """Draws a number for each row of `odds`, given that the numbers add up to `total`."""
    # tails[row][n]: the chance that the rows from `row` on add up to n.
    tails = [np.eye(1, total + COUNTS)[0]]
    for row in odds[::-1]:
        tails.insert(0, np.convolve(tails[0], row)[: total + COUNTS])
    picks, left = np.zeros((count, len(odds)), np.int64), np.full(count, total)
    for place, row in enumerate(odds):
        rests = left[:, None] - np.arange(COUNTS)
        running = (row * tails[place + 1][rests] * (rests >= 0)).cumsum(axis=1)
        picks[:, place] = (running <= rng.random((count, 1)) * running[:, -1:]).sum(axis=1)
        left -= picks[:, place]
    return picks


def _rows_to_one(odds: Any) -> Any:
    return odds / odds.sum(axis=1, keepdims=True)
