"""All that a table knows besides its moves. These fields are a stored format: only add to them."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from pydantic import TypeAdapter

HUMAN = "human"
CHARACTERS = (
    "strawberry",
    "pear",
    "cherry",
    "grape",
    "apple",
    "banana",
    "pineapple",
    "avocado",
    "fig",
    "mango",
    "coconut",
    "pomegranate",
)


@dataclass(frozen=True, slots=True)
class Seat:
    """A place at the table. Its `id` stays with the player when the seats turn."""

    id: int
    name: str = ""
    holder: str = field(default="", repr=False)  # the digest of the token that plays here
    bot: str | None = None
    stand_in: str | None = None
    excused: bool = False  # the holder called the stand-in, so reconnecting does not dismiss it
    perks: tuple[str, ...] = ()  # the options that list this seat, such as a handicap
    wins: int = 0

    @property
    def character(self) -> str:
        return CHARACTERS[(self.id - 1) % len(CHARACTERS)]

    @property
    def free(self) -> bool:
        return not self.holder and self.bot is None


@dataclass(frozen=True, slots=True)
class Setup:
    host: str = field(repr=False)  # a token's digest
    seats: tuple[Seat, ...]
    options: dict[str, Any]
    autostart: bool = False
    pace: float | None = None
    started: bool = False
    number: int = 1
    record_id: str | None = None
    best: int | None = None

    @property
    def holders(self) -> set[str]:
        """The digests of the host and of every player."""
        return {self.host, *(seat.holder for seat in self.seats if seat.holder)}

    @property
    def game_options(self) -> dict[str, Any]:
        """The options as the engine takes them, where a seat option lists its seats."""
        options = dict(self.options)
        for number, seat in enumerate(self.seats):
            for option in seat.perks:
                options.setdefault(option, []).append(number)
        return options

    def with_seat(self, number: int, **changes: Any) -> Self:
        seat = replace(self.seats[number], **changes)
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def starting_with(self, number: int) -> Self:
        """Seat 0 starts, so the seats turn; everybody keeps their neighbours."""
        return replace(self, seats=self.seats[number:] + self.seats[:number])

    def to_json(self) -> str:
        return _FORMAT.dump_json(self).decode()

    @staticmethod
    def from_json(text: str) -> "Setup":
        return _FORMAT.validate_json(text)


_FORMAT = TypeAdapter(Setup)
