"""Death by Cantaloupe on the score pad: only the points piles are entered."""

from typing import TYPE_CHECKING

from fruitbowl.boards.pad import Contents, fruit_suits
from fruitbowl.engine.phrases import phrase

from .edition import VALUES
from .words import fruit_name

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

_COCONUT_NAMES = ("crazy coconut", "coconut", "noix de coco folle", "noix de coco", "coco folle")


def contents(game: "Game") -> Contents:
    fruits = game.edition.fruits
    return Contents(
        copies={
            f"{fruit}-{value}": copies
            for fruit, counts in fruits.items()
            for value, copies in zip(VALUES, counts, strict=True)
        },
        rows=[[f"{fruit}-{value}" for value in VALUES] for fruit in fruits],
        suits=fruit_suits({fruit: fruit_name(fruit) for fruit in fruits}, {}),
        example=phrase("apple 5 15, 2x pear 10"),
        singles=dict.fromkeys(_COCONUT_NAMES, "crazy-coconut"),  # to be told that it scores nothing
        scoring_options=("target",),
    )
