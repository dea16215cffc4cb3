"""Each game's Hypothesis strategy, by its name."""

from tests.games.death_by_cantaloupe import settings as death_by_cantaloupe
from tests.games.fifty_fruity import settings as fifty_fruity
from tests.games.fruit_passion import settings as fruit_passion

SETTINGS = {
    "fifty-fruity": fifty_fruity.any_game(),
    "fruit-passion": fruit_passion.any_game(),
    "death-by-cantaloupe": death_by_cantaloupe.any_game(),
}
