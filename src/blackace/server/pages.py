"""The routes that a browser loads: the table's page, its assets, and the API's page."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse

from blackace.server.api_page import STYLE, render_api_page
from blackace.server.assets import Asset
from blackace.server.routes import TheHall

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
async def page(request: Request, hall: TheHall) -> Response:
    return _send(hall.services.site.assets.page, request, "no-cache")


@router.get("/assets/{version}/{name:path}")
async def asset(version: str, name: str, request: Request, hall: TheHall) -> Response:
    assets = hall.services.site.assets
    if version != assets.version or name not in assets.files:
        raise HTTPException(404)
    return _send(assets.files[name], request, "public, max-age=31536000, immutable")


@router.get("/docs")
async def api_page(request: Request) -> Response:
    return HTMLResponse(render_api_page(request.app.openapi()))


@router.get("/docs.css")
async def api_page_style() -> Response:
    return Response(STYLE, media_type="text/css")


def _send(asset: Asset, request: Request, caching: str) -> Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(
            asset.gzipped, 200, headers | {"Content-Encoding": "gzip"}, asset.media_type
        )
    return Response(asset.body, 200, headers, asset.media_type)
