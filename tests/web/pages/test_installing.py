"""Fruitbowl on a phone's home screen."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.api import Api
from tests.serving import serving
from tests.web.pages.visitors import check_fit


def test_the_manifest_asks_for_no_bars_and_names_real_icons(server):
    with Api(server.url) as browser:
        manifest = browser.get("/app.webmanifest").json()
        assert manifest["display"] == "standalone"
        assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
        for icon in manifest["icons"]:
            width, height = Image.open(BytesIO(browser.get(icon["src"]).content)).size
            assert icon["sizes"] == f"{width}x{height}"


def test_an_installed_app_says_when_the_server_cannot_be_reached(tmp_path, visit):
    with serving(tmp_path) as server:
        page = visit(server.url)
        # Over HTTPS a page registers the worker itself. Loopback may have one too, if asked.
        page.evaluate("""async () => {
          await navigator.serviceWorker.register("service-worker.js?lang=en");
          await navigator.serviceWorker.ready;
        }""")
    page.reload()
    expect(page.locator("h1")).to_contain_text("cannot be reached")
    check_fit(page)
    with serving(tmp_path, port=server.port):
        page.get_by_text("Try again").click()
        expect(page.locator("h1")).to_have_text("What shall we play?")
        visit.close()
    visit.excuse("Failed to load resource")
