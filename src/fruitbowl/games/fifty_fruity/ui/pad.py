"""Fifty Fruity on the score pad."""

from collections import Counter

from fruitbowl.boards.forms.pad import Ambiguity, PadSpec
from fruitbowl.engine.game import Game
from fruitbowl.engine.text.phrases import phrase

from ..rules.cards import CARDS, GREENS, ROWS, YELLOWS, Card

_SUITS = {
    ("yellow",): "yellow, yellow banana, super banana, jaune, banane jaune, super banane, y, j",
    ("green",): "green, green banana, vert, banane verte, g, v",
    ("yellow", "green"): "banana, banane",
}
_SINGLES = {name: card for card, row in ROWS.items() for name in row.aliases.split(", ") if name}


def pad_spec(game: Game) -> PadSpec:
    whole_deck = game.edition.deck_for(game.listing.players[-1])
    return PadSpec(
        copies=whole_deck + Counter(game.edition.modules),
        rows=[list(YELLOWS), list(GREENS), list(CARDS[Card.COCONUT :])],
        suits={name: suits for suits, names in _SUITS.items() for name in names.split(", ")},
        example=phrase("yellow 3 5, coconut"),
        singles=_SINGLES,
        ambiguities={"coconut": Ambiguity("double-coconut", frozenset({"bomb", "camera"}))},
        has_last_card=True,
        scoring_options=("bomb",),
    )
