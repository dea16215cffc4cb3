"""Fruit Passion on the score pad."""

from functools import partial

from fruitbowl.boards.forms.pad import PadSpec
from fruitbowl.engine.game import Game
from fruitbowl.engine.text.phrases import phrase

from .assumptions import assumption_behind


def score_pad_spec(game: Game) -> PadSpec:
    fruits = game.edition.fruits
    return PadSpec(
        copies=game.edition.deck,
        rows=[
            [f"{fruit}-{number}" for number in range(1, len(suit.copies) + 1)]
            for fruit, suit in fruits.items()
        ],
        suits={fruit: (fruit,) for fruit in fruits},
        # Translators: The score pad must be able to read this example.
        example=phrase("fig 1 2 4, papaya 2"),
        scoring_options=("genius", "duplicates"),
        guess_behind=partial(assumption_behind, game.edition),
    )
