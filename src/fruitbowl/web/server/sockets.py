"""Reading clients' JSON, and running both directions of a WebSocket."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from itertools import accumulate
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from fruitbowl.engine.errors import UserError
from fruitbowl.web.server.errors import malformed
from fruitbowl.web.server.settings import Limits

Model = TypeVar("Model", bound=BaseModel)
POLICY_VIOLATION = 1008
TRY_AGAIN_LATER = 1013
_STRING = re.compile(r'"(?:[^"\\]++|\\.?)*+"?')
_BRACKET = re.compile(r"[][{}]")


def parse(model: type[Model], text: str, nesting: int = Limits.nesting) -> Model:
    """Check JSON against a model, or raise a `UserError` that names the field at fault."""
    if text.count("{") + text.count("[") > nesting and _depth(text) > nesting:
        raise UserError("too-deep", f"JSON may be nested {nesting} levels deep.")
    try:
        return model.model_validate_json(text)
    except ValidationError as error:
        raise malformed(error.errors()) from None


def _depth(text: str) -> int:
    brackets = _BRACKET.findall(_STRING.sub("", text))
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


async def next_text(socket: WebSocket) -> str:
    """The next message, whether the client framed it as text or as bytes."""
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or (message.get("bytes") or b"").decode(errors="replace")


async def send_and_receive(
    socket: WebSocket,
    sending: Coroutine[Any, Any, None],
    on_text: Callable[[str], Awaitable[None]],
) -> None:
    """Send and receive until either ends. If the sending does, the client should reconnect."""

    async def receiving() -> None:
        while True:
            await on_text(await next_text(socket))

    tasks = [asyncio.create_task(sending), asyncio.create_task(receiving())]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        endings = await asyncio.gather(*tasks, return_exceptions=True)
    if any(isinstance(ending, WebSocketDisconnect) for ending in endings):
        return
    for ending in endings:
        if isinstance(ending, Exception):
            raise ending
    with suppress(WebSocketDisconnect):
        await socket.close(TRY_AGAIN_LATER)
