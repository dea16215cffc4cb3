"""Listening sockets, uvicorn's settings, and the second listener, for the home network."""

import asyncio
import errno
import logging
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import Context
from typing import Literal

import uvicorn
from fastapi import FastAPI

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.web.server import protocols
from fruitbowl.web.server.addresses import home_address, http_url
from fruitbowl.web.server.settings import Settings
from fruitbowl.web.site import Site

log = logging.getLogger(__name__)
_NEXT_PORTS = 10


class _Listener(uvicorn.Server):
    def __init__(self, app: FastAPI, lifespan: Literal["on", "off"]) -> None:
        settings: Settings = app.state.site.settings
        config = uvicorn.Config(
            app,
            http=protocols.Http,
            ws=protocols.WebSocket,
            # `Guard` refuses a message that is too large with an explanation, up to this size.
            ws_max_size=16 * settings.limits.message,
            ws_per_message_deflate=False,  # Compression would triple the memory of a connection.
            ws_ping_interval=15,
            ws_ping_timeout=20,
            forwarded_allow_ips=settings.proxies,
            log_config=None,
            access_log=False,  # A table's address is its invitation, so it must not be logged.
            server_header=False,
            timeout_graceful_shutdown=5,
            lifespan=lifespan,
        )
        super().__init__(config)


class Server(_Listener):
    def __init__(self, app: FastAPI, on_start: Callable[[], None]) -> None:
        super().__init__(app, "on")
        self._on_start = on_start
        self._lan = UvicornLanListener(app)
        site: Site = app.state.site
        if site.settings.host in ("127.0.0.1", "::1", "localhost") and not site.settings.public_url:
            site.lan = self._lan

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._lan.close()
        await super().shutdown(sockets)


class _SecondListener(_Listener):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # The first listener handles the signals.


class UvicornLanListener:
    """Serves the same app at this computer's address on the home network, until it is closed."""

    def __init__(self, app: FastAPI) -> None:
        self.url: str | None = None
        self._app = app
        self._serving: tuple[_Listener, asyncio.Task[None]] | None = None

    async def open(self) -> None:
        if self._serving:
            return
        address, port = home_address(), self._app.state.site.settings.port
        if address is None:
            raise UserError("no-network", phrase("This computer is not on a network."))
        listening, listener = listen(address, port), _SecondListener(self._app, "off")
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._serving = (
            listener,
            asyncio.create_task(listener.serve([listening]), context=Context()),
        )
        self.url = http_url(address, port)
        log.info("Open to the home network at %s", self.url)

    async def close(self) -> None:
        if self._serving:
            (listener, task), self._serving, self.url = self._serving, None, None
            listener.should_exit = True
            await task
            log.info("Closed to the home network")


def listen(host: str, port: int, *, or_another: bool = False) -> socket.socket:
    """Bind a port. `or_another` tries the next few before a random one, so that old links work."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    for candidate in [*range(port, port + _NEXT_PORTS), 0] if or_another else [port]:
        try:
            return socket.create_server(
                (host, candidate), family=family, backlog=2048, dualstack_ipv6=both
            )
        except TypeError:  # The host name cannot be encoded.
            cause = "no such address"
            break
        except OSError as error:
            # `os.strerror` would be simpler, but it does not know Windows' socket errors.
            cause = str(error.strerror).partition(" (while")[0]
            cause = cause if (error.errno or 0) > 0 else "no such address"
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                break
    raise UserError("cannot-listen", f"Cannot listen on {host!r}, port {port}: {cause}.")
