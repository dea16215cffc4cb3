"""Death by Cantaloupe on the score pad: only the points piles are entered."""

from fruitbowl.boards.forms.pad import PadSpec
from fruitbowl.engine.game import Game
from fruitbowl.engine.text.phrases import phrase

from ..rules.cards import FRUIT_CARDS
from ..rules.edition import VALUES
from ..rules.notation import card_facts


def score_pad_spec(game: Game) -> PadSpec:
    fruits, rows = game.edition.fruits, card_facts(game.edition)
    return PadSpec(
        copies={row.id: row.copies for card, row in rows.items() if card < FRUIT_CARDS},
        rows=[[f"{fruit}-{value}" for value in VALUES] for fruit in fruits],
        suits={fruit: (fruit,) for fruit in fruits},
        # Translators: The score pad must be able to read this example.
        example=phrase("apple 5 15, 2x pear 10"),
        # The pad accepts this card so that it can say that it scores nothing.
        singles={"crazy-coconut": "crazy-coconut"},
        scoring_options=("target",),
    )
