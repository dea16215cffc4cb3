"""What `fruitbowl analyse` counts in a game's records, beyond its wins."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game, State


class MeasureObservation(NamedTuple):
    """One occasion on which a measure, such as "fibs", held or did not hold for a seat."""

    seat: int
    measure: str
    held: bool
    steps: Sequence[int]
    """The indices in the record of the decisions that it rests on."""


class BehaviourMeasures(Protocol):
    """What a game's `research/player_measures.py` module provides."""

    @property
    def MEASURES(self) -> Sequence[str]:  # noqa: N802
        """The names of the measures, in the order that a report lists them."""

    def observations(self, game: "Game", states: Iterable["State"]) -> Iterator[MeasureObservation]:
        """`states` has the game at its start and after each move."""
