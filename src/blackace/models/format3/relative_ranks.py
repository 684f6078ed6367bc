"""A hand's sets, measured against the cards that could beat them.

A jack is a weak card early in a round, and may be the best one late. These features say which it
is, so that a network need not learn every such case by itself. A set is a single, a pair or a
triple, and its width is 1, 2 or 3. A loose set is one that the hand's best split leaves whole.
"""

from bisect import bisect_right

from blackace.kernel.lanes import mask_of
from blackace.kernel.packed import highest, sets_of, size_of
from blackace.kernel.portable import Row, bit_length, popcount, portable
from blackace.kernel.shapes import (
    RETURN,
    cards_in,
    higher_bodies,
    kind_of,
    length_of,
    top_of,
    width_of,
)
from blackace.kernel.splits import Split
from blackace.kernel.threats import Threats, body_tops, cards_above
from blackace.models.format3.columns import BIN_STARTS, FULL_MARKS, MOST_IN_A_BIN
from blackace.models.words import BYTE_ONES, put_word, word_of

_LAST_BIN_START = BIN_STARTS[-1]
# The bin of each count, three bits to a count.
_BINS = sum(bisect_right(BIN_STARTS, n) - 1 << 3 * n for n in range(_LAST_BIN_START + 1))


@portable
def put_relative_ranks(out: Row, place: int, cards: int, split: Split, threats: Threats) -> int:
    place = put_singles_and_pairs(out, place, cards, split, threats)
    place = put_word(out, place, _extremes(cards, split.triples, 3, threats))
    lower = _by_lower(split.singles, body_tops(threats, 1, 1))
    place = _put_bins(out, place, lower | _by_lower(split.pairs, body_tops(threats, 2, 1)) << 32)
    singles, pairs = min(popcount(split.singles), 5), min(popcount(split.pairs), 3)
    return put_word(out, place, BYTE_ONES & ((1 << 8 * singles) - 1 | (1 << 8 * pairs) - 1 << 40))


@portable
def put_singles_and_pairs(out: Row, place: int, cards: int, split: Split, threats: Threats) -> int:
    for width in range(1, 3):
        loose = untallied = _loose_sets(split, width)
        bins = 0
        while untallied:
            rank = bit_length(untallied) - 1
            higher = min(_higher_sets(threats, width, rank), _LAST_BIN_START)
            bins += 1 << 8 * (_BINS >> 3 * higher & 7)
            untallied -= 1 << rank
        place = put_word(out, _put_bins(out, place, bins), _extremes(cards, loose, width, threats))
    return place


@portable
def put_endgame(out: Row, place: int, cards: int, split: Split, rival: Split) -> int:
    """Writes how two hands' loose sets interleave. It is all 0 while `rival` is empty."""
    for width in range(1, 3):
        theirs = _loose_sets(rival, width)
        own = _loose_sets(split, width) if rival.plays else 0
        place = _put_bins(out, place, _by_higher(own, theirs) | _by_lower(own, theirs) << 32)
        held = mask_of(sets_of(cards, width))
        place = _put_bins(out, place, _by_higher(theirs, own) | _by_higher(theirs, held) << 32)
    return place


@portable
def put_retaking(
    out: Row, place: int, shape: int, cards: int, split: Split, threats: Threats, rival: Split
) -> int:
    """Writes how well `cards` could take the trick back, should a play of `shape` be beaten."""
    if kind_of(shape) <= RETURN:
        return put_word(out, place, 0)
    width, length, top = width_of(shape), length_of(shape), top_of(shape)
    own = higher_bodies(cards, width, length, top) if cards_in(shape) <= size_of(cards) else 0
    unseen = body_tops(threats, width, length)
    above_best = popcount(unseen >> highest(own) + 1)
    loose = _loose_sets(split, width) if length == 1 else 0
    theirs = _loose_sets(rival, width) if length == 1 else 0
    word = word_of(
        own > 0,
        own > 0 and above_best == 0,
        _strength(above_best) if own else 0,
        min(popcount(own), MOST_IN_A_BIN),
        min(popcount(loose >> top + 1), MOST_IN_A_BIN),
        min(popcount(loose & (1 << top) - 1), MOST_IN_A_BIN),
        min(popcount(theirs >> top + 1), MOST_IN_A_BIN),
        popcount(unseen & (1 << top) - 1),
    )
    return put_word(out, place, word)


@portable
def _extremes(cards: int, loose: int, width: int, threats: Threats) -> int:
    """A byte for the risk of each of the four lowest loose sets, then the four best's strength."""
    word = 0
    for byte in range(min(popcount(loose), 4)):
        higher = width * _higher_sets(threats, width, bit_length(loose & -loose) - 1)
        word |= FULL_MARKS * higher // (higher + 3) << 8 * byte
        loose &= loose - 1
    # Any card will do as a single, so each copy of a rank counts.
    sets = cards if width == 1 else sets_of(cards, width)
    for byte in range(4, 4 + min(size_of(sets), 4)):
        rank = highest(sets)
        word |= _strength(width * _higher_sets(threats, width, rank)) << 8 * byte
        sets -= 1 << 4 * rank
    return word


@portable
def _strength(higher: int) -> int:
    return 2 * FULL_MARKS // (higher + 2)


@portable
def _higher_sets(threats: Threats, width: int, rank: int) -> int:
    if width == 1:
        return cards_above(threats, rank)
    return popcount(body_tops(threats, width, 1) >> rank + 1)


@portable
def _loose_sets(split: Split, width: int) -> int:
    if width == 1:
        return split.singles
    return split.pairs if width == 2 else split.triples if width == 3 else split.bombs


@portable
def _by_higher(ranks: int, others: int) -> int:
    """Four bytes: how many of `ranks` have 0, 1, 2, and 3 or more of `others` above them."""
    bins = 0
    while ranks:
        bins += 1 << 8 * min(popcount(others & -2 * (ranks & -ranks)), 3)
        ranks &= ranks - 1
    return bins


@portable
def _by_lower(ranks: int, others: int) -> int:
    """As `_by_higher`, but it counts `others` below them."""
    bins = 0
    while ranks:
        bins += 1 << 8 * min(popcount(others & (ranks & -ranks) - 1), 3)
        ranks &= ranks - 1
    return bins


@portable
def _put_bins(out: Row, place: int, bins: int) -> int:
    """Writes eight counts below 16, each cut down to `MOST_IN_A_BIN`."""
    too_many = bins + (15 - MOST_IN_A_BIN) * BYTE_ONES >> 4 & BYTE_ONES
    return put_word(out, place, bins & ~(15 * too_many) | MOST_IN_A_BIN * too_many)
