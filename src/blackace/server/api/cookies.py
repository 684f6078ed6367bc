"""The cookie that holds a player's key."""

from fastapi import Request, Response
from fastapi.requests import HTTPConnection

from blackace.server.api.site import Site

_NAME = "blackace_key"
_SECONDS = 400 * 24 * 3600
"""The longest that Chromium keeps one. Each visit renews it."""


def is_from_another_site(connection: HTTPConnection, site: Site) -> bool:
    """`SameSite` alone would trust a neighbouring subdomain, or another port of this machine."""
    headers = connection.headers
    if headers.get("sec-fetch-site") in ("cross-site", "same-site"):
        return True
    return not site.allows(headers.get("origin"), headers.get("host"))


def key_in_cookie(connection: HTTPConnection, site: Site) -> str | None:
    return None if is_from_another_site(connection, site) else connection.cookies.get(_NAME)


def set_key(request: Request, response: Response, site: Site, key: str | None) -> None:
    """None removes it. Call it only from a route directly under `api/`.

    With no `Path`, a browser keeps a cookie to the folder of the address that set it. That is
    right under any sub-path, which the server may know nothing of.
    """
    public_address = f"https://{request.headers.get('host')}/"
    is_https = request.url.scheme == "https" or (site.public_url or "").startswith(public_address)
    response.set_cookie(
        _NAME,
        key or "",
        max_age=_SECONDS if key else 0,
        path=None,
        secure=is_https,
        httponly=True,
        samesite="lax",
    )
