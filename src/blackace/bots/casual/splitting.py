"""Splitting a hand into plays, and what the best split is worth."""

from typing import NamedTuple

from blackace.bots.casual import weights
from blackace.bots.casual.odds import Odds
from blackace.rules.cards import HEIGHT, RANKS, ranks_of
from blackace.rules.legal import plays_in
from blackace.rules.plays import Kind, Play
from blackace.rules.view import View

# Cards are packed into an int, four bits to a rank. No count reaches the top bit of its field,
# so a subtraction borrows that bit exactly when a rank runs short.
_BITS = 4
_ONE = {rank: 1 << _BITS * height for rank, height in HEIGHT.items()}
_GUARDS = sum(_ONE.values()) << _BITS - 1


class Prospects(NamedTuple):
    """What some cards promise, each figure by the split that suits it best."""

    worth: float
    all_stand: float
    """The chance that every play stands."""
    runs_out: float
    """The chance of going out from the lead: every play stands but the last, which need not."""


class Splitter:
    """Judges what is left of one hand. Its memory lasts for a single decision."""

    def __init__(self, view: View, odds: Odds) -> None:
        hand = ranks_of(view.hand)
        self._hand = _pack(hand)
        self._known = {0: Prospects(worth=0.0, all_stand=1.0, runs_out=1.0)}
        self._by_lowest: list[list[tuple[int, float, float]]] = [[] for _ in RANKS]
        for play in plays_in(hand, view.rules):
            entry = _pack(play.ranks), _worth(play, odds), odds.stands(play)
            self._by_lowest[HEIGHT[play.ranks[0]]].append(entry)

    def after(self, ranks: str) -> Prospects:
        """The prospects of the hand without these ranks."""
        return self._split(self._hand - _pack(ranks))

    def _split(self, hand: int) -> Prospects:
        if known := self._known.get(hand):
            return known
        # The lowest card is in some play of every split, so only its plays need trying.
        lowest = ((hand & -hand).bit_length() - 1) // _BITS
        worth, all_stand, runs_out = float("-inf"), 0.0, 0.0
        for cards, play_worth, stands in self._by_lowest[lowest]:
            if ((hand | _GUARDS) - cards) & _GUARDS == _GUARDS:
                rest = self._split(hand - cards)
                worth = max(worth, play_worth + rest.worth)
                all_stand = max(all_stand, stands * rest.all_stand)
                runs_out = max(runs_out, stands * rest.runs_out, rest.all_stand)
        self._known[hand] = prospects = Prospects(worth, all_stand, runs_out)
        return prospects


def _pack(ranks: str) -> int:
    return sum(map(_ONE.__getitem__, ranks))


def _worth(play: Play, odds: Odds) -> float:
    # Squared, since a 3 and a 7 are about as hard to shed, and a king and a 2 are not.
    height = odds.height(play.top) ** 2
    match play.kind:
        case Kind.BOMB:
            worth = weights.BOMB_WORTH
        case Kind.SINGLE:
            worth = weights.SINGLE_HEIGHT * height - weights.SINGLE_COST
        case Kind.PAIR:
            worth = weights.PAIR_HEIGHT * height - weights.PAIR_COST
        case Kind.TRIPLE | Kind.TRIPLE_SINGLE | Kind.TRIPLE_PAIR:
            worth = weights.SET_HEIGHT * height - weights.TRIPLE_COST
        case _:
            worth = weights.SET_HEIGHT * height - weights.RUN_COST
    return worth + weights.CONTROL * odds.stands(play)
