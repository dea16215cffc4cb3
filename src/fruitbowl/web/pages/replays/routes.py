"""Finished games: step through one with every card open, download it, or open a file."""

import json
from collections.abc import Mapping
from functools import partial
from typing import Any

from fastapi import APIRouter, Request
from jinja2 import Environment
from starlette.datastructures import UploadFile
from starlette.responses import JSONResponse, RedirectResponse, Response

from fruitbowl.boards.regions import Macro
from fruitbowl.boards.renderer import cues_of, render_board
from fruitbowl.boards.scene import Player, Scene
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.files import PickAGame, read_one_game
from fruitbowl.engine.text.phrases import Phrase, phrase, verbatim
from fruitbowl.games.manifest import manifest_of
from fruitbowl.tables import CHARACTERS, new_token
from fruitbowl.tables.players.service import PlayerNotChosen
from fruitbowl.tables.state.names import FORMER_PLAYER, clean_name
from fruitbowl.tables.workers import cost_for
from fruitbowl.web.frames import Frame, RegionDiffer
from fruitbowl.web.pages import house_rules
from fruitbowl.web.pages.replays.replay_index import Moment, replay_index_of
from fruitbowl.web.pages.table import narration
from fruitbowl.web.pages.visitor import set_token_cookie, token_of
from fruitbowl.web.server.errors import status_of
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import environment, language_of, render, root_of

router = APIRouter()
_steps = Macro("table/buttons.html", "replay_steps")
_play_on = Macro("table/buttons.html", "play_on")


@router.get("/replay")
async def choose_file(request: Request) -> Response:
    await site_of(request).tables.players.playing(token_of(request))  # An upload needs an owner.
    return set_token_cookie(request, render(request, "open.html", error=None, games=None))


@router.post("/replay")
async def open_file(request: Request) -> Response:
    site, token = site_of(request), token_of(request) or new_token()
    try:
        site.limit(request, "tables")
        async with request.form() as form:
            upload = form.get("record")
            if not isinstance(upload, UploadFile) or not upload.filename:
                raise UserError("no-file", phrase("Choose a file first."))
            content = await upload.read()
            typed = str(form.get("game") or "").strip()
        # A mistyped number becomes 0, which matches no game in the file, so the page asks again.
        number = (int(typed) if typed.isdecimal() and len(typed) < 10 else 0) if typed else None
        cost = cost_for(content.count(b","), "cheap")
        record = await site.tables.work(read_one_game, content, number, cost=cost)
        record_id = await site.tables.saved_games.upload(token, record)
    except PlayerNotChosen:
        raise
    except UserError as error:
        games = error.values["n"] if isinstance(error, PickAGame) else None
        return render(request, "open.html", status_of(error), error=error, games=games)
    return set_token_cookie(
        request, RedirectResponse(site.path(f"/replay/{record_id}"), 303), token
    )


@router.post("/replay/{record_id}/delete")
async def delete_upload(request: Request, record_id: str) -> Response:
    site = site_of(request)
    await site.tables.saved_games.delete_upload(token_of(request), record_id)
    return RedirectResponse(site.path("/"), 303)


@router.get("/replay/{record_id}")
async def replay(
    request: Request, record_id: str, move: int = 0, step: int | None = None
) -> Response:
    moment, frame = await _frame(request, record_id, move, step, with_cues=False)
    game = moment.state.game
    return render(
        request,
        "replay.html",
        game=game,
        listing=game.listing,
        record_id=record_id,
        moment=moment,
        own=await site_of(request).tables.saved_games.is_own(token_of(request), record_id),
        frame=frame,
        players=players_of(moment.record, environment(language_of(request), root_of(request))),
        reachable=site_of(request).reachable(request),
        fields=house_rules.fields(manifest_of(game), game.options.to_dict()),
        link=site_of(request).url(request, f"/replay/{record_id}") + f"?move={moment.move}",
    )


@router.get("/replay/{record_id}/frame")
async def replay_frame(request: Request, record_id: str, move: int, cues: bool) -> Response:
    return JSONResponse((await _frame(request, record_id, move, None, with_cues=cues))[1])


async def moment_of(request: Request, record_id: str, move: int, step: int | None = None) -> Moment:
    index = await replay_index_of(request, record_id)
    return await site_of(request).tables.work(index.moment, move, step, cost="cheap")


async def _frame(
    request: Request, record_id: str, move: int, step: int | None, *, with_cues: bool
) -> tuple[Moment, Frame]:
    env = environment(language_of(request), root_of(request))
    moment = await moment_of(request, record_id, move, step)
    state, renderer = moment.state, manifest_of(moment.state.game).board()
    players = players_of(moment.record, env)
    scene = Scene.of(state, None, players)._replace(view=state.open_view(), events=moment.events)
    regions = render_board(renderer, scene).regions | {
        "news": narration.news(*narration.of_play(state.game, moment.events, scene.names)),
        "buttons": _steps(moment.move, moment.last),
    }
    if not scene.outcome:
        regions["extra"] = _play_on()
    cues = [it for it in cues_of(renderer, scene) if it["kind"] != "react"] if with_cues else []
    for cue in cues:  # The buttons must not move while the final scores are counted.
        if "regions" in cue:
            cue["regions"]["buttons"] = regions["buttons"]
    phase = "over" if scene.outcome else "playing"
    frame = RegionDiffer(env).frame(regions, cues)
    return moment, frame | {"phase": phase, "actor": scene.actor, "move": moment.move, "told": True}


@router.get("/replay/{record_id}/download")
async def download(request: Request, record_id: str) -> Response:
    tables = site_of(request).tables
    record = await tables.saved_games.get(record_id)
    write = partial(json.dumps, record, indent=1, ensure_ascii=False)
    text = await tables.work(write, cost=cost_for(len(record["moves"]), "cheap"))
    name = f"{record['game']}-{record_id[:6]}.json"
    return Response(
        text + "\n",
        media_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


def players_of(record: Mapping[str, Any], env: Environment) -> list[Player]:
    names = map(env.filters["say"], names_of(record))
    return [Player(*pair) for pair in zip(names, CHARACTERS, strict=False)]


def names_of(record: Mapping[str, Any]) -> list[Phrase]:
    """Return names that are safe to show. An uploaded file may have none, or invalid ones."""
    names = record.get("names") or [""] * record["players"]
    return [_name(name, seat) for seat, name in enumerate(names)]


def _name(name: str, seat: int) -> Phrase:
    if name == FORMER_PLAYER.text:
        return FORMER_PLAYER
    try:
        return verbatim(clean_name(name))
    except UserError:
        return phrase("Player %(number)s", number=seat + 1)
