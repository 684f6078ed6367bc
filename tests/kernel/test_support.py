"""When `rules/` grows and the kernel does not, the kernel refuses instead of playing on."""

import subprocess
import sys
from dataclasses import dataclass, replace
from random import Random

import pytest

import blackace
from blackace import Event, Play, Rules
from blackace.kernel import move_table, support
from blackace.kernel.shapes import shape_of
from blackace.kernel.support import NotInKernel
from blackace.kernel.views import position_of
from blackace.rules.house import HOUSE_RULES
from blackace.rules.legal import plays_in


@dataclass(frozen=True, slots=True, kw_only=True)
class LaterRules(Rules):
    rocket: bool = False


@pytest.fixture
def view():
    played = blackace.Match().deal(Random(1)).current
    return played.view(played.turn)


def test_a_new_house_rule_is_refused_only_when_it_is_on(monkeypatch, view):
    monkeypatch.setattr(support, "HOUSE_RULES", (*HOUSE_RULES, "rocket"))
    monkeypatch.setattr(support, "STANDARD", LaterRules())
    strong = blackace.load_bot("strong")
    assert strong(replace(view, rules=LaterRules()), Random(1)).verb == "play"
    with pytest.raises(NotInKernel, match="rocket"):
        strong(replace(view, rules=LaterRules(rocket=True)), Random(1))
    with pytest.raises(NotInKernel, match="rocket"):
        blackace.batched_env(1, rules=LaterRules(rocket=True))


def test_a_new_kind_of_play_or_event_is_refused(view):
    with pytest.raises(NotInKernel, match="four_with_two"):
        shape_of(Play("four_with_two", "5", "345555"))
    with pytest.raises(NotInKernel, match="bid"):
        position_of(replace(view, events=(Event("bid", 0),)))


def test_a_rule_that_forbids_only_some_wings_is_refused(monkeypatch):
    def without_jokers_as_wings(hand, rules):
        return [p for p in plays_in(hand, rules) if p.kind != "triple_pair" or "BR" not in p.ranks]

    move_table.all_moves()
    monkeypatch.setattr(move_table, "plays_in", without_jokers_as_wings)
    with pytest.raises(NotInKernel, match="cannot allow the play"):
        move_table.table_for.__wrapped__(Rules())


def test_a_new_play_cannot_renumber_the_actions(monkeypatch):
    def with_a_straight_to_the_two(hand, rules):
        return [*plays_in(hand, rules), Play(blackace.Kind.STRAIGHT, "2", "QKA2")]

    monkeypatch.setattr(move_table, "plays_in", with_a_straight_to_the_two)
    with pytest.raises(NotInKernel, match="other plays"):
        move_table.all_moves.__wrapped__()


def test_a_kind_with_no_column_stops_format_1_from_loading():
    program = """
from blackace.kernel.shapes import KINDS
KINDS["rocket"] = 13
import blackace.models.format1.features"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "format 1 has no column for rocket" in done.stderr
