"""Packs editions and worksheets into URLs. Released links use this format, so it must stay."""

import base64
import json
import zlib
from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import quote

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.edition import Edition
from fruitbowl.engine.formats.files import MAX_TOML_BYTES, read_json
from fruitbowl.engine.game_listing import GameListing
from fruitbowl.engine.text.phrases import phrase


def pack(data: Mapping[str, Any]) -> str:
    text = json.dumps(data, separators=(",", ":"))
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode()


def unpack(packed: str) -> dict[str, Any]:
    with suppress(ValueError, zlib.error):
        compressed = base64.urlsafe_b64decode(packed)
        return read_json(zlib.decompressobj().decompress(compressed, MAX_TOML_BYTES))
    raise damaged_link()


def encode_edition_for_url(listing: GameListing, edition: Edition) -> str:
    """Encode an edition for a URL. The standard edition is an empty string."""
    return "" if edition == listing.standard else pack(edition.to_dict())


def editor_route(listing: GameListing, edition: Edition) -> str:
    """The route that opens the editor with that box in it."""
    packed = encode_edition_for_url(listing, edition)
    return f"/box/{listing.name}" + (f"?from={quote(packed)}" if packed else "")


def damaged_link() -> UserError:
    return UserError("bad-edition", phrase("This link is damaged. Part of it may be missing."))
