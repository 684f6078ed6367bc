"""Guessing who is on which side."""

from math import exp

from blackace.bots.casual import weights
from blackace.rules.cards import Seat, others
from blackace.rules.events import EventType
from blackace.rules.knowledge import known_holder
from blackace.rules.view import View


def hostility(view: View) -> dict[Seat, float]:
    """For each seat, the chance that it plays against this one."""
    holder = known_holder(view)
    if holder is not None:
        against = {seat: float(holder in (seat, view.seat)) for seat in others(view.seat)}
    else:
        # Each card still in a hand may be the black ace.
        suspicion = _suspicion(view)
        odds = {seat: view.counts[seat] * exp(suspicion[seat]) for seat in suspicion}
        against = {seat: odds[seat] / sum(odds.values()) for seat in odds}
    return {view.seat: 0.0, **against}


def _suspicion(view: View) -> dict[Seat, float]:
    """The other two oppose each other whoever holds the ace: how they treat this seat tells."""
    suspicion = dict.fromkeys(others(view.seat), 0.0)
    owner = None
    for event in view.events:
        if owner == view.seat and event.seat != view.seat:
            beaten = event.type == EventType.PLAY
            suspicion[event.seat] += weights.BEAT_ME if beaten else -weights.SPARED_ME
        if event.type == EventType.PLAY:
            owner = event.seat
    return suspicion
