"""Fifty Fruity on the score pad."""

from collections import Counter

from fruitbowl.boards.forms.pad import CardNameAmbiguity, PadSpec
from fruitbowl.engine.game import Game
from fruitbowl.engine.text.phrases import phrase

from ..rules.cards import CARDS, GREENS, YELLOWS, Card

_SUITS = {"yellow": ("yellow",), "green": ("green",), "banana": ("yellow", "green")}


def score_pad_spec(game: Game) -> PadSpec:
    whole_deck = game.edition.deck_for(game.listing.players[-1])
    return PadSpec(
        copies=whole_deck + Counter(game.edition.modules),
        rows=[list(YELLOWS), list(GREENS), list(CARDS[Card.COCONUT :])],
        suits=_SUITS,
        # Translators: The score pad must be able to read this example.
        example=phrase("yellow 3 5, coconut"),
        singles={card: card for card in CARDS[Card.COCONUT :]},
        ambiguities={"coconut": CardNameAmbiguity("double-coconut", frozenset({"bomb", "camera"}))},
        has_last_card=True,
        scoring_options=("bomb",),
    )
