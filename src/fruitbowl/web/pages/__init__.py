"""The pages round the board: front page, lobby, live table and replay."""

from fastapi import FastAPI, Request
from starlette.responses import HTMLResponse

from fruitbowl.engine.errors import UserError
from fruitbowl.web import assets
from fruitbowl.web.pages import coaching, front, installing, learn, replay, table
from fruitbowl.web.templating import render


def install(app: FastAPI) -> None:
    for module in (assets, front, table, replay, coaching, learn, installing):
        app.include_router(module.router, include_in_schema=False)
    app.state.site.error_page = _error_page


def _error_page(request: Request, error: UserError, status: int) -> HTMLResponse:
    return render(request, "error.html", status, error=error, missing=status == 404)
