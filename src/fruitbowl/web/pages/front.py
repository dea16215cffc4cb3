"""The front page: pick a game, go back to a table, or join one by its code."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form, Request
from starlette.responses import RedirectResponse, Response

from fruitbowl.bots.ladder_rung import Rung
from fruitbowl.bots.level import ladder_rung_of
from fruitbowl.box.editor.links import pack
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.edition import Edition
from fruitbowl.engine.text.names import MAX_TYPED
from fruitbowl.engine.text.phrases import plural_phrase
from fruitbowl.games import CATALOGUE, find
from fruitbowl.games.manifest import Manifest
from fruitbowl.tables import CHARACTERS, HUMAN, custom_bots, new_token, tokens
from fruitbowl.tables.commands import Join
from fruitbowl.tables.games import most_players
from fruitbowl.tables.players.service import PlayerNotChosen
from fruitbowl.web.pages import box_choice, house_rules, opponents, qr
from fruitbowl.web.pages.visitor import own_name, set_token_cookie, token_of
from fruitbowl.web.server.errors import status_of
from fruitbowl.web.server.limits import is_local
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import render

router = APIRouter()
_FINISHED_GAMES = 3
_WELCOME_FIELDS = ("welcome", "name", "character", "skip")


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
        start = _open_lobby if typed.get("with") == "friends" else _play_bots
        try:
            response = await start(
                request, token, listing, typed, box_choice.edition_from_form(listing, form)
            )
        except PlayerNotChosen:
            raise
        except UserError as error:
            return await _page(request, {**typed, "game": listing.name}, error)
    return set_token_cookie(request, response, token)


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
        progress=await site.tables.statistics.ladder_progress(current and current.id),
        picked={name: opponents.picked(request, it, current) for name, it in CATALOGUE.items()},
        lan=site.lan_for(request),
        qr=qr.inline,
        boxes=boxes,
        box_choices=box_choice.box_choices_for_refused_form,
        seat_options=house_rules.seat_options,
        fields=house_rules.fields,
        typed=typed,
        error=error,
    )
    return set_token_cookie(request, page)


async def _open_lobby(
    request: Request, token: str, listing: Manifest, typed: dict[str, str], edition: Edition | None
) -> Response:
    site, options = site_of(request), house_rules.read(listing, typed)
    site.limit(request, "tables")
    seats = [HUMAN] * most_players(listing.name, options, edition or listing.standard)
    table = await site.tables.create(listing.name, seats, token, options=options, edition=edition)
    return RedirectResponse(site.path(f"/t/{table.id}"), 303)


async def _play_bots(
    request: Request, token: str, listing: Manifest, typed: dict[str, str], box: Edition | None
) -> Response:
    site, options = site_of(request), house_rules.read(listing, typed)
    options |= {name: [0] for name in house_rules.seat_options(listing) if name in typed}
    count, players = _bots(listing, typed.get("bots", "1")), site.tables.players
    answers = {} if "skip" in typed else typed
    known = None if answers.get("name", "").strip() else await players.playing(token)
    bot = await opponents.bot_for(request, listing, typed, known)
    edition, size = opponents.deck_for(listing, typed, bot) if count and not box else (box, {})
    options |= size
    welcome = partial(
        _welcome, request, typed, box, ladder_rung_of(listing, bot) if count else None
    )
    if "welcome" in typed and not known:
        await site.tables.game(listing.name, count + 1, options, edition)  # Refuse bad rules now.
        return welcome()
    try:
        name = await own_name(request, token, answers.get("name", ""))
    except UserError as error:
        return welcome(error)
    site.limit(request, "tables")
    table = await site.tables.create(
        listing.name, [HUMAN] + [bot] * count, token, options=options, edition=edition,
        autostart=True,
    )  # fmt: skip
    player = await players.named(token, name, answers.get("character", ""))
    await site.tables.execute(table.id, token, Join(name=name))
    redirect = RedirectResponse(site.path(f"/t/{table.id}"), 303)
    opponents.remember_pick(request, redirect, listing, typed, player)
    return redirect


def _welcome(
    request: Request,
    typed: dict[str, str],
    box: Edition | None,
    rung: Rung | None,
    error: UserError | None = None,
) -> Response:
    """Ask a newcomer for a face and a name. The page sends the rest of their form on."""
    fields = {name: value for name, value in typed.items() if name not in _WELCOME_FIELDS}
    return render(
        request,
        "player/welcome.html",
        status_of(error) if error else 200,
        fields=fields | ({"box": pack(box.to_dict())} if box else {}),
        characters=CHARACTERS,
        longest_name=MAX_TYPED,
        rung=rung,
        typed=typed,
        error=error,
    )


def _bots(listing: Manifest, typed: str) -> int:
    counts = {str(players - 1): players - 1 for players in listing.players}
    if typed not in counts:
        least, most = min(counts.values()), max(counts.values())
        message = plural_phrase(
            "Choose %(least)s to %(n)s bot.", "Choose %(least)s to %(n)s bots.", most, least=least
        )
        raise UserError("players", message)
    return counts[typed]
