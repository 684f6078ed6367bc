from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import blackace
from blackace import Deal, IllegalPlay, Rules
from harness.builders import deal_with

HOLDER_LEADS = deal_with("3c Ah As", face_up="3c")


def legal(env):
    return np.flatnonzero(env.observe(env.agent_selection)["action_mask"])


def named(env, agent):
    return dict(zip(env.observation_names, env.observe(agent)["observation"], strict=True))


def play_out(env, rng):
    totals = dict.fromkeys(env.possible_agents, 0)
    for agent in env.agent_iter():
        _, reward, is_over, _, _ = env.last(observe=False)
        totals[agent] += reward
        env.step(None if is_over else rng.choice(legal(env)))
    return totals


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("options", [{}, {"rounds": 3, "reveal_sides": True}], ids=str)
def test_pettingzoos_own_checks(options):
    api_test(blackace.env(**options), num_cycles=100)
    seed_test(lambda: blackace.env(**options), num_cycles=30)
    render_test(lambda render_mode: blackace.env(render_mode=render_mode, **options))


def test_rewards_add_up_to_the_matchs_scores():
    env = blackace.env(rounds=6, rules=Rules(bare_planes=True))
    env.reset(seed=1)
    assert tuple(play_out(env, Random(1)).values()) == env.match.scores != (0, 0, 0)
    assert len(env.match.rounds) == 6 and env.state_space.contains(env.state())
    assert any(event.type == "return" for played in env.match.rounds for event in played.events)


def test_showing_the_black_ace_and_keeping_it_are_different_actions():
    env = blackace.env()
    env.reset(options={"deal": HOLDER_LEADS})
    names = {env.action_name(action): action for action in legal(env)}
    assert {"play A", "play As", "play As A"} <= names.keys() and "play A A" not in names
    assert all(env.action_number(name) == action for name, action in names.items())
    assert len(env.action_features()) == len(names)

    shown = env.clone()
    shown.step(names["play As"])
    env.step(names["play A"])
    assert env.holder == shown.holder == "player_0"
    assert (
        named(env, "player_1")["holder.unknown"] == named(shown, "player_1")["holder.previous"] == 1
    )


def test_an_illegal_action_says_why_and_changes_nothing():
    env = blackace.env()
    env.reset(options={"deal": HOLDER_LEADS})
    before = env.match
    with pytest.raises(IllegalPlay, match="cannot pass"):
        env.step(0)
    with pytest.raises(IllegalPlay, match="needs your black ace"):
        env.step(env.action_number("play AA") - 1)
    with pytest.raises(ValueError, match="from 0 to"):
        env.step(-1)
    assert env.match == before


def test_an_observation_ignores_hidden_cards_unless_the_sides_are_revealed():
    hands = HOLDER_LEADS.hands
    swapped = [Deal((hands[1], *others), hands[1][0]) for others in (hands[::2], hands[::-2])]
    for reveal_sides in (False, True):
        env, seen, states = blackace.env(reveal_sides=reveal_sides), [], []
        for deal in swapped:
            env.reset(options={"deal": deal})
            seen.append(
                (env.observe("player_0")["observation"].tobytes(), env.action_features().tobytes())
            )
            states.append(env.state().tobytes())
        assert (seen[0] != seen[1]) == reveal_sides and states[0] != states[1]


