"""The table's API."""

import asyncio
import io
import time
from dataclasses import asdict
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Depends, Query, Response, WebSocket
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

import blackace
from blackace.bots.registry import LEVELS
from blackace.records.record import Record
from blackace.records.writing import format_record
from blackace.rules.cards import SEATS
from blackace.rules.match import Match
from blackace.rules.refusals import Refusal
from blackace.server import protocol, requests
from blackace.server.hall import Hall
from blackace.server.room import HOST, Player, Settings
from blackace.server.sockets import serve_socket
from blackace.server.state import TableState, finished_rounds
from blackace.server.tokens import hash_of, new_token, seat_of

_FAILURES = {
    401: "The token is wrong",
    404: "There is no such table",
    409: "Not possible at this table now",
    413: "The body is too large",
    422: "The request is malformed",
    503: "The database is failing",
}

router = APIRouter()


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return bearer.credentials if bearer else None


TheHall = Annotated[Hall, Depends(_hall)]
Token = Annotated[str | None, Depends(_token)]


def _failures(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {each: {"model": protocol.Failure, "description": _FAILURES[each]} for each in statuses}


@router.get("/healthz", responses=_failures(503))
async def health(hall: TheHall) -> dict[str, str]:
    """Whether the server and its database are ready."""
    await hall.services.store.check()
    return {"status": "ok"}


@router.get("/api/info")
async def info(hall: TheHall) -> protocol.Info:
    """What this server runs, and the bots that it offers."""
    client = hall.services.site.assets.version
    return protocol.Info(
        name="blackace", version=blackace.__version__, client=client, bots=list(LEVELS)
    )


@router.post("/api/tables", responses=_failures(413, 422, 503))
async def create_table(body: protocol.NewTable, hall: TheHall) -> protocol.Seated:
    """Open a table and take its first seat, as the host."""
    is_alone = len(body.bots) == len(SEATS) - 1
    settings = requests.changed(Settings(counter=is_alone, advice=is_alone), body.named())
    token = new_token()
    code = await hall.create(Player(body.name, token_hash=hash_of(token)), body.bots, settings)
    return protocol.Seated(table=code, seat=HOST, token=token)


@router.post("/api/guided-tables", responses=_failures(413, 422, 503))
async def create_guided_table(body: protocol.NewSeat, hall: TheHall) -> protocol.Seated:
    """Open a table with two bots, set deals and a tip at each turn, to learn the game."""
    token = new_token()
    learner = Player(body.name, token_hash=hash_of(token))
    code = await hall.open(requests.create_guided(TableState(), time.time(), learner))
    return protocol.Seated(table=code, seat=HOST, token=token)


@router.get("/api/tables/{table}", responses=_failures(404, 422, 503))
async def look_at_table(table: str, hall: TheHall) -> protocol.Invitation:
    """Who sits at a table, for someone who was invited."""
    async with hall.visit(table) as live:
        room = live.state.room
    return protocol.Invitation(
        table=live.code,
        names=[player.name if player else None for player in room.players],
        free=len(room.free_seats),
        settings=protocol.TableSettings(**asdict(room.settings)),
    )


@router.post("/api/tables/{table}/seats", responses=_failures(404, 409, 413, 422, 503))
async def take_seat(table: str, body: protocol.NewSeat, hall: TheHall) -> protocol.Seated:
    """Take the first empty seat. The first round is dealt when the third seat is taken."""
    token = new_token()
    player = Player(body.name, token_hash=hash_of(token))
    async with hall.visit(table) as live:
        await live.change(lambda state, now: requests.join(state, now, player))
        return protocol.Seated(table=live.code, seat=seat_of(live.state.room, token), token=token)


@router.get(
    "/api/tables/{table}/record",
    response_class=Response,
    responses={200: {"content": {"application/toml": {}}}, **_failures(401, 404, 409, 422, 503)},
)
async def record(
    table: str, token: Token, hall: TheHall, match: Annotated[int | None, Query(ge=1)] = None
) -> Response:
    """The record of a match's finished rounds: the current match, unless another is named."""
    async with hall.visit(table) as live:
        room, latest = live.state.room, live.state.match_number
    seat_of(room, token or "")
    if room.origin:
        # Its round may open with the tribute of a round that this table never played.
        raise Refusal("practice_has_no_record")
    number = match or latest
    if number > latest:
        raise Refusal("unknown_match")
    steps = await hall.services.store.steps_of_match(live.code, number)
    names = tuple(player.name if player else "" for player in room.players)
    text = await asyncio.to_thread(
        lambda: format_record(Record(names, Match(room.settings.rules, (*finished_rounds(steps),))))
    )
    disposition = f'attachment; filename="blackace-{live.code}-{number}.toml"'
    return Response(text, 200, {"Content-Disposition": disposition}, "application/toml")


@router.get(
    "/api/tables/{table}/qr",
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {}}}, **_failures(401, 404, 409, 422, 503)},
)
async def qr_code(table: str, token: Token, hall: TheHall) -> Response:
    """The invitation as a QR code or, given a token, that seat's personal link."""
    async with hall.visit(table) as live:
        if token:
            seat_of(live.state.room, token)
    if not (invitation := hall.services.site.invitation(live.code)):
        raise Refusal("no_address")
    picture = io.BytesIO()
    link = invitation["url"] + (f"#token={token}" if token else "")
    segno.make_qr(link).save(picture, kind="svg", scale=6, border=2, light="white")
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.websocket("/api/tables/{table}/socket")
async def socket(websocket: WebSocket, table: str, hall: TheHall) -> None:
    await serve_socket(websocket, hall, table)
