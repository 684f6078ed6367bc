"""Table codes, which are read aloud, and longer codes, tokens and keys, which are secrets."""

import hashlib
import re
import secrets

from blackace.rules.cards import Seat
from blackace.rules.refusals import Refusal
from blackace.server.domain.seating import Seating

# No 0, 1, I, L or O, which people mistake for one another.
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_CODE_LENGTH = 6
_LINK_CODE_LENGTH = 20
_TOKEN_LENGTH = 24


def new_code(length: int = _CODE_LENGTH) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))


def new_link_code() -> str:
    """For a room or a shared round. Its 99 bits cannot be guessed."""
    return new_code(_LINK_CODE_LENGTH)


def code_from(secret: str) -> str:
    """The same code for the same secret, and as hard to guess as any other."""
    number, base = int(hash_of(secret), 16), len(_CODE_LETTERS)
    return "".join(_CODE_LETTERS[number // base**place % base] for place in range(_CODE_LENGTH))


def read_code(typed: str) -> str:
    return _read(typed, _CODE_LENGTH, "unknown_table")


def read_link_code(typed: str, refusal: str) -> str:
    return _read(typed, _LINK_CODE_LENGTH, refusal)


def _read(typed: str, length: int, refusal: str) -> str:
    code = typed.strip().upper()
    if len(code) != length or not set(code) <= set(_CODE_LETTERS):
        raise Refusal(refusal)
    return code


def new_token() -> str:
    return secrets.token_urlsafe()[:_TOKEN_LENGTH]


def token_from(seed: str) -> str:
    return hash_of(f"token {seed}")[:_TOKEN_LENGTH]


def is_token(text: str) -> bool:
    return bool(re.fullmatch(f"[A-Za-z0-9_-]{{{_TOKEN_LENGTH}}}", text))


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def seat_of(seating: Seating, token_hash: str) -> Seat | None:
    """Among the seats that no player owns."""
    for seat, occupant in enumerate(seating.occupants):
        if occupant and not occupant.player and occupant.token_hash == token_hash:
            return seat
    return None
