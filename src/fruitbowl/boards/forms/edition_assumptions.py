"""What we guessed about a game's box, because no published text gives it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from fruitbowl.engine.text.phrases import Phrase

Source = Literal["published", "guess", "own"]
"""Where a number comes from. It is the player's own once they have changed or checked it."""


@dataclass(frozen=True)
class EditionAssumption:
    """One guess about a game's cards. It applies while an edition's `assumed` has a line for it."""

    section: str
    """The section of the deck editor in which a player can correct it."""
    words: Phrase
    """In English, also its line in `assumed`. Saved boxes hold that line, so never reword it."""
    standard_lines: tuple[str, ...]
    """The standard edition's lines that cover it, perhaps along with other guesses."""

    def made_in(self, assumed: Sequence[str]) -> bool:
        return any(line in assumed for line in (str(self.words), *self.standard_lines))

    def source(self, assumed: Sequence[str], *, as_ours: bool, published: bool = False) -> Source:
        """Say where one of its numbers comes from. `as_ours` means that it is unchanged."""
        if as_ours and published:
            return "published"
        return "guess" if as_ours and self.made_in(assumed) else "own"


def author_written_assumptions(
    guesses: Sequence[EditionAssumption], assumed: Sequence[str]
) -> list[str]:
    """What an edition's author wrote in `assumed` themselves."""
    return [line for line in assumed if not any(guess.made_in([line]) for guess in guesses)]
