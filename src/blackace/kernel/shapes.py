"""All that matters of a move besides its cards, as one int."""

from blackace.kernel.packed import ONES, UP_TO_ACE, UP_TO_TWO, above, run_tops, sets_of
from blackace.kernel.portable import portable
from blackace.rules.cards import HEIGHT, Rank
from blackace.rules.plays import ANATOMY, Kind, Play

PASS, RETURN = 0, 1
KINDS = {kind: number for number, kind in enumerate(Kind, 2)}
SINGLE, PAIR, STRAIGHT = KINDS[Kind.SINGLE], KINDS[Kind.PAIR], KINDS[Kind.STRAIGHT]
TRIPLE, TRIPLE_SINGLE = KINDS[Kind.TRIPLE], KINDS[Kind.TRIPLE_SINGLE]
TRIPLE_PAIR, SISTERS = KINDS[Kind.TRIPLE_PAIR], KINDS[Kind.SISTERS]
PLANE, MONOPLANE, BOMB = KINDS[Kind.PLANE], KINDS[Kind.MONOPLANE], KINDS[Kind.BOMB]
SHOWS_ACE = 1 << 20


def shape_of(play: Play) -> int:
    width, cards_per_rank = ANATOMY[play.kind]
    length = play.size // cards_per_rank
    return KINDS[play.kind] | HEIGHT[play.top] << 4 | play.size << 8 | width << 13 | length << 16


def shape_of_return(rank: Rank) -> int:
    return RETURN | HEIGHT[rank] << 4 | 1 << 8


@portable
def kind_of(shape: int) -> int:
    return shape & 15


@portable
def top_of(shape: int) -> int:
    return shape >> 4 & 15


@portable
def cards_in(shape: int) -> int:
    return shape >> 8 & 31


@portable
def width_of(shape: int) -> int:
    """How many cards of each rank its body takes."""
    return shape >> 13 & 7


@portable
def length_of(shape: int) -> int:
    """How many ranks its body spans."""
    return shape >> 16 & 15


@portable
def higher_bodies(cards: int, width: int, length: int, top: int) -> int:
    """Flags for the tops of the like bodies in `cards` that outrank `top`. Wings are ignored."""
    reach = ONES if length == 1 else UP_TO_ACE if width == 1 else UP_TO_TWO
    return run_tops(sets_of(cards, width) & reach, length) & above(top)


@portable
def family_of(shape: int) -> int:
    """Plays of one family, which is a kind and a size, beat one another."""
    return 32 * kind_of(shape) + cards_in(shape)
