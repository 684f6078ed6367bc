"""What format 2 adds to format 1's features. It writes in the order of `columns.py`."""

from blackace.kernel import position as at
from blackace.kernel.portable import Row, portable
from blackace.kernel.shapes import BOMB, PAIR, PASS, SINGLE, SISTERS, STRAIGHT, kind_of, top_of
from blackace.models.words import put_word, word_of


@portable
def put_recent_moves(out: Row, place: int, game: Row) -> int:
    """Writes the latest moves, the newest first. Turns go round, so a move's age tells its seat."""
    for age in range(at.RECENT_MOVES):
        move = at.recent_move(game, age)
        kind = kind_of(move)
        is_run = STRAIGHT <= kind <= SISTERS
        word = word_of(
            kind == PASS and move > 0,
            kind == SINGLE,
            kind == PAIR,
            PAIR < kind < BOMB and not is_run,
            is_run,
            kind == BOMB,
            move & at.WAS_LEAD > 0,
            top_of(move),
        )
        place = put_word(out, place, word)
    return place
