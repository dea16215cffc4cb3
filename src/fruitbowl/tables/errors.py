"""The ways in which a table says no."""

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.phrases import phrase


class NotFound(UserError):
    """There is no such table, code or kept game."""


class Forbidden(UserError):
    """Somebody else may do this."""


class Conflict(UserError):
    """The table has moved on, or is not there yet."""


class Unavailable(UserError):
    """The fault is the server's; the same request may work later."""


def no_such_table() -> NotFound:
    return NotFound("no-table", phrase("There is no such table. It may have been cleared away."))


def stale() -> Conflict:
    return Conflict("stale", phrase("The table changed in the meantime. Have another look."))


def busy() -> Unavailable:
    return Unavailable("busy", phrase("The server is busy. Try again in a moment."))
