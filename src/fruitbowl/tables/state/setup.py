"""All that a table knows besides its moves.

These classes are stored as JSON. A new field needs a default, and any other change a migration.
A device is known by the digest of its token, which is called its id.
"""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, Self

from pydantic import Field, TypeAdapter

HUMAN = "human"
Help = Literal["hint", "stand-in"]
"""What a player had in one game. After "stand-in", somebody else made some of their moves."""
UnratedReason = Literal[
    "ended", "solo", "played-on", "own-box", "house-rules", "takeback", "open-piles", "program",
    "unrated-bot", "bot-replaced", "earlier-version", "real-cards",
]  # fmt: skip
ProposalKind = Literal["end", "takeback", "move-seat", "replace-bot"]


@dataclass(frozen=True, slots=True)
class FormerOwner:
    """A player whose seat the table has moved to a new device. They can take it back."""

    player: str
    devices: tuple[str, ...] = field(repr=False)


@dataclass(frozen=True, slots=True)
class Seat:
    """A place at the table, or on its bench. Its `id` stays with the player when the seats turn.

    A seat lists those of its player's devices that have opened the table, so that a move needs no
    look-up in the database.
    """

    id: int
    name: str = ""
    character: str = ""
    bot: str | None = None
    player: str = ""  # A program has no player, and so no history.
    devices: tuple[str, ...] = field(default=(), repr=False)
    in_browser: bool = False
    # These per-seat options, such as `open_piles`, are on for this seat.
    seat_options: tuple[str, ...] = ()
    sits_out: bool = False
    former_owners: tuple[FormerOwner, ...] = ()  # The earliest owner comes first.
    moved_from: tuple[str, ...] = field(default=(), repr=False)  # The player left these devices.

    # The remaining fields last for one game.
    stand_in: str | None = None
    # A stand-in that the player asked for stays when they reconnect.
    requested_stand_in: bool = False
    conceded: bool = False
    missed_turns: int = 0  # The clock has run out this many times since their last move.
    help: tuple[Help, ...] = ()
    joined_late: bool = False
    released: bool = False  # The table has agreed that this seat may move to a new device.
    let_in_by_owner: bool = False  # The server's owner has put its player on a new device.

    @property
    def free(self) -> bool:
        return not self.name

    @property
    def is_person(self) -> bool:
        """Whether a player or a program has it. It is false once the player has been deleted."""
        return bool(self.player or self.devices)

    @property
    def is_program(self) -> bool:
        return self.is_person and not self.in_browser

    @property
    def has_left(self) -> bool:
        """Whether its player has conceded, or a stand-in is making their moves."""
        return self.conceded or (self.stand_in is not None and "stand-in" in self.help)

    @property
    def former_devices(self) -> tuple[str, ...]:
        """The devices that have had this seat and can take it back."""
        if not self.former_owners:
            return self.moved_from
        return (*self.moved_from, *(it for owner in self.former_owners for it in owner.devices))

    @property
    def tally_key(self) -> str:
        return self.player or f"seat {self.id}"

    def held_by(self, device_id: str) -> bool:
        return device_id in self.devices

    def for_next_game(self) -> Self:
        return replace(
            self,
            sits_out=False,
            stand_in=None,
            requested_stand_in=False,
            conceded=False,
            missed_turns=0,
            help=(),
            joined_late=False,
            released=False,
            let_in_by_owner=False,
        )


@dataclass(frozen=True, slots=True)
class Proposal:
    """A question that one seated person has put to the others. Seats are named by their ids."""

    kind: ProposalKind
    asker: int
    at: float
    revision: int
    agreed: tuple[int, ...]
    seat_id: int | None = None  # This seat would move, or this bot would be replaced.
    newcomer: int | None = None  # This person on the bench would replace the bot.


@dataclass(frozen=True, slots=True)
class Announcement:
    """The latest thing that somebody did to the game, of which everybody is told."""

    kind: Literal[
        "paused", "resumed", "asked", "refused", "agreed", "conceded", "moved", "reclaimed",
        "moved-by-owner",
    ]  # fmt: skip
    seat_id: int | None  # It is None if the table did this by itself.
    revision: int
    proposal: Proposal | None = None


