"""Bot games with a box that is being edited, or has been saved."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

from fastapi import APIRouter, Form, Request
from starlette.responses import Response

from fruitbowl import bots
from fruitbowl.box.editor.playtest import LEVEL, Playtest, PlaytestResults
from fruitbowl.web.box.editor import finished_edition
from fruitbowl.web.box.game_dependencies import GameWithEditor
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import render

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

router = APIRouter()
SECONDS = 4.0
_SLICE_SECONDS = 0.05


@router.post("/box/{game}/trial")
async def try_box(
    request: Request, listing: GameWithEditor, players: Annotated[int, Form()]
) -> Response:
    site = site_of(request)
    site.limit(request, "tables")
    game = await site.tables.game(listing.name, players, None, finished_edition(request, listing))
    findings = await site.shared.once(Playtest, game, partial(_run_playtest, request, game))
    return render(request, "box/trial.html", findings=findings, players=players)


async def _run_playtest(request: Request, game: "Game") -> PlaytestResults | None:
    """Time in the queue does not count, so a busy server gives as many games."""
    tables = site_of(request).tables
    await tables.work(bots.warm_up, LEVEL, game)
    trial = Playtest(game)
    for _ in range(round(SECONDS / _SLICE_SECONDS)):
        if not await tables.work(trial.play_for, _SLICE_SECONDS):
            break
    return trial.findings()
