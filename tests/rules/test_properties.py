"""What holds at every step of random matches, under the house rules."""

from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackace import Action, Deal, IllegalPlay, Match, Record, format_record, parse_record
from blackace.rules.actions import PASS, Verb
from blackace.rules.cards import DECK, RANKS, SEATS, others, ranks_of, sort_cards
from blackace.rules.legal import plays_in
from harness.builders import ALL_RULES, random_steps

# Open sides only add an event, so they are tried with the other rules all off and all on.
pytestmark = pytest.mark.parametrize("rules", [*ALL_RULES[:8], *ALL_RULES[8::7]])


def along_matches(examples):
    quick = settings(derandomize=True, deadline=None, max_examples=examples)
    return lambda test: quick(given(seed=st.integers(0, 2**32))(test))


@along_matches(5)
def test_the_54_cards_are_conserved(rules, seed):
    for match in random_steps(seed, rules):
        played = match.current
        gone = [event.cards for event in played.events if event.type == "play"]
        assert sort_cards(sum((*played.hands, *gone), ())) == DECK


@along_matches(5)
def test_every_round_ends(rules, seed):
    # A deal, two returns, and at most 54 plays with two passes after each.
    longest = 3 + 54 * 3
    *_, match = islice(random_steps(seed, rules, rounds=3), 3 * longest)
    assert [played.phase for played in match.rounds] == ["over"] * 3
    assert sum(match.scores) == 0


@along_matches(3)
def test_every_listed_action_is_accepted_and_every_other_refused(rules, seed):
    rng = Random(seed)
    for match in random_steps(seed, rules):
        played = match.current
        for seat in SEATS:
            view = played.view(seat)
            listed = view.legal_actions()
            assert len(set(listed)) == len(listed)
            assert bool(listed) == (seat == played.turn)
            for action in {*listed, *attempts(view, rng)}:
                assert accepts(played, seat, action) == (action in listed), str(action)


def attempts(view, rng):
    yield PASS
    for rank in RANKS if view.turn == view.seat else ranks_of(view.hand[:1]):
        yield from (Action(Verb.PLAY, (rank,)), Action(Verb.RETURN, (rank,)))
    if view.turn == view.seat:
        for play in plays_in(ranks_of(view.hand), view.rules):
            yield Action(Verb.PLAY, tuple(play.ranks))
        for size in range(len(view.hand) + 1):
            yield Action(Verb.PLAY, tuple(ranks_of(rng.sample(view.hand, size))))


def accepts(played, seat, action):
    try:
        played.act(seat, action)
    except IllegalPlay:
        return False
    return True


@along_matches(3)
def test_a_record_replays_to_the_same_match(rules, seed):
    steps = list(random_steps(seed, rules, rounds=3))
    for match in (steps[-1], Random(seed).choice(steps)):
        record = Record(("North", "East", "West"), match)
        assert parse_record(format_record(record)) == record


@along_matches(4)
def test_cards_that_a_seat_cannot_see_never_change_its_view(rules, seed):
    rng = Random(seed)
    compared = 0
    for match in islice(random_steps(seed, rules), 0, None, 7):
        played, seat = match.current, rng.choice(SEATS)
        twin = Match(rules, match.rounds[:-1]).deal(with_secrets_moved(played, seat, rng)).current
        # Moving a high card may change the tribute, which is public.
        if [*twin.events, *played.decisions] != list(played.events):
            continue
        for event in played.decisions:
            twin = twin.act(event.seat, Action(Verb(event.type), event.cards))
        # So is the end of the round, which an unplayed black ace may decide.
        if twin.hands != played.hands and not (played.outcome or twin.outcome):
            compared += 1
            assert twin.view(seat) == played.view(seat)
            assert twin.view(seat).to_json() == played.view(seat).to_json()
            assert twin.view(seat).legal_actions() == played.view(seat).legal_actions()
    assert compared


def with_secrets_moved(played, seat, rng):
    """The deal, with the cards that `seat` has not seen shuffled between the other two."""
    public = {card for event in played.events for card in event.cards}
    secret = [card for other in others(seat) for card in played.hands[other] if card not in public]
    moved = dict(zip(secret, rng.sample(secret, len(secret)), strict=True))
    hands = tuple(tuple(moved.get(card, card) for card in hand) for hand in played.deal.hands)
    return Deal(hands, played.deal.face_up)
