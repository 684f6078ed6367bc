"""The routes of quick match."""

from fastapi import APIRouter

from blackace.server.api import responses, room_requests
from blackace.server.api.routes.dependencies import TheCaller, TheContext, ThePlayer, failures
from blackace.server.players.applicants import Applicant

router = APIRouter(prefix="/api", tags=["tables"], responses=failures(403, 404, 409, 429, 503))


@router.get("/quick-match")
async def count_waiting(context: TheContext) -> responses.Waiting:
    """How many people are waiting for a quick match."""
    return responses.Waiting(waiting=await context.matchmaker.waiting())


@router.post("/quick-match", responses=failures(401, 413, 422))
async def join_quick_match(
    who: ThePlayer,
    context: TheContext,
    caller: TheCaller,
    body: room_requests.AnySeat | None = None,
) -> responses.Seated:
    """Take a random seat among the others who are waiting. The third starts play."""
    caller.spend("joins")
    applicant = Applicant(context.accounts, who, who.name or "", bool(body and body.program))
    return await context.matchmaker.seat(applicant)
