"""Dependencies that give the game in an address, or 404 if that game lacks the page."""

from typing import Annotated

from fastapi import Depends, HTTPException

from fruitbowl.games import CATALOGUE
from fruitbowl.games.manifest import Manifest


async def _with_pad(game: str) -> Manifest:
    if game not in CATALOGUE or not CATALOGUE[game].has_pad:
        raise HTTPException(404)
    return CATALOGUE[game]


async def _with_rulebook(game: str) -> Manifest:
    if game not in CATALOGUE or not CATALOGUE[game].has_rulebook:
        raise HTTPException(404)
    return CATALOGUE[game]


async def _with_editor(game: str) -> Manifest:
    if game not in CATALOGUE or not CATALOGUE[game].has_editor:
        raise HTTPException(404)
    return CATALOGUE[game]


GameWithEditor = Annotated[Manifest, Depends(_with_editor)]
GameWithPad = Annotated[Manifest, Depends(_with_pad)]
GameWithRulebook = Annotated[Manifest, Depends(_with_rulebook)]
