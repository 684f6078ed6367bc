import json
from collections import Counter
from random import Random

import numpy as np
import pytest

from blackace import Deal, Round, legal_plays
from blackace.kernel import position as at
from blackace.kernel.compiling import compiled
from blackace.kernel.game import DECK_SIZE, deal, fill_deck
from blackace.kernel.move_table import table_for
from blackace.kernel.moves import MOST_MOVES
from blackace.kernel.packed import WHOLE_DECK, holds, pack, size_of, unpack
from blackace.kernel.random_moves import random_answer, random_lead
from blackace.kernel.random_rounds import LONGEST_ROUND, play_out
from blackace.kernel.rng import new_states
from blackace.kernel.shapes import shape_of
from blackace.rules.house import STANDARD
from harness.builders import ALL_RULES
from tests.kernel.test_kernel import lumpy_deal

PLAY_RULES = [rules for rules in ALL_RULES if not (rules.split_jokers_resist or rules.open_sides)]


@compiled
def every_draw(table, hand, standing, count):
    """The moves drawn at the middles of `count` equal slices of the random bits."""
    moves, drawn = np.empty(MOST_MOVES, np.int64), []
    for number in range(count):
        bits = ((2 * number + 1) << 31) // count
        if standing:
            drawn.append(random_answer(table, hand, standing, bits, moves))
        else:
            drawn.append(random_lead(table, hand, bits, moves))
    return drawn


@compiled
def one_playout(table, hands, leader, chance):
    story = np.empty(LONGEST_ROUND, np.int64)
    result, made = play_out(table, hands, leader, chance, np.empty(MOST_MOVES, np.int64), story)
    return result, story[:made]


@compiled
def first_deals(table, chance, count):
    games, deck = np.zeros((count, at.SIZE), np.int64), np.empty(DECK_SIZE, np.int64)
    fill_deck(deck)
    for number in range(count):
        deal(games[number], table, deck, chance, False)
    return games


@pytest.mark.parametrize("rules", PLAY_RULES, ids=str)
def test_a_random_move_is_each_legal_one_equally_often(rules):
    rng, table = Random(0), table_for(rules)
    for number in range(300):
        hand, other, _ = (lumpy_deal(rng, True) if number % 2 else Deal.shuffled(rng)).hands
        hand = rng.sample(hand, rng.choice([18, 18, 14, 9, 3]))
        kinds = {(play.kind, play.size): play for play in legal_plays(other, rules=rules)[::-1]}
        for standing in (None, *kinds.values()):
            plays = legal_plays(hand, to_beat=standing, rules=rules)
            wanted = [(pack(play.ranks), shape_of(play)) for play in plays] + [None] * bool(
                standing
            )
            drawn = every_draw(
                table, pack(hand), shape_of(standing) if standing else 0, 2 * len(wanted)
            )
            found = Counter(
                (cards, shape & (1 << 20) - 1) if cards else None for cards, shape in drawn
            )
            assert found == dict.fromkeys(wanted, 2)


def test_playouts_replay_through_the_rules():
    rng, results = Random(0), set()
    for chance in new_states(0, 300):
        dealt = lumpy_deal(rng, True)
        holder = dealt.seat_with("As")
        played = Round.start(Deal(dealt.hands[holder:] + dealt.hands[:holder], dealt.face_up))
        hands = tuple(map(pack, played.hands))
        result, story = one_playout(table_for(STANDARD), hands, played.leader, chance)
        for cards in story:
            played = played.act(played.turn, f"play {unpack(cards)}" if cards else "pass")
        assert played.outcome.result == ("win", "draw", "loss")[result]
        results.add(result)
    assert len(results) == 3


def test_deals_are_whole_and_fair():
    games = first_deals(table_for(STANDARD), new_states(0, 1)[0], 60_000)
    hands = games[:, at.HAND : at.HAND + 3]
    assert (hands.sum(axis=1) == WHOLE_DECK).all()
    for game in games[:500].tolist():
        assert [size_of(hand) for hand in game[:3]] == [18] * 3
        assert holds(game[at.HAND + game[at.HOLDER]], pack("A"))
        assert holds(game[at.HAND + game[at.TURN]], game[at.SHOWN + game[at.TURN]])
    assert (games[:, at.TURN] == games[:, at.HOLDER]).mean() == pytest.approx(17 / 53, abs=0.007)
    for seat in range(3):
        assert (games[:, at.HOLDER] == seat).mean() == pytest.approx(1 / 3, abs=0.007)
        assert (hands[:, seat] >> 56).mean() == pytest.approx(1 / 3, abs=0.007)
        assert (hands[:, seat] & 15).mean() == pytest.approx(4 / 3, abs=0.015)


def test_the_bench_matches_an_independent_implementation_on_any_threads(run):
    one, two = (
        json.loads(run("bench", "--games", 210_001, "--threads", threads, "--json").stdout)
        for threads in (1, 2)
    )
    assert one | {"seconds": 0} == two | {"seconds": 0}
    assert sum(one["results"].values()) == one["games"] == 210_001 and one["seconds"] > 0
    assert one["decisions"] / one["games"] == pytest.approx(64.45, abs=0.1)
    shares = {name: count / one["games"] for name, count in one["results"].items()}
    assert shares == pytest.approx({"win": 0.345, "draw": 0.330, "loss": 0.324}, abs=0.004)


def test_only_a_first_use_compiles_and_it_says_so(run, tmp_path):
    first, second = (run("bench", "--games", 1, NUMBA_CACHE_DIR=str(tmp_path)) for _ in range(2))
    assert first.stderr.count("Compiling") == 1 and second.stderr == ""
    assert "decisions a second" in second.stdout
