"""What uvicorn is to a server: it hands the pages' requests and sockets to the app."""

import asyncio
import json
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from http import HTTPStatus
from http.cookies import SimpleCookie
from pathlib import Path
from urllib.parse import unquote

from jinja2 import FileSystemBytecodeCache
from starlette.formparsers import MultiPartParser
from starlette.requests import HTTPConnection
from starlette.types import Message, Scope

from fruitbowl.lite.browser import Browser, platform_of
from fruitbowl.tables.state.next_revision import Dealer, fair_deal
from fruitbowl.web.server.core_app import create_core
from fruitbowl.web.server.settings import Limits, Settings
from fruitbowl.web.templating import LANGUAGE_COOKIE, environment, language_of

log = logging.getLogger(__name__)
Headers = list[tuple[str, str]]
COMPILED_TEMPLATES = Path(__file__).with_name("compiled_templates")  # The builder makes it.
_LARGEST_UPLOAD = 256 * 1024 * 1024  # A backup is an upload too.


@dataclass(frozen=True)
class _Settings(Settings):
    """Lite has a sub-path, but no public address to take it from."""

    root: str = ""

    @property
    def base_path(self) -> str:
        return self.root


class _CompiledTemplates(FileSystemBytecodeCache):
    def __init__(self) -> None:
        super().__init__(str(COMPILED_TEMPLATES))

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        """The builder has the templates in another folder."""
        return super().get_cache_key(name)


class Host:
    """Every address that it is given is a route with its query, such as `/t/ID?lang=fr`."""

    def __init__(
        self, browser: Browser, root: str, language: str = "en", deal: Dealer = fair_deal
    ) -> None:
        self._browser, self._root, self._first_language = browser, root, language
        self._cookies = SimpleCookie(browser.cookies)
        self._languages: set[str] = set()
        self._loading, self._has_answered = asyncio.Lock(), False
        self._sockets: set[asyncio.Task[None]] = set()
        self._running = AsyncExitStack()
        MultiPartParser.spool_max_size = _LARGEST_UPLOAD  # Reading a spooled file needs a thread.
        limits = Limits(body=_LARGEST_UPLOAD)
        settings = _Settings(db=browser.database, keep_days=0, limits=limits, root=root)
        self.app = create_core(settings, deal, platform_of(browser))
        self._has_every_route = False
        self._use("en")

    async def start(self) -> None:
        await self._running.enter_async_context(self.app.router.lifespan_context(self.app))

    async def stop(self) -> None:
        await self._running.aclose()

    async def fetch(
        self, method: str, address: str, headers: str = "[]", body: bytes = b""
    ) -> tuple[int, Headers, bytes]:
        """Answer a request, whose headers are pairs in JSON."""
        scope = {**await self._scope("http", address, json.loads(headers)), "method": method}
        incoming: asyncio.Queue[Message] = asyncio.Queue()
        incoming.put_nowait({"type": "http.request", "body": bytes(body)})
        sent: list[Message] = []

        async def send(message: Message) -> None:
            sent.append(message)

        try:
            await self.app(scope, incoming.get, send)
        except Exception:  # Starlette has sent its answer for this.
            log.exception("%s %s failed", method, scope["path"])
        start, *parts = sent
        if start["status"] == HTTPStatus.NOT_FOUND and not self._has_every_route:
            self._add_other_routes()
            return await self.fetch(method, address, headers, body)
        answered = [(name.decode(), value.decode("latin-1")) for name, value in start["headers"]]
        await self._keep_cookies([value for name, value in answered if name == "set-cookie"])
        shown = [(name, _for_a_frame(value)) for name, value in answered if name != "set-cookie"]
        return start["status"], shown, b"".join(part.get("body", b"") for part in parts)

    def connect(
        self, address: str, to_page: Callable[[str | None], object]
    ) -> Callable[[str | None], None]:
        """Open a socket, and give its sending end. In both directions, no text closes it."""
        incoming: asyncio.Queue[Message] = asyncio.Queue()
        incoming.put_nowait({"type": "websocket.connect"})

        async def send(message: Message) -> None:
            if message["type"] == "websocket.send":
                to_page(message["text"])

        async def serve() -> None:
            try:
                await self.app(await self._scope("websocket", address, []), incoming.get, send)
            except Exception:
                log.exception("A socket failed")
            finally:
                to_page(None)

        def from_page(text: str | None = None) -> None:
            closing = {"type": "websocket.disconnect", "code": 1000}
            incoming.put_nowait({"type": "websocket.receive", "text": text} if text else closing)

        task = asyncio.create_task(serve())
        self._sockets.add(task)
        task.add_done_callback(self._sockets.discard)
        return from_page

    def _add_other_routes(self) -> None:
        """A game needs none of these, and importing them would slow every start."""
        from fruitbowl.lite import backup
        from fruitbowl.web import box

        box.install(self.app)
        backup.install(self.app, self._browser)
        self._has_every_route = True

    async def _scope(self, kind: str, address: str, headers: Headers) -> Scope:
        route, _, query = address.partition("?")
        cookies = f"{LANGUAGE_COOKIE}={self._first_language}; {self._jar()}"  # A later one wins.
        own = {"host": "localhost", "cookie": cookies}
        scope: Scope = {
            "type": kind,
            "path": self._root + unquote(route),
            "query_string": query.encode(),
            "headers": [(it[0].encode(), it[1].encode()) for it in [*headers, *own.items()]],
            "client": ("127.0.0.1", 0),
        }
        async with self._loading:
            if not await self._has_language(language_of(HTTPConnection(scope)), address):
                scope["query_string"] += b"&lang=en"
            self._has_answered = True
        return scope

    async def _has_language(self, language: str, address: str) -> bool:
        """Load a language at its first use, unless it cannot be downloaded just now."""
        if language not in self._languages and await self._browser.load_language(language):
            if self._has_answered:  # Caches may hold what was read while its files were missing.
                self._browser.restart(address)
            self._use(language)
        return language in self._languages

    def _use(self, language: str) -> None:
        self._languages.add(language)
        if COMPILED_TEMPLATES.is_dir():
            environment(language, self._root).bytecode_cache = _CompiledTemplates()

    async def _keep_cookies(self, new: list[str]) -> None:
        """A browser ignores the cookies of an answer that a service worker has made."""
        for cookie in new:
            self._cookies.load(cookie.partition(";")[0])
        if self._jar() != self._browser.cookies:
            await self._browser.save_cookies(self._jar())

    def _jar(self) -> str:
        kept = (it for it in self._cookies.values() if it.value)  # An empty one was deleted.
        return "; ".join(f"{it.key}={it.coded_value}" for it in kept)


def _for_a_frame(header: str) -> str:
    return header.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
