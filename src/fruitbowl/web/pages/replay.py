"""Finished games: step through one with every card open, download it, or open a file."""

import json
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any

from fastapi import APIRouter, Request
from starlette.datastructures import UploadFile
from starlette.responses import RedirectResponse, Response

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.facts import Event
from fruitbowl.engine.files import read_json
from fruitbowl.engine.language import translations
from fruitbowl.engine.phrases import Phrase, phrase, verbatim
from fruitbowl.engine.seats import CHANCE
from fruitbowl.games import retrace
from fruitbowl.games.manifest import manifest_of
from fruitbowl.tables.names import clean_name
from fruitbowl.web.boards import Scene, render_board
from fruitbowl.web.errors import status_of
from fruitbowl.web.pages import house_rules, news
from fruitbowl.web.pages.visitor import isolated
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import environment, language_of, render, root_of

if TYPE_CHECKING:
    from fruitbowl.engine.game import State

router = APIRouter()


@dataclass(frozen=True)
class Moment:
    """A game after some decisions and the deals that followed them."""

    state: "State"
    events: list[Event]
    move: int
    last: int
    finished: bool  # by its last move


@router.get("/replay")
async def choose_file(request: Request) -> Response:
    return render(request, "open.html", error=None)


@router.post("/replay")
async def open_file(request: Request) -> Response:
    site = site_of(request)
    try:
        site.limit(request, "tables")
        async with request.form() as form:
            upload = form.get("record")
            if not isinstance(upload, UploadFile) or not upload.filename:
                raise UserError("no-file", phrase("Choose a file first."))
            record_id = await site.tables.save_game(read_json(await upload.read()))
    except UserError as error:
        return render(request, "open.html", status_of(error), error=error)
    return RedirectResponse(site.path(f"/replay/{record_id}"), 303)


@router.get("/replay/{record_id}")
async def replay(
    request: Request, record_id: str, move: int = 0, step: int | None = None
) -> Response:
    site, language = site_of(request), language_of(request)
    record = await site.tables.saved_game(record_id)
    await site.tables.game(record["game"])
    moment = await site.tables.work(_moment, record, move, step)
    state, catalogue = moment.state, translations(language)
    names = [name.render(catalogue) for name in names_of(record)]
    scene = Scene(
        game=state.game,
        view=state.open_view(),
        seat=None,
        names=names,
        events=moment.events,
        outcome=state.outcome,
    )
    return render(
        request,
        "replay.html",
        game=state.game,
        listing=state.game.listing,
        record_id=record_id,
        moment=moment,
        board=render_board(environment(language, root_of(request)), scene),
        news=news.of_play(state.game, moment.events, names),
        fields=house_rules.fields(manifest_of(state.game), state.game.options.to_dict()),
        link=site.url(request, f"/replay/{record_id}"),
    )


@router.get("/replay/{record_id}/download")
async def download(request: Request, record_id: str) -> Response:
    record = await site_of(request).tables.saved_game(record_id)
    name = f"{record['game']}-{record_id[:6]}.json"
    return Response(
        json.dumps(record, indent=1, ensure_ascii=False) + "\n",
        media_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


def names_of(record: Mapping[str, Any]) -> list[Phrase]:
    """A file may have no names, or names that no table would take."""
    names = record.get("names") or [""] * record["players"]
    return [_name(name, seat) for seat, name in enumerate(names)]


def _name(name: str, seat: int) -> Phrase:
    try:
        return verbatim(isolated(clean_name(name)))
    except UserError:
        return phrase("Player %(number)s", number=seat + 1)


def _moment(record: Mapping[str, Any], move: int, step: int | None) -> Moment:
    """The moment after `move` decisions, or the first one that has the record's `step`."""
    end = len(record["moves"])
    actors = {at.step: at.actor for at in retrace(record) if at.actor != CHANCE or at.step == end}
    stops = list(actors)
    move = max(0, min(move if step is None else bisect_left(stops, step), len(stops) - 1))
    since = stops[move - 1] if move else 0
    events: list[Event] = []
    for state in islice(retrace(record), stops[move] + 1):
        if state.step > since:
            events += state.events(None)
    return Moment(state, events, move, len(stops) - 1, actors[end] is None)
