"""All that a table knows besides its moves. These fields are a stored format: only add to them."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from pydantic import TypeAdapter

from fruitbowl.tables.characters import free_character
from fruitbowl.tables.tokens import first_player_id

HUMAN = "human"
Mark = Literal[
    "hints", "handicap", "stand-in", "handed-over", "played-on", "unrated-rival", "early"
]
"""Why a game is not rated."""
NOT_ALL_THEIRS: set[Mark] = {"stand-in", "handed-over", "played-on"}
"""In such a game, somebody else may have made some of a player's moves."""


@dataclass(frozen=True, slots=True)
class Seat:
    """A place at the table, or on its bench. Its `id` stays with the player when the seats turn.

    A device is known by its token's digest. A seat lists those of its player's devices that have
    opened the table, so a move needs no look-up.
    """

    id: int
    name: str = ""
    holder: str = field(default="", repr=False)  # the first of its devices
    bot: str | None = None
    stand_in: str | None = None
    excused: bool = False  # the holder called the stand-in, so reconnecting does not dismiss it
    perks: tuple[str, ...] = ()  # the options that list this seat, such as a handicap
    wins: int = 0
    character: str = ""
    player: str = ""  # whose history the games go to; a program has none
    other_devices: tuple[str, ...] = field(default=(), repr=False)
    former_devices: tuple[str, ...] = field(default=(), repr=False)  # lost it during this game
    in_browser: bool = False  # or else a program, which knows one game only
    resting: bool = False  # on the bench by choice, and not waiting for a seat

    @property
    def free(self) -> bool:
        return not self.holder and self.bot is None

    @property
    def devices(self) -> tuple[str, ...]:
        return (self.holder, *self.other_devices) if self.holder else ()

    def held_by(self, device: str) -> bool:
        return bool(device) and (device == self.holder or device in self.other_devices)


@dataclass(frozen=True, slots=True)
class Setup:
    host: str = field(repr=False)  # a device
    seats: tuple[Seat, ...]
    options: dict[str, Any]
    autostart: bool = False
    pace: float | None = None
    started: bool = False
    number: int = 1
    record_id: str | None = None
    best: int | None = None
    game: str | None = None  # these two are None until the table moves on from its first choice
    edition: str | None = field(default=None, repr=False)
    bench: tuple[Seat, ...] = ()  # who is not in this game, first come first
    host_seat: int | None = None  # the id of the host's own seat, whose other devices host too
    absent_host: tuple[str, int | None] | None = field(default=None, repr=False)  # gets it back
    barred: tuple[str, ...] = field(default=(), repr=False)  # devices and players
    clock: int | None = None  # seconds for a move
    no_hurry: bool = False
    timeouts: int = 0
    listed: bool = False
    closed: bool = False  # to watchers
    marks: tuple[Mark, ...] = ()
    retired_id: int = 0  # new seats get higher ids

    @property
    def everybody(self) -> tuple[Seat, ...]:
        return self.seats + self.bench

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.everybody if seat.holder]

    @property
    def holders(self) -> set[str]:
        """The devices of the host and of every player."""
        return {self.host, *(device for seat in self.everybody for device in seat.devices)}

    @property
    def host_devices(self) -> set[str]:
        seat = self.with_id(self.host_seat)
        return {self.host, *(seat.devices if seat else ())}

    @property
    def game_options(self) -> dict[str, Any]:
        """The options as the engine takes them, where a seat option lists its seats."""
        options = dict(self.options)
        for number, seat in enumerate(self.seats):
            for option in seat.perks:
                options.setdefault(option, []).append(number)
        return options

    def with_id(self, seat_id: int | None) -> Seat | None:
        return next((seat for seat in self.everybody if seat.id == seat_id), None)

    def with_seat(self, number: int, **changes: Any) -> Self:
        return self.with_changed(self.seats[number], **changes)

    def with_changed(self, old: Seat, **changes: Any) -> Self:
        """Change a seat, at the table or on the bench."""
        seats, bench = (
            tuple(replace(seat, **changes) if seat.id == old.id else seat for seat in row)
            for row in (self.seats, self.bench)
        )
        return replace(self, seats=seats, bench=bench)

    def marked(self, mark: Mark) -> Self:
        return self if mark in self.marks else replace(self, marks=(*self.marks, mark))

    def starting_with(self, number: int) -> Self:
        """Seat 0 starts, so the seats turn; everybody keeps their neighbours."""
        return replace(self, seats=self.seats[number:] + self.seats[:number])

    def to_json(self) -> str:
        return _FORMAT.dump_json(self, exclude_defaults=True).decode()

    @staticmethod
    def from_json(text: str) -> "Setup":
        setup = _FORMAT.validate_json(text)
        for seat in setup.seats:
            if not seat.free and not seat.character:
                setup = _upgraded(setup, seat)
        return setup


def _upgraded(setup: Setup, seat: Seat) -> Setup:
    """Database revision 0001 had no characters or players. The migration makes the same ids."""
    if seat.holder == setup.host and setup.host_seat is None:
        setup = replace(setup, host_seat=seat.id)
    player = first_player_id(seat.holder, seat.name) if seat.holder else ""
    character = free_character((other.character for other in setup.seats), start=seat.id - 1)
    return setup.with_changed(seat, player=player, character=character)


_FORMAT = TypeAdapter(Setup)
