"""What `web/server/protocols.py` uses of uvicorn's insides. Its version is capped for these."""

import inspect

import pytest

from fruitbowl.web.server import protocols

METHODS = {
    protocols.Http: ["on_headers_complete", "on_message_complete", "send_400_response"],
    protocols.WebSocket: ["handle_cont", "pause_writing"],
}
ATTRIBUTES = {protocols.Http: ["loop", "transport"], protocols.WebSocket: ["loop", "frames"]}


@pytest.mark.parametrize("ours", METHODS)
def test_uvicorn_still_has_what_we_override_and_read(ours):
    assert [name for name in METHODS[ours] if not hasattr(ours.__base__, name)] == []
    constructor = inspect.getsource(ours.__base__.__init__)
    assert [name for name in ATTRIBUTES[ours] if f"self.{name}" not in constructor] == []
