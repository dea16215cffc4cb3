"""A player's page, with their record, ratings, games and devices."""

import json
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Form, Request
from starlette.responses import RedirectResponse, Response

from fruitbowl.bots.level import LEVELS
from fruitbowl.box.editor.links import pack
from fruitbowl.engine.text.names import MAX_TYPED
from fruitbowl.engine.text.phrases import Phrase
from fruitbowl.games import CATALOGUE
from fruitbowl.tables import CHARACTERS
from fruitbowl.tables.history import ratings
from fruitbowl.tables.history.opponents import unlocked_characters
from fruitbowl.tables.players.statistics import PlayerFigures
from fruitbowl.tables.store import BestScore, Total
from fruitbowl.tables.tokens import digest
from fruitbowl.web.pages import house_rules, opponents
from fruitbowl.web.pages.player import device_passes
from fruitbowl.web.pages.visitor import token_of
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import render

router = APIRouter()
Text = Annotated[str, Form()]
_GAMES_ON_A_PAGE = 10
_WIDTH, _HEIGHT = 300, 110


class RatingChart(NamedTuple):
    points: list[tuple[float, float]]
    anchors: dict[str, float]  # This is the height of each bot's line.


class ShownBest(NamedTuple):
    """A best score, with all that set its games apart from the standard game."""

    score: int
    solo: bool
    box: str | None
    rules: list[house_rules.Field]
    seat_options: list[Phrase]


class GameFigures(NamedTuple):
    total: Total
    bests: list[ShownBest]
    rivals: list[Total]
    rating: int | None
    plays_like: str | None
    chart: RatingChart | None


@router.get("/player/{player_id}")
async def player_page(request: Request, player_id: str, before: float | None = None) -> Response:
    tables, token = site_of(request).tables, token_of(request)
    figures = await tables.statistics.figures(token, player_id)
    progress = await tables.statistics.ladder_progress(player_id)
    own = [figures.player] if figures.own else []
    finished = await tables.statistics.games(own, _GAMES_ON_A_PAGE + 1, before)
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
        devices=await tables.players.devices(token, player_id) if own else {},
        uploads=await tables.saved_games.uploads_of(player_id) if own else [],
        key_made=await tables.keys.made_at(player_id) if own else None,
        others=[it for it in await tables.players.on(token) if own and it.id != player_id],
        this_device=digest(token),
        characters=[*CHARACTERS, *unlocked_characters(progress)],
        progress=progress,
        longest_name=MAX_TYPED,
        settled=ratings.SETTLED,
    )


def _record(figures: PlayerFigures, total: Total) -> GameFigures:
    rivals = [it for it in figures.totals if it.game == total.game and it.rival]
    rivals.sort(key=lambda rival: -rival.played)
    scores = sorted(
        (it for it in figures.best_scores if it.game == total.game), key=_plainest_first
    )
    bests = [_shown_best(it) for it in scores]
    if total.mu is None:
        return GameFigures(total, bests, rivals, None, None, None)
    like = ratings.plays_like(total.game, total.mu) if total.rated >= ratings.SETTLED else None
    chart = _chart(figures.ratings[total.game] or [total.mu], ratings.anchor_ratings(total.game))
    return GameFigures(total, bests, rivals, ratings.shown(total.mu), like, chart)


def _plainest_first(best: BestScore) -> int:
    return len(best.rules)


def _shown_best(best: BestScore) -> ShownBest:
    manifest, rules = CATALOGUE[best.game], json.loads(best.rules)
    options = rules.get("options", {})
    changed = [field for field in house_rules.fields(manifest, options) if field.changed]
    own = [label for name, label in house_rules.seat_options(manifest).items() if name in options]
    return ShownBest(best.score, "solo" in rules, rules.get("box"), changed, own)


def _chart(line: list[float], anchors: dict[str, float]) -> RatingChart:
    anchors = {level: mu for level, mu in anchors.items() if level in LEVELS}
    low, high = min([*line, *anchors.values()]) - 1, max([*line, *anchors.values()]) + 1

    def height(mu: float) -> float:
        return round(_HEIGHT * (high - mu) / (high - low), 1)

    step = _WIDTH / len(line)
    points = [(round(step * number, 1), height(mu)) for number, mu in enumerate(line, 1)]
    return RatingChart(points, {level: height(mu) for level, mu in anchors.items()})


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
    code = await site.tables.passes.for_player(token, player_id)
    return render(
        request,
        "player/pass.html",
        player=player,
        shown=device_passes.pass_for_display(request, player.name, code),
    )


@router.post("/player/{player_id}/forget")
async def forget_device(request: Request, player_id: str, device: Text) -> Response:
    token = token_of(request)
    await site_of(request).tables.players.forget_device(token, player_id, device)
    return _back(request, "/" if device == digest(token) else f"/player/{player_id}")


@router.post("/player/{player_id}/merge")
async def merge(request: Request, player_id: str, other: Text) -> Response:
    site, token = site_of(request), token_of(request)
    site.limit(request, "tables")
    for each in (player_id, other):
        await site.tables.players.own(token, each)
    await site.tables.players.merge(kept=player_id, merged=other)
    return _back(request, f"/player/{player_id}")


@router.get("/player/{player_id}/data")
async def download_data(request: Request, player_id: str) -> Response:
    site = site_of(request)
    site.limit(request, "tables")
    text = await site.tables.statistics.personal_data(token_of(request), player_id)
    headers = {
        "Content-Disposition": 'attachment; filename="fruitbowl-player.json"',
        "Cache-Control": "no-store",
    }
    return Response(text + "\n", media_type="application/json", headers=headers)


@router.post("/player/{player_id}/delete")
async def delete_player(request: Request, player_id: str) -> Response:
    """Delete a player. The answering page removes their name and boxes from the browser too."""
    tables = site_of(request).tables
    player = await tables.players.own(token_of(request), player_id)
    boxes = await tables.saved_editions.owned_by([player.id])
    names = await tables.players.delete(player.id)
    titles = [box.edition.name for box in boxes if box.edition.name]  # A draft may still hold one.
    traces = [*sorted(names), *titles, *(pack(box.edition.to_dict()) for box in boxes)]
    page = render(request, "player/deleted.html", traces=traces)
    return opponents.forget_picks(request, page, player.id)


def _back(request: Request, route: str) -> Response:
    return RedirectResponse(site_of(request).path(route), 303)
