"""The site that is built, and what a first visit to it is like."""

import re
import shutil
import threading

import pytest

from fruitbowl.engine.text.language import LANGUAGES
from tests import wheels
from tests.api import MEMORY, RACE
from tests.lite.devices import (
    ROOT,
    Device,
    ask_for_a_game,
    at_the_table,
    build,
    play_to_the_end,
    serving,
)
from tests.web.pages.visitors import check_fit

pytestmark = [pytest.mark.slow, pytest.mark.browser, pytest.mark.timeout(1200)]


def test_a_first_visit_keeps_an_early_tap_and_downloads_one_language(playwright, site, tmp_path):
    with serving(site) as server, Device(playwright, tmp_path, locale="fr-FR") as device:
        requested, server.gate = [], threading.Event()
        device.context.on("request", lambda request: requested.append(request.url))
        device.page.goto(server.url)
        ask_for_a_game(device.frame, RACE)
        device.page.wait_for_selector("#tap-kept")
        assert device.page.locator("#downloading progress").evaluate("it => it.value") < 1
        check_fit(device.page)
        server.gate.set()

        frame = at_the_table(device.ready())
        assert frame.get_attribute("#table", "data-game") == RACE
        assert frame.get_attribute("html", "lang") == "fr"
        assert device.go(f"/rules/{MEMORY}?q=qui+commence").locator("#answers").count() == 1
        assert device.problems == []
    fetched = set(re.findall(r"(?:languages/|front-)([\w-]+)\.", " ".join(server.paths)))
    assert fetched == {"en", "fr"}
    assert [url for url in requested if not url.startswith(server.url)] == []


def test_another_language_is_downloaded_when_it_is_chosen(playwright, site, tmp_path):
    language = sorted(LANGUAGES.keys() - {"en"})[-1]
    with serving(site) as server, Device(playwright, tmp_path) as device:
        frame = device.open(server.url)
        assert [path for path in server.paths if re.search("languages/|front-(?!en)", path)] == []
        frame.click(".languages summary")
        with device.restarting():
            frame.get_by_role("link", name=LANGUAGES[language]).click()
        device.frame.wait_for_selector(f"html[lang={language}] #backup")
        assert device.frame.inner_text("h1") != "What shall we play?"


@pytest.mark.parametrize("lacks", ["window.WebAssembly", "Navigator.prototype.serviceWorker"])
def test_a_browser_that_cannot_run_it_is_told_so(playwright, site, tmp_path, lacks):
    with serving(site) as server, Device(playwright, tmp_path) as device:
        device.page.add_init_script(f"delete {lacks}")
        device.page.goto(server.url)
        assert "cannot run Fruitbowl" in device.page.inner_text("#unsupported")
        assert device.page.locator("iframe").count() == 0


def test_a_download_that_fails_can_be_tried_again(playwright, site, tmp_path):
    broken = tmp_path / "host" / site.name
    shutil.copytree(site, broken, ignore=shutil.ignore_patterns("*.wasm.packed"))
    with serving(broken) as server, Device(playwright, tmp_path / "profile") as device:
        device.page.goto(server.url)
        device.page.wait_for_selector("#not-downloaded")
        shutil.copytree(site, broken, dirs_exist_ok=True)
        device.page.click("#not-downloaded button")
        device.page.wait_for_selector("#starting")


def test_an_installed_plugins_game_is_played_too(playwright, tmp_path):
    plugin = wheels.install(ROOT / "examples" / "cherry_pick", tmp_path)
    site = build(tmp_path / "host" / "games", PYTHONPATH=str(plugin))
    with serving(site) as server, Device(playwright, tmp_path / "profile") as device:
        ask_for_a_game(device.open(server.url), "cherry-pick")
        play_to_the_end(at_the_table(device.frame))
        assert device.frame.get_attribute("#table", "data-game") == "cherry-pick"
        assert device.problems == []


def test_the_site_has_the_licences_of_what_it_ships(site):
    (licences,) = site.glob("*/static/licences.txt")
    text = licences.read_text("utf-8")
    for words in ("Pyodide", "==== numpy", "==== fastapi", "Permission is hereby granted"):
        assert words in text
