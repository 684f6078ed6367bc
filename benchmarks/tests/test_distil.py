import numpy as np
import pytest

from benchmarks.distil.student import Study, taught
from benchmarks.distil.teachers import NETWORK, TABLE, by_playouts, by_search
from blackace.kernel import position as at
from blackace.kernel.move_table import NO_MOVE
from blackace.search.seat_models import choose_moves

pytestmark = pytest.mark.long


@pytest.mark.parametrize(("teacher", "rounds"), [(by_search, 1), (by_playouts, 20)])
def test_labels_begin_with_the_networks_favourite(teacher, rounds):
    games, moves, _ = teacher(0, rounds)
    assert len(games) > 3 and (moves[:, 1] != NO_MOVE).all()
    assert (moves[:, 0] == choose_moves(NETWORK, games, TABLE)).all()


def test_points_are_the_movers_own():
    games, moves, points = by_playouts(1, 60)
    assert (points[:, 0] - points[:, 2])[moves[:, 2] != NO_MOVE].mean() > 0.05
    is_endgame = (games[:, at.FIRST_OUT] != at.NOBODY) & (games[:, at.STANDING] == 0)
    is_holder = games[:, at.TURN] == games[:, at.HOLDER]
    assert set(points[is_endgame & is_holder, 0]) == {-2, 0}
    assert set(points[is_endgame & ~is_holder, 0]) == {0, 1}


def test_the_student_comes_to_prefer_what_its_labels_value():
    labels = by_playouts(2, 20)
    second_is_best = labels._replace(points=np.eye(labels.moves.shape[1])[[1] * len(labels.games)])
    student = type(NETWORK)(taught(second_is_best, Study(0.01, 0.1, 16, 40, 200)))
    assert np.mean(choose_moves(student, labels.games, TABLE) == labels.moves[:, 0]) < 0.2
