"""A rung of a game's ladder: one opponent with a name, a face and a habit."""

from dataclasses import dataclass

from fruitbowl.engine.text.phrases import Phrase

RUNG_LEVEL = "level"
"""What stands before the colon in a rung's bot name, such as `level:3`."""


@dataclass(frozen=True)
class Rung:
    number: int
    """The N of `level:N`. The weakest rung is 1."""
    name: str
    character: str
    """Its face, which is the symbol `character-...` in an SVG file of the game's board."""
    colour: str
    """The CSS colour behind its face."""
    habit: Phrase
    """One line that tells a player how it can be beaten."""
    wins: float
    """Its measured share of two-player wins against the rung below, or the first's against
    `random`. Ratings are anchored on these."""
    same_as: str | None = None
    """The named level that plays this rung. Otherwise the manifest's `bots` has a `level:N`."""
    edition: str | None = None
    """A file in the game's data folder with the deck that the front page deals against it."""
    quick: bool = False
    """Whether the front page starts the quick game against it."""
    version: int = 1
    """This is like `Level.version`. A rung that is the same as a level has that level's."""

    @property
    def bot(self) -> str:
        """The name under which the manifest lists its class, and pages seat it."""
        return self.same_as or self.numbered

    @property
    def numbered(self) -> str:
        return f"{RUNG_LEVEL}:{self.number}"
