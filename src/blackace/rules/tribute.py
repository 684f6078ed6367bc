"""Tribute, resistance, the order of returns, and who then leads."""

from collections.abc import Sequence

from blackace.rules.cards import BLACK_ACE, HEIGHT, JOKERS, Card, Cards, Seat, height_of
from blackace.rules.events import Event, EventType, of_type
from blackace.rules.house import Rules
from blackace.rules.outcome import Outcome


def settle_debts(hands: Sequence[Cards], last: Outcome, rules: Rules) -> tuple[Event, ...]:
    """What the last round's losers do with their newly dealt hands. They have no choice in it."""
    payers = list(dict.fromkeys(payer for payer, _ in last.debts))
    if resistance := _resistance(hands, payers, rules):
        return resistance

    payable = {payer: payable_cards(hands[payer]) for payer in payers}
    return tuple(
        Event(EventType.TRIBUTE, payer, (payable[payer].pop(0),), to=receiver)
        if payable[payer]
        else Event(EventType.NO_TRIBUTE, payer, to=receiver)
        for payer, receiver in last.debts
    )


def payable_cards(hand: Cards) -> list[Card]:
    """The aces, 2s and jokers of a sorted hand, less the black ace, in the order of paying."""
    high = (card for card in hand if height_of(card) >= HEIGHT["A"] and card != BLACK_ACE)
    return sorted(high, key=height_of, reverse=True)


def unreturned(events: Sequence[Event]) -> list[Event]:
    """The tributes that still wait for their return, in order."""
    return of_type(events, EventType.TRIBUTE)[len(of_type(events, EventType.RETURN)) :]


def leader_after(events: Sequence[Event], last: Outcome) -> Seat:
    paid = of_type(events, EventType.TRIBUTE)
    return leading_payer(paid) if paid else last.out[0]


def leading_payer(tributes: Sequence[Event]) -> Seat:
    """The seat that paid the highest card. Of two equal cards, the first one paid counts."""
    return max(tributes, key=lambda tribute: height_of(tribute.cards[0])).seat


def _resistance(hands: Sequence[Cards], payers: list[Seat], rules: Rules) -> tuple[Event, ...]:
    shown = tuple(
        Event(EventType.RESIST, payer, jokers)
        for payer in payers
        if (jokers := tuple(card for card in hands[payer] if card in JOKERS))
    )
    has_both = sum(len(event.cards) for event in shown) == len(JOKERS)
    return shown if has_both and (len(shown) == 1 or rules.split_jokers_resist) else ()
