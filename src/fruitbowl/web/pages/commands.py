"""What a table's page can ask for. The tables decide who may."""

from typing import Literal

from pydantic import BaseModel, Field

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.words import phrase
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
    form: dict[str, str] = Field(default_factory=dict)


async def carry_out(command: Command, tables: Tables, screen: Screen) -> None:
    table, token = screen.table, screen.token
    if token is None:
        message = phrase("Your seat is kept in a cookie. Allow cookies here, then reload the page.")
        raise UserError("no-cookie", message)
    if command.do in ("move", "rematch") and command.number != table.number:
        if command.do == "rematch":
            return  # somebody else asked first
        raise stale()
    at, seat, value, seen = (table.id, token), command.seat, command.value, command.revision
    match command.do:
        case "move":
            await tables.move(*at, command.step, value)
        case "react":
            await tables.react(*at, value, screen.seat)
        case "stand-in":
            await tables.stand_in(*at, seat)
        case "take-back":
            await tables.take_back(*at)
        case "pace":
            await tables.set_pace(*at, _seconds(value))
        case "rematch":
            await tables.rematch(*at)
        case "join":
            await tables.join(*at, command.form.get("name", ""))
        case "leave":
            await tables.leave(*at, seat)
        case "add-seat":
            await tables.add_seat(*at, HUMAN, seen)
        case "set-seat":
            await tables.set_seat(*at, seat, value, seen)
        case "remove-seat":
            await tables.remove_seat(*at, seat, seen)
        case "starter":
            await tables.set_starter(*at, _seat_with_id(table, value), seen)
        case "perk":
            await tables.set_perk(*at, seat, value, command.on)
        case "rules":
            await tables.set_options(*at, house_rules.read(screen.listing, command.form))
        case "start":
            await tables.start(*at)


def _seat_with_id(table: Table, text: str) -> int:
    return next((number for number, seat in enumerate(table.seats) if str(seat.id) == text), -1)


def _seconds(text: str) -> float | None:
    try:
        return float(text) if text else None
    except ValueError:
        raise UserError("bad-pace", "The pace is a number of seconds.") from None
