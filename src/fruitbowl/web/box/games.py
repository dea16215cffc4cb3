"""The game that an address names."""

from typing import Annotated

from fastapi import Depends, HTTPException

from fruitbowl.games import CATALOGUE, find
from fruitbowl.games.manifest import Manifest


def _named(game: str) -> Manifest:
    if game not in CATALOGUE:
        raise HTTPException(404)
    return find(game)


NamedGame = Annotated[Manifest, Depends(_named)]
