"""The package as users get it."""

import doctest
import subprocess
import sys
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from playwright.sync_api import expect

import fruitbowl
from tests.api import GAMES, Api
from tests.serving import ServerProcess
from tests.web.pages.visitors import SMALL, Visitors, finish, sit_down
from tests.wheels import install

ROOT = Path(__file__).parent.parent


def test_help_imports_no_compiler():
    command = [sys.executable, "-X", "importtime", "-m", "fruitbowl", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"numba", "numpy"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder outside the checkout with the wheel unpacked in it, as an installer leaves it."""
    return install(ROOT, tmp_path_factory.mktemp("wheel"))


def files_in(folder):
    paths = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {path.relative_to(folder) for path in paths if path.is_file()}


def test_the_wheel_holds_every_file_and_no_example(site):
    packed = {path for path in files_in(site) if not path.parts[0].endswith(".dist-info")}
    assert packed == files_in(ROOT / "src")


@pytest.mark.slow
def test_the_wheel_plays_every_game_in_a_browser(site, chromium, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(site))
    script = (
        "import fruitbowl; print(fruitbowl.__file__, fruitbowl.load('fifty-fruity').new().step)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script])
    assert printed.decode().split() == [str(site / "fruitbowl/__init__.py"), "2"]
    visit = Visitors(chromium)
    with ServerProcess(tmp_path, "--pace", "0") as server, Api(server.url) as api:
        for game in GAMES:
            table = api.create(game, ["human", "medium"], **SMALL[game]).raise_for_status().json()
            page = visit(f"{server.url}/t/{table['id']}")
            sit_down(page, "Ada")
            finish(page)
            expect(page.locator("#board.over")).to_be_visible()
        visit.close()
    assert visit.problems == []


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/language-models.md"])
def test_the_examples_in_the_docs_run(page):
    text = (ROOT / page).read_text().replace("```", "")
    result = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    )
    assert result.attempted > 0
    assert result.failed == 0


def test_the_constraints_pin_versions_and_hold_no_address():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    assert {"numba", "pytest", "pettingzoo"} <= {pin.name for pin in pins}
    assert all(str(pin.specifier).startswith("==") for pin in pins)
    assert "://" not in "".join(lines)


def test_the_citation_names_this_version():
    assert f"\nversion: {fruitbowl.__version__}\n" in (ROOT / "CITATION.cff").read_text()
