"""The name and the greatest value of every byte of format 1, in the order that they are written."""

from blackace.models.columns import (
    MOST_CARDS,
    Column,
    Columns,
    by_level,
    by_rank,
    flags,
    thermometer,
)
from blackace.rules.cards import RANKS

SEATS = ("own", "next", "previous")
KINDS = (
    *("none", "return", "single", "pair", "triple", "triple_single", "triple_pair"),
    *("straight", "sisters", "monoplane", "biplane", "bomb"),
)


def _conduct(seat: str, toward: str) -> Columns:
    counts = ("beat", "spared", "beat_high", "spared_low", "beat_short", "spared_short")
    depths = ("spared_single_depth", "spared_pair_depth")
    return [Column(f"{seat}.{what}.{toward}", MOST_CARDS) for what in (*counts, *depths)]


def _move(name: str) -> Columns:
    return [
        *by_rank(f"{name}.cards", 4),
        *flags(f"{name}.", (*KINDS, "shows_ace", "goes_out")),
        Column(f"{name}.size", MOST_CARDS),
        Column(f"{name}.top", len(RANKS)),
    ]


def split_columns(name: str) -> Columns:
    return [
        *by_rank(f"{name}.singles", 1),
        *by_rank(f"{name}.pairs", 1),
        *thermometer(f"{name}.plays"),
        *thermometer(f"{name}.beatable"),
    ]


def _open_hand(seat: str) -> Columns:
    return [
        *by_level(f"{seat}.hand", 3),
        *split_columns(seat),
        *thermometer(f"{seat}.count"),
        *flags(f"{seat}.", "is_holder lacks_holder can_answer has_spare_answer"),
        Column(f"{seat}.bombs", 4),
        Column(f"{seat}.runs", 4),
        *flags(f"{seat}.plays_as_", "greedy casual"),
        *flags(f"{seat}.holder_beatable>=", "0 1 2 3 4 5 6 unused"),
    ]


CONDUCT = [
    column
    for place, seat in enumerate(SEATS)
    for step in (1, 2)
    for column in _conduct(seat, SEATS[(place + step) % 3])
]
_TRICK = [
    *_move("standing"),
    *flags("standing.", "own next previous last_chance unbeatable fits_next exceeds_next"),
    Column("standing.ways_to_beat", len(RANKS)),
]

OBSERVATION: Columns = [
    *by_level("hand", 4),
    *by_level("unseen", 4),
    *(column for seat in SEATS for column in by_rank(f"{seat}.played", 4)),
    *(column for seat in SEATS for column in by_rank(f"{seat}.shown", 4)),
    *(column for seat in SEATS for column in thermometer(f"{seat}.count")),
    *CONDUCT,
    *by_rank("next.latest", 4),
    *by_rank("previous.latest", 4),
    *_TRICK,
    *flags("holder.", "own next previous unknown secret ace_played"),
    *flags("", "next.out previous.out later_round return.next return.previous return.twice"),
    *(Column(f"{seat}.denied", 4) for seat in SEATS),
    Column("unseen.bombs", 13),
    *thermometer("hand.plays"),
    *thermometer("hand.beatable"),
]

MOVE: Columns = [
    *_move("move"),
    *split_columns("left"),
    *flags("ways_to_beat>=", "1 2 3 4 5 6 7"),
    Column("unseen_above", 40),
    *flags("", "fits_next fits_previous exceeds_next exceeds_previous"),
    Column("left.triples", 6),
    Column("left.bombs", 5),
    Column("left.runs", 5),
    Column("runs_out", 1),
]

CRITIC: Columns = [
    *(column for seat in SEATS for column in _open_hand(seat)),
    *_TRICK,
    *flags("return.", "owed twice next previous_leads unused1 unused2 unused3 unused4"),
]
