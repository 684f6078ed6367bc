"""How a hand splits into plays.

Straights and sisters are the only real choices. So every way to take them out of the hand is listed
once, and the hand after any move is judged by counting what each way then leaves.

Cards are kept here as three masks with a bit for each rank: the ones, twos and fours of its count.
A mask fits 16 bits, so compiled code judges sixteen ways at once.
"""

from typing import NamedTuple

from blackace.kernel.lanes import (
    MOST_LANES,
    Lanes,
    lane_count,
    least,
    load,
    maximum,
    minimum,
    splat,
    store,
    where_zero,
    zero_lanes,
)
from blackace.kernel.packed import (
    ACE,
    BIG_JOKER,
    SMALL_JOKER,
    TWO,
    UP_TO_ACE,
    UP_TO_TWO,
    at_least,
    mask_of,
)
from blackace.kernel.portable import Row, bit_length, popcount, portable
from blackace.kernel.threats import Threats
from blackace.rules.cards import HEIGHT
from blackace.rules.plays import SHORTEST_STRAIGHT

# The rare hand with more ways is judged on the first of them.
_MOST_WAYS = 1024
_PART = _MOST_WAYS + MOST_LANES
# The parts of `ways`: the cards that each leaves, how many runs it takes, how many of those could
# be beaten, and the ranks at which they start and just after which they end.
_ONES, _TWOS, _FOURS, _RUNS, _BEATABLE, _STARTS, _ENDS, WAYS_SIZE = range(0, 8 * _PART, _PART)
_NEVER = 255
_LOW_RANKS = (2 << HEIGHT["Q"]) - 1
# A bomb lowers a split's cost, and a hand has at most five. This keeps every cost positive.
_BOMB_VALUE, _COST_OF_NOTHING = 6, 30


class Split(NamedTuple):
    plays: int
    """The fewest plays that empty the hand, taking any loose single or pair as a triple's wing."""
    beatable: int
    """The fewest of its plays that could be beaten, bombs aside."""
    runs: int
    """The number of runs in the best split, which has few plays and few low loose cards."""
    singles: int
    """A bit for each rank that the best split leaves one card of. Likewise the next three."""
    pairs: int
    triples: int
    bombs: int


@portable
def list_ways(hand: int, threats: Threats, ways: Row) -> int:
    """Fills `ways`, a `new_lane_row(WAYS_SIZE)`, and returns how many there are."""
    ones, twos, fours = mask_of(hand), mask_of(hand >> 1), mask_of(hand >> 2)
    _fill_with_no_runs(ways, 0, ones, twos, fours)
    count = 1
    for width in range(1, 3):
        length = SHORTEST_STRAIGHT if width == 1 else 2
        held = (
            (ones | twos | fours) & (2 << ACE) - 1
            if width == 1
            else (twos | fours) & (2 << TWO) - 1
        )
        tops = _run_tops(held, length)
        if not tops:
            continue
        doubled = _run_tops(twos | fours if width == 1 else fours, length)
        reach = UP_TO_ACE if width == 1 else UP_TO_TWO
        rivals = _run_tops(mask_of(at_least(threats.cards, width) & reach), length)
        for first in range(0, count, lane_count()):
            store(ways, _STARTS + first, splat(0))
            store(ways, _ENDS + first, splat(0))
        while tops:
            untried = tops
            while untried:
                top = untried & -untried
                run = 2 * top - (top >> length - 1)
                is_beatable = rivals >= 2 * top and threats.longest_hand >= width * length
                count = _add_run(ways, count, run, width, is_beatable, doubled & top > 0)
                untried -= top
            tops, doubled, rivals = tops & tops << 1, doubled & doubled << 1, rivals & rivals << 1
            length += 1
    # The spare lanes repeat the first way, which wins any tie with them.
    if count > 1:
        _fill_with_no_runs(ways, count, ones, twos, fours)
    return count


