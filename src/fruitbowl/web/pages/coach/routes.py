"""The coach in the browser: a hint at a table, and the review of a finished game."""

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, HTTPException, Request
from starlette.responses import JSONResponse, RedirectResponse, Response

from fruitbowl import coach
from fruitbowl.boards.scene import tag_player_name
from fruitbowl.engine.compiler import NotCompiled
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.language import translations
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.games import find
from fruitbowl.tables import Table
from fruitbowl.tables.commands import UseHint
from fruitbowl.tables.errors import Conflict, Forbidden
from fruitbowl.tables.workers import cost_for
from fruitbowl.web.pages.coach.chart import Chart
from fruitbowl.web.pages.coach.compiled_jobs import run_when_compiled
from fruitbowl.web.pages.replays.replay_index import ReplayIndex, replay_index_of
from fruitbowl.web.pages.replays.routes import names_of
from fruitbowl.web.pages.visitor import token_of
from fruitbowl.web.server.errors import status_of
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import environment, language_of, render, root_of

router = APIRouter()
GETTING_READY = phrase("The coach is getting ready. This happens only once…")


@router.get("/t/{table_id}/hint")
async def hint(request: Request, table_id: str, step: int, wait: bool = True) -> Response:
    """Give a hint. A refusal has the same fields, because the page shows both in one place."""
    tables = site_of(request).tables
    as_html = environment(language_of(request), root_of(request)).filters["with_names"]
    try:
        table = await tables.get(table_id)
        seat = table.actor
        if seat is None or seat not in table.seats_of(token_of(request)):
            raise Forbidden("not-your-turn", coach.NOT_YOUR_TURN)
        if step != table.step:
            raise Conflict("stale", phrase("The game has moved on. Ask again."))
        key, cost = (table.id, table.revision), cost_for(table.step, "search")
        given = await run_when_compiled(request, _hint, table, seat, key=key, cost=cost, wait=wait)
        await tables.execute(table_id, token_of(request), UseHint(number=table.number, seat=seat))
    except NotCompiled:
        return JSONResponse({"reason": as_html(GETTING_READY), "later": True}, 202)
    except UserError as error:
        return JSONResponse({"reason": as_html(error.phrase)}, status_of(error))
    words = {"advice": as_html(given.advice), "reason": as_html(given.reason)}
    return JSONResponse({"move": given.move, **words})


def _hint(table: Table, seat: int) -> coach.Hint:
    names = [tag_player_name(name) for name in table.names]
    return coach.hint(table.game, table.history(seat), table.view(seat), table.legal(seat), names)


@router.get("/review/{record_id}")
@router.get("/review/{record_id}/")
async def review(
    request: Request, record_id: str, seat: int | None = None, wait: bool = False
) -> Response:
    """Show a review. Its advice is for the player in `seat`, or else for the visitor's own."""
    wait = wait or "text/html" not in request.headers.get("accept", "")
    try:
        found = await _review(request, record_id, wait=wait)
    except NotCompiled:  # The browser shows this notice while it waits for the review.
        page = render(request, "coach/waiting.html", message=GETTING_READY)
        again = request.url.include_query_params(wait="true").query
        page.status_code, page.headers["Refresh"] = 202, f"0; url=?{again}"
        return page
    if seat is None:
        own = await site_of(request).tables.statistics.own_seats(token_of(request), record_id)
        seat = next(iter(own), 0)
    return render(
        request,
        "coach/review.html",
        review=found,
        seat=seat if seat in range(len(found.names)) else 0,
        chart=Chart(found),
        listing=found.game.listing,
        record_id=record_id,
    )


@router.get("/review/{record_id}/next")
async def next_mistake(request: Request, record_id: str, move: int) -> Response:
    """Redirect to the same player's next mistake after `move`, or else back to the review."""
    found = await _review(request, record_id, wait=True)
    seat = next((mistake.seat for mistake in found.mistakes if mistake.number == move), None)
    later = [it.number for it in found.mistakes if it.seat == seat and it.number > move]
    rest = f"/again?move={later[0]}" if later else "" if seat is None else f"?seat={seat}"
    return RedirectResponse(site_of(request).path(f"/review/{record_id}{rest}"), 303)


async def _review(request: Request, record_id: str, *, wait: bool) -> coach.Review:
    index = await replay_with_coach(request, record_id)
    names = tagged_names(request, index.record)
    key = record_id, names
    return await run_when_compiled(request, coach.review, index.end, names, key=key, wait=wait)


async def replay_with_coach(request: Request, record_id: str) -> ReplayIndex:
    index = await replay_index_of(request, record_id)
    if not find(index.record["game"]).has_coach:
        raise HTTPException(404)
    return index


def tagged_names(request: Request, record: Mapping[str, Any]) -> tuple[str, ...]:
    catalogue = translations(language_of(request))
    return tuple(tag_player_name(name.render(catalogue)) for name in names_of(record))
