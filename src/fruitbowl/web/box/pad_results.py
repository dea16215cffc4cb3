"""The form that saves a result from the score pad, and later corrects or removes it."""

from contextlib import suppress
from datetime import date, datetime
from itertools import zip_longest
from typing import Annotated

from fastapi import APIRouter, Form, HTTPException, Request
from pydantic import BaseModel, Field
from starlette.responses import RedirectResponse, Response

from fruitbowl.box.pad.scoring import read_total
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.names import MAX_TYPED
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.games import CATALOGUE
from fruitbowl.tables import TableSummary
from fruitbowl.tables.errors import NotFound
from fruitbowl.tables.players.pad_results import PadResult
from fruitbowl.tables.state.names import alike
from fruitbowl.tables.store import Result
from fruitbowl.tables.tokens import new_id
from fruitbowl.web.box.game_dependencies import GameWithPad
from fruitbowl.web.box.local_time import UtcOffset, local_time
from fruitbowl.web.box.pad_state import ScorePadState, table_key
from fruitbowl.web.box.score import back_to_pad, player_names
from fruitbowl.web.pages.player.device_passes import NO_COOKIE
from fruitbowl.web.pages.visitor import set_token_cookie, token_of
from fruitbowl.web.server.errors import status_of
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import render

router = APIRouter()
_EARLIEST_DAY = date(2000, 1, 1)


class ResultForm(BaseModel):
    """The fields as they were typed, so that a refused form can be shown again."""

    result_id: str = ""  # A new result gets its id with the form, so a double tap saves it once.
    names: list[str] = Field([], max_length=20)
    scores: list[str] = Field([], max_length=20)
    day: str = ""
    utc_offset: UtcOffset = None
    table_id: str = ""


PostedForm = Annotated[ResultForm, Form()]


@router.get("/score/{game}/result")
async def new_result_form(request: Request, listing: GameWithPad, result_id: str = "") -> Response:
    pad = ScorePadState.read(listing, request.query_params, None)
    names = [player.name for player in pad.players]
    scores = [str(score) for score in pad.add_up().outcome.scores] if pad.has_entries else []
    tables = await site_of(request).tables.pad_results.tables(token_of(request))

    def names_in_common(table: TableSummary) -> int:
        return sum(any(alike(name, other) for other in player_names(table)) for name in names)

    suitable = [table for table in tables if table_key(table.id) == pad.table_key]
    suitable += sorted(
        (it for it in tables if names_in_common(it) > 1), key=names_in_common, reverse=True
    )
    table_id = suitable[0].id if suitable else ""
    form = ResultForm(
        result_id=result_id or new_id(), names=names, scores=scores, table_id=table_id
    )
    return set_token_cookie(request, await _page(request, listing.name, form))


@router.post("/score/{game}/result")
async def save_result(request: Request, listing: GameWithPad, form: PostedForm) -> Response:
    pad = ScorePadState.read(listing, request.query_params, None)
    try:
        seats = await _save(request, listing.name, form, None)
    except UserError as error:
        return await _page(request, listing.name, form, error=error)
    pad.seat_saved_players(form.names, [seat.name for seat in seats])
    pad.table_key = table_key(form.table_id) if form.table_id else ""
    pad.tally([seat.score or 0 for seat in seats], [seat.seat for seat in seats if seat.won])
    return back_to_pad(request, pad, saved=form.result_id)


@router.get("/results/{result_id}")
async def show_result(request: Request, result_id: str) -> Response:
    seats = await _saved_seats(request, result_id)
    names, scores = [seat.name for seat in seats], [str(seat.score) for seat in seats]
    form = ResultForm(result_id=result_id, names=names, scores=scores, table_id=seats[0].table_id)
    return await _page(request, seats[0].game, form, seats[0])


@router.post("/results/{result_id}")
async def correct_result(request: Request, result_id: str, form: PostedForm) -> Response:
    saved, form.result_id = (await _saved_seats(request, result_id))[0], result_id
    try:
        seats = await _save(request, saved.game, form, saved)
    except UserError as error:
        return await _page(request, saved.game, form, saved, error)
    return await _to_where_it_is_listed(request, seats)


@router.post("/results/{result_id}/delete")
async def remove_result(request: Request, result_id: str) -> Response:
    seats = []
    with suppress(NotFound):  # The second tap of a double tap finds it gone.
        seats = await site_of(request).tables.pad_results.remove(token_of(request), result_id)
    return await _to_where_it_is_listed(request, seats)


async def _saved_seats(request: Request, result_id: str) -> list[Result]:
    seats = await site_of(request).tables.pad_results.get(token_of(request), result_id)
    if seats[0].game not in CATALOGUE:
        raise HTTPException(404)
    return seats


async def _save(
    request: Request, game: str, form: ResultForm, saved: Result | None
) -> list[Result]:
    site, token = site_of(request), token_of(request)
    if token is None:
        raise UserError("no-cookie", NO_COOKIE)
    site.limit(request, "tables")
    rows = zip_longest(form.names, form.scores, fillvalue="")
    filled = [(name, score) for name, score in rows if name.strip() or score.strip()]
    if not all(name.strip() and score.strip() for name, score in filled):
        raise UserError("incomplete", phrase("Each player needs a name and a score."))
    names, scores = [name for name, _ in filled], [read_total(score) for _, score in filled]
    entered = PadResult(game, names, scores, _time_played(form, saved), form.table_id)
    return await site.tables.pad_results.save(token, form.result_id, entered)


def _time_played(form: ResultForm, saved: Result | None) -> float:
    """The chosen day at the present time of day, so that results stay in the order of entry."""
    now = local_time(form.utc_offset)
    try:
        day = date.fromisoformat(form.day)
    except ValueError:
        day = date.min
    if day < _EARLIEST_DAY:
        raise UserError("bad-date", phrase("Choose the day on which the game was played."))
    if saved and day == local_time(form.utc_offset, saved.at).date():
        return saved.at
    return datetime.combine(day, now.timetz()).timestamp()


async def _to_where_it_is_listed(request: Request, seats: list[Result]) -> Response:
    site, token, route = site_of(request), token_of(request), "/"
    own = await site.tables.players.owners_on(token)
    if players := [seat.player for seat in seats if seat.player in own]:
        route = f"/player/{players[0]}#games"
    for table in await site.tables.pad_results.tables(token):
        if seats and table.id == seats[0].table_id:
            route = f"/t/{table.id}/standings"
    return RedirectResponse(site.path(route), 303)


async def _page(
    request: Request,
    game: str,
    form: ResultForm,
    saved: Result | None = None,
    error: UserError | None = None,
) -> Response:
    service, token = site_of(request).tables, token_of(request)
    tables = [
        table
        for table in await service.pad_results.tables(token)
        if table.has_company or table.id == form.table_id
    ]
    names = [player.name for player in await service.players.on(token)]
    names += [name for table in tables for name in player_names(table)]
    played_at = local_time(None, saved.at if saved else None)
    counts, rows = CATALOGUE[game].players, zip_longest(form.names, form.scores)
    used_rows = max((number for number, row in enumerate(rows, 1) if any(row)), default=0)
    return render(
        request,
        "box/result.html",
        status_of(error) if error else 200,
        listing=CATALOGUE[game],
        form=form,
        open_rows=min(max(used_rows, counts[0]), counts[-1]),
        saved=saved,
        error=error,
        played_at=played_at,
        earliest_day=_EARLIEST_DAY,
        tables=[(table, player_names(table)) for table in tables],
        known_names=list(dict.fromkeys(names)),
        pad_query=request.url.query,
        longest_name=MAX_TYPED,
    )
