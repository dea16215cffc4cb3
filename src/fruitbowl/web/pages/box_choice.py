"""The form control for choosing a box: a saved one, the standard one, or an uploaded file."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Annotated, NamedTuple

from fastapi import Depends, Request
from starlette.datastructures import UploadFile

from fruitbowl.box.editor.links import pack, unpack
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.edition import Edition
from fruitbowl.engine.formats.files import MAX_TOML_BYTES, read_toml
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.games.manifest import Manifest
from fruitbowl.tables.players.saved_editions import SavedBox
from fruitbowl.web.pages.visitor import token_of
from fruitbowl.web.site import site_of

Boxes = Sequence[SavedBox]
UNSAVED = "unsaved"  # This is the id of a box that the player has not saved.


class BoxChoice(NamedTuple):
    id: str
    value: str
    """This is the whole edition, packed, so that a later change to the box affects no game."""
    name: str | None
    """It is None for the standard box."""
    chosen: bool
    outdated: bool = False
    """It is true if the saved box of that name has since been changed."""


async def _own_boxes(request: Request, game: str) -> Boxes:
    saved = await site_of(request).tables.saved_editions.of(token_of(request))
    return [box for box in saved if box.edition.game == game]


OwnBoxes = Annotated[Boxes, Depends(_own_boxes)]


def list_box_choices(
    listing: Manifest, boxes: Boxes, current: Edition | None = None
) -> list[BoxChoice]:
    """The player's boxes come first, and the latest is chosen unless another is `current`."""
    own = [box for box in boxes if box.edition.game == listing.name]
    names = {box.edition.name for box in own}
    if current is None:
        current = own[0].edition if own else listing.standard
    found = [
        BoxChoice(box.id, pack(box.edition.to_dict()), box.edition.name, box.edition == current)
        for box in own
    ]
    if current != listing.standard and not any(choice.chosen for choice in found):
        packed = pack(current.to_dict())
        found.append(BoxChoice(UNSAVED, packed, current.name, True, current.name in names))
    return [*found, BoxChoice("", "", None, not any(choice.chosen for choice in found))]


def box_choices_for_refused_form(
    listing: Manifest, boxes: Boxes, sent: str | None
) -> list[BoxChoice]:
    """List the choices for a refused form that is shown again, keeping the box that was `sent`."""
    with suppress(UserError):
        if sent is not None:
            return list_box_choices(listing, boxes, unpack_edition(listing, sent))
    return list_box_choices(listing, boxes)


def edition_from_form(listing: Manifest, form: Mapping[str, object]) -> Edition | None:
    """Return the box that a form names or uploads, or None for the standard box."""
    file, packed = form.get("edition"), form.get("box")
    if isinstance(file, UploadFile) and file.filename:
        return read_uploaded_edition(listing, file)
    return unpack_edition(listing, packed) if packed and isinstance(packed, str) else None


def unpack_edition(listing: Manifest, value: str) -> Edition:
    return listing.read_edition(unpack(value) if value else None)


def read_uploaded_edition(listing: Manifest, file: UploadFile | None) -> Edition:
    if file is None or not file.filename:
        raise UserError("no-file", phrase("Choose a file first."))
    return listing.read_edition(read_toml(file.file.read(MAX_TOML_BYTES + 1)))
