"""One open socket, as its table sees it. Sending never waits, so a slow phone stalls nobody."""

import asyncio
import json
from dataclasses import dataclass, field
from enum import IntEnum

from blackace.rules.cards import Seat
from blackace.server.disclosure import Json

_MOST_UNSENT = 64


class Close(IntEnum):
    TOO_SLOW = 1013
    NO_HELLO = 1008
    WRONG_TOKEN = 4401
    UNKNOWN_TABLE = 4404
    TOO_MANY_SOCKETS = 4409


@dataclass(eq=False)
class Client:
    seat: Seat
    token_hash: str
    outbox: asyncio.Queue[str] = field(default_factory=asyncio.Queue)
    closing: asyncio.Future[Close] = field(default_factory=asyncio.Future)

    def send(self, message: Json) -> None:
        if self.outbox.qsize() >= _MOST_UNSENT:
            self.close(Close.TOO_SLOW)
        elif not self.closing.done():
            self.outbox.put_nowait(json.dumps(message, separators=(",", ":")))

    def close(self, reason: Close) -> None:
        if not self.closing.done():
            self.closing.set_result(reason)
