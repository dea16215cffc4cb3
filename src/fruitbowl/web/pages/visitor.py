"""A browser is known by one secret token in a cookie, which holds all its tables and seats."""

import re

from starlette.requests import HTTPConnection
from starlette.responses import Response

from fruitbowl.engine.text.language import translations
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables import new_token
from fruitbowl.tables.state.names import clean_name
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import language_of, remember

_COOKIE = "fruitbowl-token"
_WELL_FORMED = re.compile(r"[\w-]{32,128}", re.ASCII)


def token_of(request: HTTPConnection) -> str | None:
    token = request.cookies.get(_COOKIE, "")
    return token if _WELL_FORMED.fullmatch(token) else None


async def own_name(request: HTTPConnection, token: str, typed: str = "") -> str:
    """Return the typed name, or else the name of the device's player, or else "Guest"."""
    if typed.strip():
        return clean_name(typed)
    player = await site_of(request).tables.players.playing(token)
    return player.name if player else phrase("Guest").render(translations(language_of(request)))


def set_token_cookie(
    request: HTTPConnection, response: Response, token: str | None = None
) -> Response:
    """Give the browser a new token, or renew its own for a year. The server stores nothing."""
    remember(request, response, _COOKIE, token or token_of(request) or new_token())
    return response
