"""Styles, scripts and pictures: our own, and each game's under its name."""

import hashlib
from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from fruitbowl import boards
from fruitbowl.boards import card_colours
from fruitbowl.games import CATALOGUE

# The types are listed here, because the system's own list may call a script plain text.
MEDIA_TYPES = {
    "css": "text/css",
    "js": "text/javascript",
    "png": "image/png",
    "svg": "image/svg+xml",
    "txt": "text/plain",
    "woff2": "font/woff2",
}
BOARDS = Path(boards.__file__).parent

router = APIRouter()


@router.get("/static/{name:path}")
async def static(request: Request, name: str, v: str = "") -> Response:
    """An address that names a version never changes. The others are checked at each use."""
    content = asset(name)
    if content is None:
        raise HTTPException(404)
    tag = f'"{version(name)}"'
    headers = {"Cache-Control": "max-age=31536000, immutable" if v else "no-cache", "ETag": tag}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=MEDIA_TYPES[name.rpartition(".")[2]])


def asset(name: str) -> bytes | None:
    return all_assets().get(name)


def all_assets() -> dict[str, bytes]:
    return _assets(*CATALOGUE)


def version(name: str) -> str:
    """Changes with the file, so that no browser pairs new pages with an old stylesheet."""
    return _digest(all_assets()[name])


@cache
def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:8]


@cache
def _assets(*games: str) -> dict[str, bytes]:
    folders = {f"{name}/": CATALOGUE[name].board_folder for name in games}
    found = {
        prefix + path.relative_to(folder / "static").as_posix(): path.read_bytes()
        for prefix, folder in {"": Path(__file__).parent, **folders}.items()
        for path in (folder / "static").rglob("*")
        if path.suffix[1:] in MEDIA_TYPES
    }
    found["shared/cards.css"] += card_colours.stylesheet().encode()
    for rung in (rung for name in games for rung in CATALOGUE[name].ladder):
        colour = f".character-{rung.character} {{ --seat: {rung.colour}; }}\n"
        found["shared/cards.css"] += colour.encode()
    # One sheet has every picture, so that no request tells which card is on a page.
    files = (
        file for folder in (BOARDS, *folders.values()) for file in sorted(folder.glob("*.svg"))
    )
    sheets = (file.read_bytes() for file in files)
    found["art.svg"] = b'<svg xmlns="http://www.w3.org/2000/svg">%s</svg>' % b"".join(sheets)
    return found
