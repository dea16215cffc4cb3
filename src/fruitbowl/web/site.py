"""What every route needs: the tables, the limits, and this server's addresses."""

import ipaddress
import socket
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Protocol

from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, Response

from fruitbowl.engine.errors import UserError
from fruitbowl.tables import Tables
from fruitbowl.tables.errors import Unavailable
from fruitbowl.web.server.limits import Limiter, Rate, forwarded
from fruitbowl.web.server.settings import Settings
from fruitbowl.web.server.shared_work import SharedWork

ErrorPage = Callable[[Request, UserError, int], Response | Awaitable[Response]]


def _plain_error(_: Request, error: UserError, status: int) -> Response:
    return PlainTextResponse(str(error), status)


class LanListener(Protocol):
    """A second address that a running server can open to the home network."""

    url: str | None

    async def open(self) -> None: ...

    async def close(self) -> None: ...


@dataclass
class Site:
    settings: Settings
    tables: Tables
    limiter: Limiter
    error_page: ErrorPage = _plain_error
    lan: LanListener | None = None
    shared: SharedWork = field(default_factory=SharedWork)

    def path(self, route: str) -> str:
        """Where a browser finds one of our routes, which begin with a slash."""
        return self.settings.base_path + route

    def url(self, request: HTTPConnection, route: str) -> str:
        """A link to give to somebody else."""
        if self.settings.public_url:
            return self.settings.public_url.rstrip("/") + route
        if is_loopback(request.url.hostname) and (network := self._network_url()):
            return network + route
        scheme = "https" if request.url.is_secure else "http"
        return f"{scheme}://{request.url.netloc}{route}"

    def reachable(self, request: HTTPConnection) -> bool:
        """Whether those links can work on another device."""
        local = is_loopback(request.url.hostname)
        return bool(self.settings.public_url or not local or self._network_url())

    def _network_url(self) -> str | None:
        return (self.lan and self.lan.url) or network_url(self.settings)

    def lan_for(self, request: HTTPConnection) -> LanListener | None:
        """Only for a visitor on this computer. A proxy's visitors come from it too, and say so."""
        direct = (
            request.client and is_loopback(request.client.host) and not forwarded(request.scope)
        )
        return self.lan if direct and is_loopback(request.url.hostname) else None

    def limit(self, request: HTTPConnection, rate: Rate) -> None:
        self.limiter.spend(self.limiter.client(request.scope), rate)

    @contextmanager
    def guess(self, request: HTTPConnection) -> Iterator[None]:
        """Round the use of a code. Only a wrong code counts."""
        client = self.limiter.client(request.scope)
        self.limiter.spend(client, "guesses")
        try:
            yield
        except Unavailable:
            self.limiter.spend(client, "guesses", -1)
            raise
        self.limiter.spend(client, "guesses", -1)


def site_of(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site


def is_loopback(host: str | None) -> bool:
    try:
        address = ipaddress.ip_address(host or "")
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_url(settings: Settings) -> str | None:
    """The server's address on the home network, if it listens there."""
    host = own_address() if settings.host in ("0.0.0.0", "::") else settings.host
    return None if host is None or is_loopback(host) else http_url(host, settings.port)


def own_address() -> str | None:
    """Ask the system which of its addresses faces outwards. Nothing is sent."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1", 9))  # reserved for documentation: only picks a route
            return str(probe.getsockname()[0])
    except OSError:
        return None
