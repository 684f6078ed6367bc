"""`casual`'s reading of the table: `casual/odds.py` and `casual/sides.py`."""

from math import comb, exp
from typing import NamedTuple

import numpy as np

from blackace.bots.casual.weights import BEAT_ME, OVERTAKE, SPARED_ME
from blackace.kernel import position as at
from blackace.kernel.compiling import inner
from blackace.kernel.packed import ACE, BOTH_JOKERS, TWO, above, size_of
from blackace.kernel.portable import Row
from blackace.kernel.shapes import (
    PAIR,
    SINGLE,
    STRAIGHT,
    cards_in,
    kind_of,
    length_of,
    top_of,
    width_of,
)
from blackace.kernel.threats import unseen_threats

_CHOOSE = np.array([[comb(n, k) for k in range(55)] for n in range(55)], np.float64)


class Rival(NamedTuple):
    cards: int
    hostility: float


class Odds(NamedTuple):
    unseen: int
    total: int
    next: Rival
    previous: Rival


@inner
def odds_of(game: Row) -> Odds:
    seat = game[at.TURN]
    left, right = at.after(seat), at.before(seat)
    holder = at.holder_known_to(game, seat)
    if holder == at.NOBODY:
        lefts, rights = _suspicion(game, left), _suspicion(game, right)
        lefts, rights = lefts / (lefts + rights), rights / (lefts + rights)
    else:
        lefts, rights = 1.0 * (holder != right), 1.0 * (holder != left)
    unseen = unseen_threats(game, seat).cards
    rivals = Rival(game[at.COUNT + left], lefts), Rival(game[at.COUNT + right], rights)
    return Odds(unseen, size_of(unseen), rivals[0], rivals[1])


@inner
def _suspicion(game: Row, suspect: int) -> float:
    conduct = game[at.CONDUCT + 3 * suspect + game[at.TURN]]
    beat, spared = conduct >> 8 * at.BEAT & 255, conduct >> 8 * at.SPARED & 255
    return float(game[at.COUNT + suspect] * exp(BEAT_ME * beat - SPARED_ME * spared))


@inner
def height(odds: Odds, top: int) -> float:
    return 1 - size_of(odds.unseen & 15 * above(top)) / odds.total


@inner
def stands(odds: Odds, shape: int) -> float:
    chance = 1.0
    for rival in (odds.next, odds.previous):
        would_beat = rival.hostility + (1 - rival.hostility) * OVERTAKE
        chance *= 1 - would_beat * can_beat(odds, rival.cards, shape)
    return chance


@inner
def can_beat(odds: Odds, held: int, shape: int) -> float:
    kind, top = kind_of(shape), top_of(shape)
    if held < cards_in(shape):
        return 0.0
    if kind == SINGLE:
        return _holds(1, size_of(odds.unseen & 15 * above(top)), held, odds.total)
    has_none = 1.0
    for higher in range(top + 1, (ACE if kind == STRAIGHT else TWO) + 1):
        has_run = 1.0
        for rank in range(higher - length_of(shape) + 1, higher + 1):
            has_run *= _holds(width_of(shape), odds.unseen >> 4 * rank & 15, held, odds.total)
        has_none *= 1 - has_run
    if kind == PAIR:
        has_none *= 1 - _holds(2, size_of(odds.unseen & BOTH_JOKERS), held, odds.total)
    return 1 - has_none


@inner
def _holds(wanted: int, copies: int, held: int, unseen: int) -> float:
    ways = 0.0
    for taken in range(wanted, min(copies, held) + 1):
        ways += _CHOOSE[copies, taken] * _CHOOSE[unseen - copies, held - taken]
    return float(ways / _CHOOSE[unseen, held])
