"""The search infers how each seat plays, and plays that seat on likewise."""

import itertools
from random import Random

import numpy as np
import pytest

from blackace import Deal, Round, load_bot
from blackace.bots.registry import load_network
from blackace.kernel import position as at
from blackace.kernel.move_table import NO_MOVE, table_for
from blackace.kernel.packed import pack
from blackace.kernel.views import moves_of, position_of
from blackace.search.rollouts import stakes_after
from blackace.search.seat_models import SeatModel
from blackace.search.verdicts import most_to_win, solve
from blackace.search.worlds import worlds_of

STRONG = load_network("strong")
BOTS = {
    SeatModel.NETWORK: "strong@2",
    SeatModel.ORDINARY: "partner@1",
    SeatModel.HASTY: "partner@2",
    SeatModel.CASUAL: "casual",
    SeatModel.GREEDY: "greedy",
}


def played_by(models, seed):
    rng = Random(seed)
    played = Round.start(Deal.shuffled(rng))
    while (seat := played.turn) is not None:
        played = played.act(seat, load_bot(BOTS[models[seat]])(played.view(seat), rng))
    return played


@pytest.mark.parametrize(
    "models",
    [
        (SeatModel.NETWORK, SeatModel.CASUAL, SeatModel.NETWORK),
        (SeatModel.NETWORK, SeatModel.ORDINARY, SeatModel.GREEDY),
        (SeatModel.NETWORK, SeatModel.HASTY, SeatModel.ORDINARY),
    ],
)
def test_each_seat_is_most_often_played_on_by_its_own_kind(models):
    rng, shares = np.random.default_rng(0), np.zeros((3, len(SeatModel)))
    for seed in range(12):
        view = played_by(models, seed).moments()[-4].view(0)
        _, seating, weights = worlds_of(STRONG, view, 200, rng).draw(50, rng)
        shares += np.tensordot(weights, seating[:, :, None] == np.arange(len(SeatModel)), 1) / 12
    assert shares[0, SeatModel.NETWORK] == pytest.approx(1)
    assert tuple(shares.argmax(axis=1)) == models, shares


def test_a_playout_ends_as_the_round_of_those_bots_does():
    """`casual` is left out, since its model does not look for a sure run."""
    rng, models = Random(1), [model for model in SeatModel if model != SeatModel.CASUAL]
    seatings = [rng.sample(models, 3) for _ in range(12)]
    rounds = [played_by(seating, seed) for seed, seating in enumerate(seatings)]
    games = np.array([position_of(each.moments()[0].view(0)) for each in rounds])
    for game, each in zip(games, rounds, strict=True):
        game[at.HAND : at.HAND + 3] = [pack(hand) for hand in each.moments()[0].hands]
        game[at.HOLDER] = each.holder
    start = STRONG, games, np.full(len(games), NO_MOVE), table_for(rounds[0].rules)
    stakes = [each.outcome.points[each.holder] / 2 for each in rounds]
    assert stakes_after(*start, seating=np.array(seatings)).tolist() == stakes
    assert stakes_after(*start).tolist() != stakes


def lost_endgames(count):
    """In rounds of `greedy`, the first choice of a seat that best play would beat."""
    found, seeds = [], itertools.count()
    while len(found) < count:
        for moment in played_by([SeatModel.GREEDY] * 3, next(seeds)).moments()[:-1]:
            view = moment.view(moment.turn)
            solved = len(moves := moves_of(view)) > 1 and solve(view, moves)
            if solved and solved.options[0].points < most_to_win(view):
                found.append(moment)
                break
    return found


def test_in_a_lost_endgame_expert_plays_for_the_mistakes_that_its_opponent_makes():
    def saves(name, played):
        rng, seat = Random(0), played.turn
        most = most_to_win(played.view(seat))
        while (turn := played.turn) is not None:
            bot = load_bot(name if turn == seat else "greedy")
            played = played.act(turn, bot(played.view(turn), rng))
        return played.outcome.points[seat] == most

    endgames = lost_endgames(60)
    by_expert, by_strong = (sum(saves(name, x) for x in endgames) for name in ("expert", "strong"))
    assert by_expert >= by_strong + 3
