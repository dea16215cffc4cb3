"""The front page: pick a game, go back to a table, or join one by its code."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Request
from starlette.responses import RedirectResponse, Response

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.edition import Edition
from fruitbowl.engine.text.names import MAX_TYPED
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.games import CATALOGUE, find
from fruitbowl.games.manifest import Manifest
from fruitbowl.tables import HUMAN, Table, custom_bots, new_token, tokens
from fruitbowl.tables.commands import Join
from fruitbowl.tables.games import most_players
from fruitbowl.tables.players.service import PlayerNotChosen
from fruitbowl.web.pages import choosing, house_rules, qr
from fruitbowl.web.pages.visitor import own_name, set_token_cookie, token_of
from fruitbowl.web.server.errors import status_of
from fruitbowl.web.server.limits import is_local
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import render

router = APIRouter()
_FINISHED_GAMES = 3


@router.get("/")
async def front(request: Request, code: str | None = None) -> Response:
    if code is None:
        return await _page(request, {})
    site = site_of(request)
    if typed := tokens.read_pass(code):
        return RedirectResponse(site.path(f"/continue#{typed}"), 303)
    try:
        with site.guess(request):
            table_id = await site.tables.find(code)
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
            table = await _create(request, token, listing, typed, choosing.chosen(listing, form))
        except PlayerNotChosen:
            raise
        except UserError as error:
            return await _page(request, {**typed, "game": listing.name}, error)
    redirect = RedirectResponse(site_of(request).path(f"/t/{table.id}"), 303)
    return set_token_cookie(request, redirect, token)


@router.post("/t/{table_id}/put-away")
async def put_away(
    request: Request, table_id: str, concede: Annotated[bool, Form()] = False
) -> Response:
    site = site_of(request)
    if await site.tables.put_away(table_id, token_of(request), concede=concede):
        return RedirectResponse(site.path("/"), 303)
    return render(request, "put_away.html", table=await site.tables.get(table_id))


async def _page(
    request: Request, typed: dict[str, str], error: UserError | None = None
) -> Response:
    """After a mistake, the form that was sent comes back as it was `typed`."""
    site, token = site_of(request), token_of(request)
    players = await site.tables.players.on(token)
    current = await site.tables.players.current(token)
    tables = await site.tables.tables_for_device(token)
    finished = await site.tables.statistics.games(players, _FINISHED_GAMES)
    boxes = await site.tables.saved_editions.of(token)
    has_much_to_lose = finished or boxes or any(table.has_company for table in tables)
    page = render(
        request,
        "front.html",
        status_of(error) if error else 200,
        games=CATALOGUE,
        custom_bots=list(custom_bots.OFFERED),
        players=players,
        current=current,
        offer_key=current and has_much_to_lose and not await site.tables.keys.made_at(current.id),
        at_the_server=is_local(request.scope),
        own={tokens.digest(token), *(player.id for player in players)},
        tables=tables,
        finished=finished,
        club=await site.tables.listed(site.settings.limits.listed) if site.settings.club else None,
        lan=site.lan_for(request),
        qr=qr.inline,
        boxes=boxes,
        box_choices=choosing.choices_again,
        seat_options=house_rules.seat_options,
        fields=house_rules.fields,
        longest_name=MAX_TYPED,
        typed=typed,
        error=error,
    )
    return set_token_cookie(request, page)


async def _create(
    request: Request, token: str, listing: Manifest, typed: dict[str, str], edition: Edition | None
) -> Table:
    site = site_of(request)
    site.limit(request, "tables")
    options = house_rules.read(listing, typed)
    setup: dict[str, Any] = {"options": options, "edition": edition}
    if typed.get("with") == "friends":
        seats = [HUMAN] * most_players(listing.name, options, edition or listing.standard)
        return await site.tables.create(listing.name, seats, token, **setup)
    options |= {name: [0] for name in house_rules.seat_options(listing) if name in typed}
    name = await own_name(request, token, typed.get("name", ""))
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
