"""People who play as browsers do: they check a selection, ping a silent line, and reconnect."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection
from ipaddress import IPv4Address
from itertools import count
from random import Random
from typing import Any
from zlib import crc32

from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from harness.changes import with_changes

Json = dict[str, Any]
_OPENED_TOGETHER = 32
_SECONDS_TO_WAIT_FOR_ROOM = 60
_SEATING = ThreadPoolExecutor(_OPENED_TOGETHER)
_PING_EVERY = 2.5
_QUIET_AFTER = 2.0
# From the range kept for benchmarks. They only go in a header, so that limits count each person.
_FIRST_ADDRESS = IPv4Address("198.18.0.1")


class Refused(Exception):
    pass


class Crowd:
    def __init__(
        self,
        ports: Sequence[int],
        pace: float,
        seed: int = 0,
        *,
        like_the_page: bool = True,
        routed: bool = False,
    ) -> None:
        """The page makes a player and asks for changes. `routed` keeps a table to one server."""
        self.like_the_page, self.routed = like_the_page, routed
        self.ports, self.pace, self.rng = ports, pace, Random(seed)
        self.tables: list[Table] = []
        self.is_playing = False
        self.delays: list[float] = []
        """For each person's step, from when it was meant to be sent until all had seen it."""
        self.steps = self.bytes = self.reconnections = 0
        self.errors: Counter[str] = Counter()
        self.on_state: Callable[[Person, Json], None] = lambda person, state: None
        self.on_act: Callable[[Person, Json], None] = lambda person, act: None
        self._numbers = count()
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def open_table(self, bots: Sequence[str] = (), **settings: object) -> "Table":
        """Unless they are routed, its people take the servers in turn, and never all share one."""
        table = Table(self)
        path, body = "/api/tables", {"name": "North", "bots": bots, **settings}
        for _ in range(3 - len(bots)):
            person = Person(table, next(self._numbers))
            await asyncio.get_running_loop().run_in_executor(_SEATING, person.take_seat, path, body)
            table.people.append(person)
            path, body = f"/api/tables/{table.code}/seats", {"name": "Guest"}
        self.tables.append(table)
        for person in table.people:
            self.spawn(person.stay_seated())
        return table

    async def seat_and_start(self, bots_by_table: Sequence[Sequence[str]]) -> None:
        """Nobody plays until all are seated, so that every table gets in, however many."""
        for start in range(0, len(bots_by_table), _OPENED_TOGETHER):
            some = bots_by_table[start : start + _OPENED_TOGETHER]
            for table in await asyncio.gather(*map(self._open_when_there_is_room, some)):
                await table.people[-1].is_seated.wait()
        await self.everyone_seated()
        self.start_playing()

    async def _open_when_there_is_room(self, bots: Sequence[str]) -> "Table":
        """Bots move at once, and with the rush of seating that can fill a server for a moment."""
        give_up = time.monotonic() + _SECONDS_TO_WAIT_FOR_ROOM
        while True:
            try:
                return await self.open_table(bots)
            except Refused as refusal:
                if str(refusal) != "server_full" or time.monotonic() > give_up:
                    raise
            await asyncio.sleep(0.5)

    async def everyone_seated(self) -> None:
        for table in self.tables:
            for person in table.people:
                await person.is_seated.wait()

    def start_playing(self) -> None:
        self.is_playing = True
        for table in self.tables:
            table.due = time.monotonic() - self.rng.uniform(0, self.pace)
            for person in table.people:
                person.plan()

    def forget_the_past(self) -> None:
        self.delays, self.steps, self.bytes = [], 0, 0

    def delays_so_far(self) -> list[float]:
        """A step that is still unseen counts with the time that it has taken until now."""
        now = time.monotonic()
        unseen = (now - due for table in self.tables for due in table.due_at.values())
        return sorted([*self.delays, *(delay for delay in unseen if delay > 0)])

    async def disperse(self) -> None:
        self.is_playing = False
        for task in (tasks := [*self._tasks]):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


class Table:
    def __init__(self, crowd: Crowd) -> None:
        self.crowd = crowd
        self.code = ""
        self.people: list[Person] = []
        self.version = 0
        """The latest that everyone has seen."""
        self.due_at: dict[int, float] = {}
        """When each person's step that not everyone has seen yet is to be sent, by its version."""
        self.due = time.monotonic() - crowd.rng.uniform(0, crowd.pace)

    def time_for(self, version: int) -> float:
        """Steps keep to the clock, so a slow answer does not lighten the load."""
        if version not in self.due_at:
            if len(self.people) < 3:
                # Bots have moved since, at a pace of their own.
                self.due = time.monotonic() + self.crowd.pace * self.crowd.rng.uniform(-0.5, 0.5)
            self.due = self.due_at[version] = max(self.due + self.crowd.pace, time.monotonic())
        return self.due_at[version]

    def note_progress(self) -> None:
        seen, now = min(person.version for person in self.people), time.monotonic()
        self.crowd.steps += max(0, seen - self.version)
        self.version = seen
        for version in [version for version in self.due_at if version <= seen]:
            self.crowd.delays.append(now - self.due_at.pop(version))


