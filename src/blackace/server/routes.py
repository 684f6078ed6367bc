"""The table's API."""

import asyncio
import io
import time
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Depends, Query, Response, WebSocket
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

import blackace
from blackace.bots.registry import LEVELS
from blackace.rules.cards import SEATS
from blackace.rules.refusals import Refusal
from blackace.server import protocol, requests
from blackace.server.door import Guest
from blackace.server.hall import Hall
from blackace.server.looking_back import record_of
from blackace.server.room import HOST, Player, Settings
from blackace.server.sockets import serve_socket
from blackace.server.state import TableState
from blackace.server.tokens import hash_of, new_token, seat_of

_FAILURES = {
    401: "The token is wrong",
    403: "The host has blocked this address",
    404: "There is no such table, or the host has closed it",
    409: "Not possible at this table now",
    413: "The body is too large",
    422: "The request is malformed",
    429: "This address is past a limit, or the server is full",
    503: "The database is failing",
}


def _failures(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {each: {"model": protocol.Failure, "description": _FAILURES[each]} for each in statuses}


router = APIRouter(responses=_failures(403, 429))


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


async def _guest(connection: HTTPConnection) -> Guest:
    guest: Guest = connection.state.guest
    return guest


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return bearer.credentials if bearer else None


TheHall = Annotated[Hall, Depends(_hall)]
TheGuest = Annotated[Guest, Depends(_guest)]
Token = Annotated[str | None, Depends(_token)]


@router.get("/healthz", responses=_failures(503))
async def health(hall: TheHall) -> dict[str, str]:
    """Whether the server and its database are ready."""
    await hall.services.store.check()
    return {"status": "ok"}


@router.get("/api/info")
async def info(hall: TheHall) -> protocol.Info:
    """What this server runs, and the bots that it offers."""
    client = hall.services.site.assets.version
    coach = hall.services.has_coach
    bots = [level for level in LEVELS if coach or level != "expert"]
    return protocol.Info(
        name="blackace", version=blackace.__version__, client=client, bots=bots, coach=coach
    )


@router.post("/api/tables", responses=_failures(413, 422, 503))
async def create_table(body: protocol.NewTable, hall: TheHall, guest: TheGuest) -> protocol.Seated:
    """Open a table and take its first seat, as the host."""
    is_alone = len(body.bots) == len(SEATS) - 1
    settings = requests.changed(Settings(counter=is_alone, advice=is_alone), body.named())
    token = new_token()
    host = Player(body.name, token_hash=hash_of(token))
    first = requests.create(TableState(), time.time(), host, body.bots, settings)
    code = await hall.open(guest, first)
    return protocol.Seated(table=code, seat=HOST, token=token)


@router.post("/api/guided-tables", responses=_failures(413, 422, 503))
async def create_guided_table(
    body: protocol.NewSeat, hall: TheHall, guest: TheGuest
) -> protocol.Seated:
    """Open a table with two bots, set deals and a tip at each turn, to learn the game."""
    token = new_token()
    learner = Player(body.name, token_hash=hash_of(token))
    code = await hall.open(guest, requests.create_guided(TableState(), time.time(), learner))
    return protocol.Seated(table=code, seat=HOST, token=token)


@router.get("/api/tables/{table}", responses=_failures(404, 409, 422, 503))
async def look_at_table(table: str, hall: TheHall, guest: TheGuest) -> protocol.Invitation:
    """Who sits at a table, for someone who was invited."""
    async with hall.visit_by_code(guest, table) as live:
        room = live.state.room
    return protocol.Invitation(
        table=live.code,
        names=[player.name if player else None for player in room.players],
        free=len(room.free_seats),
        settings=protocol.TableSettings(**room.settings.to_json()),
    )


@router.post("/api/tables/{table}/seats", responses=_failures(404, 409, 413, 422, 503))
async def take_seat(
    table: str, body: protocol.NewSeat, hall: TheHall, guest: TheGuest
) -> protocol.Seated:
    """Take the first empty seat. The first round is dealt when the third seat is taken."""
    token = new_token()
    player = Player(body.name, token_hash=hash_of(token))
    guest.spend("joins")
    async with hall.visit_by_code(guest, table) as live:
        await live.change(lambda state, now: requests.join(state, now, player))
        return protocol.Seated(table=live.code, seat=seat_of(live.state.room, token), token=token)


@router.get(
    "/api/tables/{table}/record",
    response_class=Response,
    responses={200: {"content": {"application/toml": {}}}, **_failures(401, 404, 409, 422, 503)},
)
async def record(
    table: str,
    token: Token,
    hall: TheHall,
    guest: TheGuest,
    match: Annotated[int | None, Query(ge=1)] = None,
) -> Response:
    """The record of a match's finished rounds: the current match, unless another is named."""
    async with hall.visit_by_token(guest, table, token or "") as (live, _):
        number = match or live.state.match_number
        text = await record_of(live, guest, number)
    disposition = f'attachment; filename="blackace-{live.code}-{number}.toml"'
    return Response(text, 200, {"Content-Disposition": disposition}, "application/toml")


@router.get(
    "/api/tables/{table}/qr",
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {}}}, **_failures(401, 404, 409, 422, 503)},
)
async def qr_code(table: str, token: Token, hall: TheHall, guest: TheGuest) -> Response:
    """The invitation as a QR code or, given a token, that seat's personal link."""
    guest.spend("downloads")
    if token:
        async with hall.visit_by_token(guest, table, token) as (live, _):
            fragment = f"#token={token}"
    else:
        async with hall.visit_by_code(guest, table) as live:
            fragment = ""
    if not (invitation := hall.services.site.invitation(live.code)):
        raise Refusal("no_address")
    picture = await asyncio.to_thread(_draw_qr, invitation["url"] + fragment)
    return Response(picture, media_type="image/svg+xml")


def _draw_qr(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", scale=6, border=2, light="white")
    return picture.getvalue()


@router.websocket("/api/tables/{table}/socket")
async def socket(websocket: WebSocket, table: str) -> None:
    # Without `Depends`, whose scaffolding would stay in memory for as long as the socket.
    await serve_socket(websocket, await _hall(websocket), await _guest(websocket), table)
