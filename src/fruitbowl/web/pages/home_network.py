"""The button that opens the server to the home network."""

from typing import Annotated

from fastapi import APIRouter, Form, Request
from starlette.responses import RedirectResponse, Response

from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables.errors import Forbidden
from fruitbowl.tables.tokens import is_id
from fruitbowl.web.site import site_of

router = APIRouter()


@router.post("/home-network")
async def switch_home_network(
    request: Request, on: Annotated[bool, Form()], table: Annotated[str, Form()] = ""
) -> Response:
    site = site_of(request)
    if (lan := site.lan_for(request)) is None:
        reason = phrase("Only somebody at the server's own computer can do that.")
        raise Forbidden("not-local", reason)
    await (lan.open() if on else lan.close())
    return RedirectResponse(site.path(f"/t/{table}" if is_id(table) else "/#home"), 303)
