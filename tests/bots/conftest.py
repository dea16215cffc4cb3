import pytest

from fruitbowl.games.death_by_cantaloupe.bots.hard import Hard as CantaloupeHard
from fruitbowl.games.fruit_passion.bots.hard import Hard as PassionHard


@pytest.fixture(scope="module")
def hasty():
    """Let `hard` think briefly, where only the legality or the source of its moves matters."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("fruitbowl.bots.searcher._WORLDS", 8)
        for hard in (CantaloupeHard, PassionHard):
            patch.setattr(hard, "work", 500)
        yield
