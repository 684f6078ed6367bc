"""All of a player's games as one ZIP file, made while it is being sent."""

import io
import json
import time
import zipfile
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import asdict
from functools import partial

from sqlalchemy import Connection

from blackace.server.domain.seating import Seating
from blackace.server.store.access import Access
from blackace.server.store.damage import Damaged
from blackace.server.store.players import games
from blackace.server.store.players.games import Place, PlayedMatch
from blackace.server.store.players.keys import Identity
from blackace.server.tables.finished_rounds import record_file_name, stored_record

_MATCHES_AT_A_TIME = 100


class _Pipe(io.RawIOBase):
    """`zipfile` writes each part once to a file that cannot seek."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def write(self, part: bytes) -> int:  # type: ignore[override]
        self._parts.append(bytes(part))
        return len(part)

    def drain(self) -> bytes:
        written, self._parts = b"".join(self._parts), []
        return written


async def archive_of(
    access: Access, who: Identity, language: str | None, note_rounds: Callable[[int], None]
) -> AsyncIterator[bytes]:
    """A record for each match, and `player.json`, which lists them. A damaged one has none."""
    pipe, listed = _Pipe(), []
    with zipfile.ZipFile(pipe, "w", zipfile.ZIP_DEFLATED) as archive:
        async for each in _matches(access, who):
            listed.append(asdict(each))
            with suppress(Damaged):
                text = await access.look_back(partial(_record, match=each, language=language))
                name = record_file_name(each.table, each.match)
                entry = zipfile.ZipInfo(name, time.localtime(each.played_at)[:6])
                archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
            note_rounds(each.rounds)
            yield pipe.drain()
        summary = {"player": who.player, "name": who.name, "matches": listed}
        archive.writestr("player.json", json.dumps(summary, ensure_ascii=False, indent=1))
    yield pipe.drain()


def _record(connection: Connection, match: PlayedMatch, language: str | None) -> str:
    return stored_record(connection, match.table, match.match, language, Seating())[0]


async def _matches(access: Access, who: Identity) -> AsyncIterator[PlayedMatch]:
    before: Place | None = None
    read = partial(games.played_matches, players=who.players, most=_MATCHES_AT_A_TIME)
    while page := await access.look_back(partial(read, before=before)):
        # Two of a device's players may have sat in one match.
        for each in {(each.table, each.match): each for each in page}.values():
            yield each
        before = page[-1].place
