"""Devices' subscriptions, and the loop that sends them what is waiting in the database."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from fruitbowl.engine.text.language import translations
from fruitbowl.engine.text.phrases import Phrase, phrase
from fruitbowl.tables.errors import Conflict, NotFound, Unavailable
from fruitbowl.tables.push import news
from fruitbowl.tables.push.subscriptions import check_subscription
from fruitbowl.tables.running.registry import Registry
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.store import push as stored
from fruitbowl.tables.store.push import Subscription
from fruitbowl.tables.store.rows import Notification
from fruitbowl.tables.tokens import digest

if TYPE_CHECKING:
    from fruitbowl.tables.push.client import Delivery, PushClient

log = logging.getLogger(__name__)
# The loop checks this often, in seconds, for notifications that other servers left unsent.
LOOK_EVERY = 15.0
FIRST_RETRY = 60.0  # Each later try waits twice as long as the one before.
_MOST_TRIES = 8


class PushNotifications:
    def __init__(self, runtime: Runtime, registry: Registry) -> None:
        self._runtime, self._registry = runtime, registry
        self._queue, self._engine = runtime.commit_queue, runtime.store.engine
        self._client: PushClient | None = None
        self._starting = asyncio.Lock()

    async def public_key(self) -> str:
        """The key that a browser subscribes with. The server makes its pair at the first call."""
        return (await self._ready_client()).key.for_browsers

    async def subscribe(self, subscription: Subscription) -> None:
        check_subscription(subscription)
        await self._queue.write(stored.subscribe, self._engine, subscription)

    async def unsubscribe(self, device_id: str) -> None:
        await self._queue.erase(stored.unsubscribe, self._engine, device_id)

    async def send_test(self, device_id: str) -> Phrase:
        """Send a message to that device now, and say what its push service answered."""
        subscription = await self._queue.read(stored.subscription_of, self._engine, device_id)
        if subscription is None:
            raise Conflict("not-subscribed", phrase("Turn notifications on first."))
        delivery = await self._send(subscription, "Fruitbowl", phrase("Notifications work."), "")
        if delivery.is_accepted:
            return phrase("The push service took the test. It should appear in a moment.")
        if delivery.is_gone:
            return phrase(
                "The push service no longer knows this device. Turn notifications on again."
            )
        if delivery.status is None:
            return phrase("The server got no answer from the push service.")
        if delivery.may_work_later:
            return phrase("The push service is busy. Try again later.")
        return phrase("The push service refused, with status %(status)s.", status=delivery.status)

    async def run(self) -> None:
        """Send each notification when it is due. Of several servers, one claims it."""
        woken = self._runtime.notifications_stored
        try:
            while True:
                woken.clear()
                wait = LOOK_EVERY
                with suppress(Unavailable):
                    wait = min(wait, await self._send_what_is_due())
                with suppress(TimeoutError):
                    await asyncio.wait_for(woken.wait(), wait)
        finally:
            if self._client:
                await self._client.close()

    async def _send_what_is_due(self) -> float:
        """Returns the seconds until more is due."""
        due = await self._queue.read(stored.next_due, self._engine)
        if due is None or due > time.time():
            return LOOK_EVERY if due is None else due - time.time()
        for notification in await self._queue.write(stored.claim, self._engine, FIRST_RETRY):
            self._runtime.spawn(self._deliver(notification))
        return 0

    async def _deliver(self, notification: Notification) -> None:
        """If this fails halfway, the notification becomes due again."""
        engine, device_id = self._engine, notification.device
        subscription = await self._queue.read(stored.subscription_of, engine, device_id)
        delivery = None
        with suppress(NotFound):
            table = (await self._registry.fresh(notification.table_id)).table
            if subscription and (body := news.sentence(table, notification)):
                scores = f"?scores={notification.number}" if notification.kind == "end" else ""
                title = table.game.listing.title
                delivery = await self._send(subscription, title, body, f"t/{table.id}{scores}")
        if delivery and delivery.may_work_later and notification.tries < _MOST_TRIES:
            delay = max(delivery.retry_after, FIRST_RETRY * 2 ** (notification.tries - 1))
            await self._queue.write(stored.postpone, engine, notification, delay)
            self._runtime.notifications_stored.set()
        else:
            await self._queue.write(stored.finish, engine, notification)

    async def _send(self, to: Subscription, title: str, body: Phrase, route: str) -> "Delivery":
        tag = route.partition("?")[0] or "test"
        text = body.render(translations(to.language))
        content = {"title": title, "body": text, "route": route, "tag": tag}
        # The push service sees the topic, so it must not be the table's id, which lets anybody
        # join.
        topic = digest(to.device + tag)[:32]
        delivery = await (await self._ready_client()).send(to, content, topic)
        if delivery.is_gone:
            await self._queue.erase(stored.unsubscribe, self._engine, to.device, to.endpoint)
        elif not delivery.is_accepted:
            service = to.endpoint.split("/")[2]
            log.warning("The push service %s answered %s", service, delivery.status or "nothing")
        return delivery

    async def _ready_client(self) -> "PushClient":
        async with self._starting:
            if self._client is None:
                self._client = await self._queue.read(self._new_client)
            return self._client

    def _new_client(self) -> "PushClient":
        from fruitbowl.tables.push.client import PushClient, new_key

        return PushClient(stored.key(self._engine, new_key), self._runtime.platform.push_transport)
