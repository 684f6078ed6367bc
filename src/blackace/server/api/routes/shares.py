"""The routes of a finished round that is shared by a link. No answer names its table or room."""

import asyncio
from dataclasses import replace

from fastapi import APIRouter

from blackace.rules.cards import SEATS
from blackace.rules.refusals import Refusal
from blackace.server.api import requests, responses
from blackace.server.api.context import Context, counting_guesses
from blackace.server.api.limiter import Caller
from blackace.server.api.routes.dependencies import (
    AnyPlayer,
    Secret,
    TheCaller,
    TheContext,
    failures,
)
from blackace.server.domain import lobby
from blackace.server.domain.results import SeatInRound
from blackace.server.domain.seating import Origin
from blackace.server.domain.state import TableState
from blackace.server.domain.tokens import read_link_code
from blackace.server.players.applicants import Applicant
from blackace.server.players.visits import visit_if_open
from blackace.server.store.players import shares
from blackace.server.tables.disclosure import replay
from blackace.server.tables.finished_rounds import finished_round

router = APIRouter(prefix="/api", tags=["shares"], responses=failures(403, 404, 409, 422, 429, 503))


@router.post("/tables/{table}/shares", responses=failures(401, 413))
async def share_round(
    table: str, body: requests.NewShare, secret: Secret, context: TheContext, caller: TheCaller
) -> responses.Share:
    """A link to a finished round, for someone who played it, sits there, or is in its room."""
    async with context.visit_by_secret(caller, table, secret) as (live, proof):
        state = live.state
        match, number = body.match or state.match_number, body.round or state.round_number
        seat = await context.accounts.own_seat_in_round(proof, live, match, number)
        if seat is None and (seat := proof.seat_in(state.seating)) is None:
            if not (state.seating.room and proof.who):
                raise Refusal("wrong_token")
            await context.rooms.require_member(state.seating.room, proof.who)
        caller.spend("downloads")
        await finished_round(live, match, number)
    chosen = next(each for each in (body.seat, seat, SEATS[0]) if each is not None)
    shared = SeatInRound(live.code, match, number, chosen)
    code = await live.services.store.access.write(lambda db: shares.share(db, shared))
    return responses.Share(share=code, invite=context.site.invitation(code, "round"))


@router.get("/shares/{share}")
async def shared_round(share: str, context: TheContext, caller: TheCaller) -> responses.SharedRound:
    """The round with open hands, for anyone who has its link."""
    origin, finished = await _open(context, caller, share)
    assert finished.round
    steps = await asyncio.to_thread(replay, finished, origin.seat)
    return responses.SharedRound(**steps, seat=origin.seat, rules=finished.round.rules.to_json())


@router.post("/shares/{share}/tables", responses=failures(413))
async def try_shared_round(
    share: str,
    body: requests.SharedPractice,
    who: AnyPlayer,
    context: TheContext,
    caller: TheCaller,
) -> responses.Seated:
    """Open a practice table with that round's hand, against bots."""
    origin, finished = await _open(context, caller, share)
    learner = Applicant(context.accounts, who, body.name, body.program)
    events = lobby.open_practice(finished, replace(origin, action=body.action), learner.newcomer)
    async with context.open_table(caller, events) as practice:
        return await learner.seated_at(practice)


async def _open(context: Context, caller: Caller, typed: str) -> tuple[Origin, TableState]:
    caller.spend("downloads")
    with counting_guesses(caller):
        code = read_link_code(typed, "unknown_share")
        shared = await context.registry.services.store.access.read(lambda db: shares.find(db, code))
    async with visit_if_open(context.registry, shared.code) as table:
        if not table:
            raise Refusal("unknown_share")
        finished = await finished_round(table, shared.match, shared.round)
    return Origin("", shared.seat, shared.match, shared.round, action=1, share=code), finished
