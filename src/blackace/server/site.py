"""Where the server can be reached, and which pages may talk to it."""

import re
import time
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from blackace.server.assets import Assets
from blackace.server.disclosure import Json

_VIRTUAL_ADAPTER = re.compile("docker|^br-|veth|virbr|virtual|vmnet|vbox|tun|tap|^wg|wsl", re.I)
_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")
_ADDRESS_LIFETIME = 30


@dataclass(frozen=True)
class Site:
    assets: Assets
    host: str
    """The address listened on, in numbers."""
    port: int
    public_url: str | None = None
    """Ends in `/`."""

    @property
    def local_url(self) -> str:
        address = ip_address(self.host)
        loopback = "127.0.0.1" if address.version == 4 else "::1"
        return self._url(loopback if address.is_unspecified else self.host)

    def shared_url(self) -> tuple[str, bool] | None:
        """The address to give others, and whether it works only on the same network."""
        if self.public_url:
            return self.public_url, False
        address = ip_address(self.host)
        if address.is_unspecified:
            # A laptop may join another Wi-Fi while it serves.
            found = _lan_address(int(time.time()) // _ADDRESS_LIFETIME)
            if not found:
                return None
            address = found
        return None if address.is_loopback else (self._url(str(address)), not address.is_global)

    def invitation(self, code: str) -> Json | None:
        if not (shared := self.shared_url()):
            return None
        base, lan_only = shared
        return {"base": base, "url": f"{base}?table={code}", "lan_only": lan_only}

    def allows(self, origin: str | None, host: str | None) -> bool:
        """CORS does not cover WebSockets, so another site's page is turned away here."""
        return origin is None or origin.lower().partition("://")[2] in self.own_hosts(host)

    def own_hosts(self, asked_for: str | None) -> list[str]:
        hosts = (asked_for or "", urlsplit(self.public_url or "").netloc)
        return [host.lower() for host in dict.fromkeys(hosts) if host]

    def content_security_policy(self, asked_for: str | None) -> str:
        # Safari before 15.4 does not count a socket to the page's own host as 'self'.
        hosts = filter(_HOST.fullmatch, self.own_hosts(asked_for))
        sockets = "".join(f" ws://{host} wss://{host}" for host in hosts)
        return (
            "default-src 'none'; script-src 'self'; style-src 'self'; manifest-src 'self';"
            f" img-src 'self' data: blob:; connect-src 'self'{sockets};"
            " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )

    def _url(self, address: str) -> str:
        return f"http://{f'[{address}]' if ':' in address else address}:{self.port}/"


@lru_cache(maxsize=1)
def _lan_address(period: int) -> IPv4Address | None:
    return likeliest_lan_address(
        [
            (adapter.nice_name, IPv4Address(each.ip))
            for adapter in ifaddr.get_adapters()
            for each in adapter.ips
            if each.is_IPv4
        ]
    )


def likeliest_lan_address(adapters: list[tuple[str, IPv4Address]]) -> IPv4Address | None:
    """Home routers hand out 192.168; virtual machines and VPNs add addresses that phones lack."""
    ranked = [
        (bool(_VIRTUAL_ADAPTER.search(name)), not str(address).startswith("192.168."), address)
        for name, address in adapters
        if not address.is_loopback and not address.is_link_local
    ]
    return min(ranked)[-1] if ranked else None