@dataclass(frozen=True, slots=True)
class Ending:
    """How a game was stopped before its rules ended it. An abandoned game is not recorded."""

    kind: Literal["ended", "conceded", "abandoned"]
    winners: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Setup:
    host_devices: tuple[str, ...] = field(repr=False)
    seats: tuple[Seat, ...]
    options: dict[str, Any]
    host_player: str = ""  # Every device of this player becomes a host's device.
    acting_host: int | None = None  # This seat has the host's role until the host returns.
    bench: tuple[Seat, ...] = ()  # These people are not in this game, in the order that they came.
    # These are the ids of the devices and players that the host has removed.
    barred: tuple[str, ...] = field(default=(), repr=False)
    retired_id: int = 0  # New seats get higher ids than this.
    wins: dict[str, int] = field(default_factory=dict)  # The keys are seats' `tally_key`.
    # These devices and players have put the table away, each at that revision.
    put_away: dict[str, int] = field(default_factory=dict, repr=False)

    # The game and its box are None until the table moves on from its first choice. A box is large,
    # so only its digest is stored here, and the change that first uses it stores the box itself.
    game: str | None = None
    edition_digest: str | None = None
    edition: Annotated[str | None, Field(exclude=True)] = field(default=None, repr=False)

    autostart: bool = False
    pace: float | None = None
    clock: int | None = None  # Each move may take this many seconds.
    no_hurry: bool = False
    listed: bool = False
    closed: bool = False  # A closed table has no watchers.

    # The remaining fields last for one game.
    number: int = 1
    started: bool = False
    record_id: str | None = None
    best: int | None = None
    unrated_reasons: tuple[UnratedReason, ...] = ()
    paused_at: float | None = None
    paused_by: int | None = None
    turn_began: float | None = None  # Changing this restarts the present turn at that time.
    proposal: Proposal | None = None
    # Each pair is a kind of proposal and the step at which it was refused.
    refused: tuple[tuple[ProposalKind, int], ...] = ()
    takebacks: int = 0
    takeback_revision: int = 0
    ending: Ending | None = None
    announcement: Announcement | None = None

    @property
    def everybody(self) -> tuple[Seat, ...]:
        return self.seats + self.bench

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.everybody if seat.is_person]

    @property
    def devices(self) -> set[str]:
        """The devices of the host and of every player, with those that can take a seat back."""
        seated = (it for seat in self.everybody for it in (*seat.devices, *seat.former_devices))
        return {*self.host_devices, *seated}

    @property
    def players(self) -> set[str]:
        """The ids of the host and of every player, with those that can take a seat back."""
        former = (owner.player for seat in self.everybody for owner in seat.former_owners)
        return {self.host_player, *former, *(seat.player for seat in self.everybody)} - {""}

    @property
    def host_seat(self) -> Seat | None:
        return next((it for it in self.people if it.player and it.player == self.host_player), None)

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def game_options(self) -> dict[str, Any]:
        """The options as the engine takes them, where a seat option lists its seats."""
        options = dict(self.options)
        for number, seat in enumerate(self.seats):
            for option in seat.seat_options:
                options.setdefault(option, []).append(number)
        return options

    def wins_of(self, seat: Seat) -> int:
        return self.wins.get(seat.tally_key, 0)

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

    def with_help(self, number: int, kind: Help) -> Self:
        had = self.seats[number].help
        return self if kind in had else self.with_seat(number, help=(*had, kind))

    def unrated_because(self, reason: UnratedReason) -> Self:
        known = self.unrated_reasons
        return self if reason in known else replace(self, unrated_reasons=(*known, reason))

    def starting_with(self, number: int) -> Self:
        """Turn the seats so that this one becomes seat 0. Everybody keeps their neighbours."""
        return replace(self, seats=self.seats[number:] + self.seats[:number])

    def for_next_game(self) -> Self:
        """Forget all that belonged to the finished game."""
        return replace(
            self,
            seats=tuple(seat.for_next_game() for seat in self.seats),
            bench=tuple(seat.for_next_game() for seat in self.bench),
            number=self.number + 1,
            record_id=None,
            best=None,
            unrated_reasons=(),
            paused_at=None,
            paused_by=None,
            proposal=None,
            refused=(),
            takebacks=0,
            ending=None,
            announcement=None,
        )

    def to_json(self) -> str:
        return _FORMAT.dump_json(self, exclude_defaults=True).decode()

    @staticmethod
    def from_json(text: str) -> "Setup":
        return _FORMAT.validate_json(text)


_FORMAT = TypeAdapter(Setup)
