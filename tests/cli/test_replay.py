import json
from pathlib import Path

import pytest

CASES = sorted((Path(__file__).parents[1] / "cases" / "matches").glob("*.toml"))
TRIBUTE = next(case for case in CASES if case.stem == "one-pays-two")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_json_matches_the_worked_case(run, case):
    told = json.loads(run("replay", case, "--json").stdout)
    del told["players"]
    assert told == json.loads(case.with_suffix(".json").read_text())


def test_the_story_in_both_languages(run):
    assert (
        "East lost the last round and paid the small joker to West" in run("replay", TRIBUTE).stdout
    )
    assert "West还给East ♥4" in run("replay", TRIBUTE, "--lang", "zh").stdout


def test_players_of_one_name_are_told_apart_by_their_seats(run, tmp_path):
    (tmp_path / "m.toml").write_text(TRIBUTE.read_text().replace("West", "East"))
    story = run("replay", "m.toml").stdout
    assert story.startswith("North · East (seat 1) · East (seat 2)\n")
    assert "East (seat 1) lost the last round and paid the small joker to East (seat 2)" in story


def test_an_unfinished_round_has_no_result(run, tmp_path):
    text = TRIBUTE.read_text()
    (tmp_path / "m.toml").write_text(text[: text.index("actions")])
    (told,) = json.loads(run("replay", "m.toml", "--json").stdout)["rounds"]
    assert (told["result"], told["points"], told["out"]) == (None, None, [])
    assert "not finished" in run("replay", "m.toml").stdout


def test_a_fault_is_one_line_on_standard_error(run, tmp_path):
    (tmp_path / "m.toml").write_text(TRIBUTE.read_text().replace('"2 return 4h"', '"2 pass"'))
    done = run("replay", "m.toml", "--json")
    assert (done.returncode, done.stdout) == (1, "")
    (message,) = done.stderr.splitlines()
    assert "round 2, action 1" in message and "return a card" in message


def test_a_missing_file_is_named(run):
    done = run("replay", "nowhere.toml")
    assert done.returncode == 1 and "nowhere.toml" in done.stderr


def test_names_are_shown_as_text(run, tmp_path):
    name = r"\u001b[2J[bold]:smile:\u009b"
    (tmp_path / "m.toml").write_text(TRIBUTE.read_text().replace("North", name))
    for flags in ([], ["--json"]):
        shown = run("replay", "m.toml", *flags).stdout
        assert "\x1b" not in shown and "\x9b" not in shown
        assert "[bold]:smile:" in shown


@pytest.mark.parametrize("command", [["replay"], ["review"], ["play", "--save"]])
def test_a_records_fault_follows_the_language(run, tmp_path, command):
    text = TRIBUTE.read_text()
    (tmp_path / "m.toml").write_text(text[: text.index("actions")] + 'actions = ["fold"]')
    told = run(*command, "m.toml", "--lang", "zh")
    assert told.returncode == 1
    assert told.stderr == "m.toml：第 1 局第 1 步（'fold'）：每一步要以座位号 0、1 或 2 开头\n"


def test_under_json_a_fault_is_in_english(run):
    assert "没有这个文件" in run("replay", "lost.toml", "--lang", "zh").stderr
    assert "No such file" in run("replay", "lost.toml", "--lang", "zh", "--json").stderr
