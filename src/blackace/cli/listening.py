"""Opens the server's port, and finds a server that is already running on this machine."""

import json
import socket
from contextlib import closing

DEFAULT_PORT = 5418
EVERYWHERE = "0.0.0.0"
_PORTS_TO_TRY = 10
_SECONDS_TO_ANSWER = 3


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # Accepted sockets inherit this. asyncio sets it only on listeners of its own making.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def ports_from(first: int) -> range:
    return range(first, min(first + _PORTS_TO_TRY, 2**16))


def is_free(port: int) -> bool:
    try:
        listen(EVERYWHERE, port).close()
    except OSError:
        return False
    return True


def serves_blackace(port: int) -> bool:
    from http.client import HTTPConnection, HTTPException

    try:
        with closing(HTTPConnection("127.0.0.1", port, timeout=_SECONDS_TO_ANSWER)) as connection:
            connection.request("GET", "/api/info")
            answer = json.loads(connection.getresponse().read(4096))
    except (OSError, HTTPException, ValueError):
        return False
    return isinstance(answer, dict) and answer.get("name") == "blackace"
