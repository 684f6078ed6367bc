"""Positions and matches for tests, with cards written as people type them."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random

from blackace import Deal, Match, Outcome, Round, Rules, View
from blackace.bots.baselines import random_bot
from blackace.rules.actions import take
from blackace.rules.cards import (
    BLACK_ACE,
    DECK,
    HAND_SIZE,
    SEATS,
    Cards,
    is_card,
    sort_cards,
    without,
)
from blackace.rules.events import Event, EventType
from blackace.rules.house import HOUSE_RULES, STANDARD
from blackace.rules.notation import read_cards
from blackace.rules.view import Phase

CASES = Path(__file__).parents[1] / "tests/cases"

ALL_RULES = sorted(
    (
        Rules(**dict(zip(HOUSE_RULES, switches, strict=True)))
        for switches in product((False, True), repeat=len(HOUSE_RULES))
    ),
    key=lambda rules: rules.open_sides,
)
"""Every choice of house rules: first the eight with secret sides, then the same with open sides."""


def hands_of(*texts: str) -> list[Cards]:
    """Hands from one deck. A rank alone takes the first suit that nobody names or has taken."""
    names = [read_cards(text) for text in texts]
    pool = without(DECK, tuple(name for hand in names for name in hand if is_card(name)))
    hands = []
    for hand in names:
        hands.append(take((*filter(is_card, hand), *pool), hand))
        pool = without(pool, hands[-1])
    return hands


def deal_with(*texts: str, face_up: str | None = None) -> Deal:
    """A deal whose hands hold these cards, filled up from the lowest.

    So every A, 2 and joker that is not named goes to seat 2.
    """
    hands = hands_of(*texts, *[""] * (len(SEATS) - len(texts)))
    rest = iter(without(DECK, sum(hands, ())))
    full = tuple((*hand, *(next(rest) for _ in range(HAND_SIZE - len(hand)))) for hand in hands)
    return Deal(full, face_up)


def position(*texts: str, leader: int = 0, holder: int = 0, rules: Rules = STANDARD) -> Round:
    """A round in which these three hands are left and `leader` leads.

    The black ace was dealt to the hand that names it, or else to `holder`.
    """
    hands = hands_of(*texts)
    holder = next((seat for seat in SEATS if BLACK_ACE in hands[seat]), holder)
    deal = deal_with(*(BLACK_ACE if seat == holder else "" for seat in SEATS))
    return Round(rules, deal, leader, tuple(hands))


def after(played: Round, *actions: str) -> Round:
    """The round after each action is taken by the seat whose turn it is."""
    for action in actions:
        played = played.act(played.turn, action)
    return played


def after_win(*texts: str, winner: int = 2, rules: Rules = STANDARD) -> Round:
    """A new round, dealt by `deal_with`, in which the other two owe `winner`."""
    return Round.start(deal_with(*texts), rules, Outcome(winner, (winner,)))


def after_loss(*texts: str, out: tuple[int, int] = (1, 2), rules: Rules = STANDARD) -> Round:
    """A new round, dealt by `deal_with`, in which the third seat owes those that went `out`."""
    (loser,) = set(SEATS) - set(out)
    return Round.start(deal_with(*texts), rules, Outcome(loser, out))


def story(played: Round) -> list[str]:
    """The events in short, such as `0 tribute 2h to 1`."""
    return [
        " ".join((str(e.seat), e.type, *e.cards)) + ("" if e.to is None else f" to {e.to}")
        for e in played.events
    ]


def random_steps(seed: int, rules: Rules = STANDARD, rounds: int = 2) -> Iterator[Match]:
    """A match between random bots, after each deal and each action."""
    rng = Random(seed)
    match = Match(rules)
    for _ in range(rounds):
        match = match.deal(rng)
        yield match
        while (seat := match.current.turn) is not None:
            match = match.act(seat, random_bot(match.current.view(seat), rng))
            yield match


def random_match(seed: int, rules: Rules = STANDARD, rounds: int = 2) -> Match:
    *_, finished = random_steps(seed, rules, rounds)
    return finished


def view_with(mine, next_hand, previous_hand, *moves, holder):
    """Seat 0's view after `moves`, each a seat and its ranks. All other cards are long gone.

    The black ace is the first A that `holder` is given. Without one, it is already played.
    """
    stock = [card for card in DECK if card != BLACK_ACE]
    ace = [BLACK_ACE]

    def draw(seat, ranks):
        cards = []
        for rank in ranks:
            pile = ace if rank == "A" and seat == holder and ace else stock
            cards.append(next(card for card in pile if card[0] == rank))
            pile.remove(cards[-1])
        return sort_cards(cards)

    hands = [draw(seat, ranks) for seat, ranks in enumerate((mine, next_hand, previous_hand))]
    trick = [
        Event(EventType.PLAY if ranks else EventType.PASS, seat, draw(seat, ranks))
        for seat, ranks in moves
    ]
    gone = Event(EventType.PLAY, holder, (*stock, *ace))
    events = (gone, Event(EventType.PASS, 1), Event(EventType.PASS, 2), *trick)
    return View(0, Phase.PLAY, 0, tuple(map(len, hands)), STANDARD, hands[0], events)
