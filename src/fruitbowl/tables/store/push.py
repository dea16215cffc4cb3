"""The statements for Web Push: the server's key, devices' subscriptions, and what waits to go."""

import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa

from fruitbowl.tables.store.rows import Notification, devices, metadata


class PushKey(NamedTuple):
    """The server's VAPID key pair in PEM, and its public half as a browser takes it."""

    private: str
    public: str
    for_browsers: str


push_keys = sa.Table(
    "push_keys",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    *(sa.Column(name, sa.Text, nullable=False) for name in PushKey._fields),
)


class Subscription(NamedTuple):
    device: str
    endpoint: str
    p256dh: str
    auth: str
    language: str
    server_name: str  # The device reached this server under this host name.


subscriptions = sa.Table(
    "subscriptions",
    metadata,
    sa.Column("device", sa.Text, primary_key=True),
    *(sa.Column(name, sa.Text, nullable=False) for name in Subscription._fields[1:]),
)

notifications = sa.Table(
    "notifications",
    metadata,
    sa.Column(
        "device", sa.ForeignKey("subscriptions.device", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("due", sa.Double, nullable=False),
    sa.Column("tries", sa.Integer, nullable=False),
)


def key(engine: sa.Engine, make: Callable[[], PushKey]) -> PushKey:
    """The server's key. If two servers make one at once, both get the one that was stored."""
    columns = [push_keys.c[name] for name in PushKey._fields]
    while True:
        with suppress(sa.exc.IntegrityError), engine.begin() as connection:
            if row := connection.execute(sa.select(*columns)).first():
                return PushKey(*row)
            connection.execute(push_keys.insert().values(id=1, **make()._asdict()))


def subscribe(engine: sa.Engine, new: Subscription) -> None:
    """A device has one subscription, and a browser whose cookie has changed is a new device."""
    same_browser = subscriptions.c.endpoint == new.endpoint, subscriptions.c.device != new.device
    with engine.begin() as connection:
        connection.execute(subscriptions.delete().where(*same_browser))
        changed = subscriptions.update().filter_by(device=new.device).values(new._asdict())
        if not connection.execute(changed).rowcount:
            connection.execute(subscriptions.insert().values(new._asdict()))


def unsubscribe(engine: sa.Engine, device_id: str, endpoint: str | None = None) -> None:
    """With an `endpoint`, a subscription that has replaced that one meanwhile is kept."""
    own = subscriptions.delete().filter_by(device=device_id)
    with engine.begin() as connection:
        connection.execute(own if endpoint is None else own.filter_by(endpoint=endpoint))


def unsubscribe_if_unused(connection: sa.Connection, device_ids: Collection[str]) -> None:
    """End the subscriptions of those of the devices that have no player left."""
    has_a_player = sa.exists().where(devices.c.device == subscriptions.c.device)
    unused = subscriptions.c.device.in_(device_ids), ~has_a_player
    connection.execute(subscriptions.delete().where(*unused))


def subscription_of(engine: sa.Engine, device_id: str) -> Subscription | None:
    with engine.connect() as connection:
        row = connection.execute(subscriptions.select().filter_by(device=device_id)).first()
        return Subscription(*row) if row else None


def add(connection: sa.Connection, news: Sequence[Notification]) -> None:
    """Queue notifications for subscribed devices, replacing any that wait for the same table."""
    subscribed = sa.select(subscriptions.c.device).where(
        subscriptions.c.device.in_([it.device for it in news])
    )
    # The lock keeps a device from unsubscribing before the rows that refer to it are stored.
    listening = set(connection.scalars(subscribed.with_for_update(read=True)))
    for it in news:
        if it.device in listening:
            waiting = notifications.delete().filter_by(device=it.device, table_id=it.table_id)
            connection.execute(waiting)
            connection.execute(notifications.insert().values(it._asdict()))


def next_due(engine: sa.Engine) -> float | None:
    with engine.connect() as connection:
        due: float | None = connection.scalar(sa.select(sa.func.min(notifications.c.due)))
        return due


def claim(engine: sa.Engine, seconds: float) -> list[Notification]:
    """Take all due notifications, and keep other servers from them for that many seconds."""
    now = time.time()
    due = notifications.update().where(notifications.c.due <= now)
    taken = due.values(due=now + seconds, tries=notifications.c.tries + 1).returning(notifications)
    with engine.begin() as connection:
        return [Notification._make(row) for row in connection.execute(taken)]


def postpone(engine: sa.Engine, notification: Notification, seconds: float) -> None:
    with engine.begin() as connection:
        later = notifications.update().values(due=time.time() + seconds)
        connection.execute(later.filter_by(**_identity(notification)))


def finish(engine: sa.Engine, notification: Notification) -> None:
    with engine.begin() as connection:
        connection.execute(notifications.delete().filter_by(**_identity(notification)))


def _identity(it: Notification) -> dict[str, object]:
    """The revision is part of it, as newer news may have taken this one's place."""
    return {"device": it.device, "table_id": it.table_id, "revision": it.revision}
