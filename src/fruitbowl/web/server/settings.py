"""The settings that a server's owner can choose. It imports little, since `--help` reads it."""

from dataclasses import dataclass, field, fields, replace
from typing import Self
from urllib.parse import urlsplit

from fruitbowl.engine.errors import UserError, quoted


@dataclass(frozen=True)
class Limits:
    """The limits for each client address. They leave room for a school. 0 lifts a rate's limit."""

    body: int = 256 * 1024  # A request may have this many bytes.
    message: int = 4096  # A WebSocket message may have this many bytes.
    nesting: int = 12  # JSON may be nested this many levels deep.
    connections: int = 500  # This many WebSockets may be open at once.
    tables: int = 300  # This limits new tables, uploaded records and codes for devices, per hour.
    settings: int = 3600  # This limits changes to tables' seats and settings, per hour.
    stored: int = 40_000_000  # This limits the bytes that all routes add to the database, per hour.
    listed: int = 5  # This many tables may be on a club's front page at once.
    guesses: int = 120  # This limits wrong codes, keys and links, per hour.
    messages: int = 12_000  # This limits requests and WebSocket messages, per minute.
    loopback: int = 0  # A value of 1 applies the rates to this computer's own programs too.
    # An uploaded record may have this many bytes, which fits the longest game.
    record: int = 16 * 1024 * 1024

    def changed(self, assignments: list[str]) -> Self:
        """Apply `NAME=NUMBER` texts."""
        names = [limit.name for limit in fields(self)]
        changes = {}
        for assignment in assignments:
            name, _, number = assignment.partition("=")
            if name not in names or not (number.isdecimal() and len(number) < 12):
                raise UserError(
                    "bad-limit",
                    f"Cannot read the limit {quoted(assignment)}. "
                    f"Write NAME=NUMBER, where NAME is one of: {', '.join(names)}.",
                )
            if int(number) == 0 and name in ("body", "message", "nesting", "record"):
                raise UserError("bad-limit", f"The limit {name} must be above 0.")
            changes[name] = int(number)
        return replace(self, **changes)


@dataclass(frozen=True)
class Settings:
    db: str | None = None  # None means a file in the user's data folder.
    host: str = "127.0.0.1"
    port: int = 8050
    public_url: str | None = None
    proxies: str = "127.0.0.1,::1"  # X-Forwarded-For is believed only from these.
    pace: float = 0.6
    idle_seconds: float = 600
    keep_days: float = 90
    limits: Limits = field(default_factory=Limits)
    club: bool = False  # The front page then lists the tables whose hosts ask for it.
    bots: tuple[str, ...] = ()  # Each is the text of one `--bot` flag.
    bot_timeout: float | None = None

    def __post_init__(self) -> None:
        if self.public_url is not None and not _is_plain_url(self.public_url):
            raise UserError(
                "bad-public-url",
                f"The public URL {quoted(self.public_url)} should look like "
                "https://example.org or https://example.org/games.",
            )

    @property
    def base_path(self) -> str:
        """The sub-path with no slash at its end: "" or "/games"."""
        return urlsplit(self.public_url or "").path.rstrip("/")


def _is_plain_url(text: str) -> bool:
    try:
        url = urlsplit(text)
        url.port  # noqa: B018
    except ValueError:
        return False
    plain = text.isascii() and text.isprintable() and not set(text) & set(' ?#%;\\"<>')
    return plain and url.scheme in ("http", "https") and bool(url.hostname) and "//" not in url.path
