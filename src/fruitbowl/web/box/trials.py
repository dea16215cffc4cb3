"""Bot games with a box that is being edited, or has been saved."""

import time
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request
from starlette.responses import Response

from fruitbowl import bots
from fruitbowl.box.trial import LEVEL, Trial
from fruitbowl.tables.errors import busy
from fruitbowl.web.box.editor import finished_edition
from fruitbowl.web.box.games import GameWithEditor
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import render

router = APIRouter()
SECONDS = 4.0
AT_ONCE = 2  # so that trials leave room in the queue that hints and reviews wait in
_SPELL = 0.05


async def _place_in_the_queue(request: Request) -> AsyncIterator[None]:
    state = request.app.state
    if state.trials >= AT_ONCE:
        raise busy()
    state.trials += 1
    try:
        yield
    finally:
        state.trials -= 1


@router.post("/box/{game}/trial", dependencies=[Depends(_place_in_the_queue)])
async def try_box(
    request: Request, listing: GameWithEditor, players: Annotated[int, Form()]
) -> Response:
    site = site_of(request)
    site.limit(request, "tables")
    tables = site.tables
    game = await tables.game(listing.name, players, None, finished_edition(request, listing))
    await tables.work(bots.warm_up, LEVEL, game)
    trial, deadline = Trial(game), time.monotonic() + SECONDS
    while await tables.work(trial.play_for, _SPELL) and time.monotonic() < deadline:
        pass
    return render(request, "box/trial.html", findings=trial.findings(), players=players)
