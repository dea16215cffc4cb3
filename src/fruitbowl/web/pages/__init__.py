"""The pages for playing: the front page, the lobby, the live table and replays."""

import re

from fastapi import FastAPI, Request
from starlette.responses import RedirectResponse, Response

from fruitbowl.engine.errors import UserError
from fruitbowl.tables.players.service import PlayerNotChosen
from fruitbowl.web import assets
from fruitbowl.web.pages import front, home_network, installing
from fruitbowl.web.pages.coach import habits, retry
from fruitbowl.web.pages.coach import routes as coaching
from fruitbowl.web.pages.player import device_passes, push, who_is_playing
from fruitbowl.web.pages.player import routes as player
from fruitbowl.web.pages.replays import play_on
from fruitbowl.web.pages.replays import routes as replay
from fruitbowl.web.pages.table import learn
from fruitbowl.web.pages.table import routes as table
from fruitbowl.web.templating import render, root_of

# A link that is pasted into a message often includes the punctuation that follows it.
_PUNCTUATED = re.compile(r"(/[a-z]+/[0-9a-f]{24})[\W_]+")


def install(app: FastAPI) -> None:
    playing = (front, table, learn, home_network, player, device_passes, push, who_is_playing)
    for module in (assets, installing, *playing, replay, play_on, coaching, retry, habits):
        app.include_router(module.router, include_in_schema=False)
    app.state.site.error_page = _error_page


async def _error_page(request: Request, error: UserError, status: int) -> Response:
    if isinstance(error, PlayerNotChosen):
        return await who_is_playing.ask_first(request, error.players)
    root = root_of(request)
    if status == 404 and (link := _PUNCTUATED.fullmatch(request.scope["path"].removeprefix(root))):
        return RedirectResponse(root + link[1], 303)
    return render(request, "error.html", status, error=error, missing=status == 404)
