"""Vector operations for portable code. These are the plain versions, and `simd.py` compiles them.

`Lanes` are several 16-bit ints that `& | ^ ~ + - * >>` and `popcount` work on all at once. Compiled
code has sixteen of them in one register. Plain Python has one, so there they are just an int.
"""

from typing import TypeAlias

from blackace.kernel.portable import Row

Lanes: TypeAlias = int
MOST_LANES = 16


def lane_count() -> int:
    return 1


def new_lane_row(size: int) -> Row:
    """Room for `size` values of 16 bits. Only a `@compiled` function may allocate it."""
    return [0] * size


def splat(value: int) -> Lanes:
    """The value in every lane."""
    return value


def load(row: Row, first: int) -> Lanes:
    lanes: Lanes = row[first]
    return lanes


def store(row: Row, first: int, lanes: Lanes) -> None:
    row[first] = lanes


def minimum(one: Lanes, other: Lanes) -> Lanes:
    return one if one < other else other


def maximum(one: Lanes, other: Lanes) -> Lanes:
    return one if one > other else other


def where_zero(test: Lanes, if_zero: Lanes, otherwise: Lanes) -> Lanes:
    return otherwise if test else if_zero


def zero_lanes(lanes: Lanes) -> int:
    """A bit for each lane that holds 0, the first lane lowest."""
    return int(not lanes)


def least(lanes: Lanes) -> int:
    """The smallest value in any lane. None may be negative."""
    return lanes


def mask_of(nibbles: int) -> int:
    """Gathers the lowest bit of each of sixteen fields of four bits."""
    bits = nibbles & 0x1111111111111111
    bits = (bits | bits >> 3) & 0x0303030303030303
    bits = (bits | bits >> 6) & 0x000F000F000F000F
    bits |= bits >> 12
    return bits & 0xFF | bits >> 24 & 0xFF00


def store_nibbles(words: Row, place: int, nibbles: int) -> None:
    """Writes sixteen fields of four bits as sixteen bytes, which fill two 64-bit words."""
    for word, half in ((place, nibbles & 0xFFFFFFFF), (place + 1, nibbles >> 32)):
        half = (half | half << 16) & 0x0000FFFF0000FFFF
        half = (half | half << 8) & 0x00FF00FF00FF00FF
        words[word] = (half | half << 4) & 0x0F0F0F0F0F0F0F0F


def store_bits(words: Row, place: int, bits: int) -> None:
    """Writes sixteen bits as sixteen bytes, which fill two 64-bit words."""
    words[place], words[place + 1] = _BITS_AS_BYTES[bits & 255], _BITS_AS_BYTES[bits >> 8]


_BITS_AS_BYTES = [sum((bits >> bit & 1) << 8 * bit for bit in range(8)) for bits in range(256)]
