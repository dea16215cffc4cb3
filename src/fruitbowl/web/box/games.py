"""The game that an address names."""

from typing import Annotated

from fastapi import Depends, HTTPException

from fruitbowl.engine.listing import Listing
from fruitbowl.games import CATALOGUE, find


def _named(game: str) -> Listing:
    if game not in CATALOGUE:
        raise HTTPException(404)
    return find(game)


NamedGame = Annotated[Listing, Depends(_named)]
