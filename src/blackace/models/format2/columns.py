"""The bytes of format 2. Each row begins with all of format 1's."""

from blackace.kernel.position import RECENT_MOVES
from blackace.models.columns import Column, Columns, flags
from blackace.models.format1 import columns as format1
from blackace.rules.cards import RANKS


def _recent_move(age: int) -> Columns:
    name = f"recent.{age}."
    return [
        *flags(name, "pass single pair triples run bomb lead"),
        Column(f"{name}top", len(RANKS)),
    ]


OBSERVATION: Columns = [
    *format1.OBSERVATION,
    *(column for age in range(1, RECENT_MOVES + 1) for column in _recent_move(age)),
]
MOVE = format1.MOVE
CRITIC: Columns = [*format1.CRITIC, *format1.CONDUCT]
