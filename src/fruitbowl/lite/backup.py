"""The page from which a player downloads a backup, or restores one."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa
from fastapi import APIRouter, FastAPI, Request, UploadFile
from starlette.responses import Response

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.lite.browser import Browser, open_database
from fruitbowl.tables import new_token, tokens
from fruitbowl.tables.errors import Unavailable
from fruitbowl.tables.store import database, players_and_devices, rows, snapshots
from fruitbowl.web.pages.visitor import set_token_cookie, token_of
from fruitbowl.web.server.errors import status_of
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import render

router = APIRouter()


def install(app: FastAPI, browser: Browser) -> None:
    app.state.browser = browser
    app.include_router(router)


def _browser_of(request: Request) -> Browser:
    browser: Browser = request.app.state.browser
    return browser


@router.get("/backup")
async def backup_page(request: Request) -> Response:
    return await _page(request)


async def _page(request: Request, error: UserError | None = None) -> Response:
    tables, token = site_of(request).tables, token_of(request)
    page = render(
        request,
        "lite/backup.html",
        status_of(error) if error else 200,
        persistent=await _browser_of(request).is_persistent(),
        in_use=await tables.players.on(token) or await tables.saved_editions.of(token),
        error=error,
    )
    return set_token_cookie(request, page)


@router.get("/backup/file")
async def download(request: Request) -> Response:
    content = await site_of(request).tables.work(_copy, Path(_browser_of(request).database))
    name = time.strftime("fruitbowl-%Y-%m-%d.db")
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type="application/vnd.sqlite3", headers=headers)


def _copy(source: Path) -> bytes:
    with TemporaryDirectory() as folder:
        snapshots.save(source, copy := Path(folder) / "backup.db")
        return copy.read_bytes()


@router.post("/backup")
async def restore(request: Request, backup: UploadFile) -> Response:
    with TemporaryDirectory() as folder:
        upload, ready = Path(folder) / "upload.db", Path(folder) / "ready.db"
        upload.write_bytes(await backup.read())
        try:
            _prepare(upload, ready, tokens.digest(token_of(request) or new_token()))
            if not await _browser_of(request).replace_database(str(ready)):
                raise Unavailable("not-saved", phrase("This device has no room for that backup."))
        except UserError as error:
            return await _page(request, error)
    _browser_of(request).restart("/")
    return Response(status_code=204)


def _prepare(upload: Path, ready: Path, device_id: str) -> None:
    """Whoever holds a backup owns all that is in it, so this device gets every player and box."""
    try:
        revision = snapshots.check(upload)
    except UserError:
        message = phrase("That file is not a Fruitbowl backup, or it is damaged.")
        raise UserError("bad-backup", message) from None
    if revision not in database.known_revisions():
        message = phrase("That backup comes from a newer version of Fruitbowl.")
        raise UserError("bad-backup", message)
    snapshots.save(upload, ready)
    with open_database(str(ready)) as engine, engine.begin() as connection:
        player_ids = sa.select(rows.players.c.id)
        for owned in (rows.boxes, rows.records):
            of_a_device = owned.c.owner.is_not(None) & owned.c.owner.not_in(player_ids)
            connection.execute(owned.update().where(of_a_device).values(owner=device_id))
        for player_id in connection.scalars(player_ids).all():
            players_and_devices.link(connection, player_id, device_id)
        connection.execute(rows.devices.update().values(chosen=False))
