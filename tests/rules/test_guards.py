from random import Random

import pytest

import blackace


@pytest.mark.parametrize("seat", [-1, 3, "0"])
def test_only_a_real_seat_has_a_view(seat):
    with pytest.raises(ValueError, match="0, 1 or 2"):
        blackace.Match().deal(Random(1)).current.view(seat)


def test_a_chinese_suit_may_stand_apart_from_its_rank():
    assert blackace.Action.parse("出 黑桃 A 红桃A").cards == ("As", "Ah")
