"""Cases made by a separate implementation of the rules."""

import csv
import json

import pytest

from blackace import IllegalPlay, classify, load_record
from harness.builders import CASES


def rows(name):
    lines = (CASES / name).read_text(encoding="utf-8").splitlines()
    return list(csv.reader(lines[1:], delimiter="\t"))


@pytest.mark.parametrize(("cards", "kind", "top"), rows("plays.tsv"))
def test_play(cards, kind, top):
    if kind == "-":
        with pytest.raises(IllegalPlay):
            classify(cards)
    else:
        play = classify(cards)
        assert (play.kind, play.top) == (kind, top)


@pytest.mark.parametrize(("play", "standing", "beats"), rows("beats.tsv"))
def test_beats(play, standing, beats):
    assert classify(play).beats(classify(standing)) == (beats == "yes")


@pytest.mark.parametrize("path", sorted(CASES.glob("matches/*.toml")), ids=lambda path: path.stem)
def test_match(path):
    match = load_record(path).match
    rounds = [
        {
            "black_ace": played.holder,
            "result": played.outcome and played.outcome.result,
            "out": list(played.out),
            "points": played.outcome and list(played.outcome.points),
            "events": [event.to_json() for event in played.events],
        }
        for played in match.rounds
    ]
    expected = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    assert {"rounds": rounds, "scores": list(match.scores)} == expected
