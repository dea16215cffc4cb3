"""The page that asks who is playing, on a device that has several players."""

import re
from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Form, Request
from starlette.responses import RedirectResponse, Response

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.names import MAX_TYPED
from fruitbowl.tables import CHARACTERS
from fruitbowl.tables.store import Player
from fruitbowl.web.pages.player.device_passes import NO_COOKIE
from fruitbowl.web.pages.visitor import set_token_cookie, token_of
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import render, root_of

router = APIRouter()
Text = Annotated[str, Form()]
_OWN_ROUTE = re.compile(r"/(?![/\\])[!-~]*")  # A second slash would lead to another site.
_OWN_FIELDS = ("chosen", "newcomer", "face")


@router.get("/who")
async def ask(request: Request) -> Response:
    players = await site_of(request).tables.players.on(token_of(request))
    return set_token_cookie(request, _page(request, players, "/", [], repost=False))


async def ask_first(request: Request, players: Sequence[Player]) -> Response:
    """Answer a request that needs a player. It is made again once the question is answered."""
    route = request.scope["path"].removeprefix(root_of(request)) or "/"
    form = await request.form()
    fields = [
        it for it in form.multi_items() if isinstance(it[1], str) and it[0] not in _OWN_FIELDS
    ]
    then = f"{route}?{request.url.query}".removesuffix("?")
    return _page(request, players, then, fields, repost=request.method == "POST")


@router.post("/who")
async def answer(
    request: Request,
    chosen: Text = "",
    newcomer: Text = "",
    face: Text = "",
    then: str = "/",
    repost: bool = False,
) -> Response:
    site, token = site_of(request), token_of(request)
    if token is None:
        raise UserError("no-cookie", NO_COOKIE)
    if not chosen:
        site.limit(request, "tables")
        chosen = (await site.tables.players.named(token, newcomer, face)).id
    await site.tables.players.choose(token, chosen)
    # Status 307 makes the browser post this form again, and it holds the original form's fields.
    route = then if _OWN_ROUTE.fullmatch(then) else "/"
    return RedirectResponse(site.path(route), 307 if repost else 303)


def _page(
    request: Request, players: Sequence[Player], then: str, fields: Sequence[object], repost: bool
) -> Response:
    target = {"then": then, "repost": repost}
    return render(
        request, "player/who.html", players=players, target=target, fields=fields,
        longest_name=MAX_TYPED, characters=CHARACTERS,
    )  # fmt: skip
