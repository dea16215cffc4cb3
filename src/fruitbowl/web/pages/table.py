"""A table's address, which is also its invitation, and the socket that keeps the page alive."""

from io import BytesIO
from typing import Any

import segno
from fastapi import APIRouter, Request, WebSocket
from pydantic_core import to_json
from starlette.responses import Response

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.language import translations
from fruitbowl.games.manifest import manifest_of
from fruitbowl.tables.errors import NotFound
from fruitbowl.tables.feed import Feed
from fruitbowl.web.pages.commands import PageMessage, carry_out
from fruitbowl.web.pages.screen import Screen
from fruitbowl.web.pages.visitor import token_of, welcome
from fruitbowl.web.site import site_of
from fruitbowl.web.sockets import converse, parse
from fruitbowl.web.templating import language_of, render

router = APIRouter()


@router.get("/t/{table_id}")
async def table_page(request: Request, table_id: str) -> Response:
    screen = Screen(request, await site_of(request).tables.get(table_id))
    page = render(
        request,
        "table/page.html",
        listing=manifest_of(screen.table.game),
        table_id=table_id,
        frame=screen.frame(),
    )
    return welcome(request, page)


@router.get("/t/{table_id}/qr.svg")
async def qr_code(request: Request, table_id: str) -> Response:
    site = site_of(request)
    table = await site.tables.get(table_id)
    picture = BytesIO()
    code = segno.make_qr(site.url(request, f"/t/{table.id}"), error="m")
    code.save(picture, kind="svg", omitsize=True, dark="#2b1a12", light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.websocket("/t/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    tables = site_of(socket).tables
    try:
        async with tables.subscribe(table_id, token_of(socket)) as feed:
            page = _LivePage(socket, Screen(socket, (await anext(feed)).table))
            await converse(socket, page.follow(feed), page.handle_command)
    except UserError as error:
        reason = error.phrase.render(translations(language_of(socket)))
        await socket.send_json({"gone": isinstance(error, NotFound), "error": {"message": reason}})
        await socket.close()


class _LivePage:
    def __init__(self, socket: WebSocket, screen: Screen) -> None:
        self._socket = socket
        self._screen = screen

    async def follow(self, feed: Feed) -> None:
        screen = self._screen
        await self._send(screen.frame())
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
                await carry_out(command, site_of(self._socket).tables, screen)
        except UserError as error:
            await self._send({"refusal": screen.say(error.phrase)})

    async def _send(self, message: dict[str, Any]) -> None:
        await self._socket.send_text(to_json(message).decode())
