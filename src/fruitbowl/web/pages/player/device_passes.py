"""Continuing on another device. Codes and keys travel after the # or in a form, not in a log."""

from typing import Annotated, NamedTuple

from fastapi import APIRouter, Form, Request
from markupsafe import Markup
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables.players import keys
from fruitbowl.tables.players.device_passes import PASS_SECONDS
from fruitbowl.tables.tokens import is_id
from fruitbowl.web.pages import qr
from fruitbowl.web.pages.visitor import set_token_cookie, token_of
from fruitbowl.web.server.errors import status_of
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import render

router = APIRouter()
Text = Annotated[str, Form()]
_LONGEST_TYPED = 400
NO_COOKIE = phrase("Your seat is kept in a cookie. Allow cookies here, then reload the page.")


class DevicePassDisplay(NamedTuple):
    name: str
    code: str
    address: str | None  # It is None if no other device can reach the server.
    qr: Markup
    minutes: int = PASS_SECONDS // 60


def pass_for_display(request: HTTPConnection, name: str, code: str) -> DevicePassDisplay:
    site = site_of(request)
    link = site.url(request, "/continue")
    address = link.partition("://")[2] if site.reachable(request) else None
    return DevicePassDisplay(name, code, address, qr.inline(f"{link}#{code}"))


@router.get("/continue")
async def enter_code_page(request: Request, table: str = "") -> Response:
    page = render(request, "player/continue.html", error=None, typed="", table_id=table)
    return set_token_cookie(request, page)


@router.post("/continue")
async def redeem(request: Request, code: Text = "", table: Text = "") -> Response:
    """Use a code or a key. `table` is the id of the table that the visitor came from, if any."""
    site, token = site_of(request), token_of(request)
    table_id = table if is_id(table) else None
    try:
        if token is None:  # Without a cookie, the code would be used up and bring nobody back.
            raise UserError("no-cookie", NO_COOKIE)
        with site.guess(request):
            if words := keys.words_in(code):
                player_id: str | None = await site.tables.keys.use(token, words)
            else:
                used = await site.tables.passes.redeem(token, code)
                player_id, table_id = used.player, used.table_id or table_id
    except UserError as error:
        context = {"error": error, "typed": code[:_LONGEST_TYPED], "table_id": table}
        return render(request, "player/continue.html", status_of(error), **context)
    if table_id is None:
        own = await site.tables.tables_for_device(token)
        playing = (it for it in own if it.phase != "over" and it.includes({player_id or ""}))
        table_id = next((it.id for it in playing), None)
    return RedirectResponse(site.path(f"/t/{table_id}" if table_id else "/"), 303)


@router.post("/player/{player_id}/key")
async def make_key(request: Request, player_id: str) -> Response:
    site, token = site_of(request), token_of(request)
    site.limit(request, "tables")
    player = await site.tables.players.own(token, player_id)
    words = await site.tables.keys.make(token, player_id)
    link = f"{site.url(request, '/continue')}#{'-'.join(words)}"
    picture = qr.inline(link) if site.reachable(request) else None
    return render(request, "player/key.html", player=player, words=words, qr=picture)


@router.post("/player/{player_id}/key/revoke")
async def revoke_key(request: Request, player_id: str) -> Response:
    site = site_of(request)
    await site.tables.keys.revoke(token_of(request), player_id)
    return RedirectResponse(site.path(f"/player/{player_id}#key"), 303)
