"""uvicorn's HTTP and WebSocket protocols, with limits on the memory that a client can take."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

HEADER_TIMEOUT = 30.0
_MAX_HEADER_BYTES = 64 * 1024
_MAX_UNREAD_BYTES = 256 * 1024
_MAX_FRAGMENTS = 1024


class Http(HttpToolsProtocol):
    """Ends a request whose headers go on for too long, in bytes or in seconds."""

    # This is None while a body arrives, because only headers are counted.
    _header_bytes: int | None = 0
    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._header_bytes is not None:
            self._header_bytes += len(data)
            self._start_timer()
        super().data_received(data)
        if (self._header_bytes or 0) > _MAX_HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too large.")

    def on_headers_complete(self) -> None:
        self._header_bytes = None
        self._stop_timer()
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._header_bytes = 0
        super().on_message_complete()

    def _start_timer(self) -> None:
        self._timer = self._timer or self.loop.call_later(HEADER_TIMEOUT, self.transport.close)

    def _stop_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None


class WebSocket(WebSocketsSansIOProtocol):
    """Drops a client that has stopped reading, or that never finishes a message."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(high=_MAX_UNREAD_BYTES)

    def pause_writing(self) -> None:
        super().pause_writing()
        self.loop.call_soon(self.transport.abort)

    def handle_cont(self, event: Frame) -> None:
        if len(self.frames) > _MAX_FRAGMENTS:  # Empty fragments escape the limit on size.
            self.transport.abort()
        else:
            super().handle_cont(event)
