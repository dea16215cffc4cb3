"""What a table's page can ask for. The tables decide who may."""

from collections.abc import Awaitable, Callable
from typing import Literal

from pydantic import BaseModel, Field

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.phrases import phrase
from fruitbowl.games.manifest import manifest_of
from fruitbowl.tables import HUMAN, Table, Tables
from fruitbowl.tables.errors import stale
from fruitbowl.web.pages import house_rules
from fruitbowl.web.pages.screen import Screen


class Command(BaseModel):
    """`revision`, `number` and `step` say what the page showed, so that nothing is done twice."""

    do: Literal[
        "ping", "uncover", "move", "react", "stand-in", "take-back", "pace", "rematch",
        "join", "leave", "add-seat", "set-seat", "remove-seat", "starter", "perk", "rules", "start",
    ]  # fmt: skip
    revision: int = -1
    number: int = -1
    step: int = -1
    seat: int = -1
    value: str = ""
    on: bool = False
    form: dict[str, str] = Field(default_factory=dict)  # a default would be deep-copied


async def carry_out(command: Command, tables: Tables, screen: Screen) -> None:
    table, token = screen.table, screen.viewer.token
    if token is None:
        message = phrase("Your seat is kept in a cookie. Allow cookies here, then reload the page.")
        raise UserError("no-cookie", message)
    if command.do in ("move", "rematch") and command.number != table.number:
        if command.do == "rematch":
            return  # somebody else asked first
        raise stale()
    at, seat, value, seen = (table.id, token), command.seat, command.value, command.revision
    calls: dict[str, Callable[[], Awaitable[object]]] = {
        "move": lambda: tables.move(*at, command.step, value),
        "react": lambda: tables.react(*at, value, screen.viewer.seat),
        "stand-in": lambda: tables.stand_in(*at, seat),
        "take-back": lambda: tables.take_back(*at),
        "pace": lambda: tables.set_pace(*at, _seconds(value)),
        "rematch": lambda: tables.rematch(*at),
        "join": lambda: tables.join(*at, command.form.get("name", "")),
        "leave": lambda: tables.leave(*at, seat),
        "add-seat": lambda: tables.add_seat(*at, HUMAN, seen),
        "set-seat": lambda: tables.set_seat(*at, seat, value, seen),
        "remove-seat": lambda: tables.remove_seat(*at, seat, seen),
        "starter": lambda: tables.set_starter(*at, _seat_with_id(table, value), seen),
        "perk": lambda: tables.set_perk(*at, seat, value, command.on),
        "rules": lambda: tables.set_options(
            *at, house_rules.read(manifest_of(table.game), command.form)
        ),
        "start": lambda: tables.start(*at),
    }
    await calls[command.do]()


def _seat_with_id(table: Table, text: str) -> int:
    return next((number for number, seat in enumerate(table.seats) if str(seat.id) == text), -1)


def _seconds(text: str) -> float | None:
    try:
        return float(text) if text else None
    except ValueError:
        raise UserError("bad-pace", "The pace is a number of seconds.") from None
