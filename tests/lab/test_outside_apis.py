"""Gymnasium's and OpenSpiel's own checks."""

import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from open_spiel.python.algorithms import ismcts, mcts

import blackace


@pytest.mark.filterwarnings("error", "ignore:.*environment not having a spec")
def test_gymnasiums_checker_passes():
    check_env(blackace.gym_env(opponents="strong"))


def test_one_seats_rewards_are_its_points_and_its_candidates_are_legal():
    env, rng = (
        blackace.gym_env(opponents=("greedy", "casual"), rounds=3, candidates=8),
        np.random.default_rng(0),
    )
    left_out = 0
    for seed in range(4):
        (seen, info), total, is_over = env.reset(seed=seed), 0, False
        while not is_over:
            legal, count = blackace.encode(env.match.current.view(0)), seen["action_mask"].sum()
            rows = np.searchsorted(legal.actions, info["actions"])
            assert np.array_equal(seen["candidates"][:count], legal.features[rows])
            assert count > 1 and count + info["left_out"] == len(legal.actions)
            assert (0 in legal.actions) == (info["actions"][0] == 0)
            left_out += info["left_out"]
            seen, reward, is_over, _, info = env.step(rng.integers(count))
            total += reward
        assert total == env.match.scores[0] and len(env.match.rounds) == 3
    assert left_out


def test_openspiels_random_simulation_passes():
    pyspiel.random_sim_test(blackace.openspiel_game(), num_sims=2, serialize=True, verbose=False)


def dealt(game, rng):
    state = game.new_initial_state()
    while state.is_chance_node():
        outcomes, chances = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(rng.choice(outcomes, p=chances))
    return state


@pytest.mark.parametrize("open_sides", [False, True])
def test_a_resampled_state_looks_the_same_to_its_player_alone(open_sides):
    rng = np.random.default_rng(1)
    state, differs = dealt(blackace.openspiel_game(blackace.Rules(open_sides=open_sides)), rng), 0
    while not state.is_terminal():
        seat = state.current_player()
        twin = state.resample_from_infostate(seat, rng.random)
        assert twin.information_state_string(seat) == state.information_state_string(seat)
        assert twin.observation_tensor(seat) == state.observation_tensor(seat)
        assert twin.legal_actions() == state.legal_actions()
        differs += str(twin) != str(state)
        state.apply_action(rng.choice(state.legal_actions()))
    assert differs > 10 and state.returns() == [*state.round.outcome.points]


def test_openspiels_ismcts_bot_plays_a_round():
    game, rng = blackace.openspiel_game(), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2.0, 4, random_state=rng)
    state = dealt(game, rng)
    while not state.is_terminal():
        is_its_turn = state.current_player() == 0
        state.apply_action(bot.step(state) if is_its_turn else rng.choice(state.legal_actions()))
    assert sum(state.returns()) == 0 and len(state.history()) > 55
