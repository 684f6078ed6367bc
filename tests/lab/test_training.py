import json
import subprocess
import time

import numpy as np
import pytest
import torch
from blackace.lab.training.networks import Actor, Critic, Inputs, exported
from blackace.lab.training.recipe import Recipe
from blackace.lab.training.tables import Tables
from blackace.models.format1.model import Network

import blackace
from blackace.lab.training.run import Run
from blackace.models.format1.critic_features import look_at_all
from tests.conftest import BLACKACE

TINY = {"width": 32, "move_width": 32, "critic_width": 32, "blocks": 1, "games": 256, "rate": 0.01}
FLAGS = [*(f"--set={name}={value}" for name, value in TINY.items()), "--deals=300", "--workers=2"]


def test_a_tiny_run_survives_a_kill_learns_and_plays_in_the_arena(run, user_env, tmp_path):
    command = ["train", "mine", *FLAGS, "--rounds=1000000", "--report-every=1"]
    with subprocess.Popen([*BLACKACE, *command], cwd=tmp_path, env=user_env) as first:
        while not (tmp_path / "mine/curve.png").exists():
            assert first.poll() is None
            time.sleep(0.1)
        first.kill()
    done = torch.load(tmp_path / "mine/checkpoint.pt", weights_only=True)["learner"]["rounds"]

    resumed = run("train", "mine", "--rounds", done + 12_000, "--deals=300")
    assert resumed.returncode == 0 and "greedy" in resumed.stdout
    assert done == 0 or f"Resuming at round {done:,}" in resumed.stdout
    assert (tmp_path / "mine/curve.png").read_bytes().startswith(b"\x89PNG")
    arena = run("arena", "mine/network.npz", "random", "--deals", 60, "--seed", 1, "--json")
    assert json.loads(arena.stdout)["points"] > 0.6

    assert "cannot change" in run("train", "mine", "--set", "width=64").stderr
    checkpoint = bytearray((tmp_path / "mine/checkpoint.pt").read_bytes())
    checkpoint[len(checkpoint) // 2 :: 64] = bytes(len(checkpoint[len(checkpoint) // 2 :: 64]))
    (tmp_path / "mine/checkpoint.pt").write_bytes(checkpoint)
    assert "damaged" in run("train", "mine").stderr
    assert (tmp_path / "mine/checkpoint.pt").read_bytes() == checkpoint


@pytest.mark.parametrize(
    "changes",
    [
        {"method": "dmc", "optimiser": "adam", "side_outputs": 0},
        {"past_selves": 0.3, "critic_sees_all": False, "split_features": False},
    ],
    ids=str,
)
def test_the_other_recipes_run(tmp_path, changes):
    training = Run(tmp_path, TINY | changes | {"rounds": 500}, "cpu")
    *_, (rounds, report) = training.train(cores=1, interval=1000, deals=10)
    assert rounds >= 500 and np.isfinite(report.figures["value_error"])
    assert callable(blackace.load_trained_bot(training.network_file))


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("speed=9", "not a setting"),
        ("width=wide", "whole number"),
        ("width=0", "from 1 to"),
        ("rate=nan", "from 0 to 1"),
        ("method=magic", "ppo or dmc"),
        ("casual=0.95", "add up"),
    ],
)
def test_a_bad_setting_is_refused_before_anything_is_written(run, tmp_path, setting, cause):
    done = run("train", "mine", "--set", setting)
    assert done.returncode == 1 and cause in done.stderr and not (tmp_path / "mine").exists()


@torch.no_grad()
def test_numpy_computes_what_pytorch_trained():
    recipe = Recipe(games=50)
    tables, actor, critic = Tables(recipe, seed=1), Actor(recipe), Critic(recipe)
    for head in (actor.score_head, critic.value_head):
        torch.nn.init.normal_(head.weight, std=0.1)
    network, seen = Network(exported(actor) | exported(critic, "critic.")), tables.decisions()

    scores, state = actor(Inputs.of(seen, torch.device("cpu")))
    states = network.states(seen.observations)
    ours = network.scores(states, seen.features, np.diff(seen.offsets))
    assert ours == pytest.approx(scores.numpy(), abs=1e-4) and ours.std() > 0.01
    assert network.guesses(states) == pytest.approx(actor.guess_head(state).numpy(), abs=1e-4)
    everything, _ = look_at_all(tables.games, tables.styles)
    stakes = critic(torch.from_numpy(everything)).numpy()
    assert network.stakes(everything) == pytest.approx(stakes, abs=1e-4)
