"""The fewest plays in which a hand can go out, found exactly."""

from functools import cache

from blackace.kernel.packed import holds, pack
from blackace.rules.house import Rules
from blackace.rules.legal import unordered_plays_in


class HandPlans:
    """Counts the fewest plays for one hand, and for whatever a move leaves of it."""

    def __init__(self, ranks: str, rules: Rules) -> None:
        self._hand = pack(ranks)
        self._by_lowest_rank: dict[int, list[int]] = {}
        for play in unordered_plays_in(ranks, rules, None):
            cards = pack(play.ranks)
            self._by_lowest_rank.setdefault(_lowest_rank(cards), []).append(cards)
        self._fewest = cache(self._search)

    def fewest_plays_without(self, ranks: str) -> int:
        return self._fewest(self._hand - pack(ranks))

    def _search(self, hand: int) -> int:
        if not hand:
            return 0
        # Some play must take the lowest card, and the order of plays does not matter.
        plays = self._by_lowest_rank[_lowest_rank(hand)]
        return 1 + min(self._fewest(hand - cards) for cards in plays if holds(hand, cards))


def _lowest_rank(cards: int) -> int:
    return ((cards & -cards).bit_length() - 1) // 4
