"""Features are bytes, written eight at a time as little-endian words."""

from blackace.kernel.portable import Row, portable

_BYTE_ONES = 0x0101010101010101


@portable
def eight(a: int, b: int, c: int, d: int, e: int, f: int, g: int, h: int) -> int:
    low = int(a) | int(b) << 8 | int(c) << 16 | int(d) << 24
    return low | int(e) << 32 | int(f) << 40 | int(g) << 48 | int(h) << 56


@portable
def tally(number: int) -> int:
    """Whether it is at least 1, 2, … 7, and then the number itself."""
    return _BYTE_ONES & (1 << 8 * min(number, 7)) - 1 | number << 56


@portable
def _spread(fields: int) -> int:
    fields = (fields | fields << 16) & 0x0000FFFF0000FFFF
    fields = (fields | fields << 8) & 0x00FF00FF00FF00FF
    return (fields | fields << 4) & 0x0F0F0F0F0F0F0F0F


@portable
def put_counts(out: Row, place: int, cards: int) -> None:
    """Two words: a byte for each rank."""
    out[place] = _spread(cards & 0xFFFFFFFF)
    out[place + 1] = _spread(cards >> 32)


@portable
def put_levels(out: Row, place: int, cards: int, levels: int) -> None:
    """Two words for each level: the ranks with at least one card, at least two, and so on."""
    low, high = _spread(cards & 0xFFFFFFFF), _spread(cards >> 32)
    for level in range(levels):
        boost = (7 - level) * _BYTE_ONES
        out[place + 2 * level] = (low + boost) >> 3 & _BYTE_ONES
        out[place + 2 * level + 1] = (high + boost) >> 3 & _BYTE_ONES
