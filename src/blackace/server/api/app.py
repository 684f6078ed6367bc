"""The web application, and its OpenAPI description."""

from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter
from starlette.exceptions import HTTPException
from starlette.types import StatelessLifespan

import blackace
from blackace.rules.refusals import Refusal
from blackace.server.api import requests
from blackace.server.api.context import Context
from blackace.server.api.guards import Guards, failure_response
from blackace.server.api.routes import (
    files,
    games,
    pages,
    players,
    practice,
    quick_match,
    rooms,
    server,
    shares,
    tables,
)
from blackace.server.tables.messages import Outgoing

_DESCRIPTION = """Squeeze Black A (挤黑A).

A seat plays over the WebSocket at `/api/tables/{table}/socket`. Under Schemas below, it sends a
`ClientMessage` and is sent a `ServerMessage`. The project's `docs/api.md` says what each means."""


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """OpenAPI has no word for a socket, so its messages are listed among the schemas."""
        description = super().openapi()
        schemas = description["components"]["schemas"]
        if "ServerMessage" not in schemas:
            for side, adapter in (("Client", requests.MESSAGE), ("Server", TypeAdapter(Outgoing))):
                union = adapter.json_schema(ref_template=f"#/components/schemas/{side}.{{model}}")
                for name, schema in union.pop("$defs").items():
                    schemas[f"{side}.{name}"] = schema | {"title": f"{side}.{name}"}
                schemas[f"{side}Message"] = union
        return description


def create_app(context: Context, lifespan: StatelessLifespan[FastAPI]) -> FastAPI:
    app = _App(
        title="The blackace table's API",
        description=_DESCRIPTION,
        version=blackace.__version__,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        # Relative, so that "Try it out" works under a sub-path.
        servers=[{"url": "."}],
        exception_handlers=dict.fromkeys(
            (Refusal, RequestValidationError, HTTPException), failure_response
        ),
    )
    app.state.context = context
    for routes in (
        server,
        tables,
        quick_match,
        rooms,
        shares,
        players,
        games,
        practice,
        files,
        pages,
    ):
        app.include_router(routes.router)
    app.add_middleware(Guards, context=context)
    return app
