"""Saving and deleting a box, and its page, whose address is the link that shares it."""

from urllib.parse import urlencode

from fastapi import APIRouter, Request
from starlette.responses import RedirectResponse, Response

from fruitbowl.box.editor.editing import Editor, player_counts
from fruitbowl.box.editor.links import pack
from fruitbowl.games import find
from fruitbowl.web.box.editor import finished_edition, original_edition
from fruitbowl.web.box.game_dependencies import GameWithEditor
from fruitbowl.web.pages import qr
from fruitbowl.web.pages.visitor import set_token_cookie, token_of
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import render

router = APIRouter()


@router.post("/box/{game}/saved")
async def save(request: Request, listing: GameWithEditor) -> Response:
    site = site_of(request)
    site.limit(request, "tables")
    edition, earlier = finished_edition(request, listing), original_edition(request, listing)
    box = await site.tables.saved_editions.save(token_of(request), edition, earlier)
    return RedirectResponse(site.path(f"/boxes/{box.id}"), 303)


@router.get("/boxes/{box_id}")
async def show(request: Request, box_id: str) -> Response:
    site = site_of(request)
    edition = (await site.tables.saved_editions.get(box_id)).edition
    listing, packed = find(edition.game), pack(edition.to_dict())
    own_boxes = await site.tables.saved_editions.of(token_of(request))
    namesakes = [
        box.id
        for box in own_boxes
        if box.id != box_id and (box.edition.game, box.edition.name) == (edition.game, edition.name)
    ]
    page = render(
        request,
        "box/saved.html",
        listing=listing,
        box_id=box_id,
        edition=edition,
        packed=packed,
        origin=urlencode({"from": packed}),
        sheet=Editor.of(listing, edition).sheet,
        player_counts=player_counts(listing, edition),
        own=any(box.id == box_id for box in own_boxes),
        namesakes=namesakes,
        link=site.url(request, f"/boxes/{box_id}"),
        reachable=site.reachable(request),
    )
    return set_token_cookie(request, page)


@router.get("/boxes/{box_id}/qr.svg")
async def link_as_picture(request: Request, box_id: str) -> Response:
    site = site_of(request)
    box = await site.tables.saved_editions.get(box_id)
    return Response(qr.picture(site.url(request, f"/boxes/{box.id}")), media_type="image/svg+xml")


@router.post("/boxes/{box_id}/delete")
async def delete(request: Request, box_id: str) -> Response:
    site = site_of(request)
    box = await site.tables.saved_editions.get(box_id)
    await site.tables.saved_editions.delete(token_of(request), box_id)
    return RedirectResponse(site.path(f"/box/{box.edition.game}"), 303)
