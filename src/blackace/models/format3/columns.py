"""The bytes of format 3. Each row begins with all of format 2's."""

from blackace.models.columns import Column, Columns, by_level, flags
from blackace.models.format1 import columns as format1
from blackace.models.format2 import columns as format2
from blackace.rules.cards import RANKS

BIN_STARTS = (0, 1, 2, 3, 5, 8, 12, 18)
"""Loose sets are counted in eight bins, by how many rival sets are higher. These begin the bins."""
MOST_IN_A_BIN = 4
FULL_MARKS = 16
"""The top of the scales for a set's risk and its strength."""


def _bins(name: str, starts: tuple[int, ...] = (0, 1, 2, 3)) -> Columns:
    return [Column(f"{name}.from_{start}", MOST_IN_A_BIN) for start in starts]


def _extremes(name: str) -> Columns:
    return [
        *(Column(f"{name}.risk_of_lowest.{place}", FULL_MARKS) for place in range(1, 5)),
        *(Column(f"{name}.strength_of_highest.{place}", FULL_MARKS) for place in range(1, 5)),
    ]


def _singles_and_pairs(name: str) -> Columns:
    return [
        *_bins(f"{name}.singles.higher", BIN_STARTS),
        *_extremes(f"{name}.singles"),
        *_bins(f"{name}.pairs.higher", BIN_STARTS),
        *_extremes(f"{name}.pairs"),
    ]


def _relative_ranks(name: str) -> Columns:
    return [
        *_singles_and_pairs(name),
        *_extremes(f"{name}.triples"),
        *_bins(f"{name}.singles.lower"),
        *_bins(f"{name}.pairs.lower"),
        *flags(f"{name}.singles>=", "1 2 3 4 5"),
        *flags(f"{name}.pairs>=", "1 2 3"),
    ]


def _endgame(name: str) -> Columns:
    counted = ("rival_higher", "rival_lower", "over_rival", "any_over_rival")
    return [
        column
        for sets in ("singles", "pairs")
        for what in counted
        for column in _bins(f"{name}.{sets}.{what}")
    ]


OBSERVATION: Columns = [
    *format2.OBSERVATION,
    *_relative_ranks("hand"),
    *_endgame("hand"),
    *format1.split_columns("rival"),
]

MOVE: Columns = [
    *format2.MOVE,
    *_relative_ranks("left"),
    *_endgame("left"),
    *by_level("left.cards", 3),
    *flags("left.", "can_retake retakes_for_sure"),
    Column("left.retaking_strength", FULL_MARKS),
    *(Column(f"left.{what}", MOST_IN_A_BIN) for what in ("retakes", "loose_above", "loose_below")),
    Column("rival.loose_above", MOST_IN_A_BIN),
    Column("unseen_below", len(RANKS)),
]

CRITIC: Columns = [
    *format2.CRITIC,
    *(column for seat in format1.SEATS for column in _singles_and_pairs(seat)),
]
