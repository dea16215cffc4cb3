"""Whom the front page's form seats against a player, and with which deck.

An opponent whom the player has picked is remembered in a cookie, one for each player and game.
"""

from collections.abc import Mapping
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from fruitbowl.bots.ladder_rung import Rung
from fruitbowl.bots.level import ladder_rung_of
from fruitbowl.engine.formats.edition import Edition
from fruitbowl.games import CATALOGUE
from fruitbowl.games.manifest import Manifest
from fruitbowl.tables.state.seating import stand_in_level
from fruitbowl.tables.store import Player
from fruitbowl.web.pages import house_rules
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import remember, root_of

AUTOMATIC = "auto"  # Picking this hands the choice back to the ladder.
Form = Mapping[str, str]


def picked(request: Request, listing: Manifest, player: Player | None) -> Rung | None:
    return player and ladder_rung_of(listing, request.cookies.get(_cookie(listing, player.id)))


async def bot_for(request: Request, listing: Manifest, form: Form, player: Player | None) -> str:
    """Give the bot that the form names, or else the player's pick, or else their next rung."""
    named = form.get("pick") or form.get("level")
    if named and named != AUTOMATIC:
        return named
    if not named and (rung := picked(request, listing, player)):
        return rung.bot
    progress = await site_of(request).tables.statistics.ladder_progress(player and player.id)
    return progress[listing.name].next.bot if listing.ladder else stand_in_level([*listing.levels])


def deck_for(listing: Manifest, form: Form, bot: str) -> tuple[Edition | None, dict[str, Any]]:
    """Give a rung's own edition and options, unless the form says how many cards to play with."""
    sizes = [field for field in house_rules.fields(listing, form) if field.set_by_quick]
    is_set = any(it.changed for it in sizes) or {house_rules.QUICK, "full_deck"} & form.keys()
    is_plain_level = form.get("level") and not form.get("pick")
    if is_set or is_plain_level or not (rung := ladder_rung_of(listing, bot)):
        return None, {}
    return listing.deck_against(rung)


def remember_pick(
    request: Request, response: Response, listing: Manifest, form: Form, player: Player
) -> None:
    if form.get("pick") == AUTOMATIC:
        response.delete_cookie(_cookie(listing, player.id), path=root_of(request) or "/")
    elif rung := ladder_rung_of(listing, form.get("pick")):
        remember(request, response, _cookie(listing, player.id), rung.numbered)


def forget_picks(request: Request, response: Response, player_id: str) -> Response:
    for name in request.cookies.keys() & {_cookie(it, player_id) for it in CATALOGUE.values()}:
        response.delete_cookie(name, path=root_of(request) or "/")
    return response


def _cookie(listing: Manifest, player_id: str) -> str:
    return f"fruitbowl-opponent-{listing.name}-{player_id}"
