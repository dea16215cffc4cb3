"""Runs in Pyodide: starts Lite from what will be shipped, and keeps what later starts can reuse."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from fruitbowl.engine.text.language import LANGUAGES
from fruitbowl.games import CATALOGUE
from fruitbowl.lite.host import COMPILED_TEMPLATES, Host
from fruitbowl.web import assets
from fruitbowl.web.templating import environment, template_names

ROOT = "/ROOT"


class EmptyBrowser:
    """A `Browser` on a first visit, which keeps nothing."""

    cookies = ""

    def __init__(self, folder: Path) -> None:
        self.database = str(folder / "tables.db")

    async def save(self) -> bool:
        return True

    async def save_cookies(self, cookies: str) -> bool:
        return True

    async def replace_database(self, path: str) -> bool:
        return False

    async def is_persistent(self) -> bool:
        return False

    async def load_language(self, language: str) -> bool:
        return True

    def restart(self, address: str) -> None:
        pass


async def rehearse(site: Path) -> None:
    """Write the pages' own files and each language's front page, and compile every template."""
    COMPILED_TEMPLATES.mkdir()
    with TemporaryDirectory() as folder:
        host = Host(browser := EmptyBrowser(Path(folder)), ROOT)
        shutil.copyfile(browser.database, site / "empty.db")  # A first start needs no migration.
        await host.start()
        for language in LANGUAGES:
            page = await _get(host, f"/?lang={language}")
            page = page.replace(f"{ROOT}/static/", "static/")
            page = page.replace(f"{ROOT}/app.webmanifest", "../app.webmanifest")
            (site / f"front-{language}.html").write_text(page.replace(ROOT, "../app"), "utf-8")
        for game in CATALOGUE:
            await host.app.state.site.tables.game(game)
        await _get(host, "/backup")
        manifest = json.loads(await _get(host, "/app.webmanifest"))
        await host.stop()
    for name in template_names():
        environment("en", ROOT).get_template(name)
    for name, content in assets.all_assets().items():
        (site / "static" / name).parent.mkdir(parents=True, exist_ok=True)
        (site / "static" / name).write_bytes(content)
    (site / "app.webmanifest").write_text(json.dumps(manifest).replace(ROOT, "."), "utf-8")


async def _get(host: Host, address: str) -> str:
    status, _, body = await host.fetch("GET", address)
    if status != 200:
        raise RuntimeError(f"{address} answered {status}")
    return body.decode()
