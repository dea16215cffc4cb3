"""Who may send each command, in which phase and at which kind of table.

Commands are checked against `POWERS`, and pages offer a control only if `allows` says so.
"""

from collections.abc import Collection
from typing import Literal, NamedTuple, get_args

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables.errors import Conflict, Forbidden, host_only, not_a_player, stale
from fruitbowl.tables.state.table import Table

Role = Literal[
    "visitor",  # Everybody is a visitor, whatever other roles they have.
    "host",
    "acting-host",
    "seated",  # This person has been in the game from its start.
    "latecomer",  # This person took a bot's place after the game began.
    "conceded",
    "program",
    "bench",
    "former-device",  # This device has lost a seat to another, and can take it back.
    "server",  # The server acts for its owner, or for a player who is being deleted or merged.
]
Phase = Literal["lobby", "playing", "paused", "over"]
TableKind = Literal["live", "clocked", "no-hurry"]
SERVER = "server"
"""Stands in a device id's place. No token has this digest, so no visitor can be it."""


class Grant(NamedTuple):
    """Any of these roles may send a command in any of these phases, at these kinds of table."""

    roles: Collection[Role]
    phases: Collection[Phase] = get_args(Phase)
    tables: Collection[TableKind] = get_args(TableKind)


_LOBBY: tuple[Phase, ...] = ("lobby",)
_UNDER_WAY: tuple[Phase, ...] = ("playing", "paused")
_LIVE: tuple[TableKind, ...] = ("live", "clocked")
_IN_THE_GAME: tuple[Role, ...] = ("seated", "latecomer")
_AT_THE_TABLE: tuple[Role, ...] = (*_IN_THE_GAME, "conceded", "program", "bench")

_ANYBODY = (Grant(["visitor"]),)
_ARRANGE_SEATS = (Grant(["host"], _LOBBY),)
_PREPARE_GAME = (Grant(["host"], _LOBBY), Grant(["acting-host"], _LOBBY, _LIVE))
_CHANGE_SETTINGS = (Grant(["host"]), Grant(["acting-host"], tables=_LIVE))
_DECIDE_TOGETHER = (Grant(["seated"], _UNDER_WAY),)
_GO_ON = (Grant(["seated", "host"], ["over"]),)

POWERS: dict[str, tuple[Grant, ...]] = {
    # These commands join and leave. Unless the host sends them, they change only the sender's
    # seats.
    "arrive": _ANYBODY,
    "join": _ANYBODY,
    "join-as": _ANYBODY,
    "drop-device": _ANYBODY,
    "put-away": _ANYBODY,
    "leave": (Grant(["seated", "program"], _LOBBY),),
    "leave-bench": (Grant(["bench", "host"]),),
    "sit-out": (Grant(["seated", "program", "bench", "host"], _LOBBY),),
    "character": (Grant(_AT_THE_TABLE),),
    "forget-player": (Grant(["server"]),),
    "merge-players": (Grant(["server"]),),
    "owner-lets-in": (Grant(["server"]),),
    # These commands are for hosting the table.
    "add-seat": _ARRANGE_SEATS,
    "set-seat": _ARRANGE_SEATS,
    "remove-seat": _ARRANGE_SEATS,
    "starter": _ARRANGE_SEATS,
    "seat-option": _ARRANGE_SEATS,
    "play-on": _ARRANGE_SEATS,
    "let-back-in": (Grant(["host"]),),
    "make-host": (Grant(["host"], ["lobby", "over"]),),
    "act-as-host": (Grant(["seated"], tables=_LIVE),),
    "game": _PREPARE_GAME,
    "rules": _PREPARE_GAME,
    "start": _PREPARE_GAME,
    "pace": _CHANGE_SETTINGS,
    "clock": _CHANGE_SETTINGS,
    "closed": _CHANGE_SETTINGS,
    "listed": (*_CHANGE_SETTINGS, Grant(["server"])),
    # These commands are for play. A program's move may arrive after a pause, and must not be lost.
    "move": (Grant(_IN_THE_GAME, ["playing"]), Grant(["program"], _UNDER_WAY)),
    "use-hint": (Grant(_IN_THE_GAME, ["playing"]),),
    "stand-in": (Grant(_IN_THE_GAME, _UNDER_WAY),),
    "end-stand-in": (Grant(_IN_THE_GAME, _UNDER_WAY),),
    "concede": (Grant(_IN_THE_GAME, _UNDER_WAY),),
    "pause": (Grant(["seated"], ["playing"]),),
    "resume": (Grant(_IN_THE_GAME, ["paused"]),),
    "next-game": _GO_ON,
    "rematch": _GO_ON,
    "next-opponent": (Grant(["host"], ["over"]),),
    # These commands open and answer proposals.
    "propose-end": _DECIDE_TOGETHER,
    "propose-takeback": _DECIDE_TOGETHER,
    "propose-seat-move": _DECIDE_TOGETHER,
    "propose-newcomer": _DECIDE_TOGETHER,
    "agree": _DECIDE_TOGETHER,
    "refuse": _DECIDE_TOGETHER,
    # These commands move a seat. The sender of "move-seat" is whoever showed the code for a
    # released seat.
    "move-seat": _DECIDE_TOGETHER,
    "continue-here": _ANYBODY,
    "reclaim-seat": (Grant(["former-device"]),),
}


