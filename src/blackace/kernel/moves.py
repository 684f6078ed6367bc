"""The legal moves of a position, from the table."""

from blackace.kernel import position as at
from blackace.kernel.compiling import inlined, inner
from blackace.kernel.move_table import FIRST_RETURN, PASS_MOVE, MoveTable
from blackace.kernel.packed import (
    BLACK,
    ONE_ACE,
    ONES,
    RANK_COUNT,
    above,
    holds,
    lowest,
    run_tops,
    sets_of,
)
from blackace.kernel.portable import Row
from blackace.kernel.shapes import BOMB, KINDS, family_of, kind_of, length_of, top_of, width_of
from blackace.rules.cards import HAND_SIZE
from blackace.rules.plays import CARDS_PER_RANK

MOST_MOVES = 1000
"""More than any hand has: the most plays known in one is under 300."""

_CARDS_PER_RANK = tuple((number, *CARDS_PER_RANK[kind]) for kind, number in KINDS.items())
_BOMBS = 32 * BOMB + 4


@inlined
def cards_of(table: MoveTable, move: int) -> int:
    needs: int = table.needs[move]
    return needs - BLACK + ONE_ACE if needs >= BLACK else needs


@inlined
def list_moves(game: Row, table: MoveTable, out: Row) -> int:
    """Writes the legal moves' numbers, ascending, and returns how many there are."""
    seat, standing = game[at.TURN], game[at.STANDING]
    hand = exact = game[at.HAND + seat]
    if game[at.HOLDER] == seat and not game[at.ACE_PLAYED]:
        exact += BLACK - ONE_ACE
    if game[at.OWED]:
        return _keep_held(table, exact, FIRST_RETURN, FIRST_RETURN + RANK_COUNT, out, 0)
    if not standing:
        return list_leads(table, hand, exact, out)
    out[0] = PASS_MOVE
    return list_answers(table, hand, exact, standing, out, 1)


@inlined
def list_leads(table: MoveTable, hand: int, exact: int, out: Row) -> int:
    """`exact` is `hand` with the black ace, if it is there, in its own field."""
    count = 0
    for kind, width, cards_per_rank in _CARDS_PER_RANK:
        tops, size = sets_of(hand, width), cards_per_rank
        while tops and size <= HAND_SIZE:
            count = _list_family(table, exact, 32 * kind + size, tops, out, count)
            tops &= tops << 4
            size += cards_per_rank
    return count


@inlined
def list_answers(
    table: MoveTable, hand: int, exact: int, standing: int, out: Row, count: int
) -> int:
    tops = run_tops(sets_of(hand, width_of(standing)), length_of(standing))
    higher = tops & above(top_of(standing))
    count = _list_family(table, exact, family_of(standing), higher, out, count)
    bombs = hand >> 2 & ONES
    if bombs and kind_of(standing) != BOMB:
        count = _list_family(table, exact, _BOMBS, bombs, out, count)
    return count


@inlined
def ignoring_suits(hand: int) -> int:
    """An `exact` for a hand whose suits do not matter. Four aces always include the black one."""
    return hand + BLACK - ONE_ACE if hand & ONE_ACE << 2 else hand


@inner
def keep_ace_back(table: MoveTable, moves: Row, count: int) -> int:
    """Drops the moves that show the black ace without need. Returns how many are left."""
    kept = 1
    for place in range(1, count):
        moves[kept] = moves[place]
        kept += cards_of(table, moves[kept]) != cards_of(table, moves[kept - 1])
    return kept


@inlined
def _list_family(table: MoveTable, exact: int, family: int, tops: int, out: Row, count: int) -> int:
    tops &= table.tops[family]
    while tops:
        group = 16 * family + lowest(tops)
        count = _keep_held(table, exact, table.starts[group], table.starts[group + 1], out, count)
        tops &= tops - 1
    return count


@inlined
def _keep_held(table: MoveTable, exact: int, first: int, end: int, out: Row, count: int) -> int:
    for move in range(first, end):
        out[count] = move
        count += holds(exact, table.needs[move])
    return count
