"""`fruitbowl` and `fruitbowl serve`, as real processes."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from fruitbowl.web.server import addresses
from fruitbowl.web.server import run as server
from fruitbowl.web.server.settings import Settings
from tests.api import Api
from tests.serving import PATIENCE, ServerProcess, answers, serving, wait_for

FRUITBOWL = [sys.executable, "-m", "fruitbowl"]


@pytest.mark.long
def test_the_bare_command_finds_a_free_port_and_opens_the_browser(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n')
    browser.chmod(0o755)
    environment = os.environ | {"BROWSER": str(browser), "FRUITBOWL_DB": str(tmp_path / "t.db")}
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(socket.create_server(("127.0.0.1", Settings.port)))
        process = stack.enter_context(
            subprocess.Popen(FRUITBOWL, env=environment, stdout=subprocess.PIPE, text=True)
        )
        stack.callback(process.kill)
        url, port = re.search(r"http://127.0.0.1:(\d+)/", process.stdout.readline()).group(0, 1)
        assert int(port) != Settings.port
        assert answers(f"{url}healthz")
        opened = tmp_path / "opened"
        wait_for(lambda: opened.exists() and opened.read_text().endswith("&then=play\n"))
        secret = opened.read_text().removeprefix(f"{url}admin/enter#secret=").partition("&")[0]
        for is_let_in in (True, False):  # The browser's secret works once.
            with Api(url) as api:
                entered = api.post("/admin/enter", data={"secret": secret, "then": "play"})
                assert entered.headers["location"] == "/"
                assert api.get("/admin").is_success == is_let_in
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 0


@pytest.mark.long
def test_sigterm_closes_sockets_and_the_log_keeps_no_secret(tmp_path):
    with ServerProcess(tmp_path, "--verbose") as running, Api(running.url) as api:
        table = api.seated()
        with api.live(table.id, table.tokens[0]) as live:
            api.look(table.id, "a-wrong-token")
            api.play(table)
            live.until(lambda it: it["outcome"])
            assert running.kill(signal.SIGTERM) == 0
            with pytest.raises(ConnectionClosed, match="1012"):
                live.next()
    log = running.log.read_text()
    assert all(word in log for word in ("opened", "finished", "Stopped"))
    secrets = [table.id, table.host, *table.tokens.values(), "a-wrong-token", "Ada", "Traceback"]
    assert not any(secret in log for secret in secrets)
    assert not (tmp_path / "tables.db-wal").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--port", "TAKEN"], "already in use"),
        (["--public-url", "example.org"], "should look like"),
        (["--limit", "bananas=3"], "NAME=NUMBER"),
    ],
)
@pytest.mark.long
def test_a_mistake_gets_one_clear_message(tmp_path, arguments, cause):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        arguments = [it.replace("TAKEN", str(taken.getsockname()[1])) for it in arguments]
        command = [*FRUITBOWL, "serve", "--db", tmp_path / "t.db", *arguments]
        done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr


@pytest.mark.long
def test_the_first_page_does_not_wait_for_numba():
    code = "import sys, fruitbowl.web.server.run; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_home_network_gets_an_address_and_a_qr_code(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(addresses, "home_address", lambda: "192.168.1.20")
    with serving(tmp_path, host="0.0.0.0") as running:  # the test's socket stays on loopback
        server.greet(running.site.settings, None, browser=False)
    printed = capsys.readouterr().out
    assert f"http://192.168.1.20:{running.port}/" in printed
    assert printed.count("█") > 100