def phase_of(table: Table) -> Phase:
    phase = table.phase
    return "paused" if phase == "playing" and table.setup.paused else phase


def table_kind_of(table: Table) -> TableKind:
    return "no-hurry" if table.setup.no_hurry else "clocked" if table.setup.clock else "live"


def roles_of(table: Table, device_id: str) -> set[Role]:
    """A device can have several roles, as several people can share it."""
    setup, under_way = table.setup, table.phase == "playing"
    roles: set[Role] = {"visitor"}
    if device_id == SERVER:
        roles.add("server")
    if device_id in setup.host_devices:
        roles.add("host")
    for seat in setup.seats:
        if not seat.held_by(device_id):
            continue
        if not seat.in_browser:
            roles.add("program")
        elif under_way and (seat.conceded or seat.joined_late):
            roles.add("conceded" if seat.conceded else "latecomer")
        else:
            roles.update(["seated", "acting-host"] if seat.id == setup.acting_host else ["seated"])
    if any(seat.held_by(device_id) for seat in setup.bench):
        roles.add("bench")
    if any(device_id in seat.former_devices for seat in setup.everybody):
        roles.add("former-device")
    return roles


def allows(command: str, table: Table, device_id: str) -> bool:
    """Whether the device has the power to send that command now. It may still have conditions."""
    phase = phase_of(table)
    return any(phase in grant.phases for grant in _grants_for(command, table, device_id))


def allows_in_another_phase(command: str, table: Table, device_id: str) -> bool:
    return bool(_grants_for(command, table, device_id))


def refusal(command: str, table: Table, device_id: str) -> UserError:
    """The error that explains why `allows` is false."""
    if grants := _grants_for(command, table, device_id):
        if table.phase == "playing" and any("playing" in grant.phases for grant in grants):
            return Conflict("paused", phrase("The game is paused."))
        if table.phase != "lobby" and any("lobby" in grant.phases for grant in grants):
            return Conflict("started", phrase("The game has already started."))
        return stale()
    if list(POWERS[command][0].roles) == ["host"]:
        return host_only()
    if device_id not in table.setup.devices:
        return not_a_player()
    return Forbidden("no-power", phrase("That is for the players of this game to decide."))


def _grants_for(command: str, table: Table, device_id: str) -> list[Grant]:
    roles, kind = roles_of(table, device_id), table_kind_of(table)
    return [it for it in POWERS[command] if kind in it.tables and not roles.isdisjoint(it.roles)]
