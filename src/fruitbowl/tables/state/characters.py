"""The faces that stand for players: twelve fruits, and the opponents whom they have beaten.

Nobody at a table has another's, while there are enough.
"""

from collections.abc import Container, Iterable

from fruitbowl.bots.ladder_rung import Rung
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.games import CATALOGUE

CHARACTERS = (
    "strawberry", "pear", "cherry", "grape", "apple", "banana",
    "pineapple", "avocado", "fig", "mango", "coconut", "pomegranate",
)  # fmt: skip
"""Anybody may have one of these."""


def rungs_by_character() -> dict[str, Rung]:
    return {rung.character: rung for game in CATALOGUE.values() for rung in game.ladder}


def free_character(taken: Iterable[str], wish: str) -> str:
    """Give the character wished for, or else the next fruit that is free."""
    start = CHARACTERS.index(wish) if wish in CHARACTERS else 0
    order, used = CHARACTERS[start:] + CHARACTERS[:start], set(taken)
    if wish in rungs_by_character():
        order = (wish, *order)
    return next((character for character in order if character not in used), order[0])


def check_character(character: str, unlocked: Container[str] = ()) -> None:
    """Refuse any character but a fruit or one that is `unlocked`."""
    if character in CHARACTERS or character in unlocked:
        return
    if rung := rungs_by_character().get(character):
        message = phrase("Beat %(name)s first, and then you can play as them.", name=rung.name)
        raise UserError("locked-character", message)
    raise UserError("bad-character", f"There is no character {quoted(character)}.")
