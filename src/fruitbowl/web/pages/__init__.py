"""The pages round the board: front page, lobby, live table and replay."""

from fastapi import FastAPI, Request
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from fruitbowl.engine.errors import UserError
from fruitbowl.web.pages import coaching, front, replay, table
from fruitbowl.web.templating import STATIC, render


def install(app: FastAPI) -> None:
    for module in (front, table, replay, coaching):
        app.include_router(module.router, include_in_schema=False)
    app.mount("/static", _Assets(directory=STATIC))
    app.state.site.error_page = _error_page


class _Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        """An address that names a version never changes. The others are checked at each use."""
        response = await super().get_response(path, scope)
        lasting = scope["query_string"].startswith(b"v=")
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-cache"
        return response


def _error_page(request: Request, error: UserError, status: int) -> HTMLResponse:
    return render(request, "error.html", status, error=error, missing=status == 404)
