"""A broken plugin is skipped with a message, and the other games stay on offer."""

import subprocess
import sys

import pytest

from fruitbowl.games import CATALOGUE
from fruitbowl.games.catalogue import Catalogue

VARIANT = """
from pathlib import Path
from fruitbowl.games import fruit_passion

class Variant(fruit_passion.Manifest):
    name = "variant"
    standard = fruit_passion.MANIFEST.standard
    {}

MANIFEST = Variant()
"""
BROKEN = {
    "No module named 'not_installed'": "import not_installed",
    "SyntaxError": "def (",
    "SystemExit": "raise SystemExit(1)",
    "no attribute 'MANIFEST'": "",
    "an instance of fruitbowl.sdk.Manifest": "MANIFEST = 3",
    "already a game called fruit-passion": VARIANT.format("name = 'fruit-passion'"),
    "Write its name as my-game": VARIANT.format("name = 'My Game'"),
    "No module named 'its_rules'": VARIANT.format("def game(self): import its_rules"),
    "needs the level medium": VARIANT.format("levels = {}"),
    "art.svg": VARIANT.format("folder = Path(__file__).parent"),
}


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(source):
        (tmp_path / "variant.py").write_text(source)
        about = tmp_path / "variant-1.0.dist-info"
        about.mkdir()
        (about / "METADATA").write_text("Name: variant\nVersion: 1.0\n")
        (about / "entry_points.txt").write_text("[fruitbowl.games]\nvariant = variant:MANIFEST\n")
        monkeypatch.syspath_prepend(tmp_path)

    list(CATALOGUE)  # The real catalogue must look for plugins before this one is installed.
    yield install
    sys.modules.pop("variant", None)


def test_a_sound_plugin_follows_the_shipped_games(install, caplog):
    shipped = dict(CATALOGUE)
    install(VARIANT.format(""))
    assert list(Catalogue(shipped.values())) == [*shipped, "variant"]
    assert caplog.text == ""


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_plugin_is_skipped_with_its_cause(install, caplog, cause):
    shipped = dict(CATALOGUE)
    install(BROKEN[cause])
    assert dict(Catalogue(shipped.values())) == shipped
    assert "Skipped the game plugin variant (variant:MANIFEST)" in caplog.text
    assert cause in caplog.text


@pytest.mark.long
def test_a_command_says_why_a_plugin_s_game_is_missing(install, tmp_path):
    install("import not_installed")
    command = [sys.executable, "-m", "fruitbowl", "rules", "variant"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "No module named 'not_installed'" in done.stderr
    assert "There is no game" in done.stderr
    assert "Traceback" not in done.stderr
