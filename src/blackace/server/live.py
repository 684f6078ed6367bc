"""A table in memory: it stores each step, then tells its sockets, then waits for the next."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import SystemRandom

from blackace.rules.actions import Action
from blackace.rules.cards import Seat
from blackace.rules.refusals import Refusal
from blackace.rules.view import View
from blackace.server import requests
from blackace.server.client import Client, Close
from blackace.server.disclosure import Json, public_state, seat_state
from blackace.server.guide.tips import tip_for
from blackace.server.pace import deadline
from blackace.server.reviewing import Reviewer
from blackace.server.site import Site
from blackace.server.state import Step, TableState
from blackace.server.store.log import Conflict, Store, StoreFailed
from blackace.server.thinking import Thinker

_log = logging.getLogger(__name__)
_SOCKETS_FOR_A_SEAT = 8
_RETRY_SECONDS = 1.0

Request = Callable[[TableState, float], Step]


@dataclass(frozen=True)
class Services:
    store: Store
    site: Site
    bot_pause: float
    thinker: Thinker = field(default_factory=Thinker)
    reviewer: Reviewer = field(default_factory=Reviewer)
    started: float = field(default_factory=time.time)


class LiveTable:
    def __init__(self, code: str, state: TableState, services: Services) -> None:
        self.code = code
        self.state = state
        self.services = services
        self._clients: list[Client] = []
        self._lock = asyncio.Lock()
        self._mover: asyncio.Task[None] | None = None
        self._has_told_of_compiling = False
        self._await_deadline()

    @property
    def waited(self) -> float:
        """Time that the server was down is not held against a player."""
        return max(0.0, time.time() - max(self.state.since, self.services.started))

    def is_online(self, seat: Seat) -> bool:
        return any(client.seat == seat for client in self._clients)

    def view(self, seat: Seat) -> View:
        if not self.state.round:
            raise Refusal("not_dealt")
        return self.state.round.view(seat)

    def enter(self, client: Client) -> None:
        same_seat = [other for other in self._clients if other.seat == client.seat]
        if len(same_seat) >= _SOCKETS_FOR_A_SEAT:
            same_seat[0].close(Close.TOO_MANY_SOCKETS)
            self._clients.remove(same_seat[0])
        self._clients.append(client)
        self._send_state([client] if same_seat else self._clients)

    def leave(self, client: Client) -> None:
        if client in self._clients:
            self._clients.remove(client)
            if not self.is_online(client.seat):
                self._send_state(self._clients)

    def tell(self, message: Json) -> None:
        for client in self._clients:
            client.send(message)

    async def change(self, request: Request) -> None:
        # A sender that goes away must not leave a step in the store but not in memory.
        await asyncio.shield(self._change(request))

    def stop(self) -> None:
        if self._mover:
            self._mover.cancel()

    async def _change(self, request: Request) -> None:
        async with self._lock:
            while True:
                now = time.time()
                step = request(self.state, now)
                if step == Step(now, self.state.room):
                    return
                state = self.state.after(step)
                due = self._deadline(state, now)
                step, state = replace(step, due=due), replace(state, due=due)
                try:
                    await self.services.store.append(self.code, state, step)
                except Conflict:
                    # The store is ahead of memory, so the request is judged again.
                    self._become(await self.services.store.load(self.code))
                else:
                    self._become(state)
                    return

    def _deadline(self, state: TableState, now: float) -> float | None:
        turn = state.turn
        if turn is not None and state.version == self.state.version:
            was, is_now = self.state.room.player(turn), state.room.player(turn)
            if was.in_person == is_now.in_person:
                return self.state.due
        return deadline(state, now, self.services.bot_pause)

    def _become(self, state: TableState) -> None:
        before, self.state = self.state, state
        for client in [*self._clients]:
            if state.room.player(client.seat).token_hash != client.token_hash:
                client.close(Close.WRONG_TOKEN)
                self._clients.remove(client)
        self._send_state(self._clients)
        if (state.version, state.due) != (before.version, before.due):
            self._await_deadline()

    def _send_state(self, clients: list[Client]) -> None:
        if not clients:
            return
        state, site = self.state, self.services.site
        shared = public_state(state, {client.seat for client in self._clients}) | {
            "table": self.code,
            "client": site.assets.version,
            "invite": site.invitation(self.code),
            "waited": round(self.waited, 1),
            "patience": requests.PATIENCE,
        }
        for client in clients:
            view = state.round.view(client.seat) if state.round else None
            own = seat_state(view, state.room.settings.counter)
            if view and state.room.guided:
                own["tip"] = tip_for(view, state.round_number)
            client.send({**shared, "seat": client.seat, **own})

    def _await_deadline(self) -> None:
        self.stop()
        if self.state.due is not None and (turn := self.state.turn) is not None:
            self._mover = asyncio.create_task(self._move_for(turn, self.state.due))

    async def _move_for(self, seat: Seat, due: float) -> None:
        """Runs until the table moves on, which cancels it."""
        state = self.state
        player = state.room.player(seat)
        if player.in_person:
            due = max(due, self.services.started + (state.room.settings.timer or 0))
            await asyncio.sleep(due - time.time())
        has_warned = False
        while True:
            try:
                action = await self.services.thinker.decide(
                    player.bot, self.view(seat), SystemRandom(), due, guided=state.room.guided
                )
                await asyncio.sleep(due - time.time())
                if player.bot == "expert":
                    self._tell_if_compiling(seat)
                return await asyncio.shield(self._make_move(state, seat, action))
            except StoreFailed:
                if not has_warned:
                    self.tell({"type": "notice", "code": "storage_failed", "seat": seat})
            except Exception:
                if not has_warned:
                    _log.exception("Table %s: the bot in seat %d failed", self.code, seat)
            has_warned = True
            await asyncio.sleep(_RETRY_SECONDS)

    def _tell_if_compiling(self, seat: Seat) -> None:
        if self.services.thinker.worker.is_compiling and not self._has_told_of_compiling:
            self._has_told_of_compiling = True
            self.tell({"type": "notice", "code": "compiling", "seat": seat})

    async def _make_move(self, planned_on: TableState, seat: Seat, action: Action) -> None:
        def unless_overtaken(state: TableState, now: float) -> Step:
            if (state.version, state.due) != (planned_on.version, planned_on.due):
                raise _Overtaken
            return requests.act_for(state, now, seat, action)

        try:
            await self._change(unless_overtaken)
        except _Overtaken:
            return
        if planned_on.room.player(seat).in_person:
            self.tell({"type": "notice", "code": "timed_out", "seat": seat})


class _Overtaken(Exception):
    """The person moved, or took the seat back, while the bot's move was on its way."""
