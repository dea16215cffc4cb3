"""What the score pad needs to know about a game's cards."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from fruitbowl.boards.forms.edition_assumptions import EditionAssumption
from fruitbowl.engine.text.phrases import Phrase
from fruitbowl.engine.views import ScoreLine


@dataclass(frozen=True)
class CardNameAmbiguity:
    """Two copies of a card that are worded like one other card, as "2 coconuts" is."""

    other: str
    matters_with: frozenset[str]
    """Beside these cards the two readings score differently."""


@dataclass(frozen=True, eq=False)
class PadSpec:
    copies: Mapping[str, int]
    """How many of each card the whole edition holds."""
    rows: list[list[str]]
    """The cards that can be scored, as the pad lays them out."""
    suits: Mapping[str, tuple[str, ...]]
    """Names that take a number, and the suits they may mean. Such a card is `suit-number`."""
    example: Phrase
    """Cards as one might type them."""
    singles: Mapping[str, str] = field(default_factory=dict)
    """Names of the other cards. Each language's files list more names for both kinds."""
    ambiguities: Mapping[str, CardNameAmbiguity] = field(default_factory=dict)
    has_last_card: bool = False
    scoring_options: tuple[str, ...] = ()
    guess_behind: Callable[[ScoreLine], EditionAssumption | None] = lambda line: None
    """The guess of ours that a line's points rest on."""
