"""A player's page: their record, ratings and games, and their devices. And a table's standings."""

from collections import Counter
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Form, Request
from starlette.responses import RedirectResponse, Response

from fruitbowl.engine.text.names import MAX_TYPED
from fruitbowl.games import CATALOGUE
from fruitbowl.tables import CHARACTERS, ratings
from fruitbowl.tables.players import Figures
from fruitbowl.tables.store import Total
from fruitbowl.tables.tokens import digest
from fruitbowl.web.pages import passes
from fruitbowl.web.pages.visitor import token_of
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import render

router = APIRouter()
Text = Annotated[str, Form()]
_GAMES_ON_A_PAGE = 10
_WIDTH, _HEIGHT = 300, 110


class RatingChart(NamedTuple):
    points: list[tuple[float, float]]
    marks: dict[str, float]  # the height of each bot's line


class GameRecord(NamedTuple):
    total: Total
    rivals: list[Total]
    rating: int | None
    plays_like: str | None
    chart: RatingChart | None


@router.get("/player/{player_id}")
async def player_page(request: Request, player_id: str, before: float | None = None) -> Response:
    players, token = site_of(request).tables.players, token_of(request)
    figures = await players.figures(token, player_id)
    own = [figures.player] if figures.own else []
    finished = await players.games(own, _GAMES_ON_A_PAGE + 1, before)
    return render(
        request,
        "player/page.html",
        figures=figures,
        records=[
            _record(figures, it) for it in figures.totals if not it.rival and it.game in CATALOGUE
        ],
        games=CATALOGUE,
        finished=finished[:_GAMES_ON_A_PAGE],
        more=len(finished) > _GAMES_ON_A_PAGE,
        devices=await players.devices(token, player_id) if own else {},
        this_device=digest(token),
        characters=CHARACTERS,
        longest_name=MAX_TYPED,
        settled=ratings.SETTLED,
    )


def _record(figures: Figures, total: Total) -> GameRecord:
    rivals = [it for it in figures.totals if it.game == total.game and it.rival]
    rivals.sort(key=lambda rival: -rival.played)
    if total.mu is None:
        return GameRecord(total, rivals, None, None, None)
    like = ratings.plays_like(total.game, total.mu) if total.rated >= ratings.SETTLED else None
    chart = _chart(figures.ratings[total.game] or [total.mu], ratings.marks(total.game))
    return GameRecord(total, rivals, ratings.shown(total.mu), like, chart)


def _chart(line: list[float], marks: dict[str, float]) -> RatingChart:
    marks = {level: mu for level, mu in marks.items() if level != "random"}
    low, high = min([*line, *marks.values()]) - 1, max([*line, *marks.values()]) + 1

    def height(mu: float) -> float:
        return round(_HEIGHT * (high - mu) / (high - low), 1)

    step = _WIDTH / len(line)
    points = [(round(step * number, 1), height(mu)) for number, mu in enumerate(line, 1)]
    return RatingChart(points, {level: height(mu) for level, mu in marks.items()})


@router.post("/player/{player_id}")
async def change(request: Request, player_id: str, name: Text, character: Text) -> Response:
    players = site_of(request).tables.players
    await players.change(token_of(request), player_id, name=name, character=character)
    return _back(request, f"/player/{player_id}")


@router.post("/player/{player_id}/pass")
async def issue_pass(request: Request, player_id: str) -> Response:
    site, token = site_of(request), token_of(request)
    site.limit(request, "tables")
    player = await site.tables.players.own(token, player_id)
    code = await site.tables.players.pass_for_player(token, player_id)
    return render(
        request, "player/pass.html", player=player, shown=passes.shown(request, player.name, code)
    )


@router.post("/player/{player_id}/forget")
async def forget_device(request: Request, player_id: str, device: Text) -> Response:
    token = token_of(request)
    await site_of(request).tables.players.forget_device(token, player_id, device)
    return _back(request, "/" if device == digest(token) else f"/player/{player_id}")


@router.post("/player/{player_id}/delete")
async def delete_history(request: Request, player_id: str) -> Response:
    await site_of(request).tables.players.delete_history(token_of(request), player_id)
    return _back(request, f"/player/{player_id}")


def _back(request: Request, route: str) -> Response:
    return RedirectResponse(site_of(request).path(route), 303)


@router.get("/t/{table_id}/standings")
async def standings(request: Request, table_id: str) -> Response:
    tables, token = site_of(request).tables, token_of(request)
    table = await tables.visit(table_id, token)
    rows = await tables.players.standings(token, table)
    context: dict[str, Any] = {"won": Counter(), "played": Counter(), "by_game": {}}
    for row in rows:
        context["won"][row.name] += row.won
        context["played"][row.name] += row.played
        context["by_game"].setdefault(row.name, Counter())[row.game] += row.won
    seats = {seat.name: seat for seat in table.setup.everybody}
    return render(
        request, "player/standings.html", table=table, seats=seats, games=CATALOGUE, **context
    )
