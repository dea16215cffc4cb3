"""Trying a past decision again, on the board as its player saw it.

Every address in the page is relative, so two games that differ only in a secret give the same page.
"""

from fastapi import APIRouter, Request
from starlette.responses import JSONResponse, Response

from fruitbowl import coach
from fruitbowl.boards.regions import Macro, words
from fruitbowl.boards.renderer import render_board
from fruitbowl.boards.scene import Scene
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.games.manifest import manifest_of
from fruitbowl.tables.workers import cost_for
from fruitbowl.web.frames import RegionDiffer
from fruitbowl.web.pages.coach.compiled_jobs import run_when_compiled
from fruitbowl.web.pages.coach.routes import replay_with_coach, tagged_names
from fruitbowl.web.pages.replays.replay_index import ReplayIndex
from fruitbowl.web.pages.replays.routes import players_of
from fruitbowl.web.pages.table import narration
from fruitbowl.web.server.errors import status_of
from fruitbowl.web.templating import environment, language_of, render, root_of

router = APIRouter()
_helps = Macro("coach/parts.html", "helps")


@router.get("/review/{record_id}/again")
async def again(request: Request, record_id: str, move: int) -> Response:
    env = environment(language_of(request), root_of(request))
    index = await replay_with_coach(request, record_id)
    state, decision, _, witnessed = await _retry(request, record_id, index, move)
    game, scene = state.game, Scene.of(state, decision.seat, players_of(index.record, env))
    regions, prompt = render_board(manifest_of(game).board(), scene)
    regions |= {
        "prompt": words(phrase("Move %(number)s again. %(prompt)s", number=move, prompt=prompt)),
        "news": narration.news(*narration.of_play(game, witnessed, scene.names)[-1:]),
        "extra": _helps(move),
    }
    turn = {"phase": "playing", "actor": scene.actor, "turn": True, "legal": scene.legal}
    frame = RegionDiffer(env).frame(regions) | turn
    return render(request, "coach/again.html", listing=game.listing, frame=frame, decision=decision)


@router.get("/review/{record_id}/verdict")
async def verdict(request: Request, record_id: str, move: int, choice: str = "") -> Response:
    """Judge `choice`, or give the solution if it is empty. A refusal also has a `reason`."""
    as_html = environment(language_of(request), root_of(request)).filters["with_names"]
    try:
        index = await replay_with_coach(request, record_id)
        past = await _retry(request, record_id, index, move)
        names = tagged_names(request, index.record)
        key, cost = (record_id, move, names, choice), cost_for(index.length, "search")
        found = await run_when_compiled(request, _verdict, past, names, choice, key=key, cost=cost)
    except UserError as error:
        return JSONResponse({"reason": as_html(error.phrase)}, status_of(error))
    told = {"headline": as_html(found.headline), "reason": as_html(found.reason)}
    return JSONResponse(found._asdict() | told)


async def _retry(request: Request, record_id: str, index: ReplayIndex, move: int) -> coach.Retry:
    key, cost = (record_id, move), cost_for(index.length, "cheap")
    return await run_when_compiled(request, coach.retry, index.end, move, key=key, cost=cost)


def _verdict(past: coach.Retry, names: tuple[str, ...], choice: str) -> coach.RetryResult:
    return coach.judge_retry(past, names, choice) if choice else coach.retry_solution(past, names)
