"""Turns the messages from a table's page into commands for the table."""

from typing import Any

from pydantic import BaseModel, Field, ValidationError
from starlette.requests import HTTPConnection

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.games import find
from fruitbowl.tables import Seat, Table
from fruitbowl.tables.commands import COMMANDS, Command, Join, SetGame, SetOptions
from fruitbowl.tables.players.saved_editions import SavedBox
from fruitbowl.tables.state import seating
from fruitbowl.tables.state.names import NameTaken
from fruitbowl.web.frames import Frame
from fruitbowl.web.pages import house_rules
from fruitbowl.web.pages.box_choice import UNSAVED
from fruitbowl.web.pages.player import device_passes
from fruitbowl.web.pages.table.screen import Screen
from fruitbowl.web.server.errors import malformed
from fruitbowl.web.site import site_of


class PageMessage(BaseModel):
    """`revision`, `number` and `step` say what the page showed, so that nothing is done twice."""

    do: str
    revision: int | None = None
    number: int = -1
    step: int = -1
    seat: int = -1
    seat_id: int = -1
    value: str = ""
    on: bool = False
    form: dict[str, str] = Field(default_factory=dict)  # A plain default is slow to copy.


async def execute_message(
    message: PageMessage, request: HTTPConnection, screen: Screen
) -> Frame | None:
    """Execute a message. Returns a dialog for this page alone, or None if an update will follow."""
    site, table, token = site_of(request), screen.table, screen.viewer.token
    if token is None:
        raise UserError("no-cookie", device_passes.NO_COOKIE)
    if message.do == "react":
        await site.tables.reactions.send(table.id, token, message.value, screen.viewer.seat)
    elif message.do in ("device-pass", "seat-pass"):
        site.limit(request, "tables")
        seat = seating.person_with_id(table, message.seat_id)
        if message.do == "device-pass":
            code = await site.tables.passes.for_player(token, seat.player, table.id)
        else:
            code = await site.tables.passes.for_seat(token, table.id, seat.id)
        return screen.sheet("pass", shown=device_passes.pass_for_display(request, seat.name, code))
    elif message.do == "box":
        if message.value != UNSAVED:
            box = await site.tables.saved_editions.get(message.value) if message.value else None
            await site.tables.execute(table.id, token, _with_box(table.game_name, box))
    elif message.do == "game":
        own = (
            it
            for it in await site.tables.saved_editions.of(token)
            if it.edition.game == message.value
        )
        await site.tables.execute(table.id, token, _with_box(message.value, next(own, None)))
    else:
        host_may_sit = message.do == "start" and screen.viewer.may("start") and not message.on
        if host_may_sit and not (screen.viewer.people or _name_in(message)):
            return screen.sheet("start")
        try:
            if host_may_sit and (name := _name_in(message)):
                await site.tables.execute(table.id, token, Join(name=name))
            await site.tables.execute(table.id, token, _command(message, table))
        except NameTaken as error:
            if (namesake := _seat_of_namesake(screen, error.name)) is None:
                raise
            return screen.sheet("namesake", seat=namesake)
    return None


def _name_in(message: PageMessage) -> str:
    return message.form.get("name", message.value).strip()


def _seat_of_namesake(screen: Screen, name: str) -> Seat | None:
    """Find the seat whose name the visitor typed. They may be trying to get it back."""
    others = (seat for seat in screen.table.setup.people if seat not in screen.viewer.people)
    return next((seat for seat in others if seat.player and seat.name == name), None)


def _with_box(game: str, box: SavedBox | None) -> Command:
    return SetGame(game=game, edition=box.edition.to_dict() if box else None)


def _command(message: PageMessage, table: Table) -> Command:
    """Build the command. A required field that the message lacks gets the message's `value`."""
    if (kind := COMMANDS.get(message.do)) is None or kind.internal:
        raise UserError("bad-request", f"There is no command {quoted(message.do)}.")
    given: dict[str, Any] = dict(vars(message))
    if kind is Join:
        given["name"] = message.form.get("name", message.value)
    if kind is SetOptions:
        given["options"] = house_rules.read(find(table.game_name), message.form)
    for name, field in kind.model_fields.items():
        if field.is_required():
            given.setdefault(name, message.value or None)
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        raise malformed(error.errors()) from None
