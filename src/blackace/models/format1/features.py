"""What a network of format 1 is shown: a seat's observation, and a row for each legal move.

The bytes come in the order of `columns.py`. They are released, so none may ever change meaning.
"""

from typing import NamedTuple

from blackace.kernel import position as at
from blackace.kernel.portable import Row, popcount, portable
from blackace.kernel.shapes import (
    KINDS,
    PASS,
    RETURN,
    SHOWS_ACE,
    cards_in,
    kind_of,
    length_of,
    top_of,
    width_of,
)
from blackace.kernel.splits import Split
from blackace.kernel.support import NotInKernel
from blackace.kernel.threats import Threats, body_tops, cards_above
from blackace.models.format1 import columns
from blackace.models.words import (
    put_counts,
    put_levels,
    put_mask,
    put_thermometer,
    put_word,
    word_of,
)
from blackace.rules.plays import Kind


def _kind_columns() -> int:
    """Packs the column of each of the kernel's kinds into one int, four bits to a kind."""
    names = {PASS: "none", RETURN: "return"} | {number: kind for kind, number in KINDS.items()}
    # A bare plane is shown as a monoplane, so that a network need not have met the house rule.
    names[KINDS[Kind.PLANE]] = Kind.MONOPLANE
    if missing := set(names.values()) - set(columns.KINDS):
        raise NotInKernel(f"Network format 1 has no column for {', '.join(missing)}")
    return sum(columns.KINDS.index(name) << 4 * number for number, name in names.items())


_KIND_COLUMNS, _KIND_COUNT = _kind_columns(), len(columns.KINDS)


class Turn(NamedTuple):
    """What all the moves of one decision share."""

    hand: int
    standing: int
    next_count: int
    previous_count: int


@portable
def turn_of(game: Row, seat: int) -> Turn:
    left, right = game[at.COUNT + at.after(seat)], game[at.COUNT + at.before(seat)]
    return Turn(game[at.HAND + seat], game[at.STANDING], left, right)


@portable
def put_observation(
    out: Row, place: int, game: Row, seat: int, threats: Threats, split: Split
) -> int:
    """Writes what `seat` knows. `split` is that of its whole hand."""
    left, right = at.after(seat), at.before(seat)
    place = put_levels(out, place, game[at.HAND + seat], 4)
    place = put_levels(out, place, threats.cards, 4)
    for field in (at.PLAYED, at.SHOWN):
        for each in (seat, left, right):
            place = put_counts(out, place, game[field + each])
    for each in (seat, left, right):
        place = put_thermometer(out, place, game[at.COUNT + each], game[at.COUNT + each])
    place = put_conduct(out, place, game, seat)
    place = put_counts(out, place, game[at.LATEST + left])
    place = put_counts(out, place, game[at.LATEST + right])
    place = put_trick(out, place, game, seat, threats)

    holder, owed = at.holder_known_to(game, seat), game[at.OWED]
    sides = word_of(
        holder == seat,
        holder == left,
        holder == right,
        holder == at.NOBODY,
        holder == seat and at.holder_known_to(game, left) == at.NOBODY,
        game[at.ACE_PLAYED],
        game[at.COUNT + left] == 0,
        game[at.COUNT + right] == 0,
    )
    tribute = word_of(
        game[at.LATER_ROUND],
        owed > 0 and owed & 3 == left,
        owed > 0 and owed & 3 == right,
        owed > 15,
        game[at.DENIED + seat],
        game[at.DENIED + left],
        game[at.DENIED + right],
        popcount(threats.levels >> 48),
    )
    place = put_word(out, put_word(out, place, sides), tribute)
    place = put_thermometer(out, place, split.plays, split.plays)
    return put_thermometer(out, place, split.beatable, split.beatable)


@portable
def put_move(
    out: Row, place: int, turn: Turn, cards: int, shape: int, threats: Threats, split: Split
) -> int:
    """Writes a move of the seat whose turn it is. `split` is that of the hand that it leaves."""
    place = _put_cards_and_kind(out, place, cards, shape, cards == turn.hand)
    place = put_split(out, place, split)

    # After a pass, the play that the others face is still the standing one.
    faced = shape if shape else turn.standing
    size, higher = cards_in(faced), cards_above(threats, top_of(faced))
    ways_to_beat = _ways_to_beat(faced, threats)
    place = put_thermometer(out, place, ways_to_beat, higher)
    left, right = turn.next_count, turn.previous_count
    prospects = word_of(
        size == left,
        size == right,
        size > left,
        size > right,
        popcount(split.triples),
        popcount(split.bombs),
        split.runs,
        split.beatable <= 1 and ways_to_beat == 0,
    )
    return put_word(out, place, prospects)


@portable
def put_conduct(out: Row, place: int, game: Row, seat: int) -> int:
    """Writes how each seat has treated the plays of each other seat."""
    for each in (seat, at.after(seat), at.before(seat)):
        place = put_word(out, place, game[at.CONDUCT + 3 * each + at.after(each)])
        place = put_word(out, place, game[at.CONDUCT + 3 * each + at.before(each)])
    return place


@portable
def put_split(out: Row, place: int, split: Split) -> int:
    """Writes a hand's loose singles and pairs, and how many plays it needs."""
    place = put_mask(out, put_mask(out, place, split.singles), split.pairs)
    place = put_thermometer(out, place, split.plays, split.plays)
    return put_thermometer(out, place, split.beatable, split.beatable)


@portable
def put_trick(out: Row, place: int, game: Row, seat: int, threats: Threats) -> int:
    """Writes the standing play, whose it is, and how it may be beaten."""
    standing = game[at.STANDING] & ~SHOWS_ACE
    owner = game[at.OWNER] if standing else at.NOBODY
    cards = game[at.LATEST + owner] if standing else 0
    went_out = standing > 0 and game[at.COUNT + owner] == 0
    place = _put_cards_and_kind(out, place, cards, standing, went_out)
    ways_to_beat = _ways_to_beat(standing, threats)
    trick = word_of(
        owner == seat,
        owner == at.after(seat),
        owner == at.before(seat),
        standing > 0 and game[at.PASSES_LEFT] == 1,
        standing > 0 and ways_to_beat == 0,
        standing > 0 and cards_in(standing) == game[at.COUNT + at.after(seat)],
        standing > 0 and cards_in(standing) > game[at.COUNT + at.after(seat)],
        ways_to_beat,
    )
    return put_word(out, place, trick)


@portable
def _put_cards_and_kind(out: Row, place: int, cards: int, shape: int, goes_out: bool) -> int:
    place = put_counts(out, place, cards)
    flags = 1 << (_KIND_COLUMNS >> 4 * kind_of(shape) & 15)
    flags |= (int(shape & SHOWS_ACE > 0) | int(goes_out) << 1) << _KIND_COUNT
    place = put_mask(out, place, flags)
    # The last two of those sixteen bytes are numbers, not flags.
    out[place - 1] |= word_of(0, 0, 0, 0, 0, 0, cards_in(shape), top_of(shape))
    return place


@portable
def _ways_to_beat(shape: int, threats: Threats) -> int:
    tops = body_tops(threats, max(1, width_of(shape)), length_of(shape)) >> top_of(shape) + 1
    can_be_beaten = (kind_of(shape) > RETURN) & (cards_in(shape) <= threats.longest_hand)
    return popcount(tops) * can_be_beaten
