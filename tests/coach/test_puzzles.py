import json
from collections import Counter
from datetime import date, timedelta

import blackace
from blackace.coach.puzzles.collection import read_collection
from blackace.rules.knowledge import known_holder
from harness.reason_checks import wins_endgame

SHIPPED = read_collection()


def test_every_exact_puzzle_lists_just_the_moves_that_win_by_the_rules(run):
    listed = json.loads(run("puzzles", "--json").stdout)["puzzles"]
    assert len({each["id"] for each in listed}) == len(listed) >= 300
    assert min(Counter(each["level"] for each in listed).values()) >= 100
    for puzzle in listed:
        moment = blackace.parse_record(puzzle["record"]).match.current
        view = moment.view(moment.turn)
        assert len(moment.out) == puzzle["exact"]
        if puzzle["exact"]:
            winning = [each for each in view.legal_actions() if wins_endgame(view, each)]
            assert {*map(view.check, winning)} == {*map(view.check, puzzle["solutions"])}


def test_every_wrong_move_is_shown_to_end_worse_than_every_solution():
    for puzzle in SHIPPED.puzzles:
        view = puzzle.view
        assert {puzzle.name_of(each) for each in view.legal_actions()} == puzzle.lines.keys()
        points = {name: puzzle.played_on(name).outcome.points[view.seat] for name in puzzle.lines}
        right = [points.pop(name) for name in puzzle.solutions]
        assert min(right) > max(points.values())
        assert min(puzzle.costs[name] for name in points) >= 0.3


def test_each_puzzle_has_its_day_before_any_comes_again():
    days = (date(2027, 1, 1) + timedelta(days) for days in range(len(SHIPPED.puzzles)))
    assert len({SHIPPED.puzzle_of(day).id for day in days}) == len(SHIPPED.puzzles)


def test_a_quiz_is_open_to_its_seat_and_the_belief_is_mostly_right_but_not_always():
    hits = []
    for quiz in SHIPPED.quizzes:
        assert known_holder(quiz.moment.view(quiz.seat)) is None
        assert len(quiz.chances) == len(quiz.moment.decisions) + 1
        hits.append((quiz.chances[-1] > 0.5) == (quiz.moment.holder == (quiz.seat + 1) % 3))
    assert 0.65 < sum(hits) / len(hits) < 1


def test_the_command_finds_new_ones_and_overwrites_nothing(run, tmp_path):
    assert "Saved in" in run("puzzles", "--find", 3, "--save", "new.json").stdout
    found = read_collection(tmp_path / "new.json").puzzles
    assert [each.level for each in found] == [1, 2, 3]
    assert all(wins_endgame(each.view, each.solutions[0]) for each in found)
    again = run("puzzles", "--find", 3, "--save", "new.json")
    assert again.returncode == 2 and "File exists" in again.stderr
