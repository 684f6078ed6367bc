"""A round as a row of ints, and how each public event changes it.

Only `HAND` and `HOLDER` are secret. A field marked 3 has one entry for each seat.
"""

from blackace.kernel.packed import ACE, ONE_ACE, RANK_COUNT, highest, less, size_of
from blackace.kernel.portable import Row, portable
from blackace.kernel.shapes import BOMB, PAIR, PASS, SHOWS_ACE, SINGLE, cards_in, kind_of, top_of
from blackace.rules.cards import HAND_SIZE, HEIGHT

NOBODY = -1

HAND = 0  # 3
COUNT = 3  # 3
PLAYED = 6  # 3
SHOWN = 9  # 3: cards that all know to be in the hand still
LATEST = 12  # 3: the cards of its last play
DENIED = 15  # 3: how many of the top ranks its tribute proved that it was not dealt
CONDUCT = 18  # 3 by 3: how a seat has treated another's plays, a byte for each tally
TURN = 27  # NOBODY once the round is over
STANDING = 28  # the shape to beat, or 0
OWNER = 29
PASSES_LEFT = 30
HOLDER = 31
ACE_PLAYED = 32
SIDES_OPEN = 33
FIRST_OUT = 34
LATER_ROUND = 35
LEADER = 36
OWED = 37  # the returns to come, the next in the lowest four bits: 4 * (giver + 1) + receiver
RECENT = 38  # 2: the latest plays and passes, which `recent_move` reads
SIZE = 40

# The bytes of CONDUCT.
BEAT, SPARED, BEAT_HIGH, SPARED_LOW, BEAT_SHORT, SPARED_SHORT, SPARED_SINGLE, SPARED_PAIR = range(8)
_LOW = HEIGHT["J"]
_SHORT = 5

# A recent move is ten bits: the kind and top of its shape, and then these two flags.
WAS_LEAD, _WAS_MADE = 1 << 8, 1 << 9
_MOVE_BITS, _MOVES_PER_FIELD = 10, 6
RECENT_MOVES = 2 * _MOVES_PER_FIELD


@portable
def clear(game: Row) -> None:
    for field in range(SIZE):
        game[field] = 0
    for seat in range(3):
        game[COUNT + seat] = HAND_SIZE
    game[HOLDER] = game[FIRST_OUT] = NOBODY


@portable
def after(seat: int) -> int:
    return seat + 1 if seat < 2 else 0


@portable
def before(seat: int) -> int:
    return seat - 1 if seat > 0 else 2


@portable
def note_gift(game: Row, seat: int, to: int, card: int) -> None:
    game[COUNT + seat] -= 1
    game[COUNT + to] += 1
    game[SHOWN + seat] = less(game[SHOWN + seat], card)
    game[SHOWN + to] += card


@portable
def note_tribute(game: Row, seat: int, to: int, card: int) -> None:
    """`card` is 0 when the payer has nothing to pay."""
    game[DENIED + seat] = RANK_COUNT - (highest(card) + 1 if card else ACE)
    if card:
        note_gift(game, seat, to, card)
        game[OWED] |= (4 * (to + 1) + seat) << (4 if game[OWED] else 0)


@portable
def note_return(game: Row, seat: int, card: int) -> None:
    note_gift(game, seat, game[OWED] & 3, card)
    game[OWED] >>= 4


@portable
def note_pass(game: Row, seat: int) -> None:
    standing, place = game[STANDING], CONDUCT + 3 * seat + game[OWNER]
    kind, top = kind_of(standing), top_of(standing)
    conduct = game[place] + (1 << 8 * SPARED)
    conduct += int(game[COUNT + game[OWNER]] <= _SHORT) << 8 * SPARED_SHORT
    if kind == SINGLE or kind == PAIR:  # noqa: SIM109 (a tuple is slower when compiled)
        conduct += int(top <= _LOW) << 8 * SPARED_LOW
        shift = 8 * (SPARED_SINGLE if kind == SINGLE else SPARED_PAIR)
        conduct = conduct & ~(15 << shift) | (RANK_COUNT - top) << shift
    game[place] = conduct
    _note_recent(game, PASS)
    game[PASSES_LEFT] -= 1
    if game[PASSES_LEFT] == 0:
        game[STANDING] = 0


@portable
def note_play(game: Row, seat: int, cards: int, shape: int) -> None:
    if game[STANDING]:
        game[CONDUCT + 3 * seat + game[OWNER]] += (
            (1 << 8 * BEAT)
            + (int(top_of(shape) >= ACE or kind_of(shape) == BOMB) << 8 * BEAT_HIGH)
            + (int(game[COUNT + game[OWNER]] <= _SHORT) << 8 * BEAT_SHORT)
        )
    _note_recent(game, shape & 255 | (0 if game[STANDING] else WAS_LEAD))
    plain = cards
    if shape & SHOWS_ACE:
        game[HOLDER] = seat
        game[ACE_PLAYED] = game[SIDES_OPEN] = 1
        plain -= ONE_ACE
    game[SHOWN + seat] = less(game[SHOWN + seat], plain)
    game[PLAYED + seat] += cards
    game[LATEST + seat] = cards
    game[COUNT + seat] -= cards_in(shape)
    if game[COUNT + seat] == 0 and game[FIRST_OUT] == NOBODY:
        game[FIRST_OUT] = seat
    game[STANDING] = shape
    game[OWNER] = seat
    game[PASSES_LEFT] = int(game[COUNT + after(seat)] > 0) + int(game[COUNT + before(seat)] > 0)


@portable
def _note_recent(game: Row, move: int) -> None:
    oldest = _MOVE_BITS * (_MOVES_PER_FIELD - 1)
    kept = (1 << oldest) - 1
    game[RECENT + 1] = (game[RECENT + 1] & kept) << _MOVE_BITS | game[RECENT] >> oldest
    game[RECENT] = (game[RECENT] & kept) << _MOVE_BITS | move | _WAS_MADE


@portable
def recent_move(game: Row, age: int) -> int:
    """The play or pass made `age` moves before the latest, or 0 if there was none."""
    field: int = game[RECENT + age // _MOVES_PER_FIELD]
    return field >> _MOVE_BITS * (age % _MOVES_PER_FIELD) & (1 << _MOVE_BITS) - 1


@portable
def holder_known_to(game: Row, seat: int) -> int:
    if game[SIDES_OPEN] or game[HOLDER] == seat:
        return int(game[HOLDER])
    left, right = after(seat), before(seat)
    if game[COUNT + left] == size_of(game[SHOWN + left]):
        return right
    return left if game[COUNT + right] == size_of(game[SHOWN + right]) else NOBODY
