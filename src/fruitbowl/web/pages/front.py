"""The front page: pick a game, go back to a table, or join one by its code."""

import time
from contextlib import suppress
from datetime import timedelta
from typing import Any

from babel.dates import format_timedelta
from fastapi import APIRouter, Request
from starlette.datastructures import FormData, UploadFile
from starlette.responses import RedirectResponse, Response

from fruitbowl.engine.edition import Edition
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.files import read_toml
from fruitbowl.engine.language import translations
from fruitbowl.engine.phrases import phrase
from fruitbowl.games import CATALOGUE, find
from fruitbowl.games.manifest import Manifest
from fruitbowl.tables import HUMAN, MAX_NAME, Table, new_token
from fruitbowl.tables.commands import Join
from fruitbowl.tables.names import clean_name
from fruitbowl.web.errors import status_of
from fruitbowl.web.pages import house_rules
from fruitbowl.web.pages.visitor import token_of, welcome
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import language_of, render

router = APIRouter()


@router.get("/")
async def front(request: Request, code: str | None = None) -> Response:
    if code is None:
        return await _page(request, {})
    site = site_of(request)
    try:
        table_id = await site.find(request, code)
    except UserError as error:
        return await _page(request, {"code": code}, error)
    return RedirectResponse(site.path(f"/t/{table_id}"), 303)


@router.post("/")
async def open_table(request: Request) -> Response:
    token = token_of(request) or new_token()
    async with request.form() as form:
        typed = {name: value for name, value in form.items() if isinstance(value, str)}
        listing = find(typed.get("game", ""))
        try:
            table = await _create(request, token, listing, typed, await _edition(listing, form))
        except UserError as error:
            return await _page(request, {**typed, "game": listing.name}, error)
    redirect = RedirectResponse(site_of(request).path(f"/t/{table.id}"), 303)
    return welcome(request, redirect, token)


async def _page(
    request: Request, typed: dict[str, str], error: UserError | None = None
) -> Response:
    """After a mistake, the form that was sent comes back as it was `typed`."""
    language = language_of(request)
    page = render(
        request,
        "front.html",
        status_of(error) if error else 200,
        games=CATALOGUE,
        tables=await site_of(request).tables.of(token_of(request)),
        ago=lambda moment: _ago(moment, language),
        fields=house_rules.fields,
        longest_name=MAX_NAME,
        typed=typed,
        error=error,
    )
    return welcome(request, page)


def _ago(moment: float, language: str) -> str:
    since = timedelta(seconds=min(moment - time.time(), -60))
    return format_timedelta(since, add_direction=True, locale=language)


async def _edition(listing: Manifest, form: FormData) -> Edition | None:
    upload = form.get("edition")
    if not isinstance(upload, UploadFile) or not upload.filename:
        return None
    return listing.read_edition(read_toml(await upload.read()))


async def _create(
    request: Request, token: str, listing: Manifest, typed: dict[str, str], edition: Edition | None
) -> Table:
    site = site_of(request)
    site.limit(request, "tables")
    options = house_rules.read(listing, typed)
    setup: dict[str, Any] = {"options": options, "edition": edition}
    if typed.get("with") == "friends":
        seats = [HUMAN] * _most_players(listing, edition, options)
        return await site.tables.create(listing.name, seats, token, **setup)
    unnamed = phrase("Guest").render(translations(language_of(request)))
    name = clean_name(typed.get("name", "").strip() or unnamed)
    seats = [HUMAN] + [typed.get("level", "medium")] * _bots(listing, typed.get("bots", "1"))
    table = await site.tables.create(listing.name, seats, token, autostart=True, **setup)
    return await site.tables.execute(table.id, token, Join(name=name))


def _bots(listing: Manifest, typed: str) -> int:
    counts = {str(players - 1): players - 1 for players in listing.players}
    if typed not in counts:
        least, most = min(counts.values()), max(counts.values())
        message = phrase("Choose %(least)s to %(most)s bots.", least=least, most=most)
        raise UserError("players", message)
    return counts[typed]


def _most_players(listing: Manifest, edition: Edition | None, options: dict[str, Any]) -> int:
    """Friends find every seat open that the box can serve. The start drops the free ones."""
    for players in reversed(listing.players):
        with suppress(UserError):
            (edition or listing.standard).check(players, listing.read_options(options, players))
            return players
    return listing.players[0]
