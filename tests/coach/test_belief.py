from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

import blackace
from blackace import Deal, Round
from blackace.bots.registry import load_network
from blackace.kernel import position as at
from blackace.kernel.packed import unpack
from blackace.rules.cards import DECK, SEATS, others, without
from blackace.rules.whereabouts import holder_by_hard_facts, whereabouts
from blackace.search.styles import STYLES
from blackace.search.worlds import worlds_of
from harness.builders import ALL_RULES, after, after_win, deal_with, random_match


def undone(hands, events):
    """The hands as dealt, if these are the hands now."""
    hands = [set(hand) for hand in hands]
    for event in reversed(events):
        hands[event.seat] |= set(event.cards) if event.type not in ("resist", "face_up") else set()
        if event.to is not None:
            hands[event.to] -= set(event.cards)
    return tuple(map(tuple, hands))


@pytest.mark.parametrize("seed", [*range(8), 8, 15])
def test_every_drawn_deal_replays_to_the_same_view(seed):
    """So it respects every hard fact, whichever the rules imply."""
    rng, match = Random(seed), random_match(seed, ALL_RULES[seed], rounds=10)
    for played, before in zip(match.rounds, (None, *match.rounds), strict=False):
        moments = played.moments()
        for moment in (moments[0], rng.choice(moments[:8]), rng.choice(moments), moments[-1]):
            view = moment.view(rng.choice(SEATS))
            belief = blackace.belief(view, rng, effort=20)
            assert sum(belief.holder) == pytest.approx(1) and belief.holder[played.holder] > 0
            for hands in belief.deals(4):
                deal = Deal(undone(hands, view.events), played.deal.face_up)
                twin = Round.start(deal, match.rules, before and before.outcome)
                for event in moment.decisions:
                    twin = twin.act(event.seat, event.as_action)
                assert twin.view(view.seat) == view


@pytest.mark.parametrize("seed", range(20))
def test_the_hard_facts_never_rule_out_the_truth(seed):
    for played in random_match(seed, ALL_RULES[seed % 16], rounds=6).rounds:
        for moment in played.moments()[::5]:
            for seat in SEATS:
                places, (left, right) = whereabouts(moment.view(seat)), others(seat)
                assert set(places.in_next) <= set(moment.hands[left])
                assert set(places.in_previous) <= set(moment.hands[right])
                assert len(set(places.in_either) & set(moment.hands[left])) == places.taken_by_next


def test_tribute_tells_where_the_high_cards_are():
    view = after_win("Ad", "2h R", winner=2).view(1)
    assert view.events[0].cards == ("Ad",)
    assert {"Ac", "Ad", "2c", "B"} <= set(whereabouts(view).in_next)
    assert {"Ah", "As"} <= set(whereabouts(view).in_either)


def test_without_evidence_the_deals_are_those_of_a_fair_shuffle():
    view = Round.start(deal_with("3c", face_up="3c")).view(0)
    deals = blackace.belief(view, Random(1), effort=20_000).deals(8000)
    with_next = Counter(card for hands in deals for card in hands[1])
    assert all(abs(with_next[card] / 8000 - 0.5) < 0.05 for card in without(DECK, view.hand))
    # Of four unseen 2s, the next seat holds exactly two in 153 * 153 of 58,905 deals.
    even = np.mean([sum(card[0] == "2" for card in hands[1]) == 2 for hands in deals])
    assert even == pytest.approx(153 * 153 / 58_905, abs=0.03)


def test_playing_a_card_says_nothing_about_its_suit_mates_beyond_counting():
    """Had the seat two of that rank, it might as well have played the other."""
    at_random = [style._replace(random_move_rate=1) for style in STYLES]
    played = after(Round.start(deal_with("3333", "Kc", face_up="3c")), "play 3", "play Kc")
    rng = np.random.default_rng(1)
    worlds = worlds_of(load_network("strong"), played.view(0), 20_000, rng, at_random)
    kings = [unpack(hand).count("K") for hand in worlds.games[:, at.HAND + 1]] @ worlds.weights
    # A seat is dealt 2.11 kings if it has any, against 2.46 if it has that very king.
    assert kings == pytest.approx(1.11, abs=0.08)


def test_behaviour_moves_the_belief_but_never_makes_it_certain():
    strong, rng, gains = blackace.load_bot("strong"), Random(3), []
    for _ in range(60):
        played = Round.start(Deal.shuffled(rng))
        while played.turn is not None:
            view = played.view(played.turn)
            counted = holder_by_hard_facts(view)
            if 1 not in counted and len(view.events) % 4 == 0:
                chances = blackace.belief(view, rng, effort=100).holder
                assert max(chances) < 0.98 and chances[view.seat] == 0
                gains.append(np.log(chances[played.holder] / counted[played.holder]))
            played = played.act(played.turn, strong(view, rng))
    assert np.mean(gains) > 0.02


def test_a_view_that_no_deal_fits_is_refused():
    view = Round.start(Deal.shuffled(Random(1))).view(0)
    with pytest.raises(ValueError, match="No deal fits"):
        blackace.belief(replace(view, counts=(18, 3, 18)))
