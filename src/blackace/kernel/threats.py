"""What could beat a hand's plays."""

from typing import NamedTuple

from blackace.kernel import position as at
from blackace.kernel.lanes import mask_of
from blackace.kernel.packed import ACE, BIG_JOKER, TWO, WHOLE_DECK
from blackace.kernel.portable import Row, bit_length, popcount, portable

_EACH_MASK = 0x0001000100010001


class Threats(NamedTuple):
    cards: int
    longest_hand: int
    levels: int
    """Four masks of 16 bits: the ranks of which `cards` has at least one, two, three and four."""
    singles: int
    """A bit for each rank at which a single could be beaten. Likewise the next two."""
    pairs: int
    triples: int


@portable
def threats_of(cards: int, longest_hand: int) -> Threats:
    ones, twos, fours = mask_of(cards), mask_of(cards >> 1), mask_of(cards >> 2)
    levels = ones | twos | fours | (twos | fours) << 16 | (ones & twos | fours) << 32 | fours << 48
    singles = _ranks_at_risk(levels, 1, longest_hand)
    pairs, triples = (
        _ranks_at_risk(levels, 2, longest_hand),
        _ranks_at_risk(levels, 3, longest_hand),
    )
    return Threats(cards, longest_hand, levels, singles, pairs, triples)


@portable
def unseen_threats(game: Row, seat: int) -> Threats:
    """The threats from all the cards that `seat` has not seen."""
    played = game[at.PLAYED] + game[at.PLAYED + 1] + game[at.PLAYED + 2]
    longest = max(game[at.COUNT + at.after(seat)], game[at.COUNT + at.before(seat)])
    return threats_of(WHOLE_DECK - played - game[at.HAND + seat], longest)


@portable
def cards_above(threats: Threats, top: int) -> int:
    return popcount(threats.levels & (0x7FFE << top & 0x7FFF) * _EACH_MASK)


@portable
def body_tops(threats: Threats, width: int, length: int) -> int:
    """A bit for the top rank of each body of this shape among the threats. Wings are ignored."""
    sets = _sets(threats.levels, width)
    return run_tops(sets & run_ranks(width), length) if length > 1 else sets


@portable
def run_ranks(width: int) -> int:
    """A bit for each rank that a run may hold: straights end at the ace, others at the 2."""
    return (2 << (ACE if width == 1 else TWO)) - 1


@portable
def run_tops(ranks: int, length: int) -> int:
    """The bits that end `length` bits in a row."""
    covered = 1
    while covered < length:
        step = min(covered, length - covered)
        ranks &= ranks << step
        covered += step
    return ranks


@portable
def _sets(levels: int, width: int) -> int:
    """The ranks with `width` cards. Both jokers are a pair, at the big joker's rank."""
    jokers = levels & levels << 1 & 1 << BIG_JOKER
    return levels >> 16 * (width - 1) & 0xFFFF | (jokers if width == 2 else 0)


@portable
def _ranks_at_risk(levels: int, width: int, longest_hand: int) -> int:
    top = bit_length(_sets(levels, width) >> 1)
    return (1 << top) - 1 if longest_hand >= width else 0
