"""Rounds chances to whole percents, for people to read."""

from collections.abc import Sequence


def in_hundredths(chances: Sequence[float]) -> list[float]:
    """Rounded so that they still add up to 1, and so that no guess becomes a certainty."""
    possible = [seat for seat, chance in enumerate(chances) if chance]
    percents = [0] * len(chances)
    for seat in possible[1:]:
        percents[seat] = min(99, max(1, round(100 * chances[seat])))
    percents[possible[0]] = 100 - sum(percents)
    return [percent / 100 for percent in percents]
