"""How a hand splits into plays.

Straights and sisters are the only real choices. So every way to take them out of the hand is listed
once, and the hand after any move is judged by counting what each way then leaves.

Cards are kept here as three masks with a bit for each rank: the ones, twos and fours of its count.
A mask fits 16 bits, so compiled code judges sixteen ways at once.
"""

from typing import NamedTuple, TypeAlias

from blackace.kernel.lanes import (
    MOST_LANES,
    Lanes,
    lane_count,
    least,
    load,
    mask_of,
    maximum,
    minimum,
    splat,
    store,
    where_zero,
    zero_lanes,
)
from blackace.kernel.packed import (
    BIG_JOKER,
    SMALL_JOKER,
)
from blackace.kernel.portable import Row, popcount, portable
from blackace.kernel.threats import Threats, body_tops, run_ranks, run_tops
from blackace.rules.cards import HEIGHT
from blackace.rules.plays import SHORTEST_STRAIGHT

# The rare hand with more ways is judged on the first of them.
_MOST_WAYS = 1024
_PART = _MOST_WAYS + MOST_LANES
# The parts of `ways`: the cards that each leaves, how many runs it takes, how many of those could
# be beaten, and four of edges: where its straights start and end, and where its sisters do.
_ONES, _TWOS, _FOURS, _RUNS, _BEATABLE, _EDGES = range(0, 6 * _PART, _PART)
WAYS_SIZE = _EDGES + 4 * _PART
_NEVER = 255
_LOW_RANKS = (2 << HEIGHT["Q"]) - 1
# A bomb lowers a split's cost, and a hand has at most five. This keeps every cost positive.
_BOMB_VALUE, _COST_OF_NOTHING = 6, 30

_Masks: TypeAlias = tuple[Lanes, Lanes, Lanes]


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
    for part in range(_EDGES, WAYS_SIZE, _PART):
        store(ways, part, splat(0))
    count = _add_runs(ways, 1, threats, 1, ones | twos | fours, twos | fours)
    count = _add_runs(ways, count, threats, 2, twos | fours, fours)
    # The spare lanes repeat the first way, which wins any tie with them.
    if count > 1:
        _fill_with_no_runs(ways, count, ones, twos, fours)
    return count