class Person:
    def __init__(self, table: Table, number: int) -> None:
        self.table = table
        self.headers = {"X-Forwarded-For": str(_FIRST_ADDRESS + number)}
        self._hello: Json = {"type": "hello"}
        self.is_seated = asyncio.Event()
        self.version = 0
        self._crowd, self._number, self._tries = table.crowd, number, 0
        self._state: Json = {}
        self._socket: ClientConnection | None = None
        self._planned: int | None = None
        self._last_act: Json | None = None
        self._heard_at = 0.0

    @property
    def port(self) -> int:
        crowd, code = self._crowd, self.table.code
        first = crc32(code.encode()) if crowd.routed and code else self._number + self._number // 3
        return crowd.ports[(first + self._tries) % len(crowd.ports)]

    def take_seat(self, path: str, body: Json) -> None:
        if self._crowd.like_the_page:
            key = post(self.port, self.headers, "/api/players", {})["key"]
            seated = post(self.port, self.headers | {"Authorization": f"Bearer {key}"}, path, body)
            self._hello |= {"key": key, "changes": True}
        else:
            seated = post(self.port, self.headers, path, body)
            self._hello["token"] = seated["token"]
        self.table.code = seated["table"]

    async def stay_seated(self) -> None:
        self._crowd.spawn(self._beat())
        while True:
            with suppress(OSError, WebSocketException, EOFError):
                await self._listen()
            self._socket = self._planned = None
            self._crowd.reconnections += self.is_seated.is_set()
            self.is_seated.clear()
            self._tries += 1
            await asyncio.sleep(self._crowd.rng.uniform(0.1, 0.3))

    def plan(self) -> None:
        view = self._state.get("view")
        is_awaited = view and view["turn"] in (view["seat"], None)
        if is_awaited and self._crowd.is_playing and self._planned != self.version:
            self._planned = self.version
            self._crowd.spawn(self._move(self._state, self.table.time_for(self.version + 1)))

    async def _listen(self) -> None:
        url = f"ws://127.0.0.1:{self.port}/api/tables/{self.table.code}/socket"
        socket = await connect(
            url, additional_headers=self.headers, proxy=None, compression=None, ping_interval=None
        )
        try:
            self._socket = socket
            await self._send(self._hello)
            if self._last_act:
                # It may or may not have been stored, and must not count twice.
                await self._send(self._last_act)
            while True:
                self._hear(await socket.recv(decode=False))
        finally:
            socket.transport.abort()

    def _hear(self, text: bytes) -> None:
        message, self._heard_at = from_json(text), time.monotonic()
        self._crowd.bytes += len(text)
        if message["type"] == "changes":
            message = with_changes(self._state, message)
        if message["type"] == "error":
            self._crowd.errors[message["code"]] += 1
            if message["code"] == "storage_failed":
                self._planned = None
                self.plan()
        elif message["type"] == "state":
            self._state, self.version = message, message["version"]
            self.is_seated.set()
            self._crowd.on_state(self, message)
            self.table.note_progress()
            self.plan()

    async def _move(self, state: Json, due: float) -> None:
        rng, phase = self._crowd.rng, state["view"]["phase"]
        move: Json = {"type": "ready", "round": state["round"]}
        if phase != "over":
            action = "pass"
            if state["legal"] and (not state["can_pass"] or rng.random() < 0.7):
                ranks = rng.choice(state["legal"][:5])["ranks"]
                action = f"{phase} {ranks}"
                await asyncio.sleep((due - time.monotonic()) / 2)
                await self._send(
                    {"type": "check", "cards": [*ranks] if phase == "play" else [ranks]}
                )
            move = {"type": "act", "id": "a", "version": state["version"], "action": action}
        await asyncio.sleep(due - time.monotonic())
        if phase != "over":
            self._last_act = move
            self._crowd.on_act(self, move)
        await self._send(move)

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(_PING_EVERY)
            if self.is_seated.is_set() and time.monotonic() - self._heard_at > _QUIET_AFTER:
                await self._send({"type": "ping"})

    async def _send(self, message: Json) -> None:
        if self._socket:
            with suppress(ConnectionClosed):
                await self._socket.send(json.dumps(message))


def post(port: int, headers: dict[str, str], path: str, body: Json) -> Json:
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        headers = {**headers, "Content-Type": "application/json"}
        connection.request("POST", path, json.dumps(body), headers)
        response = connection.getresponse()
        answer: Json = json.load(response)
    if response.status != 200:
        raise Refused(answer["code"])
    return answer
