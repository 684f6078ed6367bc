"""The table's API."""

import asyncio
import io
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Depends, Query, Response, WebSocket
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

import blackace
from blackace.bots.registry import LEVELS
from blackace.rules.cards import SEATS
from blackace.rules.refusals import Refusal
from blackace.server.api import requests, responses
from blackace.server.api.context import Context
from blackace.server.api.limiter import Caller
from blackace.server.api.sockets import serve_socket
from blackace.server.domain import commands
from blackace.server.domain.seating import HOST, Settings
from blackace.server.domain.tokens import hash_of, new_token, seat_of
from blackace.server.store.access import StoreFailed
from blackace.server.tables.disclosure import settings_fields
from blackace.server.tables.finished_rounds import record_of

_ROUNDS_TO_A_DOWNLOAD = 20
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
    return {each: {"model": responses.Failure, "description": _FAILURES[each]} for each in statuses}


router = APIRouter(responses=_failures(403, 429))


async def _context(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


async def _caller(connection: HTTPConnection) -> Caller:
    caller: Caller = connection.state.caller
    return caller


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return bearer.credentials if bearer else None


TheContext = Annotated[Context, Depends(_context)]
TheCaller = Annotated[Caller, Depends(_caller)]
Token = Annotated[str | None, Depends(_token)]


@router.get("/healthz", responses=_failures(503))
async def health(context: TheContext, caller: TheCaller) -> dict[str, str]:
    """Whether the server and its database are ready. The server's own machine is told why not."""
    store = context.registry.services.store
    try:
        await store.check()
    except StoreFailed:
        if not caller.is_local:
            raise
        # The cause may name the database's host and user.
        raise StoreFailed(cause=store.access.fault) from None
    return {"status": "ok"}


@router.get("/api/info")
async def info(context: TheContext) -> responses.Info:
    """What this server runs, and the bots that it offers."""
    client = context.site.assets.version
    coach = context.registry.services.has_coach
    bots = [level for level in LEVELS if coach or level != "expert"]
    return responses.Info(
        name="blackace", version=blackace.__version__, client=client, bots=bots, coach=coach
    )


@router.post("/api/tables", responses=_failures(413, 422, 503))
async def create_table(
    body: requests.NewTable, context: TheContext, caller: TheCaller
) -> responses.Seated:
    """Open a table and take its first seat, as the host."""
    is_alone = len(body.bots) == len(SEATS) - 1
    settings = body.applied_to(Settings(counter=is_alone, advice=is_alone))
    token = new_token()
    events = commands.open_table(body.name, hash_of(token), body.bots, settings)
    code = await context.open_table(caller, events)
    return responses.Seated(table=code, seat=HOST, token=token)


@router.post("/api/guided-tables", responses=_failures(413, 422, 503))
async def create_guided_table(
    body: requests.NewSeat, context: TheContext, caller: TheCaller
) -> responses.Seated:
    """Open a table with two bots, set deals and a tip at each turn, to learn the game."""
    token = new_token()
    events = commands.open_table(body.name, hash_of(token), ["casual"] * 2, Settings(), guided=True)
    code = await context.open_table(caller, events)
    return responses.Seated(table=code, seat=HOST, token=token)


@router.get("/api/tables/{table}", responses=_failures(404, 409, 422, 503))
async def look_at_table(table: str, context: TheContext, caller: TheCaller) -> responses.Invitation:
    """Who sits at a table, for someone who was invited."""
    async with context.visit_by_code(caller, table) as live:
        seating = live.state.seating
    return responses.Invitation(
        table=live.code,
        names=seating.names,
        free=len(seating.free_seats),
        settings=settings_fields(seating.settings),
    )


@router.post("/api/tables/{table}/seats", responses=_failures(404, 409, 413, 422, 503))
async def take_seat(
    table: str, body: requests.NewSeat, context: TheContext, caller: TheCaller
) -> responses.Seated:
    """Take the first empty seat. The first round is dealt when the third seat is taken."""
    token = new_token()
    caller.spend("joins")
    async with context.visit_by_code(caller, table) as live:
        await live.change(lambda state: commands.join(state, body.name, hash_of(token)))
        return responses.Seated(
            table=live.code, seat=seat_of(live.state.seating, token), token=token
        )


@router.get(
    "/api/tables/{table}/record",
    response_class=Response,
    responses={200: {"content": {"application/toml": {}}}, **_failures(401, 404, 409, 422, 503)},
)
async def record(
    table: str,
    token: Token,
    context: TheContext,
    caller: TheCaller,
    match: Annotated[int | None, Query(ge=1)] = None,
) -> Response:
    """The record of a match's finished rounds: the current match, unless another is named."""
    async with context.visit_by_token(caller, table, token or "") as (live, _):
        number = match or live.state.match_number
        caller.spend("downloads")
        text, rounds = await record_of(live, number)
    caller.charge("downloads", rounds // _ROUNDS_TO_A_DOWNLOAD)
    disposition = f'attachment; filename="blackace-{live.code}-{number}.toml"'
    return Response(text, 200, {"Content-Disposition": disposition}, "application/toml")


@router.get(
    "/api/tables/{table}/qr",
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {}}}, **_failures(401, 404, 409, 422, 503)},
)
async def qr_code(table: str, token: Token, context: TheContext, caller: TheCaller) -> Response:
    """The invitation as a QR code or, given a token, that seat's personal link."""
    caller.spend("downloads")
    if token:
        async with context.visit_by_token(caller, table, token) as (live, _):
            fragment = f"#token={token}"
    else:
        async with context.visit_by_code(caller, table) as live:
            fragment = ""
    if not (invitation := context.site.invitation(live.code)):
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
    await serve_socket(websocket, await _context(websocket), await _caller(websocket), table)
