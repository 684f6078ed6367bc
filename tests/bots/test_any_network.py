"""The search, belief and the coach work with whichever network they are given."""

import json
from random import Random

import numpy as np
import pytest

import blackace
from blackace import Record, Rules
from blackace.kernel.views import position_of
from blackace.lab.arena import play_match
from blackace.models import files
from blackace.models.columns import names
from blackace.models.formats import FORMATS
from blackace.models.shipped import shipped_file
from harness.builders import after, deal_with, random_match

WEIGHTS = files.read_network_file(shipped_file("strong@1")).weights


@pytest.fixture
def widened(tmp_path):
    """`strong@1` as a file of format 2, which gives no weight to that format's new columns."""
    features = FORMATS[2].features
    inputs = {"entry": features.observation_columns, "critic.entry": features.critic_columns}
    weights = dict(WEIGHTS)
    for layer, columns in inputs.items():
        weight = weights[f"{layer}.weight"]
        weights[f"{layer}.weight"] = np.pad(weight, ((0, len(columns) - len(weight)), (0, 0)))
    files.save_network(2, weights, tmp_path / "wide.npz")
    return tmp_path / "wide.npz"


@pytest.fixture
def contrary(tmp_path):
    """`strong@1` with its likings reversed, and with no critic."""
    weights = {name: array for name, array in WEIGHTS.items() if not name.startswith("critic.")}
    files.save_network(
        1, weights | {"score.weight": -weights["score.weight"]}, tmp_path / "odd.npz"
    )
    return tmp_path / "odd.npz"


def played_by(bot):
    return play_match([bot] * 3, Rules(), 1, Random(3), Random(3))


def test_a_files_format_picks_its_features(widened):
    assert played_by(blackace.load_trained_bot(widened)) == played_by(blackace.load_bot("strong@1"))
    same = blackace.load_trained_bot(f"expert:{shipped_file('strong@1')}")
    assert played_by(blackace.load_trained_bot(f"expert:{widened}")) == played_by(same)


def test_the_search_and_belief_never_fall_back_on_strongs_network(contrary, monkeypatch):
    view = random_match(1, rounds=1).current.moments()[20].view(0)
    usual, expert = blackace.belief(view, Random(1)), played_by(blackace.load_bot("expert"))
    # The search models other players by two partners, whichever network it has.
    allowed = {name: shipped_file(name) for name in ("partner@1", "partner@2")}
    monkeypatch.setattr(files, "shipped_file", allowed.__getitem__)
    files.shipped_network.cache_clear()
    assert blackace.belief(view, Random(1), network=contrary).deals(5) != usual.deals(5)
    assert played_by(blackace.load_trained_bot(f"expert:{contrary}")) != expert


def test_the_commands_take_a_network(run, contrary, widened, tmp_path):
    arena = run("arena", f"expert:{widened}", "odd.npz", "--deals", 2, "--seed", 1, "--json")
    assert json.loads(arena.stdout)["points"] > 0
    assert "Cannot read 'none.npz'" in run("arena", "expert:none.npz", "greedy").stderr

    match = played_by(blackace.load_bot("greedy"))
    blackace.save_record(Record(("N", "E", "W"), match), tmp_path / "match.toml")
    usual, odd = (
        json.loads(run("review", "match.toml", "--json", *flags).stdout)["decisions"]
        for flags in ([], ["--network", contrary])
    )
    assert [each["played"] for each in usual] == [each["played"] for each in odd] and usual != odd


def test_format_2_reads_the_order_of_play():
    played = blackace.Round.start(deal_with("3c 44 9", "55", face_up="3c"))
    view = after(played, "play 44", "play 55", "pass", "pass").view(1)
    features = FORMATS[2].features
    observation, _ = features.encode(position_of(view), view.seat)
    seen = dict(zip(names(features.observation_columns), observation, strict=True))
    assert {name[7:]: value for name, value in seen.items() if "recent" in name and value} == {
        **{"1.pass": 1, "2.pass": 1, "3.pair": 1, "3.top": 2},
        **{"4.pair": 1, "4.top": 1, "4.lead": 1},
    }
