"""The deck editor. In its address, `from` is the original box and `sheet` is the edited one."""

import hashlib
import re
from itertools import count
from urllib.parse import quote, urlencode

from fastapi import APIRouter, Request, UploadFile
from starlette.responses import RedirectResponse, Response

from fruitbowl.box.editor.editing import Editor, as_toml, player_counts
from fruitbowl.box.editor.links import editor_route
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.edition import Edition
from fruitbowl.engine.text.language import translations
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.games.manifest import Manifest
from fruitbowl.web.box.game_dependencies import GameWithEditor
from fruitbowl.web.box.taps import taps_of
from fruitbowl.web.pages.box_choice import Boxes, OwnBoxes, read_uploaded_edition, unpack_edition
from fruitbowl.web.pages.visitor import set_token_cookie
from fruitbowl.web.site import in_worker
from fruitbowl.web.templating import language_of, render, root_of

router = APIRouter()


@router.get("/box/{game}")
@in_worker
def edit(request: Request, listing: GameWithEditor, boxes: OwnBoxes) -> Response:
    editor, undo, error = _editor(request, listing, boxes), None, None
    for tap in taps_of(request):
        before = _query(request, editor)
        match tap.split(" ", 2):
            case ["set", name, typed]:
                try:
                    editor.set(name, typed)
                except UserError as mistake:
                    error = mistake
            case ["press", name] if (button := editor.press(name)) and button.undoable:
                undo = before
            case ["restart"]:
                editor, undo = _new_editor(request, listing, boxes), before
    return _page(request, editor, boxes, undo, error)


@router.post("/box/{game}")
@in_worker
def open_file(
    request: Request, listing: GameWithEditor, boxes: OwnBoxes, edition: UploadFile | None = None
) -> Response:
    try:
        route = editor_route(listing, read_uploaded_edition(listing, edition))
    except UserError as error:
        return _page(request, _editor(request, listing, boxes), boxes, None, error)
    return RedirectResponse(root_of(request) + route, 303)


@router.get("/box/{game}/file")
@in_worker
def download(request: Request, listing: GameWithEditor) -> Response:
    edition = finished_edition(request, listing)
    name = "-".join(re.findall(r"\w+", edition.name.lower())) or listing.name
    headers = {"Content-Disposition": f"attachment; filename*=utf-8''{quote(name)}.toml"}
    return Response(as_toml(edition), media_type="application/toml", headers=headers)


def finished_edition(request: Request, listing: Manifest) -> Edition:
    if "sheet" not in request.query_params:
        return original_edition(request, listing)
    edition = Editor.unpacked(listing, request.query_params["sheet"]).judge().edition
    if edition is None:
        raise UserError("bad-edition", phrase("Put right what is marked in red first."))
    return edition


def original_edition(request: Request, listing: Manifest) -> Edition:
    return unpack_edition(listing, request.query_params.get("from", ""))


def _editor(request: Request, listing: Manifest, boxes: Boxes) -> Editor:
    packed = request.query_params.get("sheet")
    return Editor.unpacked(listing, packed) if packed else _new_editor(request, listing, boxes)


def _new_editor(request: Request, listing: Manifest, boxes: Boxes) -> Editor:
    editor = Editor.of(listing, original_edition(request, listing))
    if editor.sheet.name == listing.standard.name:
        plain = phrase("My box").render(translations(language_of(request)))
        names = (f"{plain} {number}" if number > 1 else plain for number in count(1))
        taken = {box.edition.name for box in boxes}
        editor.sheet.name = next(name for name in names if name not in taken)
    return editor


def _query(request: Request, editor: Editor) -> str:
    origin = request.query_params.get("from")
    return urlencode(({"from": origin} if origin else {}) | {"sheet": editor.packed()})


def _page(
    request: Request, editor: Editor, boxes: Boxes, undo: str | None, error: UserError | None
) -> Response:
    listing, (edition, faults) = editor.listing, editor.judge()
    origin = request.query_params.get("from", "")
    page = render(
        request,
        "box/editor.html",
        422 if error else 200,
        listing=listing,
        editor=editor,
        faults=faults,
        player_counts=player_counts(listing, edition) if edition else [],
        boxes=[] if origin else boxes,
        state=_query(request, editor),
        origin=hashlib.sha256(origin.encode()).hexdigest()[:8],
        start=urlencode({"from": origin} if origin else {}),
        fresh="sheet" not in request.query_params,
        undo=undo,
        error=error,
    )
    return set_token_cookie(request, page)
