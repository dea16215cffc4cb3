"""What every route needs: the tables, the limits, and this server's addresses."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial, wraps
from typing import Protocol

from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, Response

from fruitbowl.engine.errors import UserError
from fruitbowl.tables import Tables
from fruitbowl.tables.clients import Rate
from fruitbowl.tables.errors import Unavailable
from fruitbowl.web.server.addresses import is_loopback, network_url
from fruitbowl.web.server.limits import Limiter, is_local
from fruitbowl.web.server.settings import Settings
from fruitbowl.web.server.shared_work import SharedWork

ErrorPage = Callable[[Request, UserError, int], Awaitable[Response]]


async def _plain_error(_: Request, error: UserError, status: int) -> Response:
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
    networked: bool = True  # See `Platform`.
    lan: LanListener | None = None
    shared: SharedWork = field(default_factory=SharedWork)

    def path(self, route: str) -> str:
        """Put the server's sub-path before a route, which must begin with a slash."""
        return self.settings.base_path + route

    def url(self, request: HTTPConnection, route: str) -> str:
        """Return a route's whole address, in a form that another device can open."""
        if self.settings.public_url:
            return self.settings.public_url.rstrip("/") + route
        if is_loopback(request.url.hostname) and (network := self._network_url()):
            return network + route
        scheme = "https" if request.url.is_secure else "http"
        return f"{scheme}://{request.url.netloc}{route}"

    def reachable(self, request: HTTPConnection) -> bool:
        """Return whether another device can reach the addresses that `url` gives."""
        local = is_loopback(request.url.hostname)
        return bool(self.settings.public_url or not local or self._network_url())

    def _network_url(self) -> str | None:
        return (self.lan and self.lan.url) or network_url(self.settings)

    def lan_for(self, request: HTTPConnection) -> LanListener | None:
        """Return the home network's listener, but only to a visitor at this computer."""
        return self.lan if is_local(request.scope) else None

    def limit(self, request: HTTPConnection, rate: Rate) -> None:
        self.limiter.spend(self.limiter.client(request.scope), rate)

    @contextmanager
    def guess(self, request: HTTPConnection) -> Iterator[None]:
        """Wraps an attempt to use a code. Only a wrong code counts against the limit."""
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


def in_worker(route: Callable[..., Response]) -> Callable[..., Awaitable[Response]]:
    """Run a plain route in one of our pools. FastAPI's own needs threads, which Lite lacks."""

    @wraps(route)
    async def run(request: Request, **arguments: object) -> Response:
        work = partial(route, request, **arguments)
        return await site_of(request).tables.work(work, cost="cheap")

    return run
