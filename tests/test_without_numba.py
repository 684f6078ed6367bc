"""The game on a computer for which Numba has no build."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from harness.builders import CASES
from tests.no_numba import hide_numba

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
RECORD = CASES / "matches/draw-no-tribute.toml"


@pytest.fixture
def user_env(user_env, tmp_path):
    return user_env | {"PYTHONPATH": hide_numba(tmp_path)}


@pytest.mark.parametrize(
    ("system", "machine", "pythons"),
    [
        ("linux", "x86_64", [11, 12, 13, 14, 15]),
        ("linux", "aarch64", [11, 12, 13, 14, 15]),
        ("linux", "armv7l", []),
        ("linux", "i686", []),
        ("darwin", "arm64", [11, 12, 13, 14, 15]),
        ("darwin", "x86_64", [11, 12, 13]),
        ("win32", "AMD64", [11, 12, 13, 14, 15]),
        ("win32", "ARM64", [12, 13, 14]),
        ("win32", "x86", []),
    ],
)
def test_numba_is_required_only_where_it_has_wheels(system, machine, pythons):
    numbas = [each for each in map(Requirement, PROJECT["dependencies"]) if each.name == "numba"]
    computer = {"sys_platform": system, "platform_machine": machine}
    assert pythons == [
        minor
        for minor in range(11, 20)
        for numba in numbas
        if numba.marker.evaluate(computer | {"python_version": f"3.{minor}"})
    ]


@pytest.mark.parametrize(
    "command",
    [
        ("review", RECORD),
        ("bench",),
        ("train",),
        ("bot", "expert"),
        ("arena", "expert", "casual", "--deals", 4),
    ],
    ids=lambda command: command[0],
)
def test_a_command_that_needs_it_stops_with_one_sentence(run, command):
    done = run(*command)
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1 and "needs Numba" in done.stderr


def test_the_sentence_follows_the_locale(run):
    assert "需要 Numba" in run("bench", LANG="zh_CN.UTF-8").stderr


def test_strong_plays_in_the_arena(run):
    done = run("arena", "strong", "casual", "--deals", 2, "--workers", 1)
    assert done.returncode == 0, done.stderr


def test_the_library_says_what_it_lacks_and_the_single_environment_works(user_env):
    program = """
import blackace, pytest, random
env = blackace.env()
env.reset(seed=1)
for agent in env.agent_iter():
    seen, _, over, _, _ = env.last()
    env.step(None if over else seen["action_mask"].argmax())
view = blackace.Match().deal(random.Random(1)).current.view(0)
for needs_it in (lambda: blackace.belief(view), lambda: blackace.batched_env(1)):
    with pytest.raises(ImportError, match="needs Numba"):
        needs_it()
with pytest.raises(blackace.BotError, match="needs Numba"):
    blackace.load_bot("expert")
"""
    subprocess.run([sys.executable, "-c", program], env=user_env, check=True)
