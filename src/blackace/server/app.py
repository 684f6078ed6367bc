"""The web application, put together and run."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import uvicorn
from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

import blackace
from blackace.rules.refusals import Refusal
from blackace.server import pages, routes
from blackace.server.guards import Guards, failure_response
from blackace.server.hall import Hall
from blackace.server.live import Services
from blackace.server.protocol import MAX_BYTES

# A message a little past the limit gets an error; one far past it just closes the socket.
_LARGEST_FRAME = 32 * MAX_BYTES


def create_app(services: Services, on_ready: Callable[[], None]) -> FastAPI:
    hall = Hall(services)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        housekeeping = asyncio.create_task(hall.keep_house())
        on_ready()
        yield
        housekeeping.cancel()
        hall.close()
        services.thinker.close()
        services.reviewer.close()
        await services.store.close()

    app = FastAPI(
        title="The blackace table's API",
        description="Squeeze Black A (挤黑A). A seat plays over the WebSocket at"
        " /api/tables/{table}/socket, whose messages are in the project's docs/api.md.",
        version=blackace.__version__,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        exception_handlers=dict.fromkeys(
            (Refusal, RequestValidationError, HTTPException), failure_response
        ),
    )
    app.state.hall = hall
    app.include_router(routes.router)
    app.include_router(pages.router)
    app.add_middleware(Guards, services.site)
    return app


def run(services: Services, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    config = uvicorn.Config(
        create_app(services, on_ready),
        ws="websockets-sansio",
        ws_max_size=_LARGEST_FRAME,
        # Compression would cost each socket more memory than its table takes.
        ws_per_message_deflate=False,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    uvicorn.Server(config).run([listener])
