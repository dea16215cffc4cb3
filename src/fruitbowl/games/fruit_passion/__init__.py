"""Fruit Passion: collect runs of fruit in piles whose covered cards nobody may look at."""

from fruitbowl.engine.listing import Listing
from fruitbowl.engine.words import phrase
from fruitbowl.games.fruit_passion.edition import Edition, Options

LISTING = Listing(
    name="fruit-passion",
    title="Fruit Passion",
    tagline=phrase("Collect each number once. Can you remember what you have?"),
    players=range(1, 6),
    Options=Options,
    Edition=Edition,
    quick={players: {"set_aside": cards} for players, cards in enumerate((45, 25, 17, 8, 0), 1)},
)
