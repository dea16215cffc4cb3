"""Middleware that checks the host, origin and limits of every request and WebSocket."""

import asyncio
import json
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.text.language import ENGLISH
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables.clients import current_client
from fruitbowl.tables.errors import Forbidden
from fruitbowl.web.server.addresses import OwnNames
from fruitbowl.web.server.errors import error_json, refuse
from fruitbowl.web.server.limits import LimitedClient, too_large
from fruitbowl.web.server.sockets import POLICY_VIOLATION
from fruitbowl.web.site import Site
from fruitbowl.web.templating import language_of

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # A table's address lets anybody join, so other sites must not see it. "no-referrer" would also
    # blank a form's Origin.
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_BODY_TIMEOUT = 60
_LONGEST_HOST = 260  # The host goes into links and QR codes, so its length is bounded.
_MISDIRECTED = 421


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._limiter = site.limiter
        self._limits = site.settings.limits
        self._base = site.settings.base_path
        self._own_names = OwnNames(site.settings)
        self._public = urlsplit(site.settings.public_url or "").netloc.lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if self._base:
            scope = self._under_base(scope)
        host = Headers(scope=scope).get("host", "localhost")
        if len(host) > _LONGEST_HOST or host not in self._own_names:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            return await self._unknown_host(scope, host)(scope, receive, send)
        serve = self._request if scope["type"] == "http" else self._socket
        client = LimitedClient(self._limiter.client(scope), self._limiter)
        outer = current_client.set(client)
        try:
            return await serve(client, scope, receive, send)
        finally:
            current_client.reset(outer)

    def _unknown_host(self, scope: Scope, host: str) -> Response:
        """Refuse a host name in plain text, since a page's stylesheets would be refused too."""
        error = UserError(
            "unknown-host",
            f"This Fruitbowl server does not answer to the name {quoted(host)}. If that is its "
            "address, its owner must start it with --public-url and that address.",
        )
        if scope["path"].startswith(f"{self._base}/api/"):
            return JSONResponse(error_json(error), _MISDIRECTED, HEADERS)
        return PlainTextResponse(str(error), _MISDIRECTED, HEADERS)

    def _under_base(self, scope: Scope) -> Scope:
        """A proxy may pass the sub-path on or strip it."""
        path = scope["path"]
        if path == self._base:
            path += "/"
        elif not path.startswith(self._base + "/"):
            path = self._base + path
        return {**scope, "path": path, "root_path": self._base}

    def _check_origin(self, scope: Scope) -> None:
        """Refuse what another site's page sends. Programs send no Origin, and have no cookie."""
        headers = Headers(scope=scope)
        origin = headers.get("origin")
        fetched_from = headers.get("sec-fetch-site")
        if fetched_from == "same-origin" or (origin is None and fetched_from in (None, "none")):
            return
        host = (origin or "").partition("://")[2].lower()
        ours = (self._public, headers.get("host", "").lower(), headers.get("x-forwarded-host"))
        if not host or host not in ours:
            raise Forbidden("bad-origin", phrase("That request came from another site."))

    async def _request(
        self, client: LimitedClient, scope: Scope, receive: Receive, send: Send
    ) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["method"] == "HEAD":  # Link previews and monitors send it. uvicorn drops the body.
            scope = {**scope, "method": "GET"}
        try:
            client.spend("messages")
            if scope["method"] != "GET":
                self._check_origin(scope)
            receive_with_body = await self._whole_body(client, scope, receive)
        except UserError as error:
            response = await refuse(Request(scope), error)
            response.headers["Connection"] = "close"  # This stops the rest of the body.
            await response(scope, receive, send_with_headers)
        except ConnectionAbortedError:
            return
        else:
            if scope["method"] == "GET":
                await self._unless_abandoned(scope, receive_with_body, send_with_headers, receive)
            else:  # A change of several steps is finished even if its sender has left.
                await self._app(scope, receive_with_body, send_with_headers)

    async def _unless_abandoned(
        self, scope: Scope, receive: Receive, send: Send, hang_up: Receive
    ) -> None:
        """Cancel a request whose sender leaves before the answer begins, and its queued work."""
        deadline = asyncio.timeout(None)

        async def watch() -> None:
            await hang_up()
            deadline.reschedule(0)

        async def send_and_stop_watching(message: Message) -> None:
            watching.cancel()
            await send(message)

        try:
            async with deadline:
                watching = asyncio.create_task(watch())
                try:
                    await self._app(scope, receive, send_and_stop_watching)
                finally:
                    watching.cancel()
        except TimeoutError:
            if not deadline.expired():
                raise

    async def _whole_body(self, client: LimitedClient, scope: Scope, receive: Receive) -> Receive:
        """Read the body within its limit, and give a `receive` that has it ready."""
        usual = limit = self._limits.body
        if scope["path"] == f"{self._base}/replay":  # A long game's record needs a higher limit.
            limit = max(usual, self._limits.record)
        if int(Headers(scope=scope).get("content-length", 0)) > limit:
            raise too_large(limit)
        body, more = bytearray(), True
        try:
            async with asyncio.timeout(_BODY_TIMEOUT):
                while more:
                    message = await receive()
                    if message["type"] == "http.disconnect":
                        raise ConnectionAbortedError
                    paid_for = len(body) // usual
                    body += message.get("body", b"")
                    more = message.get("more_body", False)
                    if len(body) > limit:
                        raise too_large(limit)
                    if limit > usual and (shares := len(body) // usual - paid_for):
                        # A large body counts as several uploads, because reading it is more work.
                        client.spend("tables", shares)
        except TimeoutError:
            reason = phrase("The request's body took too long to arrive.")
            raise UserError("too-slow", reason) from None
        ready: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def receive_again() -> Message:
            return ready.pop() if ready else await receive()

        return receive_again

    async def _socket(
        self, client: LimitedClient, scope: Scope, receive: Receive, send: Send
    ) -> None:
        try:
            self._check_origin(scope)
        except Forbidden:
            return await send({"type": "websocket.close"})  # Closing this early gives status 403.
        for_program = scope["path"].startswith(f"{self._base}/api/")
        socket = _Socket(send, ENGLISH if for_program else language_of(HTTPConnection(scope)))

        async def receive_within_limits() -> Message:
            message = await receive()
            if message["type"] == "websocket.receive":
                try:
                    client.spend("messages")
                    content = message.get("bytes") or (message.get("text") or "").encode()
                    if len(content) > self._limits.message:
                        raise too_large(self._limits.message)
                except UserError as error:
                    await socket.refuse(error)
                    return {"type": "websocket.disconnect", "code": POLICY_VIOLATION}
            return message

        try:
            client.spend("messages")
            with self._limiter.connection(client.address):
                await self._app(scope, receive_within_limits, socket.send)
        except UserError as error:
            await socket.refuse(error)
        return None


class _Socket:
    """The sending side of a WebSocket, which the guard can end with a reason at any moment."""

    def __init__(self, send: Send, language: str) -> None:
        self._send, self._language = send, language
        self._accepted = self._closed = False

    async def send(self, message: Message) -> None:
        if not self._closed:
            self._accepted = True
            self._closed = message["type"] == "websocket.close"
            await self._send(message)

    async def refuse(self, error: UserError) -> None:
        """A browser shows scripts nothing of a failed handshake, so accept it first."""
        try:
            if not self._accepted:
                await self.send({"type": "websocket.accept"})
            reason = json.dumps(error_json(error, self._language))
            await self.send({"type": "websocket.send", "text": reason})
            await self.send({"type": "websocket.close", "code": POLICY_VIOLATION})
        except OSError:  # The client has left.
            self._closed = True
