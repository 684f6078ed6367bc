import numpy as np
import pytest

from benchmarks.distil.labels import NETWORK, TABLE, can_be_solved, labelled
from benchmarks.distil.student import Study, taught
from blackace.kernel import position as at
from blackace.kernel.move_table import NO_MOVE
from blackace.search.seat_models import choose_moves

pytestmark = pytest.mark.long


def test_labels_begin_with_the_networks_favourite():
    games, moves, _ = labelled(0, 30)
    assert len(games) > 3 and (moves[:, 1] != NO_MOVE).all()
    assert (moves[:, 0] == choose_moves(NETWORK, games, TABLE)).all()


def test_points_are_the_movers_own():
    games, moves, points = labelled(1, 300)
    assert (points[:, 0] - points[:, 2])[moves[:, 2] != NO_MOVE].mean() > 0.05
    is_endgame, is_holder = can_be_solved(games), games[:, at.TURN] == games[:, at.HOLDER]
    assert set(points[is_endgame & is_holder, 0]) == {-2, 0}
    assert set(points[is_endgame & ~is_holder, 0]) == {0, 1}
    best = np.where(moves == NO_MOVE, -np.inf, points).max(axis=1)
    assert np.mean((points[:, 0] == best)[is_endgame]) > 0.95


def test_the_student_comes_to_prefer_what_its_labels_value():
    labels = labelled(2, 30)
    second_is_best = labels._replace(points=np.eye(labels.moves.shape[1])[[1] * len(labels.games)])
    student = type(NETWORK)(taught(second_is_best, Study(0.01, 0.1, 16, 40, 200)))
    assert np.mean(choose_moves(student, labels.games, TABLE) == labels.moves[:, 0]) < 0.2
