"""Checking the push subscription that a browser hands over."""

import re

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables.store.push import Subscription

# The address comes from a visitor, so the server would otherwise call wherever they liked. These
# are the services of Chrome and Chromium, Firefox, Safari and Edge.
_KNOWN_SERVICE = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)/[!-\[\]-~]{1,2000}"
)
_KEY_BYTES = {"p256dh": 65, "auth": 16}  # RFC 8291 fixes both lengths.


def check_subscription(subscription: Subscription) -> None:
    """Raise a `UserError` unless a message for it would go to a known push service."""
    if not _KNOWN_SERVICE.fullmatch(subscription.endpoint):
        message = phrase("This browser uses a push service that Fruitbowl does not know.")
        raise UserError("unknown-push-service", message)
    for name, length in _KEY_BYTES.items():
        key = getattr(subscription, name).rstrip("=")
        if not re.fullmatch(r"[\w-]*", key, re.ASCII) or len(key) != (4 * length + 2) // 3:
            raise UserError("bad-request", f"The key {name} must be {length} bytes in base64url.")
