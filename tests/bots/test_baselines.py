from collections import Counter
from random import Random

import pytest

from blackace.bots.baselines import greedy_bot, random_bot
from blackace.rules.cards import is_card, ranks_of
from harness.builders import ALL_RULES, after, after_win, position, random_steps


def leading(hand):
    return position(hand, "K", "K").view(0)


def following(standing, hand):
    return after(position(f"{standing} K", hand, "K"), f"play {standing}").view(1)


def by_ranks(action):
    return f"{action.verb} {ranks_of(action.cards)}".strip()


def answers(bot, view, times=200):
    rng = Random(1)
    return [bot(view, rng) for _ in range(times)]


def test_random_gives_each_set_of_ranks_and_the_pass_an_equal_chance():
    view = following("4", "3 5555 6")
    counts = Counter(map(by_ranks, answers(random_bot, view, 2000)))
    assert set(counts) == {"play 5", "play 6", "play 5555", "pass"}
    assert all(430 < count < 570 for count in counts.values())


def test_random_returns_any_rank_but_not_the_black_ace():
    view = after_win("2c Ac Ad Ah").view(2)
    returned = {card for action in answers(random_bot, view, 500) for card in action.cards}
    assert returned == set(view.hand) - {"As"}


@pytest.mark.parametrize(
    ("hand", "lead"),
    [
        pytest.param("3 55667788", "3", id="holds its lowest rank"),
        pytest.param("33 4567", "34567", id="the most cards"),
        pytest.param("3333", "333", id="never a bomb"),
        pytest.param("3333 9", "3339", id="splits a bomb"),
        pytest.param("3 777 999", "3777", id="then the lowest top"),
        pytest.param("33 44 5 6", "3344", id="the lowest top across kinds"),
        pytest.param("333 9 T 2", "3339", id="then the lowest ranks"),
        pytest.param("333 T J A", "333T", id="ranks by height and not by letter"),
    ],
)
def test_greedy_leads(hand, lead):
    assert by_ranks(greedy_bot(leading(hand), Random(1))) == f"play {lead}"


@pytest.mark.parametrize(
    ("standing", "hand", "action"),
    [
        pytest.param("5", "4 66 9", "play 6", id="the lowest top"),
        pytest.param("555+6", "3 4 777 888", "play 3777", id="then the lowest ranks"),
        pytest.param("99", "3333 BR", "play BR", id="a bomb is kept"),
        pytest.param("99", "3333 4444", "play 3333", id="a bomb when nothing else beats it"),
        pytest.param("5555", "4444 6666 7777", "play 6666", id="a higher bomb"),
        pytest.param("99", "33 2", "pass", id="a pass when it must"),
    ],
)
def test_greedy_follows(standing, hand, action):
    assert by_ranks(greedy_bot(following(standing, hand), Random(1))) == action


def test_greedy_returns_its_lowest_card():
    assert str(greedy_bot(after_win("2c", "", "3d").view(2), Random(1))) == "return 3d"


@pytest.mark.parametrize("bot", [random_bot, greedy_bot])
class TestSuits:
    def test_suits_are_drawn_at_random(self, bot):
        actions = answers(bot, following("4", "5c 5d 5s"))
        assert {action.cards for action in actions} - {()} == {("5c",), ("5d",), ("5s",)}

    def test_the_black_ace_leaves_last(self, bot):
        for standing, expected in [("4", {"Ac", "Ah"}), ("444", {"Ac", "Ah", "As"})]:
            actions = answers(bot, following(standing, "Ac Ah As"))
            assert {card for action in actions for card in action.cards} == expected

    def test_answers_are_legal_named_in_full_and_follow_the_seed(self, bot):
        for seed, rules in enumerate(ALL_RULES):
            for match in random_steps(seed, rules):
                if (seat := match.current.turn) is not None:
                    view = match.current.view(seat)
                    action = bot(view, Random(seed))
                    assert all(map(is_card, action.cards))
                    assert view.check(action).cards == action.cards
                    assert action == bot(view, Random(seed))
