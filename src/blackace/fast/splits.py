"""How a hand falls into plays.

Straights and sisters are the only real choices. So every way to take them out of the hand is listed
once, and what each way leaves is counted in a few instructions, for the hand after any move.
"""

from typing import NamedTuple

from blackace.fast.packed import (
    BOTH_JOKERS,
    ONES,
    UP_TO_ACE,
    UP_TO_TWO,
    above,
    at_least,
    highest,
    holds,
    lowest,
    run_tops,
    sets_of,
)
from blackace.fast.portable import Row, popcount, portable
from blackace.fast.shapes import higher_bodies
from blackace.rules.cards import HEIGHT
from blackace.rules.plays import SHORTEST_STRAIGHT

# Room for 1,024 ways. The rare hand with more is judged on those.
SCRATCH_SIZE = 2048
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
def _at_risk(cards: int, width: int, longest_hand: int) -> int:
    top = highest(sets_of(cards, width))
    return ONES - above(top - 1) if top > 0 and longest_hand >= width else 0


@portable
def list_ways(hand: int, threats: Threats, ways: Row) -> int:
    """Fills `ways` with pairs of the cards left and a tally of the runs taken. Returns its end."""
    ways[0], ways[1] = hand, 0
    end = 2
    for width in range(1, 3):
        length = SHORTEST_STRAIGHT if width == 1 else 2
        tops = run_tops(at_least(hand, width) & (UP_TO_ACE if width == 1 else UP_TO_TWO), length)
        while tops:
            untried = tops
            while untried:
                top = lowest(untried)
                untried &= untried - 1
                run = (above(top - length) - above(top)) * width
                tally = 1
                if threats.longest_hand >= width * length and higher_bodies(
                    threats.cards, width, length, top
                ):
                    tally += _BEATABLE
                way = 0
                while way < end < SCRATCH_SIZE:
                    if holds(ways[way], run):
                        ways[end], ways[end + 1] = ways[way] - run, ways[way + 1] + tally
                        end += 2
                    way += 2
            tops &= tops << 4
            length += 1
    return end


@portable
def split_after(cards: int, threats: Threats, ways: Row, end: int) -> Split:
    """The split of the listed hand without `cards`."""
    fewest = least_beatable = lowest_cost = 999
    best_left = best_runs = 0
    for way in range(0, end, 2):
        if not holds(ways[way], cards):
            continue
        left, runs = ways[way] - cards, ways[way + 1] & 255
        bombs = left >> 2 & ONES
        triples = left & left >> 1 & ONES
        singles, pairs = (left & ONES) - triples, (left >> 1 & ONES) - triples
        wings, bodies = popcount(triples), triples & ~(triples >> 4)

        loose = popcount(singles | pairs) - int(left & BOTH_JOKERS == BOTH_JOKERS)
        plays = runs + popcount(bodies | bombs) + max(0, loose - wings)
        weak = popcount(singles & threats.singles | pairs & threats.pairs)
        beatable = (ways[way + 1] >> 8) + popcount(bodies & threats.triples) + max(0, weak - wings)
        low = popcount(singles & _LOW_RANKS) + popcount((singles | pairs) & _LOW_RANKS)
        cost = 3 * plays + max(0, low - 2 * wings) - 6 * popcount(bombs)

        fewest, least_beatable = min(fewest, plays), min(least_beatable, beatable)
        if cost < lowest_cost:
            lowest_cost, best_left, best_runs = cost, left, runs
    return Split(fewest, least_beatable, best_left, best_runs)
