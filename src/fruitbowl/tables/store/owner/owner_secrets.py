"""The statements for the secrets that open the owner's page. Only their digests are stored."""

import time
from typing import Literal

import sqlalchemy as sa

from fruitbowl.engine.errors import UserError
from fruitbowl.tables import tokens
from fruitbowl.tables.store.rows import owner_secrets

# A link is printed. The browser that the server opens gets a launch secret, which works once,
# because other users of the computer can see a program's arguments. Either gives a session.
Kind = Literal["link", "launch", "session"]
_DAY = 24 * 3600
LIFETIMES: dict[Kind, int] = {"link": 7 * _DAY, "launch": 300, "session": 30 * _DAY}


def issue_at_start(engine: sa.Engine, server_url: str) -> tuple[str, str]:
    """Replace the link and the launch secret. Browsers that are already in stay in."""
    ended = (owner_secrets.c.kind != "session") | (owner_secrets.c.expires < time.time())
    with engine.begin() as connection:
        connection.execute(owner_secrets.delete().where(ended))
        return _issue(connection, "link", server_url), _issue(connection, "launch")


def start_afresh(engine: sa.Engine) -> tuple[str, str]:
    """End every link and session. Returns the server's URL and the secret of a new link."""
    with engine.begin() as connection:
        server_url = sa.inspect(connection).has_table(owner_secrets.name) and connection.scalar(
            sa.select(sa.func.max(owner_secrets.c.server_url))
        )
        if not server_url:
            message = "Start the server with this database first. It prints the owner's link."
            raise UserError("never-served", message)
        connection.execute(owner_secrets.delete())
        return server_url, _issue(connection, "link", server_url)


def open_session(engine: sa.Engine, secret: str) -> str | None:
    """Returns the secret of a new session, or None if that of the link is wrong or too old."""
    with engine.begin() as connection:
        launched = connection.execute(owner_secrets.delete().where(_is_valid(secret, "launch")))
        linked = connection.scalar(owner_secrets.select().where(_is_valid(secret, "link")))
        return _issue(connection, "session") if launched.rowcount or linked else None


def is_session(engine: sa.Engine, secret: str) -> bool:
    with engine.connect() as connection:
        return bool(connection.scalar(owner_secrets.select().where(_is_valid(secret, "session"))))


def end_session(engine: sa.Engine, secret: str) -> None:
    with engine.begin() as connection:
        connection.execute(owner_secrets.delete().where(_is_valid(secret, "session")))


def _is_valid(secret: str, kind: Kind) -> sa.ColumnElement[bool]:
    column = owner_secrets.c
    return sa.and_(
        column.digest == tokens.digest(secret), column.kind == kind, column.expires > time.time()
    )


def _issue(connection: sa.Connection, kind: Kind, server_url: str | None = None) -> str:
    secret = tokens.new_token()
    row = {"digest": tokens.digest(secret), "kind": kind, "server_url": server_url}
    connection.execute(owner_secrets.insert().values(expires=time.time() + LIFETIMES[kind], **row))
    return secret
