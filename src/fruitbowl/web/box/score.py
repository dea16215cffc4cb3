"""The score pad. Its address holds its whole state, and `do` lists the taps to apply."""

from collections import Counter
from typing import Annotated, NamedTuple
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Request, UploadFile
from starlette.responses import RedirectResponse, Response

from fruitbowl.box.editor.links import encode_edition_for_url, pack
from fruitbowl.box.pad import scoring
from fruitbowl.box.pad.card_parser import pad_spec_of
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.language import translations
from fruitbowl.engine.text.names import MAX_TYPED
from fruitbowl.games import CATALOGUE
from fruitbowl.games.manifest import manifest_of
from fruitbowl.tables.state.summary import TableSummary
from fruitbowl.tables.tokens import digest, is_id
from fruitbowl.web.box.game_dependencies import GameWithPad
from fruitbowl.web.box.pad_state import UNDOABLE, ScorePadState, table_key
from fruitbowl.web.box.taps import taps_of
from fruitbowl.web.pages import house_rules
from fruitbowl.web.pages.box_choice import Boxes, OwnBoxes, list_box_choices, read_uploaded_edition
from fruitbowl.web.pages.visitor import token_of
from fruitbowl.web.site import in_worker, site_of
from fruitbowl.web.templating import language_of, render, root_of

router = APIRouter()
_MOST_TABLES = 3


class PlayerGroup(NamedTuple):
    """People whom one tap puts on the pad: a table's, or this device's if `table_key` is empty."""

    names: list[str]
    table_key: str = ""


async def _player_groups(request: Request) -> list[PlayerGroup]:
    tables, token = site_of(request).tables, token_of(request)
    groups: dict[frozenset[str], PlayerGroup] = {}
    for table in await tables.tables_for_device(token):
        if len(names := player_names(table)) > 1:
            groups.setdefault(frozenset(names), PlayerGroup(names, table_key(table.id)))
    own = [player.name for player in await tables.players.on(token)]
    return [*([PlayerGroup(own)] if own else []), *list(groups.values())[:_MOST_TABLES]]


def player_names(table: TableSummary) -> list[str]:
    return [seat.name for seat in table.setup.people if seat.player]


Groups = Annotated[list[PlayerGroup], Depends(_player_groups)]


@router.get("/score/{game}")
@in_worker
def score(request: Request, listing: GameWithPad, boxes: OwnBoxes, groups: Groups) -> Response:
    latest_box = boxes[0].edition if boxes else listing.standard
    pad = ScorePadState.read(listing, request.query_params, latest_box)
    undo = None
    for tap in taps_of(request):
        before = pad.query()
        pad.do(
            f"set use {encode_edition_for_url(listing, latest_box)}" if tap == "latest-box" else tap
        )
        if tap.partition(" ")[0] in UNDOABLE and pad.query() != before:
            undo = urlencode(before)
    return _page(request, pad, boxes, groups, undo)


@router.post("/score/{game}")
@in_worker
def use_edition(
    request: Request,
    listing: GameWithPad,
    boxes: OwnBoxes,
    groups: Groups,
    edition: UploadFile | None = None,
) -> Response:
    pad = ScorePadState.read(listing, request.query_params, None)
    try:
        pad.do(f"set use {pack(read_uploaded_edition(listing, edition).to_dict())}")
    except UserError as error:
        pad.error = error
    if pad.error:
        return _page(request, pad, boxes, groups)
    return back_to_pad(request, pad)


def back_to_pad(request: Request, pad: ScorePadState, **more: str) -> Response:
    """`continued` tells outbox.js that this is the device's own pad, and not somebody's link."""
    query = urlencode(pad.query() | more | {"continued": "yes"})
    return RedirectResponse(f"{root_of(request)}/score/{pad.game.name}?{query}", 303)


def _page(
    request: Request,
    pad: ScorePadState,
    boxes: Boxes,
    groups: list[PlayerGroup],
    undo: str | None = None,
) -> Response:
    game, catalogue = pad.game, translations(language_of(request))
    listing, spec = manifest_of(game), pad_spec_of(game)
    typed = [player.name for player in pad.players]
    # Empty seats are included, so that pad.js can show a new player at once.
    typed += [""] * (listing.players[-1] - len(typed))
    sheet, incomplete = None, None
    try:
        sheet = pad.add_up()
    except UserError as unfinished:
        incomplete = unfinished
    lines = sheet.outcome.breakdown if sheet else []
    fields = house_rules.fields(listing, pad.options)
    return render(
        request,
        "box/score.html",
        422 if pad.error else 200,
        game=game,
        spec=spec,
        pad=pad,
        fresh=not any(key.startswith(("cards", "box")) for key in request.query_params),
        names=[
            scoring.player_name(name, seat).render(catalogue) for seat, name in enumerate(typed)
        ],
        hands=[Counter(player.cards) for player in pad.players],
        sheet=sheet,
        guesses=[[guess for it in own if (guess := spec.guess_behind(it))] for own in lines],
        incomplete=incomplete,
        fields=[field for field in fields if field.name in spec.scoring_options],
        boxes=list_box_choices(listing, boxes, game.edition),
        groups=groups,
        known_names=list(dict.fromkeys(name for group in groups for name in group.names)),
        other_games=[it for it in CATALOGUE.values() if it.has_pad and it is not listing],
        latest_box=digest(pack(boxes[0].edition.to_dict()))[:12] if boxes else "",
        saved=saved if is_id(saved := request.query_params.get("saved", "")) else None,
        undo=undo,
        longest_name=MAX_TYPED,
    )
