"""A browser is known by one secret token in a cookie, which holds all its tables and seats."""

import re

from starlette.requests import HTTPConnection
from starlette.responses import Response

from fruitbowl.tables import new_token
from fruitbowl.web.templating import remember

_COOKIE = "fruitbowl-token"
_WELL_FORMED = re.compile(r"[\w-]{32,128}", re.ASCII)


def token_of(request: HTTPConnection) -> str | None:
    token = request.cookies.get(_COOKIE, "")
    return token if _WELL_FORMED.fullmatch(token) else None


def welcome(request: HTTPConnection, response: Response, token: str | None = None) -> Response:
    """Gives the browser a token, or another year of its own. The server stores nothing."""
    remember(request, response, _COOKIE, token or token_of(request) or new_token())
    return response
