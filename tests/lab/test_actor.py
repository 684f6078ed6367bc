"""The parts of training, each on its own."""

import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch

from blackace import Rules
from blackace.kernel import position as at
from blackace.kernel.move_table import table_for
from blackace.lab.training.actor import Actor
from blackace.lab.training.config import Recipe, read_changes
from blackace.lab.training.dealing import deal_rounds, draw_rules, draw_seating
from blackace.lab.training.evaluation import evaluate
from blackace.lab.training.exchange import Assignment
from blackace.lab.training.modules import ActorCritic
from blackace.lab.training.players import player_of
from blackace.models.files import read_network_file, shipped_network
from blackace.models.formats import FORMATS
from blackace.models.shipped import shipped_file

STRONG = Assignment(read_network_file(shipped_file("strong@1")).weights, None, seed=(1,), batches=2)
RECIPE = Recipe(format=1, batch_size=4096)


@pytest.mark.parametrize("number", FORMATS)
@torch.no_grad()
def test_numpy_computes_what_pytorch_trained(number):
    model = ActorCritic(recipe := Recipe(format=number))
    for head in (model.actor.score_head, model.critic.value_head):
        torch.nn.init.normal_(head.weight, std=0.1)
    network = FORMATS[number](model.weights())
    games = deal_rounds(recipe, Rules(), 50, np.random.default_rng(1))
    seen = network.features.encode_games(games, table_for(Rules()))

    owners = np.repeat(np.arange(len(games)), np.diff(seen.offsets))
    inputs = (seen.observations, seen.features, owners)
    scores, guesses = model.actor(*map(torch.from_numpy, inputs))
    assert network.score_decisions(seen) == pytest.approx(scores.numpy(), abs=1e-4)
    assert scores.std() > 0.01
    assert network.run_guesses(seen.observations) == pytest.approx(guesses.numpy(), abs=1e-4)
    inputs = network.features.encode_open_games(games, np.zeros((len(games), 3), int))
    stakes = model.critic(torch.from_numpy(inputs)).numpy()
    assert network.run_critic(inputs) == pytest.approx(stakes, abs=1e-4)


def test_an_actor_needs_no_pytorch_and_plays_alike_in_another_process():
    program = """
import pickle, sys
actor, assignment = pickle.load(sys.stdin.buffer)
pickle.dump((actor.play(assignment), "torch" in sys.modules), sys.stdout.buffer)"""
    actor = Actor(replace(RECIPE, batch_size=256), opponent=shipped_network("strong@1"))
    answer = subprocess.check_output(
        [sys.executable, "-c", program], input=pickle.dumps((actor, STRONG))
    )
    theirs, loaded_torch = pickle.loads(answer)
    np.testing.assert_equal(tuple(theirs), tuple(actor.play(STRONG)))
    assert not loaded_torch


def test_looking_ahead_keeps_the_critics_targets_true_and_makes_them_steadier():
    """With no discount and a lambda of 1, a plain target is the stake that the round ended with."""
    recipe = replace(RECIPE, gae_lambda=1.0, discount=1.0, batch_size=16_384)
    # Looking ahead takes out the luck of the drawn moves, and a sure network has little of that.
    unsure = STRONG._replace(
        weights=STRONG.weights | {"score.weight": STRONG.weights["score.weight"] / 4}
    )
    plain, ahead = (
        Actor(replace(recipe, lookahead=moves)).play(unsure).batches[0].positions
        for moves in (0, 4)
    )
    assert (plain.inputs == ahead.inputs).all()
    assert set(plain.stakes.round(3)) == {-1, 0, 1}
    values = shipped_network("strong@1").run_critic(plain.inputs)
    assert np.polyfit(values, ahead.stakes, 1) == pytest.approx(
        np.polyfit(values, plain.stakes, 1), abs=0.03
    )
    assert np.var(ahead.stakes - values) < 0.9 * np.var(plain.stakes - values)


def test_the_rounds_come_in_the_shares_that_the_recipe_names():
    recipe, rng = (
        Recipe(later_rounds=0.4, open_sides=0.25, house_rules=0.2),
        np.random.default_rng(1),
    )
    games = deal_rounds(recipe, Rules(), 20_000, rng)
    is_later, owed = games[:, at.LATER_ROUND] == 1, games[:, at.OWED] > 0
    assert (is_later.mean(), games[:, at.SIDES_OPEN].mean()) == pytest.approx((0.4, 0.25), abs=0.02)
    # A third of rounds are drawn, and a few debts are resisted.
    assert 0.5 < owed[is_later].mean() < 2 / 3 and not owed[~is_later].any()
    drawn = [draw_rules(recipe, rng) for _ in range(2000)]
    assert np.mean([rules.bare_planes for rules in drawn]) == pytest.approx(0.2, abs=0.03)
    assert np.mean([rules.sisters_ka2 for rules in drawn]) == pytest.approx(0.8, abs=0.03)
    seating = draw_seating([0.1, 0.0, 0.3], 20_000, rng)
    assert np.bincount(seating.max(axis=1)) / 20_000 == pytest.approx([0.6, 0.1, 0, 0.3], abs=0.02)
    assert not seating[:, 0].any()


def test_the_kernels_arena_agrees_with_the_published_figures():
    strong, casual, greedy = map(player_of, (shipped_network("strong@1"), "casual", "greedy"))
    assert evaluate(strong, strong, 100, seed=1).points == 0
    assert evaluate(strong, greedy, 1500, seed=1).points == pytest.approx(0.702, abs=0.04)
    assert evaluate(casual, greedy, 1500, seed=1).points == pytest.approx(0.523, abs=0.04)


def test_settings_are_read_in_any_case_and_spacing():
    changes = read_changes(["gae-lambda=0.5", "Batch_Size = 64", "split_features=False"])
    assert changes == {"gae_lambda": 0.5, "batch_size": 64, "split_features": False}


def test_duplicate_matches_cancel_exactly_and_tribute_compounds_an_edge():
    greedy, casual = player_of("greedy"), player_of("casual")
    level = evaluate(greedy, greedy, deals=50, seed=1, rounds=5)
    assert (level.points, level.margin) == pytest.approx((0, 0), abs=1e-9)
    single, matches = (evaluate(casual, greedy, 600, seed=1, rounds=n) for n in (1, 5))
    assert matches.points - single.points > matches.margin + single.margin
