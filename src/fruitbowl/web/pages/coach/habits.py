"""The page about a player's habits in their latest games. Only that player can open it."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import APIRouter, HTTPException, Request
from starlette.responses import Response

from fruitbowl import coach
from fruitbowl.games import CATALOGUE, replay
from fruitbowl.web.pages.coach.compiled_jobs import run_when_compiled
from fruitbowl.web.pages.visitor import token_of
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import render

router = APIRouter()
# Older games are left out, so that a habit that the player has lost is no longer shown.
_LATEST_GAMES = 20


@router.get("/player/{player_id}/habits/{game}")
async def habits_page(request: Request, player_id: str, game: str) -> Response:
    tables = site_of(request).tables
    player = await tables.players.own(token_of(request), player_id)
    if game not in CATALOGUE or not CATALOGUE[game].has_coach:
        raise HTTPException(404)
    seats = tuple(
        (result.record_id, result.seat)
        for results in await tables.statistics.games([player], _LATEST_GAMES, recorded_game=game)
        for result in results
        if result.player == player.id and result.is_own_work and result.score is not None
    )
    played = [(await tables.saved_games.get(record_id), seat) for record_id, seat in seats]
    await tables.game(game)
    found = await run_when_compiled(request, _habits, played, key=seats) if played else None
    return render(
        request, "player/habits.html", player=player, listing=CATALOGUE[game], habits=found
    )


def _habits(played: Sequence[tuple[Mapping[str, Any], int]]) -> coach.Habits:
    return coach.habits([(replay(record), seat) for record, seat in played])
