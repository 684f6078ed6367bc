"""How a hand falls into plays.

Straights and sisters are the only real choices. So every way to take them out of the hand is listed
once, and what each way leaves is counted in a few instructions, for the hand after any move.
"""

from typing import NamedTuple

from blackace.kernel import position as at
from blackace.kernel.packed import (
    BOTH_JOKERS,
    ONES,
    UP_TO_ACE,
    UP_TO_TWO,
    WHOLE_DECK,
    above,
    at_least,
    highest,
    holds,
    lowest,
    run_tops,
    sets_of,
)
from blackace.kernel.portable import Row, popcount, portable
from blackace.kernel.shapes import higher_bodies
from blackace.rules.cards import HEIGHT
from blackace.rules.plays import SHORTEST_STRAIGHT

# The rare hand with more ways is judged on the first of them.
_MOST_WAYS = 1024
# `ways` has three parts: the cards left, a tally of the runs taken, and where those start and end.
_TALLIES, _EDGES, SCRATCH_SIZE = _MOST_WAYS, 2 * _MOST_WAYS, 3 * _MOST_WAYS
_NEVER = 1 << 30
_LOW_RANKS = ONES - above(HEIGHT["Q"])
_BEATABLE = 1 << 8


class Threats(NamedTuple):
    """What could beat this hand's plays. The last three are flags for the ranks at risk."""

    cards: int
    longest_hand: int
    singles: int
    pairs: int
    triples: int


class Split(NamedTuple):
    plays: int
    """The fewest plays that empty the hand, taking any loose single or pair as a triple's wing."""
    beatable: int
    """The fewest of its plays that could be beaten, bombs aside."""
    left: int
    """What is not in a run, in the split with the fewest plays and low loose cards."""
    runs: int


@portable
def threats_of(cards: int, longest_hand: int) -> Threats:
    singles = _at_risk(cards, 1, longest_hand)
    pairs, triples = _at_risk(cards, 2, longest_hand), _at_risk(cards, 3, longest_hand)
    return Threats(cards, longest_hand, singles, pairs, triples)


@portable
def unseen_threats(game: Row, seat: int) -> Threats:
    played = game[at.PLAYED] + game[at.PLAYED + 1] + game[at.PLAYED + 2]
    longest = max(game[at.COUNT + at.after(seat)], game[at.COUNT + at.before(seat)])
    return threats_of(WHOLE_DECK - played - game[at.HAND + seat], longest)


@portable
def _at_risk(cards: int, width: int, longest_hand: int) -> int:
    top = highest(sets_of(cards, width))
    return ONES - above(top - 1) if top > 0 and longest_hand >= width else 0


@portable
def list_ways(hand: int, threats: Threats, ways: Row) -> int:
    """Fills `ways`, and returns how many there are."""
    ways[0], ways[_TALLIES], ways[_EDGES] = hand, 0, 0
    count = 1
    for width in range(1, 3):
        length = SHORTEST_STRAIGHT if width == 1 else 2
        tops = run_tops(at_least(hand, width) & (UP_TO_ACE if width == 1 else UP_TO_TWO), length)
        while tops:
            untried = tops
            while untried:
                count = _add_run(threats, width, length, lowest(untried), ways, count)
                untried &= untried - 1
            tops &= tops << 4
            length += 1
    return count


@portable
def _add_run(threats: Threats, width: int, length: int, top: int, ways: Row, count: int) -> int:
    run, tally = (above(top - length) - above(top)) * width, 1
    if threats.longest_hand >= width * length and higher_bodies(threats.cards, width, length, top):
        tally += _BEATABLE
    # Two runs end to end are never better than the one that they make, which is tried anyway.
    start, end = 1 << top - length + 1 + 32 * (width - 1), 2 << top + 32 * (width - 1)
    edges, touching = start | end << 16, end | start << 16
    way = 0
    while way < count < _MOST_WAYS:
        if holds(ways[way], run) and not ways[_EDGES + way] & touching:
            ways[count] = ways[way] - run
            ways[_TALLIES + count] = ways[_TALLIES + way] + tally
            ways[_EDGES + count] = ways[_EDGES + way] | edges
            count += 1
        way += 1
    return count


@portable
def split_after(cards: int, threats: Threats, ways: Row, count: int) -> Split:
    """The split of the listed hand without `cards`."""
    fewest = least_beatable = best = _NEVER
    # Nothing but three minimums leaves this loop, so the compiler can judge several ways at once.
    for way in range(count):
        plays = beatable = ranking = _NEVER
        if holds(ways[way], cards):
            left, tally = ways[way] - cards, ways[_TALLIES + way]
            bombs = left >> 2 & ONES
            triples = left & left >> 1 & ONES
            singles, pairs = (left & ONES) - triples, (left >> 1 & ONES) - triples
            wings, bodies = popcount(triples), triples & ~(triples >> 4)

            loose = popcount(singles | pairs) - int(left & BOTH_JOKERS == BOTH_JOKERS)
            plays = (tally & 255) + popcount(bodies | bombs) + max(0, loose - wings)
            weak = popcount(singles & threats.singles | pairs & threats.pairs)
            beatable = (tally >> 8) + popcount(bodies & threats.triples) + max(0, weak - wings)
            low = popcount((singles | pairs) & _LOW_RANKS | (singles & _LOW_RANKS) << 1)
            cost = 3 * plays + max(0, low - 2 * wings) - 6 * popcount(bombs)
            ranking = cost * _MOST_WAYS + way
        fewest, least_beatable = min(fewest, plays), min(least_beatable, beatable)
        best = min(best, ranking)
    best &= _MOST_WAYS - 1
    return Split(fewest, least_beatable, ways[best] - cards, ways[_TALLIES + best] & 255)
