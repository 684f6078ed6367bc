import json

import pytest

from blackace import Match, Record, Rules, save_record
from harness.builders import deal_with

DEAL = deal_with("3c", "As", face_up="3c")
PLAYERS = ("North", "East", "West")


@pytest.mark.parametrize(
    ("language", "shown", "sides"),
    [
        ("en", "East got the black ace and showed it.", "East plays alone; West is your partner"),
        ("zh", "East摸到黑桃 A，亮明身份。", "East是黑 A，West是你的搭档"),
    ],
)
def test_the_player_is_told_the_sides_before_the_first_lead(run, tmp_path, language, shown, sides):
    save_record(Record(PLAYERS, Match(Rules(open_sides=True)).deal(DEAL)), tmp_path / "m.toml")
    told = run("play", "--save", "m.toml", "--lang", language).stdout
    assert told.index(shown) < told.index(sides)


def test_the_rule_is_saved_and_replayed(run):
    assert "House rule: The black" in run("play", "--rule", "open_sides", "--save", "m.toml").stdout
    (played,) = json.loads(run("replay", "m.toml", "--json").stdout)["rounds"]
    shown = {"type": "black_ace", "seat": played["black_ace"], "cards": ["As"]}
    assert played["events"][0] == shown


@pytest.mark.parametrize("open_sides", [False, True])
def test_playing_the_black_ace_is_news_only_when_it_was_secret(run, tmp_path, open_sides):
    match = Match(Rules(open_sides=open_sides)).deal(DEAL).act(0, "play 3c").act(1, "play As")
    save_record(Record(PLAYERS, match), tmp_path / "m.toml")
    told = run("replay", "m.toml").stdout
    assert "East played A♠" in told
    assert ("showed the black ace!" in told) != open_sides