@portable
def split_after(cards: int, threats: Threats, ways: Row, count: int) -> Split:
    """The split of the listed hand without `cards`."""
    ones, twos, fours = mask_of(cards), mask_of(cards >> 1), mask_of(cards >> 2)
    lanes = lane_count()
    groups = _MOST_WAYS // lanes
    fewest = least_beatable = splat(_NEVER)
    best = splat(_NEVER * groups)
    for group in range((count + lanes - 1) // lanes):
        first = group * lanes
        held = load(ways, _ONES + first), load(ways, _TWOS + first), load(ways, _FOURS + first)
        left, lacking = _subtract(held, ones, twos, fours)
        if lanes == 1 and not zero_lanes(lacking):
            continue
        plays, beatable, cost = _judge(left, threats, ways, first)
        fewest = where_zero(lacking, minimum(fewest, plays), fewest)
        least_beatable = where_zero(lacking, minimum(least_beatable, beatable), least_beatable)
        best = where_zero(lacking, minimum(best, cost * groups + group), best)

    # Of equal costs, the earliest group wins, and then its earliest lane.
    winner = least(best)
    tied = zero_lanes(best ^ winner)
    way = (winner & groups - 1) * lanes + bit_length(tied & -tied) - 1
    held_there = ways[_ONES + way], ways[_TWOS + way], ways[_FOURS + way]
    (odd, even, bombs), _ = _subtract(held_there, ones, twos, fours)
    runs, triples = int(ways[_RUNS + way]), odd & even
    return Split(
        least(fewest), least(least_beatable), runs, odd - triples, even - triples, triples, bombs
    )


@portable
def _judge(
    left: tuple[Lanes, Lanes, Lanes], threats: Threats, ways: Row, first: int
) -> tuple[Lanes, Lanes, Lanes]:
    """Returns the plays, the beatable plays and the cost of the ways that leave these cards."""
    ones, twos, bombs = left
    triples = ones & twos
    singles, pairs = ones ^ triples, twos ^ triples
    wings, bodies = popcount(triples), triples & ~(triples >> 1)

    loose = popcount(singles | pairs) - (singles >> SMALL_JOKER & singles >> BIG_JOKER)
    plays = load(ways, _RUNS + first) + popcount(bodies | bombs) + maximum(loose - wings, 0)
    weak = popcount(singles & threats.singles | pairs & threats.pairs)
    beatable = load(ways, _BEATABLE + first) + popcount(bodies & threats.triples)
    low = popcount((singles | pairs) & _LOW_RANKS) + popcount(singles & _LOW_RANKS)
    cost = 3 * plays + maximum(low - 2 * wings, 0) - _BOMB_VALUE * popcount(bombs)
    return plays, beatable + maximum(weak - wings, 0), cost + _COST_OF_NOTHING


@portable
def _subtract(
    held: tuple[Lanes, Lanes, Lanes], ones: int, twos: int, fours: int
) -> tuple[tuple[Lanes, Lanes, Lanes], Lanes]:
    """Subtracts in binary at every rank. Returns what is left, and the ranks that ran short."""
    held_ones, held_twos, held_fours = held
    borrow = ~held_ones & ones
    left_twos = held_twos ^ twos ^ borrow
    # A count of four has no other bit, so `fours` never meets a borrow.
    wanted_fours = ~held_twos & (borrow | twos) | borrow & twos | fours
    return (held_ones ^ ones, left_twos, held_fours ^ wanted_fours), ~held_fours & wanted_fours


@portable
def _add_run(
    ways: Row, count: int, run: int, width: int, is_beatable: bool, is_held_twice: bool
) -> int:
    """Adds a way for each one so far that can also take `run`. Returns the new count."""
    start = run & -run
    end = run + start
    ones, twos = (run, 0) if width == 1 else (0, run)
    first, stop = 0, count
    while first < stop:
        enough = load(ways, _ONES + first) & ones | load(ways, _TWOS + first)
        lacking = ~(enough | load(ways, _FOURS + first)) & run
        # Two runs end to end are never better than the one that they make, which is tried anyway.
        touching = load(ways, _STARTS + first) & end | load(ways, _ENDS + first) & start
        tested = min(lane_count(), stop - first)
        fitting = zero_lanes(lacking | touching) & (1 << tested) - 1
        while fitting and count < _MOST_WAYS:
            way = first + bit_length(fitting & -fitting) - 1
            held = ways[_ONES + way], ways[_TWOS + way], ways[_FOURS + way]
            left, _ = _subtract(held, ones, twos, 0)
            ways[_ONES + count], ways[_TWOS + count], ways[_FOURS + count] = left
            ways[_RUNS + count] = ways[_RUNS + way] + 1
            ways[_BEATABLE + count] = ways[_BEATABLE + way] + is_beatable
            ways[_STARTS + count] = ways[_STARTS + way] | start
            ways[_ENDS + count] = ways[_ENDS + way] | end
            count += 1
            fitting &= fitting - 1
        first += tested
        stop = count if is_held_twice else stop
    return count


@portable
def _fill_with_no_runs(ways: Row, first: int, ones: int, twos: int, fours: int) -> None:
    store(ways, _ONES + first, splat(ones))
    store(ways, _TWOS + first, splat(twos))
    store(ways, _FOURS + first, splat(fours))
    store(ways, _RUNS + first, splat(0))
    store(ways, _BEATABLE + first, splat(0))


@portable
def _run_tops(ranks: int, length: int) -> int:
    """The bits that end `length` bits in a row."""
    for _ in range(length - 1):
        ranks &= ranks << 1
    return ranks
