"""The score pad. Each button sends the whole form, and is led to the address of the result."""

from collections import Counter
from collections.abc import Mapping
from urllib.parse import urlencode

from fastapi import APIRouter, Request, UploadFile
from starlette.responses import RedirectResponse, Response

from fruitbowl.box import pad
from fruitbowl.box.cards import pad_spec_of
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.files import MAX_TOML_BYTES, read_toml
from fruitbowl.engine.language import translations
from fruitbowl.engine.names import MAX_TYPED
from fruitbowl.engine.phrases import phrase
from fruitbowl.games import configure
from fruitbowl.games.manifest import Manifest, manifest_of
from fruitbowl.web.box.games import GameWithPad
from fruitbowl.web.box.notes import Notes, pack, unpack
from fruitbowl.web.pages import house_rules
from fruitbowl.web.templating import language_of, render, root_of

router = APIRouter()


@router.get("/score/{game}")
def score(request: Request, listing: GameWithPad) -> Response:
    query = request.query_params
    notes, settings, error = _read(listing, query)
    if "do" in query and error is None:
        try:
            notes.do(query["do"], query.get("typed", ""))
        except UserError as mistake:
            error = mistake
        else:
            return _go(request, listing, notes.query() | settings)
    return _page(request, notes, settings, error)


@router.post("/score/{game}")
def use_edition(
    request: Request, listing: GameWithPad, edition: UploadFile | None = None
) -> Response:
    """Start again with another box, whose cards may differ."""
    try:
        if edition is None or not edition.filename:
            raise UserError("no-file", phrase("Choose a file first."))
        box = listing.read_edition(read_toml(edition.file.read(MAX_TOML_BYTES + 1)))
    except UserError as error:
        notes, settings, _ = _read(listing, request.query_params)
        return _page(request, notes, settings, error)
    return _go(request, listing, {"box": pack(box)})


def _read(
    listing: Manifest, query: Mapping[str, str]
) -> tuple[Notes, dict[str, str], UserError | None]:
    """The cards, the settings that go with them, and what is wrong with an option, if anything."""
    settings = {"box": query["box"]} if query.get("box") else {}
    game = configure(
        listing.name, listing.players[0], unpack(query["box"]) if settings else None, {}
    )
    chosen = {name: query[name] for name in pad_spec_of(game).scoring_options if name in query}
    options, error = house_rules.read(listing, chosen), None
    try:
        game = configure(listing.name, game.players, game.edition, options)
        settings |= options
    except UserError as mistake:
        error = mistake
    return Notes.read(game, query), settings, error


def _go(request: Request, listing: Manifest, query: Mapping[str, str]) -> Response:
    return RedirectResponse(f"{root_of(request)}/score/{listing.name}?{urlencode(query)}", 303)


def _page(
    request: Request, notes: Notes, settings: dict[str, str], error: UserError | None
) -> Response:
    game, catalogue = notes.game, translations(language_of(request))
    spec = pad_spec_of(game)
    names = [
        pad.player_name(p.name, seat).render(catalogue) for seat, p in enumerate(notes.players)
    ]
    sheet, lacking = None, None
    try:
        sheet = pad.add_up(game, [player.cards for player in notes.players], notes.last)
    except UserError as unfinished:
        lacking = unfinished
    fields = house_rules.fields(manifest_of(game), settings)
    return render(
        request,
        "box/score.html",
        422 if error else 200,
        game=game,
        spec=spec,
        notes=notes,
        names=names,
        held=Counter(notes.players[notes.at].cards),
        sheet=sheet,
        lacking=lacking,
        fields=[field for field in fields if field.name in spec.scoring_options],
        settings=settings,
        typed=request.query_params.get("typed", ""),
        error=error,
        longest_name=MAX_TYPED,
    )
