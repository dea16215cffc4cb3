"""One message to a push service, as RFC 8030, 8291 and 8292 describe it.

Its libraries are slow to import, so this module is imported only when it is first needed.
"""

import asyncio
from collections.abc import Callable
from typing import Any, NamedTuple

import httpx
from webpush import WebPush, WebPushSubscription
from webpush.vapid import VAPID

from fruitbowl.tables.push.subscriptions import check_subscription
from fruitbowl.tables.store.push import PushKey, Subscription

PATIENCE = 10.0  # A push service gets this many seconds to answer.
_TIME_TO_LIVE = 7 * 24 * 3600  # A phone that is off for longer than this misses the message.


class Delivery(NamedTuple):
    status: int | None  # It is None if there was no answer.
    retry_after: float = 0

    @property
    def is_accepted(self) -> bool:
        return self.status is not None and self.status // 100 == 2

    @property
    def is_gone(self) -> bool:
        return self.status in (404, 410)

    @property
    def may_work_later(self) -> bool:
        return self.status is None or self.status == 429 or self.status >= 500


def new_key() -> PushKey:
    private, public, for_browsers = VAPID.generate_keys()
    return PushKey(private.decode(), public.decode(), for_browsers)


class PushClient:
    def __init__(
        self, key: PushKey, transport: Callable[[], httpx.AsyncBaseTransport] | None
    ) -> None:
        self.key = key
        self._signer = WebPush(key.private.encode(), key.public.encode(), ttl=_TIME_TO_LIVE)
        self._http = httpx.AsyncClient(
            transport=transport() if transport else None, follow_redirects=False, timeout=None
        )

    async def send(self, to: Subscription, content: dict[str, Any], topic: str) -> Delivery:
        """A message replaces any with the same `topic` that is still waiting for the phone."""
        check_subscription(to)
        keys = {"p256dh": to.p256dh, "auth": to.auth}
        receiver = WebPushSubscription.model_validate({"endpoint": to.endpoint, "keys": keys})
        try:
            # Apple refuses a contact address at a made-up or local domain, so this uses the
            # server's name.
            message = self._signer.get(content, receiver, subscriber=f"fruitbowl@{to.server_name}")
        except ValueError:
            # The subscription's public key is invalid, so no message can ever reach it.
            return Delivery(410)
        headers = {name: str(value) for name, value in message.headers.items()} | {"topic": topic}
        try:
            async with asyncio.timeout(PATIENCE):
                answer = await self._http.post(
                    to.endpoint, content=message.encrypted, headers=headers
                )
        except (httpx.HTTPError, TimeoutError):
            return Delivery(None)
        delay = answer.headers.get("retry-after", "")
        return Delivery(answer.status_code, int(delay[:6]) if delay.isdecimal() else 0)

    async def close(self) -> None:
        await self._http.aclose()
