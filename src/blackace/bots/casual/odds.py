"""How a play is likely to fare against the unseen cards."""

from functools import lru_cache
from itertools import accumulate
from math import comb, prod

from blackace.bots.casual import weights
from blackace.bots.casual.sides import hostility
from blackace.rules.cards import HEIGHT, RANKS, SUITED_RANKS, Rank, Seat, others, ranks_of
from blackace.rules.knowledge import unseen_cards
from blackace.rules.plays import ANATOMY, STRAIGHT_RANKS, Kind, Play
from blackace.rules.view import View


class Odds:
    """One seat's reading of the table, as if the unseen cards were dealt out at random."""

    def __init__(self, view: View) -> None:
        self.counts = view.counts
        self.hostility = hostility(view)
        self.rivals = [seat for seat in others(view.seat) if view.counts[seat]]
        """The other seats that still have cards, in the order of their turns."""
        unseen = ranks_of(unseen_cards(view))
        self._unseen = len(unseen)
        self._copies = [unseen.count(rank) for rank in RANKS]
        self._above = {
            rank: self._unseen - up_to
            for rank, up_to in zip(RANKS, accumulate(self._copies), strict=True)
        }
        self._has_rank: dict[tuple[int, int], list[float]] = {}
        self._stands: dict[tuple[Kind, Rank, int], float] = {}

    def height(self, rank: Rank) -> float:
        """The share of the unseen cards that do not outrank `rank`."""
        return 1 - self._above[rank] / self._unseen

    def stands(self, play: Play) -> float:
        """The chance that both other seats pass `play`."""
        key = play.kind, play.top, play.size
        if key not in self._stands:
            chance = 1.0
            for seat in self.rivals:
                hostile = self.hostility[seat]
                would_beat = hostile + (1 - hostile) * weights.OVERTAKE
                chance *= 1 - would_beat * self.can_beat(seat, play)
            self._stands[key] = chance
        return self._stands[key]

    def can_beat(self, seat: Seat, play: Play) -> float:
        """The chance that `seat` holds a higher play of the same kind. Bombs come as a surprise."""
        held = self.counts[seat]
        if held < play.size:
            return 0.0
        if play.kind == Kind.SINGLE:
            return _holds(1, self._above[play.top], held, self._unseen)

        width, cards_per_rank = ANATOMY[play.kind]
        length = play.size // cards_per_rank
        ranks = STRAIGHT_RANKS if play.kind == Kind.STRAIGHT else SUITED_RANKS
        has_rank = self._chances_by_rank(width, held)
        has_none = 1.0
        for top in range(HEIGHT[play.top] + 1, len(ranks)):
            has_none *= 1 - prod(has_rank[top - length + 1 : top + 1])
        if play.kind == Kind.PAIR:
            has_none *= 1 - _holds(2, self._above[SUITED_RANKS[-1]], held, self._unseen)
        return 1 - has_none

    def _chances_by_rank(self, width: int, held: int) -> list[float]:
        """For each rank, the chance that a hand of `held` cards has `width` of it."""
        if (width, held) not in self._has_rank:
            chances = [_holds(width, copies, held, self._unseen) for copies in self._copies]
            self._has_rank[width, held] = chances
        return self._has_rank[width, held]


@lru_cache(maxsize=4096)
def _holds(wanted: int, copies: int, held: int, unseen: int) -> float:
    """The chance that `held` of the `unseen` cards include `wanted` or more of some `copies`."""
    ways = sum(
        comb(copies, taken) * comb(unseen - copies, held - taken)
        for taken in range(wanted, min(copies, held) + 1)
    )
    return ways / comb(unseen, held)