def test_the_names_of_the_columns_are_true():
    env = blackace.env()
    env.reset(options={"deal": deal_with("3333 44 55 66 77 88 T Q K As", face_up="3c")})
    features = dict(zip(map(env.action_name, legal(env)), env.action_features(), strict=True))
    sisters = dict(zip(env.feature_names, features["play 4 4 5 5 6 6 7 7 8 8"], strict=True))
    wanted = {"move.sisters": 1, "move.size": 10, "move.cards.8": 2, "left.bombs": 1}
    wanted |= {"left.plays": 5, "left.singles.Q": 1, "move.top": 5, "unseen_above": 26}
    assert {name: sisters[name] for name in wanted} == wanted

    env.step(env.action_number("play T"))
    env.step(0)
    seen = named(env, "player_2")
    wanted = {"standing.single": 1, "standing.cards.T": 1, "standing.next": 1, "next.count": 17}
    wanted |= {"standing.last_chance": 1, "previous.spared.next": 1, "next.shown.3": 1}
    wanted |= {"hand>=4.2": 1, "unseen>=4.3": 1, "next.played.T": 1, "later_round": 0}
    assert {name: seen[name] for name in wanted} == wanted
    assert len(set(env.observation_names)) == len(env.observation_names)


def test_a_clone_goes_its_own_way_with_the_same_deals():
    env = blackace.env(rounds=2)
    env.reset(seed=5)
    start, twin = env.match, env.clone()
    play_out(twin, Random(1))
    assert env.match == start and len(env.agents) == 3
    play_out(env, Random(2))
    assert env.match != twin.match and env.match.current.deal == twin.match.current.deal


def random_steps(env, steps):
    rng = np.random.default_rng(0)
    for _ in range(steps):
        seen, holders = env.observe(), env.holders
        yield seen, holders, *env.step(rng.integers(np.diff(seen.offsets)))


@pytest.mark.parametrize("rounds", [1, 3])
def test_batched_games_deal_again_and_pay_the_holder_double(rounds):
    env = blackace.batched_env(200, rounds=rounds, seed=1)
    column = env.observation_names.index
    ended_rounds, returns = np.zeros(200, int), 0
    for seen, holders, points, ended in random_steps(env, 400):
        assert (seen.observations[:, column("holder.own")] == (seen.seats == holders)).all()
        assert (seen.observations[:, column("later_round")] == (ended_rounds % rounds > 0)).all()
        assert not points[~ended].any() and not points.sum(axis=1).any()
        assert set(points[np.arange(200), holders].tolist()) <= {-2, 0, 2}
        returns += seen.features[:, env.feature_names.index("move.return")].sum()
        ended_rounds += ended
    assert ended_rounds.min() >= 3 and (returns > 0) == (rounds > 1)


def test_a_batch_repeats_by_its_seed_and_may_reveal_the_sides():
    def last_seen(**options):
        *_, (seen, *_) = random_steps(blackace.batched_env(50, **options), 100)
        return seen.observations

    assert (last_seen(seed=1) == last_seen(seed=1)).all()
    assert (last_seen(seed=1) != last_seen(seed=2)).any()
    unknown = blackace.batched_env(1).observation_names.index("holder.unknown")
    assert last_seen(seed=1)[:, unknown].any()
    assert not last_seen(seed=1, reveal_sides=True)[:, unknown].any()


@pytest.mark.parametrize("choices", [[0], [0, 999], [-1, 0], [0.0, 0.0], [[0, 0]]], ids=str)
def test_a_bad_batch_of_choices_is_refused_and_changes_nothing(choices):
    env = blackace.batched_env(2, seed=1)
    before = env.observe()
    with pytest.raises(ValueError, match=r"Expected 2|legal actions"):
        env.step(choices)
    assert env.observe() is before


def test_revealed_sides_reach_the_built_in_bots():
    changed = Counter()
    for seed in range(6):
        env = blackace.env(reveal_sides=True)
        env.reset(seed=seed)
        while (seat := env.match.current.turn) is not None:
            view = env.match.current.view(seat)
            secret = replace(view, rules=Rules(), events=view.events[1:])
            assert view.events[0].to_json() == {
                "type": "black_ace",
                "seat": env.match.current.holder,
                "cards": ["As"],
            }
            for name in ("casual", "strong"):
                bot = blackace.load_bot(name)
                changed[name] += (action := bot(view, Random(1))) != bot(secret, Random(1))
            env.step(env.action_number(action))
    assert changed["casual"] and changed["strong"]
