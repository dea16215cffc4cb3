"""What a game tells the outside: views, events and outcomes."""

from dataclasses import dataclass
from typing import Any, ClassVar


@dataclass(frozen=True, slots=True)
class JsonData:
    """Frozen data that can be sent as JSON."""

    def to_dict(self) -> dict[str, Any]:
        """Return the fields as plain dicts, lists, strings and numbers.

        >>> import fruitbowl
        >>> state = fruitbowl.load("fruit-passion").new(seed=1)
        >>> state.events(0)[0].to_dict()
        {'kind': 'turned-up', 'deck': 'left', 'card': 'avocado-4'}
        """
        names: tuple[str, ...] = self.__match_args__
        return {name: _plain(getattr(self, name)) for name in names}


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, JsonData):
        return value.to_dict()
    if isinstance(value, dict):
        return dict(value)
    return [item if type(item) is str else _plain(item) for item in value]


@dataclass(frozen=True, slots=True)
class View(JsonData):
    """What a seat sees on the table now. A spectator's `seat` is None."""

    seat: int | None
    actor: int | None


@dataclass(frozen=True, slots=True)
class Event(JsonData):
    """Something that a seat saw happen."""

    kind: ClassVar[str]

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, **JsonData.to_dict(self)}


@dataclass(frozen=True, slots=True)
class ScoreLine(JsonData):
    """One step of a player's score. `Game.explain` puts it into words.

    `cards` are those that the step looked at; `kind` decides what `count` counts and which card
    it is `about`.
    """

    kind: str
    points: int
    cards: tuple[str, ...] = ()
    count: int = 0
    about: str | None = None


@dataclass(frozen=True, slots=True)
class Outcome(JsonData):
    """How a game ended. Each seat's lines in `breakdown` add up to its score."""

    scores: list[int]
    winners: list[int]
    reason: str
    breakdown: list[list[ScoreLine]]
