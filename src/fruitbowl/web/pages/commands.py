"""Reading what a table's page sends as one of the tables' commands."""

from typing import Any

from pydantic import BaseModel, Field, ValidationError

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.phrases import phrase
from fruitbowl.games import find
from fruitbowl.tables import Table, Tables
from fruitbowl.tables.commands import COMMANDS, Command, SetOptions
from fruitbowl.web.errors import malformed
from fruitbowl.web.pages import house_rules
from fruitbowl.web.pages.screen import Screen


class PageMessage(BaseModel):
    """`revision`, `number` and `step` say what the page showed, so that nothing is done twice."""

    do: str
    revision: int = -1
    number: int = -1
    step: int = -1
    seat: int = -1
    value: str = ""
    on: bool = False
    form: dict[str, str] = Field(default_factory=dict)  # a default would be deep-copied


async def carry_out(message: PageMessage, tables: Tables, screen: Screen) -> None:
    table, token = screen.table, screen.viewer.token
    if token is None:
        reason = phrase("Your seat is kept in a cookie. Allow cookies here, then reload the page.")
        raise UserError("no-cookie", reason)
    if message.do == "react":
        await tables.react(table.id, token, message.value, screen.viewer.seat)
    else:
        await tables.execute(table.id, token, _command(message, table))


def _command(message: PageMessage, table: Table) -> Command:
    """Fields are filled by name, and the control's `value` fills the one that is left."""
    if (kind := COMMANDS.get(message.do)) is None:
        raise UserError("bad-request", f"There is no command {quoted(message.do)}.")
    given: dict[str, Any] = {**message.form, **vars(message)}
    if kind is SetOptions:
        given["options"] = house_rules.read(find(table.game_name), message.form)
    for name, field in kind.model_fields.items():
        if field.is_required():
            given.setdefault(name, message.value or None)
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        raise malformed(error.errors()) from None
