from collections import Counter
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackace import Rules, classify, legal_plays
from blackace.rules.cards import DECK, ranks_of

STANDARD = Rules()
BARE_PLANES = Rules(bare_planes=True)
NO_KA2 = Rules(sisters_ka2=False)

BY_KIND = {
    "single": 15,
    "pair": 14,
    "triple": 13,
    "triple_single": 182,
    "triple_pair": 169,
    "straight": 45,
    "sisters": 68,
    "monoplane": 28_508,
    "biplane": 2_442,
    "bomb": 13,
}


@cache
def all_plays(rules):
    return legal_plays(DECK, rules=rules)


@pytest.mark.parametrize(
    ("rules", "total", "changes"),
    [
        (STANDARD, 31_469, {}),
        (BARE_PLANES, 31_506, {"plane": 37}),
        (NO_KA2, 31_462, {"sisters": 61}),
        (Rules(split_jokers_resist=True), 31_469, {}),
    ],
    ids=["standard", "bare_planes", "no_sisters_ka2", "split_jokers_resist"],
)
def test_the_number_of_plays_by_kind_and_size(rules, total, changes):
    plays = all_plays(rules)
    assert len(plays) == len({play.ranks for play in plays}) == total
    assert Counter(play.kind for play in plays) == BY_KIND | changes
    sizes = {
        kind: Counter(play.size for play in plays if play.kind == kind)
        for kind in ("monoplane", "biplane")
    }
    assert sizes == {
        "monoplane": {8: 1_392, 12: 6_041, 16: 21_075},
        "biplane": {10: 792, 15: 1_650},
    }


def test_each_set_of_ranks_is_listed_once_with_no_pass():
    plays = legal_plays("3 3 4 4 As")
    assert [play.ranks for play in plays] == ["3", "4", "A", "33", "44", "3344"]


def test_only_higher_plays_and_bombs_answer():
    plays = legal_plays("3333 55 66 777 BR", to_beat=classify("66"))
    assert [play.ranks for play in plays] == ["77", "BR", "3333"]


def test_an_empty_hand_has_no_plays():
    assert legal_plays("") == []


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.integers(0), st.sampled_from([STANDARD, BARE_PLANES, NO_KA2]), st.booleans())
def test_legal_plays_agrees_with_filtering_all_plays(seed, rules, crowded):
    rng = Random(seed)
    # A hand from a few neighbouring ranks is full of planes and bombs.
    start = rng.choice([0, 12, 28])
    hand = rng.sample(DECK[start : start + 26] if crowded else DECK, 18)
    held = Counter(ranks_of(hand))
    expected = [
        play
        for play in all_plays(rules)
        if all(play.ranks.count(rank) <= held[rank] for rank in play.ranks)
    ]
    assert legal_plays(hand, rules=rules) == expected
    for standing in {play.kind: play for play in rng.sample(expected, len(expected))}.values():
        answers = [play for play in expected if play.beats(standing)]
        assert legal_plays(hand, standing, rules) == answers
