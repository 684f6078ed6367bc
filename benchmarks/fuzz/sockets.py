"""Bad frames for a real server's socket. After each, it answers a ping or closes properly."""

import json
from contextlib import closing
from itertools import cycle
from typing import Any

from websockets.exceptions import ConnectionClosed

from benchmarks.fuzz import examples
from benchmarks.fuzz.campaign import Campaign, Fault
from benchmarks.fuzz.frames import Frame, next_frame
from benchmarks.fuzz.limits import SECONDS_FOR_AN_ANSWER
from benchmarks.fuzz.watching import Watch, watching
from blackace.messages.catalogue import MESSAGES
from harness.seats import create, http, join, open_socket
from harness.server import Server

SCENES = ("lobby", "lead", "follow", "return", "over", "match over", "bots", "guided", "watching")
FRAMES_AT_A_TABLE = 40
_BEFORE_HELLO = 6
_NOT_UTF_8, _NO_HELLO, _FAR_TOO_LARGE = 1007, 1008, 1009
_WRONG_TOKEN, _NO_WATCHING = 4401, 4403
_NO_TOKEN = "a watcher has no token"
_PING = {"type": "ping", "id": "still there?"}


def fuzz_socket(server: Server, campaign: Campaign) -> None:
    with watching(server, campaign) as watch:
        for scene in cycle(SCENES):
            if campaign.is_over or not watch.is_up:
                break
            with closing(_Visitor(watch, *_set_up(server, scene))) as visitor:
                _visit(visitor, scene, campaign, watch)


def _visit(visitor: "_Visitor", scene: str, campaign: Campaign, watch: Watch) -> None:
    visitor.sit_down()
    for number in range(FRAMES_AT_A_TABLE):
        if campaign.is_over or not watch.is_up:
            return
        is_first = number < _BEFORE_HELLO
        if is_first:
            visitor.connect()
        elif not visitor.is_seated:
            visitor.sit_down()
        kind = "hello" if is_first and number % 2 else None
        frame = next_frame(campaign.rng, visitor.state, visitor.token, kind)
        given = (scene, "before hello" if is_first else "seated", frame)
        with campaign.trying(given):
            visitor.send(frame)
        with campaign.recording(given):
            watch.check()


def _set_up(server: Server, scene: str) -> tuple[str, str]:
    """A new table's code, and the token of the seat that has most to do there."""
    if scene == "lobby":
        code, token = create(server)
        join(server, code, "East")
        return code, token
    if scene == "bots":
        code, token = create(server, bots=["casual", "greedy"], advice=False)
        return code, token
    if scene == "guided":
        seated = http.post(f"{server.url}api/guided-tables", json={"name": "North"}).json()
        return seated["table"], seated["token"]
    if scene == "watching":
        return server.stage(examples.moments()["follow"], watching=True).code, _NO_TOKEN
    match = examples.moments()[scene.removeprefix("match ")]
    code, tokens = server.stage(match, rounds=1 if scene == "match over" else None)
    return code, tokens[match.current.turn or 0]


class _Visitor:
    def __init__(self, watch: Watch, code: str, token: str) -> None:
        self._watch, self._code, self.token = watch, code, token
        self._socket: Any = None
        self.state: dict[str, Any] = {}
        self.is_seated = False
        watch.tokens.add(token)

    def connect(self) -> None:
        self.close()
        self._socket = open_socket(self._watch.server, self._code)

    def sit_down(self) -> None:
        self.connect()
        first = "watch" if self.token == _NO_TOKEN else "hello"
        self._socket.send(json.dumps({"type": first, "token": self.token}))
        self._await_pong()

    def send(self, frame: Frame) -> None:
        was_seated, self.is_seated = self.is_seated, False
        try:
            self._socket.send(frame.data, text=frame.is_text)
            self._await_pong()
        except TimeoutError:
            raise Fault("a hang", "no pong and no close") from None
        except ConnectionClosed as closed:
            code = closed.rcvd.code if closed.rcvd else None
            if was_seated and code == _WRONG_TOKEN and self._has_stood_up():
                self.token = join(self._watch.server, self._code, "North").json()["token"]
            elif code not in _fair_closes(frame, was_seated):
                raise Fault(f"closed with the code {code}") from None

    def close(self) -> None:
        self.is_seated = False
        if self._socket:
            self._socket.close()

    def _has_stood_up(self) -> bool:
        names = http.get(f"{self._watch.server.url}api/tables/{self._code}").json()["names"]
        return names[self.state["seat"]] is None

    def _await_pong(self) -> None:
        self._socket.send(json.dumps(_PING))
        while True:
            text = self._socket.recv(timeout=SECONDS_FOR_AN_ANSWER)
            match json.loads(text, parse_constant=_refuse_constant):
                case {"type": "pong", "id": answered} if answered == _PING["id"]:
                    self.is_seated = True
                    return
                case {"type": "state"} as state:
                    self.state = state
                case {"token": token}:
                    self._watch.tokens.add(token)
                case {"type": "error", "code": code}:
                    # Input that the database chokes on passes for an outage.
                    if code == "storage_failed" or f"refusal.{code}" not in MESSAGES:
                        raise Fault(f"the error {code}")


def _fair_closes(frame: Frame, is_seated: bool) -> set[int | None]:
    codes: set[int | None] = set() if is_seated else {_NO_HELLO, _WRONG_TOKEN, _NO_WATCHING}
    if frame.is_text and frame.data.decode(errors="replace").encode() != frame.data:
        codes.add(_NOT_UTF_8)
    if len(frame.data) > 128 * 1024:
        # The server closes while the frame is still being sent, and the reset may hide the code.
        codes |= {_FAR_TOO_LARGE, None}
    return codes


def _refuse_constant(name: str) -> None:
    raise Fault("an answer that a browser cannot parse", name)
