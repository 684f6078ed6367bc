"""Cards as one int: four bits count each rank, the lowest rank first.

*Flags* are the same shape with 0 or 1 for each rank, so they are also one card of each.
"""

from collections.abc import Iterable

from blackace.kernel.lanes import mask_of
from blackace.kernel.portable import bit_length, popcount, portable
from blackace.rules.cards import DECK, HEIGHT, RANKS

RANK_COUNT = len(RANKS)
ACE, TWO, SMALL_JOKER, BIG_JOKER = (HEIGHT[rank] for rank in "A2BR")
ONE_ACE = 1 << 4 * ACE
BOTH_JOKERS = 1 << 4 * SMALL_JOKER | 1 << 4 * BIG_JOKER
ONES = sum(1 << 4 * height for height in range(RANK_COUNT))
UP_TO_ACE = ONES % (1 << 4 * TWO)
UP_TO_TWO = ONES % (1 << 4 * SMALL_JOKER)

# Where it matters which ace is meant, the black ace moves to a sixteenth field of its own.
BLACK = 1 << 4 * RANK_COUNT
# No count reaches the top bit of its field, so a subtraction borrows it when a rank runs short.
_GUARDS = ONES << 3 | BLACK << 2
_UNIT = {rank: 1 << 4 * height for rank, height in HEIGHT.items()}


def pack(cards: Iterable[str]) -> int:
    return sum([_UNIT[card[0]] for card in cards])


def unpack(cards: int) -> str:
    return "".join(rank * (cards >> 4 * height & 15) for rank, height in HEIGHT.items())


WHOLE_DECK = pack(DECK)


@portable
def holds(hand: int, cards: int) -> bool:
    return ((hand | _GUARDS) - cards) & _GUARDS == _GUARDS


@portable
def less(hand: int, cards: int) -> int:
    """`hand` without those of `cards` that it holds."""
    difference = (hand | _GUARDS) - cards
    enough = difference & ONES << 3
    return difference & (enough - (enough >> 3))


@portable
def size_of(cards: int) -> int:
    return (
        popcount(cards & ONES) + 2 * popcount(cards & ONES << 1) + 4 * popcount(cards & ONES << 2)
    )


@portable
def at_least(hand: int, copies: int) -> int:
    return (hand + (8 - copies) * ONES) >> 3 & ONES


@portable
def sets_of(hand: int, copies: int) -> int:
    """As `at_least`, but both jokers are a pair, flagged at the big joker."""
    jokers = hand & hand << 4 & 1 << 4 * BIG_JOKER
    return at_least(hand, copies) | (jokers if copies == 2 else 0)


@portable
def run_tops(flags: int, length: int) -> int:
    """The flags that end `length` flags in a row."""
    covered = 1
    while covered < length:
        step = min(covered, length - covered)
        flags &= flags << 4 * step
        covered += step
    return flags


@portable
def binary_masks(cards: int) -> int:
    """Three masks of 16 bits: the ranks whose count has the bit for one, for two and for four."""
    return mask_of(cards) | mask_of(cards >> 1) << 16 | mask_of(cards >> 2) << 32


@portable
def above(height: int) -> int:
    return ONES >> 4 * (height + 1) << 4 * (height + 1)


@portable
def highest(cards: int) -> int:
    """The height of the highest card, or -1."""
    return (bit_length(cards) - 1) >> 2


@portable
def lowest(cards: int) -> int:
    return highest(cards & -cards)
