"""Death by Cantaloupe: bank fruit to exactly 100 points while others hand you penalties."""

from fruitbowl.engine.listing import Listing
from fruitbowl.engine.words import phrase
from fruitbowl.games.death_by_cantaloupe.edition import Edition, Options

LISTING = Listing(
    name="death-by-cantaloupe",
    title="Death by Cantaloupe",
    tagline=phrase("Race to exactly 100, and watch out for melons."),
    players=range(2, 5),
    Options=Options,
    Edition=Edition,
)
