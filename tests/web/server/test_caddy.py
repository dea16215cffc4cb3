"""The recipe for a small server, with a real Caddy on loopback and a certificate of its own."""

import json
import os
import re
import ssl
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from fruitbowl.web.server.settings import Limits
from tests.api import RACE, Api
from tests.serving import ServerProcess, answers, free_port, serving, wait_for
from tests.web.pages.visitors import Visitors, launch, started

ROOT = Path(__file__).parents[3]
# These keep Caddy on loopback, and keep its certificate out of the system's list.
ON_LOOPBACK = """{
	admin off
	default_bind 127.0.0.1
	auto_https disable_redirects
	local_certs
	skip_install_trust
}
"""


@contextmanager
def caddy(folder, port, upstream):
    """Gives the path of the root certificate that it has made."""
    (folder / "Caddyfile").write_text(ON_LOOPBACK + (ROOT / "Caddyfile").read_text())
    environment = os.environ | {
        "FRUITBOWL_DOMAIN": f"localhost:{port}",
        "FRUITBOWL_UPSTREAM": f"127.0.0.1:{upstream}",
        "XDG_DATA_HOME": str(folder),
        "XDG_CONFIG_HOME": str(folder),
    }
    with subprocess.Popen(["caddy", "run"], cwd=folder, env=environment) as process:
        try:
            wait_for(lambda: process.poll() is not None or shakes_hands(port))
            assert process.poll() is None
            yield folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"
        finally:
            process.kill()


def shakes_hands(port):
    try:
        return bool(httpx.get(f"https://localhost:{port}/", verify=False, trust_env=False))
    except httpx.TransportError:
        return False


@pytest.mark.service
def test_caddy_gives_a_valid_certificate_and_the_visitors_true_address(tmp_path):
    url = f"https://localhost:{(port := free_port())}"
    with (
        serving(tmp_path, public_url=url, limits=Limits(tables=1)) as server,
        caddy(tmp_path, port, server.port) as root,
    ):
        trusting = ssl.create_default_context(cafile=root)
        assert httpx.get(f"{url}/readyz", verify=trusting, trust_env=False).is_success
        for claimed, status in (("203.0.113.5", 200), ("203.0.113.6", 429)):
            with Api(url, headers={"X-Forwarded-For": claimed}) as api:
                assert api.create().status_code == status


@pytest.mark.browser
@pytest.mark.service
def test_through_caddy_cookies_are_secure_and_the_service_worker_covers_an_outage(tmp_path):
    url, upstream = f"https://localhost:{(port := free_port())}", free_port()
    with sync_playwright() as playwright, caddy(tmp_path, port, upstream):
        visit = Visitors(launch(playwright, "--ignore-certificate-errors"))
        with serving(tmp_path, public_url=url, port=upstream) as server:
            table = started(server, RACE, "Ada", "Bo")
            page = visit(f"{url}/t/{table.id}?lang=en", name="Ada")  # It waits for the socket.
            assert page.evaluate("navigator.serviceWorker.ready.then(it => it.scope)") == f"{url}/"
            stranger = visit(url)
            cookies = {it["name"]: it for it in stranger.context.cookies()}
            assert "fruitbowl-token" in cookies
            assert all(it["secure"] and it["httpOnly"] for it in cookies.values())
        page.reload()
        expect(page.locator("h1")).to_contain_text("cannot be reached")
        assert page.evaluate("[...document.images].every(it => it.naturalWidth)")
        with serving(tmp_path, public_url=url, port=upstream):
            page.get_by_text("Try again").click()
            page.wait_for_selector("#table[data-live]")
            visit.close()


@pytest.mark.long
def test_the_images_command_serves_and_its_health_check_follows_the_database(tmp_path):
    """No container runs here, so these are the image's commands on this computer's loopback."""
    image, server = (ROOT / "Dockerfile").read_text(), ServerProcess(tmp_path)

    def command(pattern, text):
        words = re.search(rf"{pattern} (\[.*\])", text)[1].replace("8050", str(server.port))
        return json.loads(
            re.sub(r"\$\{.*?\}", "games.example.org", words).replace("0.0.0.0", "127.0.0.1")
        )

    arguments = command("ENTRYPOINT", image) + command(
        "command:", (ROOT / "compose.yaml").read_text()
    )
    server.command = [sys.executable, "-m", *arguments, "--db", tmp_path / "tables.db"]
    check = [sys.executable, *command("CMD", image)[1:]]

    def healthy():
        return not subprocess.run(check, capture_output=True, env={"no_proxy": "*"}).returncode

    with server:
        assert healthy()
        (tmp_path / "tables.db").unlink()
        wait_for(lambda: not healthy(), patience=30)
        assert answers(f"{server.url}/healthz")
