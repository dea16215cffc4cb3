"""Nothing that a player has seen is lost: not by a kill, a full disk, a second tab or an update."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from fruitbowl import lite
from fruitbowl.lite.build.site import publish
from fruitbowl.tables.store.database import known_revisions
from tests import serving as real
from tests.api import BLUFF, Direct
from tests.boards.hands import play
from tests.lite.devices import Device, new_game, route_of, serving
from tests.web.pages.visitors import TURN, sensible, take_turn

pytestmark = [pytest.mark.slow, pytest.mark.browser, pytest.mark.timeout(1200)]

MIGRATION = f"""
from alembic import op
revision, down_revision = "9999", "{known_revisions()[0]}"
def upgrade():
    op.execute("UPDATE players SET name = name || ' II'")
""".encode()


@pytest.fixture(scope="module")
def server(site, tmp_path_factory):
    """It serves a copy of the site, which the last test replaces."""
    folder = shutil.copytree(site, tmp_path_factory.mktemp("host") / site.name)
    with serving(folder) as server:
        server.folder = folder
        yield server


@pytest.fixture(scope="module")
def device(playwright, server, tmp_path_factory):
    with Device(playwright, tmp_path_factory.mktemp("profile")) as device:
        device.open(server.url)
        yield device


def my_turn(frame):
    """The step and the moves on offer, once the bot has finished."""
    frame.wait_for_selector("#table[data-live]")
    return frame.wait_for_function(TURN).json_value()


def game_under_way(device):
    """Its route, and what it shows. Fifty Fruity makes no move for the player."""
    frame = new_game(device, BLUFF)
    take_turn(frame)
    return route_of(frame), my_turn(frame)


def download_backup(device, path):
    frame = device.go("/backup")
    with device.page.expect_download() as download:
        frame.click("#download-backup")
    download.value.save_as(path)
    return path


def test_a_killed_browser_has_the_last_move_that_it_showed(device, server):
    table, seen = game_under_way(device)
    device.kill()
    device.launch().page.goto(server.url)
    frame = device.ready()
    frame.click(f"a[href$='{table}']")
    assert my_turn(frame) == seen
    assert take_turn(frame)


def test_a_browser_that_promises_nothing_says_so_until_that_is_acknowledged(device):
    game_under_way(device)
    assert not device.page.evaluate("navigator.storage.persisted()")
    device.go("/")
    device.page.click("#not-kept button")
    assert device.page.inner_text("#status") == ""
    assert device.go("/backup").locator("#not-kept").count() == 1


def test_a_move_that_cannot_be_stored_is_refused_and_never_shown(device, server):
    table, _ = game_under_way(device)
    frame, tools = device.frame, device.context.new_cdp_session(device.page)
    origin = {"origin": f"http://127.0.0.1:{server.server_port}"}
    seen = my_turn(frame)
    tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    try:
        device.page.wait_for_timeout(31_000)  # Chromium remembers the free space for 30 s.
        play(frame, sensible(seen["legal"]))
        device.page.click("#full button")
        assert my_turn(frame) == seen
    finally:
        tools.send("Storage.overrideQuotaForOrigin", origin)
    assert my_turn(device.go(table)) == seen
    assert take_turn(frame)


def test_a_second_tab_takes_over_and_the_first_can_no_longer_write(device, server):
    table, seen = game_under_way(device)
    first, device.page = device.page, device.context.new_page()
    # This stands for a tab that was frozen, and so missed the news that another has opened.
    first.evaluate("""async () => {
      const { Storage } = await import(`./${document.documentElement.dataset.version}/storage.js`);
      await (window.frozen = new Storage()).load();
    }""")
    frame = device.open(f"{server.url}#{table}")
    assert first.locator("#elsewhere button").inner_text() == "Play here"
    assert first.locator("iframe").count() == 0
    wipe = "frozen.saveDatabase(new Uint8Array()).catch((error) => error.constructor.name)"
    assert first.evaluate(wipe) == "Displaced"
    first.close()
    assert my_turn(frame) == seen
    assert take_turn(frame)


def test_a_backup_is_restored_here_and_on_a_server(device, run, tmp_path):
    table, seen = game_under_way(device)
    backup = download_backup(device, tmp_path / "backup.db")
    take_turn(device.go(table))

    run("restore", backup, "--db", tmp_path / "tables.db")
    with real.serving(tmp_path) as home:
        found = Direct(home).get(table.removeprefix("/t/"))
        assert (f"{found.number}.{found.step}", "Ada" in found.names) == (seen["step"], True)
        assert httpx.get(home.url + table, trust_env=False).status_code == 200

    def restore(path):
        frame.set_input_files("[name=backup]", path)
        frame.check("#replace")
        frame.click("#restore")

    frame = device.go("/backup")
    (damaged := tmp_path / "damaged.db").write_bytes(backup.read_bytes()[:9000])
    restore(damaged)
    frame.wait_for_selector(":text('not a Fruitbowl backup')")
    with device.restarting():
        restore(backup)
    assert my_turn(device.go(table)) == seen


def next_build(folder):
    """The files of the same site, with a migration that renames every player."""
    (version,) = (path.parent for path in folder.glob("*/shell.html"))
    files = {
        path.relative_to(version).as_posix().removesuffix(".packed"): gzip.decompress(
            path.read_bytes()
        )
        for path in version.rglob("*.packed")
    }
    listing, _, contents = files["python.archive"].partition(b"\n")
    entries = json.loads(listing)
    last = next(path for path, _ in entries if "/migrations/versions/0" in path)
    entries.append([last.rpartition("/")[0] + "/9999_rename.py", len(MIGRATION)])
    worker = Path(lite.__file__).with_name("static") / "service-worker.js"
    return files | {
        "python.archive": json.dumps(entries).encode() + b"\n" + contents + MIGRATION,
        "service-worker.js": worker.read_bytes(),
        "app.webmanifest": (folder / "app.webmanifest").read_bytes(),
    }


def test_a_new_version_arrives_whole_between_games_and_migrates(device, server, tmp_path):
    def version():
        return device.page.get_attribute("html", "data-version")

    def look_for_update():
        return device.page.evaluate("""async () => {
          const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
          if (!installing) return waiting.state; // The browser had already looked by itself.
          await new Promise((resolve) => (installing.onstatechange = resolve));
          return installing.state;
        }""")

    (table, _), old = game_under_way(device), version()
    publish(next_build(server.folder), server.folder)
    (archive,) = server.folder.glob("*/python.archive.packed")
    whole = archive.read_bytes()
    archive.write_bytes(gzip.compress(b"Something else"))
    assert look_for_update() == "redundant"
    archive.write_bytes(whole)
    assert look_for_update() == "installed"

    take_turn(frame := device.go(table))
    seen = my_turn(frame)
    assert version() == old
    with device.restarting():
        frame.click("#open-menu")
        frame.get_by_role("link", name="Back to the games").click()
    assert version() == archive.parent.name != old
    assert [name.split()[-1] for name in device.page.evaluate("caches.keys()")] == [version()]
    assert my_turn(device.go(table)) == seen
    with closing(sqlite3.connect(download_backup(device, tmp_path / "backup.db"))) as database:
        assert database.execute("SELECT name FROM players").fetchall() == [("Ada II",)]
