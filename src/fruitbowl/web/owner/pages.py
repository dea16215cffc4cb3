"""The owner's routes. They show names, counts and times, and never a card."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Form, Query, Request
from starlette.background import BackgroundTask
from starlette.responses import FileResponse, RedirectResponse, Response

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.names import MAX_TYPED, clean_name
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.games import CATALOGUE
from fruitbowl.web.owner.access import OWNER_ONLY, TheOwner
from fruitbowl.web.pages.player import device_passes
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import render

router = APIRouter(prefix="/admin", dependencies=[OWNER_ONLY])
ON_A_PAGE = 30
Text = Annotated[str, Form()]
Ticked = Annotated[list[str] | None, Form(alias="player", max_length=ON_A_PAGE)]
Skipped = Annotated[int, Query(ge=0, lt=2**31)]


@router.get("")
@router.get("/")
async def overview(
    request: Request,
    owner: TheOwner,
    name: str = "",
    skip_players: Skipped = 0,
    skip_tables: Skipped = 0,
) -> Response:
    name = clean_name(name[:MAX_TYPED].replace("\0", ""))
    return render(
        request,
        "owner/overview.html",
        usage=await owner.usage(),
        players=await owner.players(name, skip_players, ON_A_PAGE + 1),
        tables=await owner.tables(skip_tables, ON_A_PAGE + 1),
        games=CATALOGUE,
        asked={"name": name, "skip_players": skip_players, "skip_tables": skip_tables},
        on_a_page=ON_A_PAGE,
    )


@router.post("/backup")
async def download_backup(owner: TheOwner) -> Response:
    # If the backup fails, the folder is deleted when this object is collected.
    folder = TemporaryDirectory(prefix="fruitbowl-")
    backup = Path(folder.name) / f"fruitbowl-{time.strftime('%Y-%m-%d')}.db"
    await owner.back_up(backup)
    cleanup = BackgroundTask(folder.cleanup)
    return FileResponse(
        backup, media_type="application/vnd.sqlite3", filename=backup.name, background=cleanup
    )


@router.post("/codes")
async def show_codes(request: Request, owner: TheOwner, ticked: Ticked = None) -> Response:
    if not ticked:
        raise UserError("nobody-ticked", phrase("Tick the players who need a code."))
    codes = [
        (
            player,
            device_passes.pass_for_display(request, player.name, await owner.code_for(player.id)),
        )
        for player in await owner.players_with_ids(ticked)
    ]
    return render(request, "owner/codes.html", codes=codes)


@router.post("/merge/ask")
async def ask_to_merge(request: Request, owner: TheOwner, ticked: Ticked = None) -> Response:
    if not ticked or len(set(ticked)) != 2:
        raise UserError("not-two-ticked", phrase("Tick exactly two players to merge."))
    return render(request, "owner/merge.html", players=await owner.players_with_ids(ticked))


@router.post("/merge")
async def merge(request: Request, owner: TheOwner, kept: Text, merged: Text) -> Response:
    await owner.merge(kept, merged)
    return _back(request, "players")


@router.get("/players/{player_id}")
async def player_page(request: Request, owner: TheOwner, player_id: str) -> Response:
    (player,) = await owner.players_with_ids([player_id])
    return render(request, "owner/player.html", player=player, longest_name=MAX_TYPED)


@router.post("/players/{player_id}/rename")
async def rename(request: Request, owner: TheOwner, player_id: str, name: Text = "") -> Response:
    await owner.rename(player_id, name)
    return _back(request, "players")


@router.post("/players/{player_id}/delete")
async def delete_player(request: Request, owner: TheOwner, player_id: str) -> Response:
    await owner.delete_player(player_id)
    return _back(request, "players")


@router.post("/tables/{table_id}/unlist")
async def unlist(request: Request, owner: TheOwner, table_id: str) -> Response:
    await owner.unlist(table_id)
    return _back(request, "tables")


@router.post("/tables/{table_id}/delete")
async def delete_table(request: Request, owner: TheOwner, table_id: str) -> Response:
    await owner.delete_table(table_id)
    return _back(request, "tables")


def _back(request: Request, section: str) -> Response:
    return RedirectResponse(site_of(request).path(f"/admin#{section}"), 303)
