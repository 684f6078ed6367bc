"""Writing features, which are bytes, eight at a time as little-endian words.

Each `put_` function writes into `out` at `place`, and returns the place after what it wrote.
"""

import numpy as np
from numpy.typing import NDArray

from blackace.kernel.lanes import store_bits, store_nibbles
from blackace.kernel.packed import at_least
from blackace.kernel.portable import Row, portable

BYTE_ONES = 0x0101010101010101


def bytes_of(words: list[int]) -> NDArray[np.uint8]:
    return np.array(words, "<i8").view(np.uint8)


@portable
def put_word(out: Row, place: int, word: int) -> int:
    out[place] = word
    return place + 1


@portable
def word_of(a: int, b: int, c: int, d: int, e: int, f: int, g: int, h: int) -> int:
    low = int(a) | int(b) << 8 | int(c) << 16 | int(d) << 24
    return low | int(e) << 32 | int(f) << 40 | int(g) << 48 | int(h) << 56


@portable
def put_thermometer(out: Row, place: int, number: int, last: int) -> int:
    """Writes whether `number` is at least 1, 2, … 7, and then `last`, often the number itself."""
    return put_word(out, place, BYTE_ONES & (1 << 8 * min(number, 7)) - 1 | last << 56)


@portable
def put_counts(out: Row, place: int, cards: int) -> int:
    """Writes a byte for each rank, with its number of cards."""
    store_nibbles(out, place, cards)
    return place + 2


@portable
def put_mask(out: Row, place: int, ranks: int) -> int:
    """Writes a flag for each rank, from a mask of one bit for each."""
    store_bits(out, place, ranks)
    return place + 2


@portable
def put_levels(out: Row, place: int, cards: int, levels: int) -> int:
    """Writes flags for the ranks with at least one card, then at least two, up to `levels`."""
    for level in range(levels):
        place = put_counts(out, place, at_least(cards, level + 1))
    return place
