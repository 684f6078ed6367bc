"""The name and the greatest value of every byte that `features.py` writes."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from blackace.rules.cards import RANKS
from blackace.rules.plays import Kind

Columns = list[tuple[str, int]]

_SEATS = ("own", "next", "previous")
_MOST_CARDS = 20


def _flags(prefix: str, names: str | Iterable[str]) -> Columns:
    return [(prefix + name, 1) for name in (names.split() if isinstance(names, str) else names)]


def _ranks(name: str, most: int) -> Columns:
    return [*((f"{name}.{rank}", most) for rank in RANKS), (f"{name}.unused", 1)]


def _levels(name: str) -> Columns:
    return [column for level in (1, 2, 3, 4) for column in _ranks(f"{name}>={level}", 1)]


def _tally(name: str) -> Columns:
    return [*_flags(f"{name}>=", "1 2 3 4 5 6 7"), (name, _MOST_CARDS)]


def _conduct(seat: str, toward: str) -> Columns:
    counts = ("beat", "spared", "beat_high", "spared_low", "beat_short", "spared_short")
    depths = ("spared_single_depth", "spared_pair_depth")
    return [(f"{seat}.{what}.{toward}", _MOST_CARDS) for what in (*counts, *depths)]


def _move(name: str) -> Columns:
    kinds = ("none", "return", *(kind for kind in Kind if kind != Kind.PLANE))
    return [
        *_ranks(f"{name}.cards", 4),
        *_flags(f"{name}.", (*kinds, "shows_ace", "goes_out")),
        (f"{name}.size", _MOST_CARDS),
        (f"{name}.top", len(RANKS)),
    ]


OBSERVATION: Columns = [
    *_levels("hand"),
    *_levels("unseen"),
    *(column for seat in _SEATS for column in _ranks(f"{seat}.played", 4)),
    *(column for seat in _SEATS for column in _ranks(f"{seat}.shown", 4)),
    *(column for seat in _SEATS for column in _tally(f"{seat}.count")),
    *(
        column
        for place, seat in enumerate(_SEATS)
        for step in (1, 2)
        for column in _conduct(seat, _SEATS[(place + step) % 3])
    ),
    *_ranks("next.latest", 4),
    *_ranks("previous.latest", 4),
    *_move("standing"),
    *_flags("standing.", "own next previous last_chance unbeatable fits_next exceeds_next"),
    ("standing.ways_to_beat", len(RANKS)),
    *_flags("holder.", "own next previous unknown secret ace_played"),
    *_flags("", "next.out previous.out later_round return.next return.previous return.twice"),
    *((f"{seat}.denied", 4) for seat in _SEATS),
    ("unseen.bombs", 13),
    *_tally("hand.plays"),
    *_tally("hand.beatable"),
]

MOVE: Columns = [
    *_move("move"),
    *_ranks("left.singles", 1),
    *_ranks("left.pairs", 1),
    *_tally("left.plays"),
    *_tally("left.beatable"),
    *_flags("ways_to_beat>=", "1 2 3 4 5 6 7"),
    ("unseen_above", 40),
    *_flags("", "fits_next fits_previous exceeds_next exceeds_previous"),
    ("left.triples", 6),
    ("left.bombs", 5),
    ("left.runs", 5),
    ("runs_out", 1),
]


def bounds(columns: Columns) -> NDArray[np.uint8]:
    return np.array([most for _, most in columns], np.uint8)


def names(columns: Columns) -> tuple[str, ...]:
    return tuple(name for name, _ in columns)
