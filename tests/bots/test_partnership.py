"""When `strong` beats its partner's winning play, rollouts judge that against passing."""

from random import Random
from typing import NamedTuple

import numpy as np
import pytest

from blackace import Match, load_bot
from blackace.bots.baselines import greedy_bot
from blackace.bots.casual import casual_bot
from blackace.bots.registry import load_network
from blackace.kernel.move_table import move_numbers, table_for
from blackace.kernel.views import PASSING, move_of
from blackace.rules.cards import BLACK_ACE, SEATS
from blackace.rules.events import EventType
from blackace.rules.knowledge import known_holder
from blackace.search.rollouts import TO_THE_END, stakes_after
from blackace.search.worlds import worlds_of

STRONG = load_network("strong")
ROUNDS, HANDS, WORLDS = 1600, 400, 64

COST = 0.25
"""A move is a blunder if it costs more points than this, with 95% confidence."""
MOST_BLUNDERS = 0.1
"""As a share of the overtakes."""


class Judgement(NamedTuple):
    overtakes: int
    gain: float
    """The mean over the overtakes, in points."""
    margin: float
    """Of that mean, at 95%."""
    blunders: float
    """As a share of the overtakes."""


@pytest.fixture(scope="module")
def positions():
    """Every turn at which a seat could beat its known partner's play, and the holder has passed."""
    rng = Random(7)
    return [
        view
        for _ in range(ROUNDS)
        for view in views_of_a_round(rng)
        if view.standing
        and (view.events[-1].type, view.events[-1].seat) == (EventType.PASS, known_holder(view))
        and view.legal_plays()
    ]


def views_of_a_round(rng):
    """Until a seat goes out, since passing a partner's last play would give the holder the lead."""
    bots = [rng.choice([casual_bot, greedy_bot]) for _ in SEATS]
    played = Match().deal(rng).current
    while all(played.hands):
        view = played.view(played.turn)
        yield view
        # The holder plays the black ace at its first chance, so that the sides are known early.
        shows = BLACK_ACE in view.hand and any(play.ranks == "A" for play in view.legal_plays())
        action = f"play {BLACK_ACE}" if shows else bots[view.seat](view, rng)
        played = played.act(view.seat, action)


def gains_over_passing(view, move, rng):
    """The points that `move` gains in each of some worlds that fit the view, played to the end."""
    worlds = worlds_of(STRONG, view, HANDS, rng)
    games = worlds.games[rng.choice(len(worlds.games), WORLDS, p=worlds.weights)]
    moves = np.repeat([move_numbers()[move], move_numbers()[PASSING]], WORLDS)
    stakes = stakes_after(
        STRONG, np.tile(games, (2, 1)), moves, table_for(view.rules), TO_THE_END, rng
    )
    # The stakes are the holder's, and each of the other two scores the opposite.
    return stakes[WORLDS:] - stakes[:WORLDS]


def judge(bot, views):
    rng, gains = np.random.default_rng(1), []
    for view in views:
        move = move_of(view.check(bot(view, Random(1))), view.rules)
        if move != PASSING:
            gains.append(gains_over_passing(view, move, rng))
    means = np.mean(gains, axis=1)
    blunders = means + margin_of(np.array(gains)) < -COST
    return Judgement(len(means), means.mean(), margin_of(means), blunders.mean())


def margin_of(samples):
    return 1.96 * samples.std(axis=-1, ddof=1) / samples.shape[-1] ** 0.5


def test_strong_gains_by_overtaking_and_seldom_blunders(positions):
    found = judge(load_bot("strong"), positions)
    assert found.overtakes >= 120, found
    assert found.gain > 0, found
    assert found.blunders <= MOST_BLUNDERS, found


def test_a_bot_that_always_overtakes_fails_on_both_counts(positions):
    # `greedy` beats whatever it can, with its cheapest play.
    sample = positions[::16]
    found = judge(greedy_bot, sample)
    assert found.overtakes == len(sample), found
    assert found.gain < 0, found
    assert found.blunders > MOST_BLUNDERS, found
