"""What the coach needs from each game: a `Coach`, which its manifest offers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, cast

from fruitbowl.coach.habit_counting import HabitCounter
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.game_listing import GameListing
from fruitbowl.engine.text.phrases import Phrase, phrase
from fruitbowl.engine.views import Event

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game, State

# A loss must reach this many standard errors, because among a game's hundred decisions some would
# look bad by chance.
_MIN_Z_SCORE = 3


@dataclass(frozen=True)
class Hint:
    move: str
    advice: Phrase  # This is the move in words.
    reason: Phrase


@dataclass(frozen=True)
class Alternative:
    """A move that looks better than the one played."""

    better: str
    loss: float  # The loss is in winning chance, from 0 to 1, or in points in a solo game.
    error: float  # This is the standard error of `loss`, or 0 if the loss is exact.
    reason: Phrase  # This says why the move is better.

    @property
    def is_significant(self) -> bool:
        return self.loss > _MIN_Z_SCORE * self.error


class Coach(ABC):
    """Advises one seat. It is told that seat's events and views, so it can know no more.

    Its answers are a function of those alone, and each takes a bounded amount of work.
    """

    notes_title: ClassVar[Phrase | None] = None
    counter_class: ClassVar[type[HabitCounter]] = HabitCounter
    next_step: ClassVar[Phrase] = phrase("Take on a stronger opponent.")
    """What to try, for a winner in whose game the coach found no fault."""
    next_step_after_loss: ClassVar[Phrase] = phrase("Play again: the cards may fall better.")
    """What to try, for such a player who has lost."""

    def __init__(self, game: "Game", seat: int, names: Sequence[str]) -> None:
        self.game = game
        self.seat = seat
        self.names = names

    @staticmethod
    def why_no_hints(game: "Game", seat: int) -> Phrase | None:
        return None

    @staticmethod
    @abstractmethod
    def chances(state: "State") -> Sequence[float]:
        """Each seat's share of the win (solo: the final score), when a seat is to move.

        This alone may look at every card: it draws the chart of a finished game.
        """

    @abstractmethod
    def observe(self, event: Event) -> None: ...

    @abstractmethod
    def describe(self, view: Any, move: str) -> Phrase:
        """Put a legal move into words, like a button's label: "Bank pear 10"."""

    @abstractmethod
    def advise(self, view: Any, moves: Sequence[str]) -> tuple[str, Phrase]:
        """Give a move, and the reason for it in whole sentences."""

    @abstractmethod
    def judge(self, view: Any, moves: Sequence[str], played: str) -> Alternative | None:
        """Look for a better move. The review drops one whose gain is small or within its error."""

    def judges(self, view: Any) -> bool:
        """Whether `judge` looks at this kind of decision at all."""
        return True

    def weigh(
        self, view: Any, moves: Sequence[str], chosen: str, better: str
    ) -> Alternative | None:
        """Measure a second try against the move that `judge` found."""
        return self.judge(view, moves, chosen)

    def compare(self, view: Any, played: str, better: str) -> Phrase:
        """Say what speaks for the better move."""
        return phrase("It did better when the coach played the game out many times.")

    def notes(self) -> list[Phrase]:
        """Say what stood out in this seat's play, once the whole game has been observed."""
        return []


class CoachManifest(GameListing):
    """The coach's part of a game's manifest."""

    def coach(self) -> type[Coach] | None:
        return None


def coach_of(game: "Game") -> type[Coach]:
    if (coach := cast(CoachManifest, game.listing).coach()) is None:
        raise UserError("no-coach", phrase("%(game)s has no coach.", game=game.listing.title))
    return coach
