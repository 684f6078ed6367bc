"""Records and pictures as files: for a token or key, or at an address that needs neither."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse

from blackace.rules.refusals import Refusal
from blackace.server.api import requests, responses
from blackace.server.api.context import Context
from blackace.server.api.limiter import Caller
from blackace.server.api.routes.dependencies import (
    Secret,
    TheCaller,
    TheContext,
    ThePlayer,
    failures,
)
from blackace.server.players.accounts import Proof
from blackace.server.players.archive import archive_of
from blackace.server.players.tickets import TICKET_SECONDS
from blackace.server.store.players import keys, pictures
from blackace.server.store.players.keys import Identity
from blackace.server.tables.finished_rounds import record_file_name, record_of, require_a_record
from blackace.server.tables.live import LiveTable

_PNG_OPENING = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_TOML, _ZIP, _PNG = "application/toml", "application/zip", "image/png"
Match = Annotated[int | None, Query(ge=1)]

router = APIRouter(
    prefix="/api", tags=["files"], responses=failures(401, 403, 404, 409, 422, 429, 503)
)


@router.get(
    "/tables/{table}/record", response_class=Response, responses={200: {"content": {_TOML: {}}}}
)
async def record(
    table: str,
    secret: Secret,
    context: TheContext,
    caller: TheCaller,
    match: Match = None,
    lang: requests.RecordLanguage = None,
) -> Response:
    """The record of a match's finished rounds: the current match, unless another is named."""
    async with context.visit_by_secret(caller, table, secret) as (live, proof):
        return await _record(caller, live, await _own_match(context, live, proof, match), lang)


@router.post("/tables/{table}/record/address")
async def address_of_record(
    table: str,
    secret: Secret,
    context: TheContext,
    caller: TheCaller,
    match: Match = None,
    lang: requests.RecordLanguage = None,
) -> responses.FileAddress:
    """An address for that record."""
    async with context.visit_by_secret(caller, table, secret) as (live, proof):
        number = await _own_match(context, live, proof, match)
        require_a_record(live.state, number)
    return await _address(context, "record", live.code, number, lang)


@router.get("/me/games", response_class=Response, responses={200: {"content": {_ZIP: {}}}})
async def download_games(
    who: ThePlayer, context: TheContext, caller: TheCaller, lang: requests.RecordLanguage = None
) -> Response:
    """A ZIP file with the record of each of your matches, and a list of them."""
    return _games(context, caller, who, lang)


@router.post("/me/games/address")
async def address_of_games(
    who: ThePlayer, context: TheContext, lang: requests.RecordLanguage = None
) -> responses.FileAddress:
    """An address for that ZIP file."""
    return await _address(context, "games", who.players, lang)


@router.post(
    "/pictures",
    responses=failures(413),
    openapi_extra={
        "requestBody": {"content": {_PNG: {"schema": {"type": "string", "format": "binary"}}}}
    },
)
async def address_of_picture(
    request: Request, who: ThePlayer, context: TheContext, caller: TheCaller
) -> responses.FileAddress:
    """An address for the PNG picture in the body, which is kept only for as long as that works."""
    caller.spend("pictures")
    if not (png := await request.body()).startswith(_PNG_OPENING):
        raise Refusal("malformed", reason="the body is not a PNG picture")
    services = context.registry.services
    now = services.clock.wall()
    stored = await services.store.access.write(
        lambda db: pictures.add(db, png, now, TICKET_SECONDS)
    )
    return await _address(context, "picture", stored)


@router.get(
    "/files/{ticket}",
    response_class=Response,
    responses={200: {"content": {_TOML: {}, _ZIP: {}, _PNG: {}}}},
)
async def file_at_address(ticket: str, context: TheContext, caller: TheCaller) -> Response:
    """The file at one of those addresses."""
    access = context.registry.services.store.access
    match await context.tickets.redeem(ticket):
        case ["record", code, number, lang]:
            async with context.registry.visit(code) as live:
                return await _record(caller, live, number, lang)
        case ["games", players, lang]:
            name = await access.read(lambda db: keys.name_of(db, players[-1]))
            return _games(context, caller, Identity("", tuple(players), name), lang)
        case ["picture", picture_id]:
            caller.spend("downloads")
            png = await access.read(lambda db: pictures.find(db, picture_id))
            return Response(png, 200, _named("blackace.png", "inline"), _PNG)
    raise Refusal("file_expired")


async def _own_match(context: Context, live: LiveTable, proof: Proof, match: int | None) -> int:
    number = match or live.state.match_number
    is_seated = proof.seat_in(live.state.seating) is not None
    if not (is_seated or await context.accounts.played_in_match(proof, live, number)):
        raise Refusal("wrong_token")
    return number


async def _record(caller: Caller, live: LiveTable, match: int, lang: str | None) -> Response:
    caller.spend("downloads")
    text, rounds = await record_of(live, match, lang)
    caller.charge_for_rounds(rounds)
    return Response(text, 200, _named(record_file_name(live.code, match)), _TOML)


def _games(context: Context, caller: Caller, who: Identity, lang: str | None) -> Response:
    caller.spend("downloads")
    parts = archive_of(context.registry.services.store.access, who, lang, caller.charge_for_rounds)
    return StreamingResponse(parts, 200, _named("blackace-games.zip"), _ZIP)


async def _address(context: Context, *file: object) -> responses.FileAddress:
    ticket = await context.tickets.issue(*file)
    return responses.FileAddress(address=f"api/files/{ticket}", expires_in=TICKET_SECONDS)


def _named(name: str, how: str = "attachment") -> dict[str, str]:
    return {"Content-Disposition": f'{how}; filename="{name}"'}
