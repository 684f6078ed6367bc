"""The kernel against the rules: the same deals, compared at every step."""

from random import Random

import numpy as np
import pytest

from blackace import Deal, Match, load_bot
from blackace.bots.base import action_for
from blackace.bots.compiled.casual import casual_move
from blackace.bots.compiled.casual_splits import new_splitter
from blackace.bots.compiled.greedy import greedy_move
from blackace.kernel import position as at
from blackace.kernel.compiling import compiled
from blackace.kernel.game import make_move, points_of, settle_debts, turn_up
from blackace.kernel.move_table import all_moves, move_numbers, table_for
from blackace.kernel.moves import MOST_MOVES, list_moves
from blackace.kernel.packed import pack, unpack
from blackace.kernel.views import move_of, moves_of, position_of
from blackace.models.encoding import encode
from blackace.models.format1 import columns as layout
from blackace.models.format1.batched import decisions_in
from blackace.rules.cards import DECK, SEATS, ranks_of
from blackace.rules.house import STANDARD
from blackace.rules.knowledge import known_holder
from tests.builders import ALL_RULES


@compiled
def begin(game, table, hands, holder, leader, face_up, last):
    at.clear(game)
    for seat in range(3):
        game[at.HAND + seat] = hands[seat]
    game[at.HOLDER] = holder
    if face_up:
        turn_up(game, leader, face_up)
    else:
        settle_debts(game, table, last[0], last[1], last[2])


@compiled
def move_in(game, table, move):
    make_move(game, table, move)
    return [points_of(game, seat) for seat in range(3)]


@compiled
def stand_ins_choose(game, table, splitter):
    moves = np.empty(MOST_MOVES, np.int64)
    count = list_moves(game, table, moves)
    return greedy_move(game, table, moves, count), casual_move(game, table, moves, count, splitter)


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


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_moves_state_and_features_agree_at_every_step(rules):
    kinds = set()
    for view, game in side_by_side(ALL_RULES.index(rules), rules, 60, any_move):
        decisions = decisions_in(game[None], table_for(rules))
        moves = [all_moves()[number] for number in decisions.actions]
        assert {(move.verb, move.ranks) for move in moves} == {
            (action.verb, "".join(action.cards)) for action in view.legal_actions()
        }
        assert moves == moves_of(view)
        assert at.holder_known_to(game.tolist(), view.seat) in (known_holder(view), at.NOBODY)

        # The view holds no secret, so neither do features that are equal to its own.
        observation, features = encode(position_of(view), view.seat, moves)
        assert (observation == decisions.observations[0]).all()
        assert (features == decisions.features).all()
        assert (observation <= layout.bounds(layout.OBSERVATION)).all()
        assert (features <= layout.bounds(layout.MOVE)).all()
        kinds |= {move.shape & 15 for move in moves}
    assert len(kinds) == 12 + rules.bare_planes


def test_the_stand_ins_choose_as_the_bots_do():
    greedy, casual, splitter = load_bot("greedy"), load_bot("casual"), new_splitter()
    agreements = []
    for view, game in side_by_side(1, STANDARD, 150, casual):
        if len(moves_of(view)) > 1:
            theirs = [
                move_of(view.check(bot(view, Random(0))), STANDARD) for bot in (greedy, casual)
            ]
            ours = [all_moves()[n] for n in stand_ins_choose(game, table_for(STANDARD), splitter)]
            assert ours[0] == theirs[0]
            agreements.append(ours[1] == theirs[1])
    # Equal scores may round apart.
    assert np.mean(agreements) > 0.99
