"""The errors with which a table refuses a request."""

import logging

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.phrases import phrase

log = logging.getLogger(__name__)


class NotFound(UserError):
    """There is no such table, code or saved game."""


class Forbidden(UserError):
    """The sender is not allowed to do this."""


class Conflict(UserError):
    """The request does not fit the table's present state."""


class Unavailable(UserError):
    """The fault is the server's; the same request may work later."""


def no_such_table() -> NotFound:
    return NotFound("no-table", phrase("There is no such table. It may have been cleared away."))


def no_such_game() -> NotFound:
    return NotFound("no-record", phrase("There is no such saved game."))


def host_only() -> Forbidden:
    return Forbidden("host-only", phrase("Only the host can do that."))


def not_a_player() -> Forbidden:
    return Forbidden("not-a-player", phrase("You have no seat at this table."))


def not_your_seat() -> Forbidden:
    return Forbidden("not-your-seat", phrase("That is not your seat."))


def closed() -> Forbidden:
    return Forbidden("closed", phrase("The host has closed this table to watchers."))


def damaged(table_id: str, cause: Exception) -> Unavailable:
    log.error("Table %s is damaged: %r", table_id[:6], str(cause).partition("\n")[0])
    return Unavailable("damaged", phrase("This table's saved game is damaged and cannot go on."))


def cannot_merge_players() -> Conflict:
    message = phrase("These two have been in the same game, so they cannot be one person.")
    return Conflict("two-people", message)


def stale() -> Conflict:
    return Conflict("stale", phrase("The table changed in the meantime. Have another look."))


def busy() -> Unavailable:
    return Unavailable("busy", phrase("The server is busy. Try again in a moment."))
