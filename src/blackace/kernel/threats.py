"""What could beat a hand's plays."""

from typing import NamedTuple

from blackace.kernel import position as at
from blackace.kernel.packed import WHOLE_DECK, highest, sets_of
from blackace.kernel.portable import Row, portable


class Threats(NamedTuple):
    """The last three have a bit for each rank at which such a play could be beaten."""

    cards: int
    longest_hand: int
    singles: int
    pairs: int
    triples: int


@portable
def threats_of(cards: int, longest_hand: int) -> Threats:
    singles = _ranks_at_risk(cards, 1, longest_hand)
    pairs, triples = _ranks_at_risk(cards, 2, longest_hand), _ranks_at_risk(cards, 3, longest_hand)
    return Threats(cards, longest_hand, singles, pairs, triples)


@portable
def unseen_threats(game: Row, seat: int) -> Threats:
    """The threats from all the cards that `seat` has not seen."""
    played = game[at.PLAYED] + game[at.PLAYED + 1] + game[at.PLAYED + 2]
    longest = max(game[at.COUNT + at.after(seat)], game[at.COUNT + at.before(seat)])
    return threats_of(WHOLE_DECK - played - game[at.HAND + seat], longest)


@portable
def _ranks_at_risk(cards: int, width: int, longest_hand: int) -> int:
    top = max(0, highest(sets_of(cards, width)))
    return (1 << top) - 1 if longest_hand >= width else 0
