"""Splitting a hand into plays, and what the best split is worth."""

from itertools import groupby
from math import inf
from typing import NamedTuple

from blackace.bots.casual import weights
from blackace.bots.casual.odds import Odds
from blackace.rules.cards import HEIGHT, RANKS
from blackace.rules.plays import Kind, Play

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

    def __init__(self, hand: str, plays: list[Play], odds: Odds) -> None:
        """`plays` are all those within the ranks `hand`."""
        self._hand = _pack(hand)
        self._known = {0: (0.0, 1.0, 1.0)}
        self._by_lowest: list[list[tuple[int, float, float]]] = [[] for _ in RANKS]
        for _, group in groupby(plays, key=lambda play: (play.kind, play.top, len(play.ranks))):
            # These differ only in their wings.
            alike = list(group)
            stands = odds.stands(alike[0])
            worth = _worth(alike[0], odds) + weights.CONTROL * stands
            for play in alike:
                self._by_lowest[HEIGHT[play.ranks[0]]].append((_pack(play.ranks), worth, stands))

    def after(self, ranks: str) -> Prospects:
        """The prospects of the hand without these ranks."""
        left = self._hand - _pack(ranks)
        return Prospects(*(self._known.get(left) or self._split(left)))

    def _split(self, hand: int) -> tuple[float, float, float]:
        # This loop is most of the bot's time, hence bare tuples and no calls to max().
        known, guarded = self._known, hand | _GUARDS
        worth, all_stand, runs_out = -inf, 0.0, 0.0
        # The lowest card is in some play of every split, so only its plays need trying.
        lowest = ((hand & -hand).bit_length() - 1) // _BITS
        for cards, play_worth, stands in self._by_lowest[lowest]:
            if (guarded - cards) & _GUARDS != _GUARDS:
                continue
            rest = hand - cards
            rest_worth, rest_stand, rest_runs_out = known.get(rest) or self._split(rest)
            if play_worth + rest_worth > worth:
                worth = play_worth + rest_worth
            if stands * rest_stand > all_stand:
                all_stand = stands * rest_stand
            if stands * rest_runs_out > runs_out:
                runs_out = stands * rest_runs_out
            if rest_stand > runs_out:
                runs_out = rest_stand
        known[hand] = worth, all_stand, runs_out
        return worth, all_stand, runs_out


def _pack(ranks: str) -> int:
    return sum(map(_ONE.__getitem__, ranks))


def _worth(play: Play, odds: Odds) -> float:
    # Squared, since a 3 and a 7 are about as hard to shed, and a king and a 2 are not.
    height = odds.height(play.top) ** 2
    match play.kind:
        case Kind.BOMB:
            return weights.BOMB_WORTH
        case Kind.SINGLE:
            return weights.SINGLE_HEIGHT * height - weights.SINGLE_COST
        case Kind.PAIR:
            return weights.PAIR_HEIGHT * height - weights.PAIR_COST
        case Kind.TRIPLE | Kind.TRIPLE_SINGLE | Kind.TRIPLE_PAIR:
            return weights.SET_HEIGHT * height - weights.TRIPLE_COST
        case _:
            return weights.SET_HEIGHT * height - weights.RUN_COST
