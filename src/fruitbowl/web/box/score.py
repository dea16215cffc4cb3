"""The score pad. Its address holds the notes, and the taps to follow in `do`."""

from collections import Counter
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Request, UploadFile
from starlette.responses import RedirectResponse, Response

from fruitbowl.box.editor.links import pack
from fruitbowl.box.pad import scoring
from fruitbowl.box.pad.card_parser import pad_spec_of
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.language import translations
from fruitbowl.engine.text.names import MAX_TYPED
from fruitbowl.games.manifest import manifest_of
from fruitbowl.web.box.games import GameWithPad
from fruitbowl.web.box.notes import UNDOABLE, Notes
from fruitbowl.web.box.taps import taps_of
from fruitbowl.web.pages import house_rules
from fruitbowl.web.pages.choosing import Boxes, OwnBoxes, choices, uploaded
from fruitbowl.web.pages.visitor import token_of
from fruitbowl.web.site import in_worker, site_of
from fruitbowl.web.templating import language_of, render, root_of

router = APIRouter()
_MOST_GROUPS = 3


async def _groups(request: Request) -> list[list[str]]:
    """The different sets of people at this visitor's latest tables."""
    tables = await site_of(request).tables.tables_for_device(token_of(request))
    groups: dict[frozenset[str], list[str]] = {}
    for table in tables:
        if len(names := [seat.name for seat in table.setup.people]) > 1:
            groups.setdefault(frozenset(names), names)
    return list(groups.values())[:_MOST_GROUPS]


Groups = Annotated[list[list[str]], Depends(_groups)]


@router.get("/score/{game}")
@in_worker
def score(request: Request, listing: GameWithPad, boxes: OwnBoxes, groups: Groups) -> Response:
    notes = Notes.read(listing, request.query_params, boxes[0].edition if boxes else None)
    undo = None
    for tap in taps_of(request):
        before = notes.query()
        notes.do(tap)
        if tap.partition(" ")[0] in UNDOABLE and notes.query() != before:
            undo = urlencode(before)
    return _page(request, notes, boxes, groups, undo)


@router.post("/score/{game}")
@in_worker
def use_edition(
    request: Request,
    listing: GameWithPad,
    boxes: OwnBoxes,
    groups: Groups,
    edition: UploadFile | None = None,
) -> Response:
    notes = Notes.read(listing, request.query_params, None)
    try:
        notes.do(f"set use {pack(uploaded(listing, edition).to_dict())}")
    except UserError as error:
        notes.error = error
    if notes.error:
        return _page(request, notes, boxes, groups)
    address = f"{root_of(request)}/score/{listing.name}?{urlencode(notes.query())}"
    return RedirectResponse(address, 303)


def _page(
    request: Request, notes: Notes, boxes: Boxes, groups: list[list[str]], undo: str | None = None
) -> Response:
    game, catalogue = notes.game, translations(language_of(request))
    listing, spec = manifest_of(game), pad_spec_of(game)
    typed = [player.name for player in notes.players]
    typed += [""] * (listing.players[-1] - len(typed))  # a script shows whoever joins at once
    sheet, lacking = None, None
    try:
        sheet = notes.add_up()
    except UserError as unfinished:
        lacking = unfinished
    lines = sheet.outcome.breakdown if sheet else []
    fields = house_rules.fields(listing, notes.options)
    return render(
        request,
        "box/score.html",
        422 if notes.error else 200,
        game=game,
        spec=spec,
        notes=notes,
        fresh=not any(key.startswith(("cards", "box")) for key in request.query_params),
        names=[
            scoring.player_name(name, seat).render(catalogue) for seat, name in enumerate(typed)
        ],
        hands=[Counter(player.cards) for player in notes.players],
        sheet=sheet,
        guesses=[[guess for it in own if (guess := spec.guess_behind(it))] for own in lines],
        lacking=lacking,
        fields=[field for field in fields if field.name in spec.scoring_options],
        boxes=choices(listing, boxes, game.edition),
        groups=groups,
        undo=undo,
        longest_name=MAX_TYPED,
    )
