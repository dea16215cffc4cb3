"""The whole table of powers: every command, from every sender, in every phase, at every table.

What is expected is written out here a second time, and is not read from `POWERS`.
"""

from dataclasses import replace
from itertools import product

import pytest

from fruitbowl.engine.errors import UserError
from fruitbowl.tables import Table
from fruitbowl.tables.commands import COMMANDS
from fruitbowl.tables.state import powers
from fruitbowl.tables.state.setup import Ending, FormerOwner, Proposal, Seat, Setup
from fruitbowl.tables.store import Player, TableRow
from tests.api import BLUFF, MEMORY

PHASES = "lobby playing paused over"
UNDER_WAY = "playing paused"
CLOCKS = {"live": {}, "clocked": {"clock": 30}, "no-hurry": {"no_hurry": True}}
# Each is a device. The host has no seat, and the acting host acts only at a live or clocked table.
SEATED = "seated acting-host"
IN_SEATS = f"{SEATED} latecomer conceded"
EVERYBODY = f"host {IN_SEATS} program bench former-device watcher server"

ANYBODY = {EVERYBODY: PHASES}
SEATS = {"host": "lobby"}
GAME = {"host acting-host": "lobby"}
SETTINGS = {"host acting-host": PHASES}
TOGETHER = {SEATED: UNDER_WAY}
OWN_SEAT = {f"{SEATED} latecomer": UNDER_WAY}
GO_ON = {f"host {IN_SEATS}": "over"}
EXPECTED = {
    **dict.fromkeys(["arrive", "join", "join-as", "drop-device", "put-away"], ANYBODY),
    "continue-here": ANYBODY,
    "leave": {f"{IN_SEATS} program": "lobby"},
    "leave-bench": {"host bench": PHASES},
    "sit-out": {f"host {IN_SEATS} program bench": "lobby"},
    "character": {f"{IN_SEATS} program bench": PHASES},
    **{name: {"server": PHASES} for name in ["forget-player", "merge-players", "owner-lets-in"]},
    **dict.fromkeys(["add-seat", "set-seat", "remove-seat", "starter", "seat-option"], SEATS),
    "play-on": SEATS,
    "let-back-in": {"host": PHASES},
    "make-host": {"host": "lobby over"},
    "act-as-host": {SEATED: PHASES, "latecomer conceded": "lobby over"},
    **dict.fromkeys(["game", "rules", "start"], GAME),
    **dict.fromkeys(["pace", "clock", "closed"], SETTINGS),
    "listed": {"host acting-host server": PHASES},
    "move": {f"{SEATED} latecomer": "playing", "program": UNDER_WAY},
    "use-hint": {f"{SEATED} latecomer": "playing"},
    **dict.fromkeys(["stand-in", "end-stand-in", "concede"], OWN_SEAT),
    "pause": {SEATED: "playing"},
    "resume": {f"{SEATED} latecomer": "paused"},
    **dict.fromkeys(["next-game", "rematch"], GO_ON),
    "next-opponent": {"host": "over"},
    **dict.fromkeys(["propose-end", "propose-takeback", "propose-seat-move"], TOGETHER),
    **dict.fromkeys(["propose-newcomer", "agree", "refuse", "move-seat"], TOGETHER),
    "reclaim-seat": {"former-device": PHASES},
}


def is_expected(command, sender, phase, kind):
    if kind == "no-hurry" and command == "act-as-host":
        return False
    if kind == "no-hurry" and sender == "acting-host":
        sender = "seated"
    rows = EXPECTED[command].items()
    return any(sender in senders.split() and phase in phases.split() for senders, phases in rows)


def table_in(phase, kind):
    def seat(number, device, **more):
        return Seat(
            number,
            device,
            "fig",
            **{"player": device, "in_browser": True, **more},
            devices=(device,),
        )

    seats = (
        seat(1, "seated", former_owners=(FormerOwner("former", ("former-device",)),)),
        seat(2, "acting-host", released=True),
        seat(3, "latecomer", joined_late=True),
        seat(4, "conceded", conceded=True, stand_in="medium"),
        seat(5, "program", player="", in_browser=False),
        Seat(6, "Pip", "pear", bot="easy"),
    )
    setup = Setup(("host",), seats, {}, acting_host=2, bench=(seat(7, "bench"),), **CLOCKS[kind])
    row = TableRow("id", "code", "salt", BLUFF, "null", False)
    table = Table.empty(row, setup).next(0, replace(setup, started=phase != "lobby"))
    while deals := table.chances():
        table = table.played(min(deals))
    changes = {
        "playing": {"proposal": Proposal("end", 5, 0, 0, ())},
        "paused": {"paused_at": 1, "proposal": Proposal("end", 5, 0, 0, ())},
        "over": {"ending": Ending("conceded"), "record_id": "record"},
    }
    return table.next(1, replace(table.setup, **changes.get(phase, {})))


def command_from(name, sender, table):
    """The command with values that would do something, aimed at the sender's own seat if any."""
    own = next((it for it in table.setup.people if it.held_by(sender)), table.seats[0])
    values = {
        "seat": table.seats.index(own) if own in table.seats else 0,
        "seat_id": own.id,
        "player": Player("new", "New", "fig") if name == "join-as" else "seated",
        "step": table.step,
        "move": next(iter(table.legal(table.actor)), ""),
        "name": "New",
        "kind": "random",
        "character": "mango",
        "on": True,
        "pace": 1,
        "game": MEMORY,
        "options": {"bomb": "harsh"},
        "option": "open_piles",
        "clock": 60,
        "players": [sender],
        "moves": [],
        "device": "new",
        "old_device": "seated",
        "kept": "seated",
        "merged": "bench",
    }
    return COMMANDS[name](**values)


def test_every_command_is_in_the_table_of_powers_and_in_this_test():
    assert COMMANDS.keys() == powers.POWERS.keys() == EXPECTED.keys()


@pytest.mark.parametrize("name", sorted(COMMANDS))
def test_a_command_is_carried_out_for_exactly_those_who_have_the_power(name, monkeypatch):
    reached, apply = [], COMMANDS[name].apply
    monkeypatch.setattr(COMMANDS[name], "apply", lambda *it: reached.append(1) or apply(*it))
    for phase, kind in product(PHASES.split(), CLOCKS):
        table = table_in(phase, kind)
        assert (powers.phase_of(table), powers.table_kind_of(table)) == (phase, kind)
        for sender in EVERYBODY.split():
            reached.clear()
            try:
                after = command_from(name, sender, table).run(table, sender)
            except UserError:
                after = table
            expected = is_expected(name, sender, phase, kind)
            assert bool(reached) == powers.allows(name, table, sender) == expected, (
                sender,
                phase,
                kind,
            )
            assert expected or after is table


@pytest.mark.parametrize("kind", CLOCKS)
@pytest.mark.parametrize("sender", ["watcher", "bench"])
def test_nothing_that_a_watcher_or_the_bench_can_send_touches_a_game_under_way(sender, kind):
    table = table_in("playing", kind)
    for name, kind_of_command in COMMANDS.items():
        if not kind_of_command.internal:
            try:
                after = command_from(name, sender, table).run(table, sender)
            except UserError:
                continue
            assert replace(after.setup, bench=(), retired_id=0) == replace(table.setup, bench=()), (
                name
            )
            assert after.step == table.step
