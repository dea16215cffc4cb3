"""Rate limits for each client address."""

import ipaddress
import logging
import math
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.types import Scope

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase
from fruitbowl.tables.clients import Rate
from fruitbowl.tables.errors import Unavailable
from fruitbowl.web.server.addresses import is_loopback, name_in_host_header
from fruitbowl.web.server.settings import Limits

log = logging.getLogger(__name__)
_PERIODS: dict[Rate, int] = {
    "tables": 3600,
    "settings": 3600,
    "stored": 3600,
    "guesses": 3600,
    "messages": 60,
}
_MAX_BUCKETS = 100_000
_FORWARDING = (b"x-forwarded-", b"forwarded", b"x-real-ip", b"via", b"cf-connecting-ip")


class TooMany(Unavailable):
    """A client has used up its share. The same request will work later, so bots try again."""

    retry_after = 1


class TooLarge(UserError):
    """A body or a message is past its limit."""


class Limiter:
    """A token bucket for each client and rate. `None` is a client that is exempt."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._buckets: OrderedDict[tuple[Rate, str], tuple[float, float]] = OrderedDict()
        self._connections: Counter[str] = Counter()
        self._next_warning = 0.0

    def client(self, scope: Scope) -> str | None:
        host = scope["client"][0] if scope.get("client") else "unknown"
        try:
            address = ipaddress.ip_address(host)
        except ValueError:
            return host[:64]
        address = getattr(address, "ipv4_mapped", None) or address
        if not self._limits.loopback and is_local(scope):
            return None
        if address.version == 6:  # One household has a whole /64.
            return str(ipaddress.IPv6Network((int(address), 64), strict=False))
        return str(address)

    def spend(self, client: str | None, rate: Rate, amount: int = 1) -> None:
        """Take from the client's bucket, or refuse. A negative amount gives back."""
        size: int = getattr(self._limits, rate)
        if client is None or not size:
            return
        now, refill = time.monotonic(), size / _PERIODS[rate]
        level, then = self._buckets.get((rate, client), (size, now))
        level = min(size, level + (now - then) * refill)
        if level < amount:
            raise self._refusal(client, rate, math.ceil((amount - level) / refill))
        self._buckets[rate, client] = level - amount, now
        self._buckets.move_to_end((rate, client))
        if len(self._buckets) > _MAX_BUCKETS:
            self._buckets.popitem(last=False)

    @contextmanager
    def connection(self, client: str | None) -> Iterator[None]:
        if client is None or not self._limits.connections:
            yield
            return
        if self._connections[client] >= self._limits.connections:
            raise self._refusal(client, "connections", 10)
        self._connections[client] += 1
        try:
            yield
        finally:
            self._connections[client] -= 1
            if not self._connections[client]:
                del self._connections[client]

    def _refusal(self, client: str, limit: str, seconds: int) -> TooMany:
        if time.monotonic() >= self._next_warning:  # A flood must not flood the log.
            self._next_warning = time.monotonic() + 10
            log.warning("%s is past the limit on %s", ascii(client), limit)
        error = TooMany(f"too-many-{limit}", _explanation(limit, seconds))
        error.retry_after = seconds
        return error


class LimitedClient(NamedTuple):
    """One address with its limiter. This is the `Client` that the tables charge for their work."""

    address: str | None
    limiter: Limiter

    def spend(self, rate: Rate, amount: int = 1) -> None:
        self.limiter.spend(self.address, rate, amount)


def _explanation(limit: str, seconds: int) -> Phrase:
    cause = {
        "tables": phrase("Too many new tables from your network."),
        "settings": phrase("Too many changes to tables from your network."),
        "stored": phrase("Your network has stored too much on this server."),
        "guesses": phrase("Too many wrong codes from your network."),
        "messages": phrase("Too many messages from your network."),
        "connections": phrase("Too many open connections from your network."),
    }[limit]
    return phrase("%(cause)s Try again in %(seconds)s s.", cause=cause, seconds=seconds)


def too_large(limit: int) -> TooLarge:
    message = plural_phrase(
        "That is too large: the limit is %(n)s byte.",
        "That is too large: the limit is %(n)s bytes.",
        limit,
        bytes=limit,
    )
    return TooLarge("too-large", message)


def is_local(scope: Scope) -> bool:
    """Whether the visitor is at this computer. A local proxy's visitors have forwarding headers."""
    peer = scope["client"][0] if scope.get("client") else ""
    if not is_loopback(peer.removeprefix("::ffff:")):
        return False
    forwarded = any(name.startswith(_FORWARDING) for name, _ in scope["headers"])
    return not forwarded and is_loopback(name_in_host_header(Headers(scope=scope).get("host", "")))
