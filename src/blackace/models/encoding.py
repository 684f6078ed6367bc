"""The features of one view, without Numba."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from blackace.kernel import position as at
from blackace.kernel.packed import pack
from blackace.kernel.splits import SCRATCH_SIZE, unseen_threats
from blackace.kernel.views import Move
from blackace.models.format1.features import MOVE_WORDS, OBSERVATION_WORDS, describe, observe

Bytes = NDArray[np.uint8]


def encode(game: list[int], seat: int, moves: Sequence[Move] = ()) -> tuple[Bytes, Bytes]:
    """The seat's observation, and a row for each of its `moves`."""
    assert not moves or game[at.TURN] == seat
    threats, ways = unseen_threats(game, seat), [0] * SCRATCH_SIZE
    words = [0] * (OBSERVATION_WORDS + MOVE_WORDS * len(moves))
    end = observe(game, seat, threats, ways, words, 0)
    for number, move in enumerate(moves):
        place = OBSERVATION_WORDS + MOVE_WORDS * number
        describe(game, pack(move.ranks), move.shape, threats, ways, end, words, place)
    observation, rows = np.split(np.array(words, "<i8").view(np.uint8), [8 * OBSERVATION_WORDS])
    return observation, rows.reshape(len(moves), 8 * MOVE_WORDS)
