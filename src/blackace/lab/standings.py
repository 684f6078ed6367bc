"""Points a round and their margin, from the arena's results."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from typing import NamedTuple

_Z_95 = 1.96


class SeatResult(NamedTuple):
    """One bot's round."""

    entry: int
    held_black_ace: bool
    points: int


@dataclass(frozen=True)
class Estimate:
    points: float
    margin: float | None
    """Half the width of the 95% interval. One deal gives none."""


@dataclass(frozen=True)
class Standing:
    overall: Estimate
    as_holder: Estimate
    in_pair: Estimate


def standing_of(entry: int, deals: Sequence[Sequence[SeatResult]]) -> Standing:
    own = [[result for result in deal if result.entry == entry] for deal in deals]
    return Standing(
        overall=_estimate(own),
        as_holder=_estimate([[r for r in deal if r.held_black_ace] for deal in own]),
        in_pair=_estimate([[r for r in deal if not r.held_black_ace] for deal in own]),
    )


def estimate(samples: Sequence[float]) -> Estimate:
    """The mean of independent samples. Exact sums keep their order from mattering."""
    count = len(samples)
    mean = fsum(samples) / count
    if count < 2:
        return Estimate(mean, None)
    variance = fsum((sample - mean) ** 2 for sample in samples) / (count - 1)
    return Estimate(mean, _Z_95 * sqrt(variance / count))


def _estimate(deals: Sequence[Sequence[SeatResult]]) -> Estimate:
    # Seatings of one deal share their cards, so a deal is one sample.
    return estimate([sum(result.points for result in deal) / len(deal) for deal in deals])
