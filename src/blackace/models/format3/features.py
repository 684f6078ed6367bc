"""What a network of format 3 is shown of one decision, in the order of `columns.py`."""

from blackace.kernel import position as at
from blackace.kernel.packed import binary_masks, size_of
from blackace.kernel.portable import Row, portable
from blackace.kernel.splits import Split, list_ways, split_after
from blackace.kernel.threats import Threats, threats_of, unseen_threats
from blackace.models.format1.features import put_move, put_observation, put_split, turn_of
from blackace.models.format2.features import put_recent_moves
from blackace.models.format3.relative_ranks import put_endgame, put_relative_ranks, put_retaking
from blackace.models.words import put_levels


@portable
def put_decision(
    observation: Row, rows: Row, game: Row, seat: int, moves: Row, shapes: Row, ways: Row
) -> None:
    """`moves` has each move's cards. Their rows go into `rows`, one after another."""
    turn, threats = turn_of(game, seat), unseen_threats(game, seat)
    rival = _split_of_last_rival(game, seat, threats, ways)
    count = list_ways(turn.hand, threats, ways)
    split = split_after(0, threats, ways, count)

    place = put_observation(observation, 0, game, seat, threats, split)
    place = put_recent_moves(observation, place, game)
    place = put_relative_ranks(observation, place, turn.hand, split, threats)
    put_split(observation, put_endgame(observation, place, turn.hand, split, rival), rival)

    place, left = 0, turn.hand
    for number in range(len(moves)):
        cards, shape = moves[number], shapes[number]
        if turn.hand - cards != left:
            left, split = turn.hand - cards, split_after(binary_masks(cards), threats, ways, count)
        place = put_move(rows, place, turn, cards, shape, threats, split)
        place = put_relative_ranks(rows, place, left, split, threats)
        place = put_levels(rows, put_endgame(rows, place, left, split, rival), left, 3)
        faced = shape if shape else turn.standing
        place = put_retaking(rows, place, faced, left, split, threats, rival)


@portable
def _split_of_last_rival(game: Row, seat: int, unseen: Threats, ways: Row) -> Split:
    """Once a seat is out, the unseen cards are the other's hand. Until then the split is empty."""
    left, right = game[at.COUNT + at.after(seat)], game[at.COUNT + at.before(seat)]
    # A position that was set up without its history has more unseen cards than are held.
    if min(left, right) > 0 or size_of(unseen.cards) != left + right:
        return Split(0, 0, 0, 0, 0, 0, 0)
    own = threats_of(game[at.HAND + seat], game[at.COUNT + seat])
    return split_after(0, own, ways, list_ways(unseen.cards, own, ways))
