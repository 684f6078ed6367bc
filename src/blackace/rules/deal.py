"""The three hands as they were dealt, which are the only secret in the game."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from blackace.rules.cards import (
    BLACK_ACE,
    DECK,
    HAND_SIZE,
    SEATS,
    Card,
    Cards,
    Seat,
    is_card,
    sort_cards,
    without,
)
from blackace.rules.refusals import IllegalDeal


@dataclass(frozen=True, slots=True)
class Deal:
    hands: tuple[Cards, ...]
    """Before tribute, by seat."""
    face_up: Card | None = None
    """In a match's first round only."""

    def __post_init__(self) -> None:
        _check_hands(self.hands)
        if self.face_up is not None and not is_card(self.face_up):
            raise IllegalDeal("suit_needed", card=self.face_up)
        if self.face_up == BLACK_ACE:
            raise IllegalDeal("black_ace_face_up")
        object.__setattr__(self, "hands", tuple(map(sort_cards, self.hands)))

    @classmethod
    def shuffled(cls, rng: Random, *, first: bool = True) -> "Deal":
        deck = rng.sample(DECK, len(DECK))
        hands = tuple(tuple(deck[seat::3]) for seat in SEATS)
        return cls(hands, rng.choice(without(DECK, (BLACK_ACE,))) if first else None)

    def seat_with(self, card: Card) -> Seat:
        return next(seat for seat in SEATS if card in self.hands[seat])


def _check_hands(hands: tuple[Cards, ...]) -> None:
    if len(hands) != len(SEATS):
        raise IllegalDeal("hand_count", count=len(hands))
    for card, count in Counter(card for hand in hands for card in hand).items():
        if not is_card(card):
            raise IllegalDeal("suit_needed", card=card)
        if count > 1:
            raise IllegalDeal("dealt_twice", card=card)
    for seat, hand in enumerate(hands):
        if len(hand) != HAND_SIZE:
            raise IllegalDeal("hand_size", seat=seat, count=len(hand), needed=HAND_SIZE)
