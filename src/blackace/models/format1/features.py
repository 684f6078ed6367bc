"""What a network is shown: a seat's observation, and a row for each legal move.

`layout.py` names every byte. A trained network depends on them, so none may ever change meaning.
"""

from blackace.kernel import position as at
from blackace.kernel.packed import ONES, above, at_least, size_of
from blackace.kernel.portable import Row, popcount, portable
from blackace.kernel.shapes import (
    PLANE,
    RETURN,
    SHOWS_ACE,
    cards_in,
    higher_bodies,
    kind_of,
    length_of,
    top_of,
    width_of,
)
from blackace.kernel.splits import Split, Threats, list_ways, split_after
from blackace.models.words import eight, put_counts, put_levels, tally

OBSERVATION_WORDS = 50
MOVE_WORDS = 12


@portable
def observe(game: Row, seat: int, threats: Threats, ways: Row, out: Row, place: int) -> int:
    """Writes the observation at `place`. Returns the number of `ways`, for `describe`."""
    hand, left, right = game[at.HAND + seat], at.after(seat), at.before(seat)
    put_levels(out, place, hand, 4)
    put_levels(out, place + 8, threats.cards, 4)
    each = seat
    for step in range(3):
        put_counts(out, place + 16 + 2 * step, game[at.PLAYED + each])
        put_counts(out, place + 22 + 2 * step, game[at.SHOWN + each])
        out[place + 28 + step] = tally(game[at.COUNT + each])
        out[place + 31 + 2 * step] = game[at.CONDUCT + 3 * each + at.after(each)]
        out[place + 32 + 2 * step] = game[at.CONDUCT + 3 * each + at.before(each)]
        each = at.after(each)
    put_counts(out, place + 37, game[at.LATEST + left])
    put_counts(out, place + 39, game[at.LATEST + right])
    put_trick(game, seat, threats, out, place + 41)

    holder = at.holder_known_to(game, seat)
    is_secret = holder == seat and at.holder_known_to(game, left) == at.NOBODY
    out[place + 46] = eight(
        holder == seat,
        holder == left,
        holder == right,
        holder == at.NOBODY,
        is_secret,
        game[at.ACE_PLAYED],
        game[at.COUNT + left] == 0,
        game[at.COUNT + right] == 0,
    )
    owed = game[at.OWED]
    out[place + 47] = eight(
        game[at.LATER_ROUND],
        owed > 0 and owed & 3 == left,
        owed > 0 and owed & 3 == right,
        owed > 15,
        game[at.DENIED + seat],
        game[at.DENIED + left],
        game[at.DENIED + right],
        popcount(at_least(threats.cards, 4)),
    )
    end = list_ways(hand, threats, ways)
    split = split_after(0, threats, ways, end)
    out[place + 48], out[place + 49] = tally(split.plays), tally(split.beatable)
    return end


@portable
def describe(
    game: Row,
    cards: int,
    shape: int,
    threats: Threats,
    ways: Row,
    end: int,
    out: Row,
    place: int,
) -> None:
    """Writes at `place` the features of a move by the seat whose turn it is."""
    seat = game[at.TURN]
    _put_move(out, place, cards, shape, cards == game[at.HAND + seat])
    split = split_after(cards, threats, ways, end)
    put_split(out, place + 4, split)

    # After a pass, the play that the others face is still the standing one.
    faced = shape if shape else game[at.STANDING]
    size, higher = cards_in(faced), size_of(threats.cards & 15 * above(top_of(faced)))
    out[place + 10] = tally(_ways_to_beat(faced, threats)) & (1 << 56) - 1 | higher << 56
    left, right = game[at.COUNT + at.after(seat)], game[at.COUNT + at.before(seat)]
    out[place + 11] = eight(
        size == left,
        size == right,
        size > left,
        size > right,
        popcount(split.left & split.left >> 1 & ONES),
        popcount(split.left >> 2 & ONES),
        split.runs,
        split.beatable <= 1 and _ways_to_beat(faced, threats) == 0,
    )


@portable
def put_split(out: Row, place: int, split: Split) -> None:
    """Six words."""
    triples = split.left & split.left >> 1 & ONES
    put_counts(out, place, (split.left & ONES) - triples)
    put_counts(out, place + 2, (split.left >> 1 & ONES) - triples)
    out[place + 4], out[place + 5] = tally(split.plays), tally(split.beatable)


@portable
def put_trick(game: Row, seat: int, threats: Threats, out: Row, place: int) -> None:
    """Five words."""
    standing = game[at.STANDING] & ~SHOWS_ACE
    owner = game[at.OWNER] if standing else at.NOBODY
    cards = game[at.LATEST + owner] if standing else 0
    _put_move(out, place, cards, standing, standing > 0 and game[at.COUNT + owner] == 0)
    ways_to_beat = _ways_to_beat(standing, threats)
    out[place + 4] = eight(
        owner == seat,
        owner == at.after(seat),
        owner == at.before(seat),
        standing > 0 and game[at.PASSES_LEFT] == 1,
        standing > 0 and ways_to_beat == 0,
        standing > 0 and cards_in(standing) == game[at.COUNT + at.after(seat)],
        standing > 0 and cards_in(standing) > game[at.COUNT + at.after(seat)],
        ways_to_beat,
    )


@portable
def _put_move(out: Row, place: int, cards: int, shape: int, goes_out: bool) -> None:
    put_counts(out, place, cards)
    # A bare plane is shown as a monoplane, so that a network need not have met the house rule.
    kind = kind_of(shape) - int(kind_of(shape) > PLANE)
    rest = eight(0, 0, 0, 0, shape & SHOWS_ACE > 0, goes_out, cards_in(shape), top_of(shape))
    out[place + 2] = 1 << 8 * kind if kind < 8 else 0
    out[place + 3] = rest if kind < 8 else rest | 1 << 8 * (kind - 8)


@portable
def _ways_to_beat(shape: int, threats: Threats) -> int:
    if kind_of(shape) <= RETURN or cards_in(shape) > threats.longest_hand:
        return 0
    return popcount(higher_bodies(threats.cards, width_of(shape), length_of(shape), top_of(shape)))
