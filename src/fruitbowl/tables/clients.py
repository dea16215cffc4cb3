"""The network address on whose behalf the server is working.

The web layer sets it once for each request or socket, and every task that is started from there
inherits it. So the commit queue and the worker pools can apply an address's limits to all that
it causes, a bot's moves too, and no route can forget them.
"""

from contextvars import ContextVar
from typing import Literal, Protocol

Rate = Literal["tables", "guesses", "messages", "settings", "stored"]


class Client(Protocol):
    @property
    def address(self) -> str | None:
        """None for a visitor on the server's own computer, who has no limits."""

    def spend(self, rate: Rate, amount: int = 1) -> None:
        """Count against one of the address's limits, or raise `TooMany`."""


current_client: ContextVar[Client | None] = ContextVar("current_client", default=None)
