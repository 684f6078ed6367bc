"""Which hand each unseen card can be in, by counts, shown cards and tribute alone."""

from dataclasses import dataclass

from blackace.rules.cards import (
    DECK,
    HAND_SIZE,
    JOKERS,
    SEATS,
    Card,
    Cards,
    Seat,
    others,
    sort_cards,
    without,
)
from blackace.rules.events import SHOWINGS, EventType
from blackace.rules.knowledge import known_holder, shown_in, unseen_cards
from blackace.rules.refusals import IllegalDeal
from blackace.rules.tribute import payable_cards
from blackace.rules.view import View

_IN_ORDER_OF_PAYING = payable_cards(DECK)


class NoDealFits(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Whereabouts:
    in_next: Cards
    """The cards that are surely in the next seat's hand."""
    in_previous: Cards
    in_either: Cards
    taken_by_next: int
    """How many cards of `in_either` the next seat holds."""


def whereabouts(view: View) -> Whereabouts:
    left, right = others(view.seat)
    unseen = unseen_cards(view)
    shown = {seat: shown_in(view, seat) for seat in (left, right)}
    hidden = without(unseen, shown[left] + shown[right])
    # A card changes hands only in the open, so a hidden one is still where it was dealt.
    in_next = sort_cards({*shown[left], *(_not_dealt(view, right) & set(hidden))})
    in_previous = sort_cards({*shown[right], *(_not_dealt(view, left) & set(hidden))})
    in_either = without(hidden, in_next + in_previous)
    taken_by_next = view.counts[left] - len(in_next)
    if not 0 <= taken_by_next <= len(in_either) or not _adds_up(view):
        raise NoDealFits("No deal fits this view: its cards do not follow from its events")
    return Whereabouts(in_next, in_previous, in_either, taken_by_next)


def require_fitting(view: View, hands: tuple[Cards, ...]) -> None:
    """Refuses three sorted hands that the seats cannot be holding now."""
    if len(hands) != len(SEATS):
        raise IllegalDeal("hand_count", count=len(hands))
    places, (left, right) = whereabouts(view), others(view.seat)
    sure = {view.seat: view.hand, left: places.in_next, right: places.in_previous}
    free = set(places.in_either)
    for seat, hand in enumerate(hands):
        if len(hand) != view.counts[seat]:
            raise IllegalDeal("hand_size", seat=seat, count=len(hand), needed=view.counts[seat])
        if lacking := without(sure[seat], hand):
            raise IllegalDeal("must_hold", seat=seat, card=lacking[0])
        if len(set(hand)) < len(hand):
            raise IllegalDeal("dealt_twice", card=max(hand, key=hand.count))
        for card in without(hand, sure[seat]):
            if card not in free:
                raise IllegalDeal("cannot_hold", seat=seat, card=card)
            free.remove(card)


def holder_by_hard_facts(view: View) -> tuple[float, ...]:
    """Each seat's chance of having been dealt the black ace, if its play told nothing."""
    holder = known_holder(view)
    if holder is not None:
        return tuple(float(seat == holder) for seat in SEATS)
    places, (left, right) = whereabouts(view), others(view.seat)
    share = places.taken_by_next / len(places.in_either)
    chances = {left: share, right: 1 - share}
    return tuple(chances.get(seat, 0.0) for seat in SEATS)


def _adds_up(view: View) -> bool:
    counts = [HAND_SIZE] * len(SEATS)
    for event in view.events:
        if event.type not in SHOWINGS:
            counts[event.seat] -= len(event.cards)
        if event.to is not None:
            counts[event.to] += len(event.cards)
        if min(counts) < 0 or max(counts) > HAND_SIZE + 2:
            return False
    is_whole = len(view.hand) + len(unseen_cards(view)) == sum(counts)
    return is_whole and tuple(counts) == view.counts


def _not_dealt(view: View, seat: Seat) -> set[Card]:
    """The cards that its tribute rules out: it pays its best, and resists with both jokers."""
    ruled_out: set[Card] = set()
    for event in view.events:
        if event.seat == seat and event.type == EventType.NO_TRIBUTE:
            ruled_out.update(_IN_ORDER_OF_PAYING)
        elif event.seat == seat and event.type == EventType.TRIBUTE:
            ruled_out.update(_IN_ORDER_OF_PAYING[: _IN_ORDER_OF_PAYING.index(event.cards[0])])
            if event.cards[0] in JOKERS:
                ruled_out.update(map(Card, JOKERS))
    return ruled_out
