"""Fifty Fruity: a neighbour describes two cards, maybe with one fib, and the drawer picks."""

from fruitbowl.engine.listing import Listing
from fruitbowl.engine.words import phrase
from fruitbowl.games.fifty_fruity.edition import Edition, Options

LISTING = Listing(
    name="fifty-fruity",
    title="Fifty Fruity",
    tagline=phrase("Two cards, maybe one fib. Which do you keep?"),
    players=range(2, 7),
    Options=Options,
    Edition=Edition,
)
