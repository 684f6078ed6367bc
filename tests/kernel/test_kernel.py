"""The kernel against the rules: the same deals, compared at every step."""

from random import Random

import numpy as np
import pytest

from blackace import Deal, Match
from blackace.bots.base import action_for
from blackace.kernel import position as at
from blackace.kernel.batch import list_choices
from blackace.kernel.compiling import compiled
from blackace.kernel.game import make_move, points_of, settle_debts, turn_up
from blackace.kernel.move_table import all_moves, move_numbers, table_for
from blackace.kernel.packed import pack, unpack
from blackace.kernel.views import move_of, moves_of, position_of
from blackace.models.columns import bounds
from blackace.models.formats import FORMATS
from blackace.rules.cards import DECK, SEATS, ranks_of
from blackace.rules.knowledge import known_holder
from harness.builders import ALL_RULES


@compiled
def begin(game, table, hands, holder, leader, face_up, last):
    at.clear(game)
    for seat in range(3):
        game[at.HAND + seat] = hands[seat]
    game[at.HOLDER], game[at.SIDES_OPEN] = holder, table.open_sides
    if face_up:
        turn_up(game, leader, face_up)
    else:
        settle_debts(game, table, last[0], last[1], last[2])


@compiled
def move_in(game, table, move):
    make_move(game, table, move)
    return [points_of(game, seat) for seat in range(3)]


def lumpy_deal(rng, first):
    """A poor shuffle, which makes planes, bombs and resistance common."""
    deck = sorted(DECK, key=lambda card: DECK.index(card) + rng.gauss(0, 1.5))
    packets = [deck[start : start + 3] for start in range(0, 54, 3)]
    rng.shuffle(packets)
    hands = tuple(tuple(card for packet in packets[seat::3] for card in packet) for seat in SEATS)
    return Deal(hands, "7h" if first else None)


def side_by_side(seed, rules, rounds, choose):
    """Yields the view and the kernel's row before each move."""
    rng, match, table = Random(seed), Match(rules), table_for(rules)
    game, last = np.zeros(at.SIZE, np.int64), (0, 0, 0)
    for number in range(rounds):
        match = match.deal(lumpy_deal(rng, number == 0) if rng.random() < 0.5 else rng)
        played = match.current
        hands, face_up = tuple(map(pack, played.deal.hands)), played.deal.face_up
        begin(game, table, hands, played.holder, played.leader, pack(filter(None, [face_up])), last)
        while (seat := match.current.turn) is not None:
            assert game[at.TURN] == seat
            for each, hand in enumerate(match.current.hands):
                assert (unpack(game[at.HAND + each]), game[at.COUNT + each]) == (
                    ranks_of(hand),
                    len(hand),
                )
            view = match.current.view(seat)
            yield view, game
            match = match.act(seat, choose(view, rng))
            move = move_of(match.current.events[-1], rules)
            points = move_in(game, table, move_numbers()[move])
        outcome = match.current.outcome
        assert (game[at.TURN], points) == (at.NOBODY, list(outcome.points))
        last = outcome.holder, outcome.out[0], outcome.points[outcome.holder] // 2


def any_move(view, rng):
    move = rng.choice(moves_of(view))
    return action_for(view, move, rng)


@pytest.mark.parametrize("features_every", [5, pytest.param(1, marks=pytest.mark.long)])
@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_moves_state_and_features_agree(rules, features_every):
    kinds, known, table = set(), set(), table_for(rules)
    newest = FORMATS[max(FORMATS)].features
    observation_bounds, move_bounds = map(bounds, (newest.observation_columns, newest.move_columns))
    steps = side_by_side(ALL_RULES.index(rules), rules, 40, any_move)
    for step, (view, game) in enumerate(steps):
        moves = [all_moves()[number] for number in list_choices(game[None], table).moves]
        assert {(move.verb, move.ranks) for move in moves} == {
            (action.verb, "".join(action.cards)) for action in view.legal_actions()
        }
        assert moves == moves_of(view)
        holder = known_holder(view)
        assert at.holder_known_to(game.tolist(), view.seat) == (
            at.NOBODY if holder is None else holder
        )
        kinds |= {move.shape & 15 for move in moves}
        known.add(holder)
        if step % features_every:
            continue

        # The view holds no secret, so neither do features that are equal to its own.
        observation, rows = newest.encode(position_of(view), view.seat, moves)
        assert (observation <= observation_bounds).all() and (rows <= move_bounds).all()
        for features in (network.features for network in FORMATS.values()):
            # Each format's bytes begin with those of the formats before it.
            expected = (
                observation[: len(features.observation_columns)].tobytes(),
                rows[:, : len(features.move_columns)].tobytes(),
            )
            decisions = features.encode_games(game[None], table)
            assert (decisions.observations.tobytes(), decisions.features.tobytes()) == expected
            if features is not newest and len(view.events) % 4 == 0:
                plain = features.encode(position_of(view), view.seat, moves)
                assert tuple(each.tobytes() for each in plain) == expected
    assert len(kinds) == 12 + rules.bare_planes
    assert known == {*SEATS} if rules.open_sides else known == {*SEATS, None}
