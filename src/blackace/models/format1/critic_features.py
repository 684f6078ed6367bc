"""The critic's features, which show every hand: true ones in training, guessed ones in a search."""

from typing import Any

import numpy as np

from blackace.kernel import position as at
from blackace.kernel.compiling import compiled, inner
from blackace.kernel.packed import ONES, less
from blackace.kernel.portable import Row, popcount
from blackace.kernel.shapes import cards_in, higher_bodies, length_of, top_of, width_of
from blackace.kernel.splits import SCRATCH_SIZE, list_ways, split_after, threats_of
from blackace.models.format1.features import put_split, put_trick
from blackace.models.words import eight, put_counts, put_levels, tally

_SEAT_WORDS = 15
WORDS = 3 * _SEAT_WORDS + 6
LABELS = 16
"""The next seat's count of each rank, then whether it is the holder."""


def scales() -> Any:
    """Tallies end in a plain number, and so does a move; the rest is small already."""
    scale = np.ones((WORDS, 8), np.float32)
    for seat in range(3):
        scale[_SEAT_WORDS * seat + 10 : _SEAT_WORDS * seat + 13, 7] = 0.15
    scale[3 * _SEAT_WORDS + 3, 6:] = scale[3 * _SEAT_WORDS + 4, 7] = 0.2
    return scale.reshape(-1)


@compiled
def look_at_all(games: Any, styles: Any) -> tuple[Any, Any]:
    words = np.empty((len(games), WORDS), np.int64)
    labels = np.empty((len(games), LABELS // 8), np.int64)
    ways = np.empty(SCRATCH_SIZE, np.int64)
    for number in range(len(games)):
        game, out = games[number], words[number]
        mover = game[at.TURN]
        for step in range(3):
            seat = (mover + step) % 3
            _put_seat(game, seat, styles[number, seat], ways, out, _SEAT_WORDS * step)
        left, right = at.after(mover), at.before(mover)
        put_trick(game, mover, _threats_to(game, mover), out, 3 * _SEAT_WORDS)
        owed = game[at.OWED]
        out[WORDS - 1] = eight(owed > 0, owed > 15, owed > 0 and owed & 3 == left, 0, 0, 0, 0, 0)
        out[WORDS - 1] |= eight(0, 0, 0, game[at.LEADER] == right and owed > 0, 0, 0, 0, 0)
        put_counts(labels[number], 0, game[at.HAND + left] | int(game[at.HOLDER] == left) << 60)
    return words.view(np.uint8), labels.view(np.uint8)


@inner
def _threats_to(game: Row, seat: int) -> Any:
    """From its true opponents: for each rank, the most that either holds."""
    cards = longest = 0
    for other in (at.after(seat), at.before(seat)):
        if game[at.HOLDER] in (seat, other):
            cards += less(game[at.HAND + other], cards)
            longest = max(longest, game[at.COUNT + other])
    return threats_of(cards, longest)


@inner
def _put_seat(game: Row, seat: int, style: int, ways: Row, out: Row, place: int) -> None:
    hand, standing, threats = game[at.HAND + seat], game[at.STANDING], _threats_to(game, seat)
    split = split_after(0, threats, ways, list_ways(hand, threats, ways))
    put_levels(out, place, hand, 3)
    put_split(out, place + 6, split)
    out[place + 12] = tally(game[at.COUNT + seat])
    answers = 0
    if standing and cards_in(standing) <= game[at.COUNT + seat]:
        answers = higher_bodies(hand, width_of(standing), length_of(standing), top_of(standing))
    out[place + 13] = eight(
        game[at.HOLDER] == seat,
        at.holder_known_to(game, seat) == at.NOBODY,
        answers > 0,
        answers & split.left > 0 and popcount(answers) > 1,
        popcount(hand >> 2 & ONES),
        split.runs,
        style == 1,
        style == 2,
    )
    is_holder = game[at.HOLDER] == seat
    out[place + 14] = tally(min(split.beatable + 1, 7) if is_holder else 0) & (1 << 56) - 1
