"""A table's standings, which count its games on screen and those with real cards."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from fruitbowl.games import CATALOGUE
from fruitbowl.web.box.local_time import UtcOffset, start_of_week
from fruitbowl.web.box.pad_state import table_key
from fruitbowl.web.pages.visitor import token_of
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import render

router = APIRouter()
_RESULTS_ON_A_PAGE = 20


@router.get("/t/{table_id}/standings")
async def standings(
    request: Request,
    table_id: str,
    week: bool = False,
    utc_offset: UtcOffset = None,
    before: float | None = None,
) -> Response:
    tables, token = site_of(request).tables, token_of(request)
    table = await tables.visit(table_id, token)
    since = start_of_week(utc_offset).timestamp() if week else 0
    counted = await tables.statistics.standings(token, table, since)
    real_games = [
        seats
        for seats in await tables.statistics.real_card_games(token, table, since)
        if before is None or seats[0].at < before
    ]
    return render(
        request,
        "player/standings.html",
        table=table,
        week=week,
        utc_offset=utc_offset,
        standings=counted,
        seats={seat.tally_key: seat for seat in table.setup.everybody},
        games=CATALOGUE,
        real_games=real_games[:_RESULTS_ON_A_PAGE],
        more=len(real_games) > _RESULTS_ON_A_PAGE,
        table_key=table_key(table.id),
        names=[seat.name for seat in table.setup.people if seat.player],
    )
