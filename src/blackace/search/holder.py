"""Each seat's chance of holding the black ace. The weights were fitted on rounds of six bots,
from `greedy` to `expert`, so that the belief is about as sure as it is right with each."""

from math import exp, log

from blackace.models.network import Network
from blackace.rules.cards import DECK, SEATS, others
from blackace.rules.view import View
from blackace.rules.whereabouts import holder_by_hard_facts
from blackace.search.proposal import guess_hand

MOST_SURE = 0.95
"""The highest chance that a seat's play alone can give it."""
_OPENING_CARDS = 16
"""Until so many are played, styles are little known and the hard facts count for more."""
_GUESS_WEIGHT = 0.5
_SAMPLE_WEIGHT, _READABLE_WEIGHT, _READABLE_FROM = 0.9, 2.0, 0.25
_PRIOR_WORLDS = 2


def sampled_holder_chances(
    view: View, next_is_holder: float, worlds: float, readable: float
) -> tuple[float, ...]:
    """From a sample that is worth so many `worlds`. The hard facts must leave the holder open.

    `readable` is the chance that another seat's style is a readable one.
    """
    counted = holder_by_hard_facts(view)[others(view.seat)[0]]
    sampled = (worlds * next_is_holder + _PRIOR_WORLDS * counted) / (worlds + _PRIOR_WORLDS)
    weight = _SAMPLE_WEIGHT + _READABLE_WEIGHT * max(0, readable - _READABLE_FROM)
    return _chances(view, weight * _log_odds(sampled))


def quick_holder_chances(network: Network, view: View) -> tuple[float, ...]:
    """From one pass of the network, or from none if the holder is known."""
    if 1 in (counted := holder_by_hard_facts(view)):
        return counted
    guess = min(max(guess_hand(network, view).next_is_holder, 0.02), 0.98)
    return _chances(view, _GUESS_WEIGHT * _log_odds(guess))


def _chances(view: View, from_play: float) -> tuple[float, ...]:
    """`from_play` is the log odds that the play gives the next seat."""
    left, right = others(view.seat)
    counted = holder_by_hard_facts(view)[left]
    trust = min(1, (len(DECK) - sum(view.counts)) / _OPENING_CARDS)
    chance = 1 / (1 + exp(-trust * from_play - (1 - trust) * _log_odds(counted)))
    chance = min(max(chance, 1 - MOST_SURE), MOST_SURE)
    return tuple({left: chance, right: 1 - chance}.get(seat, 0.0) for seat in SEATS)


def _log_odds(chance: float) -> float:
    return log(chance / (1 - chance))
