"""Turns errors into HTTP responses: JSON for programs, and a page for people."""

from collections.abc import Sequence
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, Response

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.text.language import ENGLISH, translations
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables.errors import Conflict, Forbidden, NotFound, Unavailable
from fruitbowl.web.server.limits import TooLarge, TooMany
from fruitbowl.web.site import site_of

_STATUSES = {
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    TooLarge: 413,
    TooMany: 429,
    Unavailable: 503,
}


def status_of(error: UserError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)


def error_json(error: UserError, language: str = ENGLISH) -> dict[str, Any]:
    message = error.phrase.render(translations(language))
    return {"error": {"code": error.code, "message": message, "values": error.values}}


def malformed(problems: Sequence[Any]) -> UserError:
    """Report pydantic's first error. The input is left out, because it may hold a token."""
    place = ".".join(str(part) for part in problems[0]["loc"] if part != "body")
    where = f"{quoted(place)}: " if place else ""
    return UserError("bad-request", f"{where}{problems[0]['msg']}.")


async def refuse(request: Request, error: UserError, status: int | None = None) -> Response:
    status = status or status_of(error)
    site = site_of(request)
    if request.scope["path"].startswith((site.path("/api/"), site.path("/readyz"))):
        response: Response = JSONResponse(error_json(error), status)
    else:
        response = await site.error_page(request, error, status)
    if isinstance(error, TooMany):
        response.headers["Retry-After"] = str(error.retry_after)
    return response


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(UserError)
    async def refused(request: HTTPConnection, error: UserError) -> Response:
        if not isinstance(request, Request):
            raise error  # `Guard` catches this and sends it over the WebSocket.
        return await refuse(request, error)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        return await refuse(request, malformed(error.errors()))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 404:
            cause = UserError("not-found", phrase("There is nothing at this address."))
        else:
            cause = UserError("bad-request", f"{error.detail}.")
        response = await refuse(request, cause, error.status_code)
        response.headers.update(error.headers or {})
        return response
