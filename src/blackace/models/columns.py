"""Naming the bytes that a network is shown. Features are written as 64-bit words of 8 columns."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackace.rules.cards import RANKS

MOST_CARDS = 20


class Column(NamedTuple):
    name: str
    most: int
    """Its greatest value."""


Columns = list[Column]


def flags(prefix: str, names: str | Iterable[str]) -> Columns:
    each = names.split() if isinstance(names, str) else names
    return [Column(prefix + name, 1) for name in each]


def by_rank(name: str, most: int) -> Columns:
    """The columns that `words.put_counts` writes."""
    return [*(Column(f"{name}.{rank}", most) for rank in RANKS), Column(f"{name}.unused", 1)]


def by_level(name: str, levels: int) -> Columns:
    """The columns that `words.put_levels` writes."""
    return [each for level in range(levels) for each in by_rank(f"{name}>={level + 1}", 1)]


def thermometer(name: str) -> Columns:
    """The columns that `words.put_thermometer` writes."""
    return [*flags(f"{name}>=", "1 2 3 4 5 6 7"), Column(name, MOST_CARDS)]


def words_in(columns: Columns) -> int:
    words, spare = divmod(len(columns), 8)
    assert not spare, "the columns must fill whole words"
    return words


def bounds(columns: Columns) -> NDArray[np.uint8]:
    return np.array([column.most for column in columns], np.uint8)


def names(columns: Columns) -> tuple[str, ...]:
    return tuple(column.name for column in columns)
