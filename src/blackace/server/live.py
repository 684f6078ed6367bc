"""A table in memory: it stores each step, then tells its sockets, then waits for the next."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from blackace.rules.cards import Seat
from blackace.rules.refusals import Refusal
from blackace.rules.view import View
from blackace.server import metrics, requests
from blackace.server.client import Client
from blackace.server.disclosure import Json, public_state, seat_states
from blackace.server.guide.tips import tip_for
from blackace.server.mover import Mover
from blackace.server.pace import deadline
from blackace.server.peers import Peers
from blackace.server.services import Services
from blackace.server.state import Step, TableState
from blackace.server.store.access import StoreFailed
from blackace.server.store.log import Conflict

_SOCKETS_FOR_A_SEAT = 8
_RETRY_SECONDS = 1.0

Request = Callable[[TableState, float], Step]


class LiveTable:
    def __init__(
        self, code: str, state: TableState, services: Services, peers: Peers, *, is_new: bool
    ) -> None:
        self.code = code
        self.state = state
        self.services = services
        self.clients: list[Client] = []
        self.mover = Mover(self)
        self._peers = peers
        self._online = peers.seats_at(code)
        self._lock = asyncio.Lock()
        self._follower: asyncio.Task[None] | None = None
        self._may_be_behind = False
        self._ending: Refusal | None = None
        self._is_stopped = False
        self.opened_at = time.time() if is_new else 0.0
        self.mover.await_deadline(is_ours=is_new)

    @property
    def waited(self) -> float:
        """Time that the server or its database was down is not held against a player."""
        since = max(self.state.since, self.services.store.access.working_since)
        return max(0.0, time.time() - since)

    def is_online(self, seat: Seat) -> bool:
        return seat in self._online

    def view(self, seat: Seat) -> View:
        if not self.state.round:
            raise Refusal("not_dealt")
        return self.state.round.view(seat)

    def enter(self, client: Client) -> None:
        if self._ending:
            raise self._ending
        if client.guest.is_blocked:
            raise Refusal("blocked")
        same_seat = [other for other in self.clients if other.seat == client.seat]
        if len(same_seat) >= _SOCKETS_FOR_A_SEAT:
            same_seat[0].dismiss("seat_opened_elsewhere")
            self.clients.remove(same_seat[0])
        self.clients.append(client)
        self._send_state(self.clients if self._count_heads() else [client])

    def leave(self, client: Client) -> None:
        if client in self.clients:
            self.clients.remove(client)
            self.refresh_presence()

    def refresh_presence(self) -> None:
        if self._count_heads():
            self._send_state(self.clients)

    def tell(self, message: Json) -> None:
        """To the whole table, at whichever servers it sits."""
        self.tell_here(message)
        self._peers.pass_on(self.code, message)

    def tell_here(self, message: Json) -> None:
        for client in self.clients:
            client.send(message)

    async def change(self, request: Request) -> None:
        # A sender that goes away must not leave a step in the store but not in memory.
        await asyncio.shield(self._change(request))

    async def catch_up(self) -> None:
        """Take in the steps that other servers have stored."""
        async with self._lock:
            await self._catch_up()

    def catch_up_soon(self) -> None:
        self._may_be_behind = True
        if not self._is_stopped and (not self._follower or self._follower.done()):
            self._follower = asyncio.create_task(self._follow())

    def end(self, why: Refusal) -> None:
        """The host has closed or deleted it."""
        self._ending = why
        self.stop()
        for client in self.clients:
            client.dismiss(why.code)

    def stop(self) -> None:
        self._is_stopped = True
        self.mover.stop()
        if self._follower:
            self._follower.cancel()

    async def _change(self, request: Request) -> None:
        began, version = time.perf_counter(), self.state.version
        async with self._lock:
            while not await self._attempt(request):
                pass
        seconds = time.perf_counter() - began
        metrics.STEP_SECONDS.observe(seconds)
        if 0 < version < self.state.version:
            self.services.capacity.move_seconds.append(seconds)

    async def _attempt(self, request: Request) -> bool:
        """False if the store was ahead of memory, so that the request must be judged again."""
        if self._ending:
            raise self._ending
        now, store = time.time(), self.services.store
        try:
            step = request(self.state, now)
        except Refusal:
            if await self._was_behind():
                return False
            raise
        if step == Step(now, self.state.room):
            return not await self._was_behind()
        state = self.state.after(step)
        if (due := self._deadline(state, now)) is not None:
            step, state = replace(step, due=due), replace(state, due=due)
        try:
            await store.append(self.code, state, step)
        except Conflict:
            await self._catch_up()
            return False
        except StoreFailed:
            # The commit may have gone through, with only its answer lost.
            self.catch_up_soon()
            raise
        self._become(state, is_ours=True)
        return True

    async def _was_behind(self) -> bool:
        """A client may hear of another server's step before this server does."""
        with suppress(StoreFailed):
            return bool(self.services.store.channel) and await self._catch_up()
        return False

    async def _catch_up(self) -> bool:
        later = await self.services.store.steps_after(self.code, self.state.sequence)
        for step in later:
            self._become(self.state.after(step), is_ours=False)
        return bool(later)

    async def _follow(self) -> None:
        while self._may_be_behind:
            self._may_be_behind = False
            try:
                await self.catch_up()
            except StoreFailed:
                self._may_be_behind = True
                await asyncio.sleep(_RETRY_SECONDS)

    def _deadline(self, state: TableState, now: float) -> float | None:
        turn = state.turn
        if turn is not None and state.version == self.state.version:
            was, is_now = self.state.room.player(turn), state.room.player(turn)
            if was.in_person == is_now.in_person:
                return self.state.due
        return deadline(state, now, self.services.bot_pause)

    def _become(self, state: TableState, *, is_ours: bool) -> None:
        before, self.state = self.state, state
        self.services.capacity.steps += 1
        if state.room is not before.room:
            for client in [*self.clients]:
                if state.room.player(client.seat).token_hash != client.token_hash:
                    client.dismiss("wrong_token")
                    self.clients.remove(client)
            self._count_heads()
        self._send_state(self.clients)
        if (state.version, state.due) != (before.version, before.due) and not self._is_stopped:
            self.mover.await_deadline(is_ours=is_ours)

    def _count_heads(self) -> bool:
        """Whether who is online has changed."""
        here = {client.seat for client in self.clients}
        self._peers.announce_seats(self.code, here)
        before, self._online = self._online, here | self._peers.seats_at(self.code)
        return before != self._online

    def _send_state(self, clients: list[Client]) -> None:
        if not clients:
            return
        state, site = self.state, self.services.site
        shared = public_state(state, self._online) | {
            "table": self.code,
            "client": site.assets.version,
            "coach": self.services.has_coach,
            "invite": site.invitation(self.code),
            "waited": round(self.waited, 1),
            "patience": requests.PATIENCE,
        }
        if not state.round:
            for client in clients:
                client.send({**shared, "seat": client.seat, "view": None})
            return
        views = [state.round.view(client.seat) for client in clients]
        parts = seat_states(views, state.room.settings.counter)
        for client, view, own in zip(clients, views, parts, strict=True):
            if state.room.guided:
                own["tip"] = tip_for(view, state.round_number)
            client.send({**shared, "seat": client.seat, **own})
