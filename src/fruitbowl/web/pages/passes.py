"""Continuing on another device. A code travels after the # or in a form, and so reaches no log."""

from typing import Annotated, NamedTuple

from fastapi import APIRouter, Form, Request
from markupsafe import Markup
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables.players.passes import PASS_SECONDS
from fruitbowl.web.pages import qr
from fruitbowl.web.pages.visitor import set_token_cookie, token_of
from fruitbowl.web.server.errors import status_of
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import render

router = APIRouter()
NO_COOKIE = phrase("Your seat is kept in a cookie. Allow cookies here, then reload the page.")


class ShownPass(NamedTuple):
    name: str
    code: str
    address: str | None  # None if no other device can reach the server
    qr: Markup
    minutes: int = PASS_SECONDS // 60


def shown(request: HTTPConnection, name: str, code: str) -> ShownPass:
    site = site_of(request)
    link = site.url(request, "/continue")
    address = link.partition("://")[2] if site.reachable(request) else None
    return ShownPass(name, code, address, qr.inline(f"{link}#{code}"))


@router.get("/continue")
async def ask(request: Request) -> Response:
    return set_token_cookie(request, render(request, "player/continue.html", error=None))


@router.post("/continue")
async def redeem(request: Request, code: Annotated[str, Form()] = "") -> Response:
    site, token = site_of(request), token_of(request)
    try:
        if token is None:  # the code would be spent for nothing
            raise UserError("no-cookie", NO_COOKIE)
        with site.guess(request):
            used = await site.tables.passes.redeem(token, code)
    except UserError as error:
        return render(request, "player/continue.html", status_of(error), error=error)
    table_id = used.table_id
    if table_id is None:
        own = await site.tables.tables_for_device(token)
        playing = (it for it in own if it.phase != "over" and it.includes({used.player or ""}))
        table_id = next((it.id for it in playing), None)
    return RedirectResponse(site.path(f"/t/{table_id}" if table_id else "/"), 303)
