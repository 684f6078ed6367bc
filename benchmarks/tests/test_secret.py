"""The study of the secret compares like with like."""

import numpy as np

from benchmarks import secret
from blackace.bots.registry import load_network
from blackace.kernel import position as at

DEALS = secret.Deals(60, seed=1)
HANDS = slice(at.HAND, at.HAND + 3)


def test_every_setting_has_the_same_cards_and_only_tribute_moves_any():
    first = DEALS.first_rounds()
    opened, led = DEALS.first_rounds(secret.OPEN_TABLE), DEALS.led_by(2)
    for games in (opened, led, DEALS.after(0, first_out=1)):
        assert (games[:, HANDS] == first[:, HANDS]).all()
    assert opened[:, at.SIDES_OPEN].all() and not first[:, at.SIDES_OPEN].any()
    assert (led[:, at.TURN] == 2).all()
    assert np.median(DEALS.after(1, first_out=0)[:, at.COUNT]) == 20
    assert np.median(DEALS.after(-1, first_out=1)[:, at.COUNT]) == 16


def test_the_eager_holder_never_keeps_the_black_ace_back():
    network, games = load_network("strong"), DEALS.first_rounds()
    eager, kept_back = secret.eager_to_show(network), []

    def choose(games, table, rng):
        moves = eager.choose(games, table, rng)
        plays_ace = table.masks[moves] >> secret.ACE & 0x100010001 > 0
        holds_it = (games[:, at.TURN] == games[:, at.HOLDER]) & (games[:, at.ACE_PLAYED] == 0)
        kept_back.extend((table.shapes[moves] & secret.SHOWS_ACE == 0)[plays_ace & holds_it])
        return moves

    secret.stakes_of(secret.Player(choose), games)
    assert len(kept_back) > 20 and not any(kept_back)


def test_the_study_reports_each_finding(capsys):
    secret.main(deals=40)
    printed = capsys.readouterr().out
    findings = ("The secret is worth", "four alike", "The lead's", "After a loss", "returned card")
    assert [each for each in findings if each not in printed] == [] and "nan" not in printed