@portable
def split_after(masks: int, threats: Threats, ways: Row, count: int) -> Split:
    """The split of the listed hand without the cards whose `binary_masks` these are."""
    ones, twos, fours = masks & 0xFFFF, masks >> 16 & 0xFFFF, masks >> 32
    if count == 1:
        # More than half of all hands have no run, and one lane is quicker than sixteen.
        left, _ = _subtract(_way(ways, 0), ones, twos, fours)
        plays, beatable, _ = _judge(left, 0, 0, threats, True)
        return _split(plays, beatable, 0, left)

    lanes, has_triples = lane_count(), ways[_ONES] & ways[_TWOS] | ways[_FOURS] != 0
    groups, first = _MOST_WAYS // lanes, 0
    fewest = least_beatable = splat(_NEVER)
    best = splat(_NEVER * groups)
    while first < count:
        held = load(ways, _ONES + first), load(ways, _TWOS + first), load(ways, _FOURS + first)
        lefts, lacking = _subtract(held, ones, twos, fours)
        if zero_lanes(lacking):
            runs, beatable_runs = load(ways, _RUNS + first), load(ways, _BEATABLE + first)
            counts, risks, costs = _judge(lefts, runs, beatable_runs, threats, has_triples)
            fewest = where_zero(lacking, minimum(fewest, counts), fewest)
            least_beatable = where_zero(lacking, minimum(least_beatable, risks), least_beatable)
            best = where_zero(lacking, minimum(best, costs * groups + first // lanes), best)
        first += lanes

    # Of equal costs, the earliest group wins, and then its earliest lane.
    winner = least(best)
    tied = zero_lanes(best ^ winner)
    way = (winner & groups - 1) * lanes + popcount(~tied & tied - 1)
    left, _ = _subtract(_way(ways, way), ones, twos, fours)
    return _split(least(fewest), least(least_beatable), ways[_RUNS + way] & 255, left)


@portable
def _split(plays: int, beatable: int, runs: int, left: _Masks) -> Split:
    ones, twos, bombs = left
    return Split(plays, beatable, runs, ones & ~twos, twos & ~ones, ones & twos, bombs)


@portable
def _way(ways: Row, way: int) -> _Masks:
    return ways[_ONES + way], ways[_TWOS + way], ways[_FOURS + way]


@portable
def _judge(
    left: _Masks, plays: Lanes, beatable: Lanes, threats: Threats, has_triples: bool
) -> tuple[Lanes, Lanes, Lanes]:
    """Adds what is `left` to the `plays` and `beatable` of its runs. Returns those, and a cost."""
    ones, twos, bombs = left
    singles, pairs = ones & ~twos, twos & ~ones
    loose = popcount(singles | pairs) - (singles >> SMALL_JOKER & singles >> BIG_JOKER)
    weak = popcount(singles & threats.singles | pairs & threats.pairs)
    low = popcount((singles | pairs) & _LOW_RANKS) + popcount(singles & _LOW_RANKS)
    if has_triples:
        triples = ones & twos
        wings, bodies = popcount(triples), triples & ~(triples >> 1)
        loose = maximum(loose - wings, 0) + popcount(bodies | bombs)
        weak = maximum(weak - wings, 0) + popcount(bodies & threats.triples)
        low = maximum(low - 2 * wings, 0) - _BOMB_VALUE * popcount(bombs)
    return plays + loose, beatable + weak, 3 * (plays + loose) + low + _COST_OF_NOTHING


@portable
def _subtract(held: _Masks, ones: int, twos: int, fours: int) -> tuple[_Masks, Lanes]:
    """Subtracts in binary at every rank. Returns what is left, and the ranks that ran short."""
    held_ones, held_twos, held_fours = held
    borrow = ~held_ones & ones
    left_twos = held_twos ^ twos ^ borrow
    # A count of four has no other bit, so `fours` never meets a borrow.
    wanted_fours = ~held_twos & (borrow | twos) | borrow & twos | fours
    return (held_ones ^ ones, left_twos, held_fours ^ wanted_fours), ~held_fours & wanted_fours


@portable
def _add_runs(ways: Row, count: int, threats: Threats, width: int, once: int, twice: int) -> int:
    """Tries each run of this width, shortest first. The hand has these ranks `once` and `twice`."""
    length = SHORTEST_STRAIGHT if width == 1 else 2
    tops, doubled = run_tops(once & run_ranks(width), length), run_tops(twice, length)
    rivals = body_tops(threats, width, length)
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
    return count


@portable
def _add_run(
    ways: Row, count: int, run: int, width: int, is_beatable: bool, is_held_twice: bool
) -> int:
    """Adds a way for each one so far that can also take `run`. Returns the new count."""
    start = run & -run
    end = run + start
    ones, twos = (run, 0) if width == 1 else (0, run)
    starts = _EDGES + 2 * _PART * (width - 1)
    ends, first, stop = starts + _PART, 0, count
    while first < stop:
        enough = load(ways, _ONES + first) & ones | load(ways, _TWOS + first)
        lacking = ~(enough | load(ways, _FOURS + first)) & run
        # Two runs end to end are never better than the one that they make, which is tried anyway.
        touching = load(ways, starts + first) & end | load(ways, ends + first) & start
        tested = min(lane_count(), stop - first)
        fitting = zero_lanes(lacking | touching) & (1 << tested) - 1
        while fitting and count < _MOST_WAYS:
            way = first + popcount(~fitting & fitting - 1)
            left, _ = _subtract(_way(ways, way), ones, twos, 0)
            ways[_ONES + count], ways[_TWOS + count], ways[_FOURS + count] = left
            ways[_RUNS + count] = ways[_RUNS + way] + 1
            ways[_BEATABLE + count] = ways[_BEATABLE + way] + is_beatable
            ways[starts + count] = ways[starts + way] | start
            ways[ends + count] = ways[ends + way] | end
            if width == 1:
                ways[ends + _PART + count] = ways[ends + 2 * _PART + count] = 0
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
