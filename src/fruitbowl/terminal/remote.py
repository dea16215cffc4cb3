"""A seat at a table on a server, by way of the JSON API."""

import json
import re
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from http.client import HTTPException
from itertools import chain, repeat
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from fruitbowl.engine.errors import UserError, quoted

Position = dict[str, Any]
_INVITATION = re.compile(r"(https?)(://[!-~]+?)/(?:t|api/tables)/([0-9a-f]{24})\b", re.I)
_TIMEOUT = 30
_PAUSES = (0.25, 0.5, 1, 2)  # These are the seconds before each retry. The last one repeats.
# These errors mean that the table has changed, so a new position is on its way.
_OUTDATED_MOVE_ERRORS = ("stale", "not-your-move")
_TEMPORARY_ERRORS = (
    "not-saved",
    "no-database",
    "busy",
    "too-many-messages",
    "too-many-connections",
)


class RemoteTable:
    def __init__(self, invitation: str) -> None:
        found = _INVITATION.search(invitation)
        if found is None:
            message = (
                f"{quoted(invitation)} is not an invitation. "
                "Give the whole link, such as http://192.168.1.5:8050/t/5f0c…"
            )
            raise UserError("bad-invitation", message)
        self._url = f"{found[1].lower()}{found[2]}/api/tables/{found[3]}"
        self._token = ""
        self._socket: ClientConnection | None = None
        self._answered: int | None = None  # This is the step of our last move on this socket.

    def join(self, name: str, key: str) -> None:
        """Take a free seat. Repeating the request with the same key returns the same seat."""
        body = json.dumps({"name": name, "key": key}).encode()
        request = Request(f"{self._url}/join", body, {"Content-Type": "application/json"})
        for pause in (0, *_PAUSES):
            time.sleep(pause)
            try:
                answer = _fetch(request)
            except (OSError, ValueError, HTTPException) as error:
                cause = quoted(str(getattr(error, "reason", error)), 200)
                failure = UserError("no-server", f"No Fruitbowl server answers there: {cause}.")
                continue
            if "token" in answer:
                self._token = answer["token"]
                return
            if (failure := _refusal(answer)).code not in _TEMPORARY_ERRORS:
                break
        raise failure

    def positions(self, tell: Callable[[str], None]) -> Generator[Position, None, None]:
        """Yield the table after each change, reconnecting as needed.

        A message that has the key `game` holds all of that game's events so far.
        """
        pauses: Iterator[float] | None = None
        while True:
            with suppress(OSError, WebSocketException):
                for position in self._listen():
                    if pauses:
                        pauses = None
                        tell("Connected again.")
                    yield position
            if pauses is None:
                pauses = chain(_PAUSES, repeat(_PAUSES[-1]))
                tell("The connection is lost. Trying again...")
            time.sleep(next(pauses))

    def move(self, step: int, move: str) -> None:
        """Send a move. If it is lost, the next connection sends the same position again."""
        if self._socket and step != self._answered:
            self._answered = step
            with suppress(OSError, WebSocketException):
                self._socket.send(json.dumps({"step": step, "move": move}))

    def _listen(self) -> Iterator[Position]:
        address = f"ws{self._url.removeprefix('http')}/live"
        # With no limit on the queue, pings are answered however long a bot thinks.
        with connect(address, open_timeout=_TIMEOUT, max_size=None, max_queue=None) as socket:
            self._socket = socket
            # The server may already have closed the socket with an error message.
            with suppress(WebSocketException):
                socket.send(json.dumps({"token": self._token, "catch_up": True}))
            for message in map(json.loads, socket):
                if "error" not in message:
                    self._answered = None if "game" in message else self._answered
                    yield message
                elif (refusal := _refusal(message)).code in _TEMPORARY_ERRORS:
                    return
                elif refusal.code not in _OUTDATED_MOVE_ERRORS:
                    raise refusal


def _fetch(request: Request) -> dict[str, Any]:
    try:
        response = urlopen(request, timeout=_TIMEOUT)
    except HTTPError as refusal:
        response = refusal
    with response, suppress(ValueError):
        match answer := json.load(response):
            case {"token": str()} | {"error": {"code": str(), "message": str()}}:
                return dict(answer)
    raise ValueError(f"status {response.status}")


def _refusal(answer: dict[str, Any]) -> UserError:
    code, message = answer["error"]["code"], answer["error"]["message"]
    if "catch_up" in message:
        return UserError("old-server", "That server's Fruitbowl is too old for this command.")
    return UserError(code, f"The server says: {quoted(message, 300)}")
