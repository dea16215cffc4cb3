"""A table's address, which is also its invitation, and the socket that keeps the page alive."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, WebSocket
from pydantic_core import to_json
from starlette.requests import HTTPConnection
from starlette.responses import Response

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.language import translations
from fruitbowl.games.manifest import manifest_of
from fruitbowl.tables.errors import Forbidden, NotFound, Unavailable
from fruitbowl.tables.running.feed import Feed
from fruitbowl.web.pages import qr
from fruitbowl.web.pages.player import push
from fruitbowl.web.pages.table.commands import PageMessage, execute_message
from fruitbowl.web.pages.table.panels import DeviceProfile
from fruitbowl.web.pages.table.screen import Screen
from fruitbowl.web.pages.visitor import set_token_cookie, token_of
from fruitbowl.web.server.sockets import parse, send_and_receive
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import language_of, render

router = APIRouter()
_LEAVE_SCORES = ("rematch", "next-game", "next-opponent")


@router.get("/t/{table_id}")
async def table_page(request: Request, table_id: str) -> Response:
    table = await site_of(request).tables.visit(table_id, token_of(request))
    screen = Screen(request, table, await _profile(request))
    page = render(
        request,
        "table/page.html",
        listing=manifest_of(screen.table.game),
        table_id=table_id,
        offers_push=push.is_offered(request),
        frame=screen.frame(),
    )
    return set_token_cookie(request, page)


@router.get("/t/{table_id}/qr.svg")
async def qr_code(request: Request, table_id: str) -> Response:
    site = site_of(request)
    table = await site.tables.get(table_id)
    return Response(qr.picture(site.url(request, f"/t/{table.id}")), media_type="image/svg+xml")


async def _profile(request: HTTPConnection) -> DeviceProfile:
    """Read the device's players and boxes. A table is still shown if the database is away."""
    tables, token = site_of(request).tables, token_of(request)
    with suppress(Unavailable):
        current = await tables.players.current(token)
        return DeviceProfile(
            await tables.players.on(token),
            current,
            await tables.saved_editions.of(token),
            await tables.statistics.ladder_progress(current and current.id),
        )
    return DeviceProfile()


@router.websocket("/t/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    tables = site_of(socket).tables
    try:
        profile = await _profile(socket)
        async with tables.subscribe(table_id, token_of(socket)) as feed:
            if (hello := await anext(feed, None)) is None:
                return await socket.close()
            page = _LivePage(socket, Screen(socket, hello.table, profile))
            await send_and_receive(socket, page.follow(feed), page.handle_command)
    except UserError as error:
        reason = error.phrase.render(translations(language_of(socket)))
        gone = isinstance(error, NotFound | Forbidden)
        await socket.send_json({"gone": gone, "error": {"message": reason}})
        await socket.close()


class _LivePage:
    def __init__(self, socket: WebSocket, screen: Screen) -> None:
        self._socket = socket
        self._screen = screen

    async def follow(self, feed: Feed) -> None:
        screen = self._screen
        reactions = site_of(self._socket).tables.reactions
        async with reactions.collect(screen.table, screen.viewer.token) as waiting:
            frame = screen.first_frame()
            if waiting:
                greetings = screen.sheet("greetings", reactions=waiting)["html"]
                frame |= {"since": str(greetings) + frame.get("since", ""), "greeted": True}
            await self._send(frame)
        async for update in feed:
            if update.reaction:
                await self._send(screen.reaction(update.table, update.reaction))
            else:
                await self._send(screen.turn_to(update.table))

    async def handle_command(self, text: str) -> None:
        screen = self._screen
        try:
            command = parse(PageMessage, text)
            if command.do == "ping":
                await self._send(screen.pong())
            elif command.do == "uncover":
                await self._send(screen.uncover(command.number, command.step))
            else:
                if command.do in _LEAVE_SCORES and (frame := screen.move_on()):
                    await self._send(frame)
                elif answer := await execute_message(command, self._socket, screen):
                    await self._send(answer)
        except UserError as error:
            await self._send({"refusal": screen.say(error.phrase)})

    async def _send(self, message: dict[str, Any]) -> None:
        await self._socket.send_text(to_json(message).decode())
