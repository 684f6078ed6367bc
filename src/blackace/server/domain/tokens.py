"""Table codes, which are read aloud, and seat tokens, which are secrets."""

import hashlib
import secrets

from blackace.rules.cards import SEATS, Seat
from blackace.rules.refusals import Refusal
from blackace.server.domain.seating import Seating

# No 0, 1, I, L or O, which people mistake for one another.
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def read_code(typed: str) -> str:
    code = typed.strip().upper()
    if len(code) != _CODE_LENGTH or not set(code) <= set(_CODE_LETTERS):
        raise Refusal("unknown_table")
    return code


def new_token() -> str:
    return secrets.token_urlsafe(18)


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def seat_of(seating: Seating, token: str) -> Seat:
    wanted = hash_of(token)
    for seat in SEATS:
        occupant = seating.occupants[seat]
        if occupant and secrets.compare_digest(occupant.token_hash or "", wanted):
            return seat
    raise Refusal("wrong_token")
