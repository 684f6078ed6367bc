"""What every HTTP request passes through: a limit on its body, and the headers on its answer."""

from dataclasses import dataclass

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from blackace.rules.refusals import Refusal
from blackace.server.disclosure import explained
from blackace.server.protocol import MAX_BYTES, malformed
from blackace.server.site import Site

_STATUS = {
    "wrong_token": 401,
    "unknown_table": 404,
    "unknown_match": 404,
    "not_found": 404,
    "wrong_method": 405,
    "too_large": 413,
    "malformed": 422,
    "storage_failed": 503,
}


@dataclass
class Guards:
    app: ASGIApp
    site: Site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MAX_BYTES:
                raise HTTPException(413)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = self.site.content_security_policy(Headers(scope=scope).get("host"))
                headers = MutableHeaders(scope=message)
                headers["Content-Security-Policy"] = policy
                headers["X-Content-Type-Options"] = "nosniff"
                headers["Referrer-Policy"] = "no-referrer"
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        await self.app(scope, receive_within_limit, send_with_headers)


async def failure_response(request: Request, error: Exception) -> JSONResponse:
    refusal = _as_refusal(error)
    status = _STATUS.get(refusal.code, 409)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else getattr(error, "headers", None)
    return JSONResponse(explained(refusal), status, headers)


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case RequestValidationError():
            return malformed(error.errors())
        case HTTPException(status_code=404):
            return Refusal("not_found")
        case HTTPException(status_code=405):
            return Refusal("wrong_method")
        case HTTPException(status_code=413):
            return Refusal("too_large", limit=MAX_BYTES)
    return Refusal("malformed", reason="the body is not JSON in UTF-8")
