"""One source that runs as plain Python, for a single decision, and compiled, for millions.

A portable function works on ints and on rows of ints: lists in Python, int64 arrays when compiled.
Its values must fit 63 bits, so that the two agree.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

Row: TypeAlias = Any
_Function = TypeVar("_Function", bound=Callable[..., Any])

FUNCTIONS: list[Callable[..., Any]] = []


def portable(function: _Function) -> _Function:
    FUNCTIONS.append(function)
    return function


def popcount(bits: int) -> int:
    return bits.bit_count()


def bit_length(bits: int) -> int:
    return bits.bit_length()
