"""A game from outside the package works everywhere, and what it lacks is not offered."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from pettingzoo.test import api_test
from playwright.sync_api import expect

import fruitbowl
from fruitbowl import games
from fruitbowl.adapters import encoding, pettingzoo
from fruitbowl.engine.text import language
from fruitbowl.web.templating import environment
from tests.positions import after, walk
from tests.serving import serving
from tests.web.pages.visitors import Dealer, Visitors, check_screen, connected, finish
from tests.wheels import install

NAME = "cherry-pick"
ROOT = Path(__file__).parents[2]
PROJECT = ROOT / "examples" / "cherry_pick"


@pytest.fixture(scope="module", autouse=True)
def site(tmp_path_factory):
    """Installs the package into a folder that this process and its children search."""
    site = install(PROJECT, tmp_path_factory.mktemp("plugin"))
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(site)
        patch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
        games.CATALOGUE.load_plugins()
        environment.cache_clear()
        yield site
    language.LOCALE_FOLDERS.remove(games.CATALOGUE.pop(NAME).data_folder / "locale")
    language.translations.cache_clear()
    environment.cache_clear()


def test_it_imports_nothing_of_fruitbowl_but_the_sdk():
    source = "".join(path.read_text("utf-8") for path in (PROJECT / "src").rglob("*.py"))
    found = set(re.findall(r"from fruitbowl(?: import \w+|\S+)|import fruitbowl", source))
    assert found == {"from fruitbowl import sdk", "from fruitbowl.sdk"}


@pytest.mark.slow
def test_its_own_tests_pass_outside_the_checkout(tmp_path):
    tests = shutil.copytree(PROJECT / "tests", tmp_path / "tests")
    done = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tests, capture_output=True)
    assert done.returncode == 0, done.stdout.decode()


@pytest.mark.long
def test_it_is_found_when_it_is_imported_before_fruitbowl(tmp_path):
    code = f"import cherry_pick.game, fruitbowl; print(fruitbowl.load({NAME!r}))"
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.stdout, done.stderr) == ("<cherry-pick for 2>\n", "")


@pytest.mark.slow
def test_a_copy_with_the_same_position_plays_by_its_own_rules_beside_it(tmp_path):
    copy = shutil.copytree(PROJECT / "src/cherry_pick", tmp_path / "cherry_drop")
    for file in (copy / "__init__.py", copy / "data/standard.toml"):
        file.write_text(file.read_text().replace('"cherry-pick"', '"cherry-drop"'))
    rules = copy / "rules.py"
    rules.write_text(rules.read_text().replace("[seat] = position.", "[seat] = 10 * position."))
    code = """
import cherry_drop, fruitbowl.games
fruitbowl.games.register(cherry_drop.MANIFEST)
for name in ("cherry-pick", "cherry-drop"):
    moves = ["deal cherry-4", "keep", "deal cherry-2", "keep"]
    print(fruitbowl.replay({**fruitbowl.load(name).new().record(), "moves": moves}).outcome.scores)
"""
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert printed.splitlines() == ["[4, 2]", "[40, 20]"]


def test_it_passes_pettingzoo_s_own_test_and_a_view_gives_the_same_tensor():
    api_test(pettingzoo.env(NAME, 3), num_cycles=20)
    game = fruitbowl.load(NAME, 3)
    tensors = encoding(game)
    for state in walk(game.new(deal=False), 1):
        assert tensors.encode(state.view(1)).tolist() == tensors.observe(state, 1).tolist()


def test_it_has_a_whole_state_and_says_that_it_has_no_memory_or_picture():
    table, states = pettingzoo.env(NAME), []
    for card in ("cherry-1", "cherry-5"):
        table.reset(options={"record": after(NAME, f"deal {card}").record()})
        assert table.state_space.contains(table.state())
        states.append(table.state().tolist())
    assert states[0] != states[1]
    assert after(NAME)._repr_svg_() is None
    with pytest.raises(fruitbowl.UserError, match="Cherry Pick offers no memory"):
        pettingzoo.env(NAME, memory=True)
    with pytest.raises(fruitbowl.UserError, match="Cherry Pick has no picture"):
        pettingzoo.env(NAME, render_mode="rgb_array")


def test_it_is_played_in_a_terminal(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flags = "--seats", "you,medium", "--seed", 1, "--pace", 0
    printed = run("play", NAME, *flags, typed="help\nhint\nswap\n").out
    assert "Cherry Pick has no coach." in printed
    assert "hint," not in printed
    assert re.search(r"gives up \d cherr.*(wins|share the win)!", printed, re.DOTALL)


@pytest.mark.slow
def test_it_is_simulated_in_worker_processes():
    command = [sys.executable, "-m", "fruitbowl", "simulate", NAME, "--json"]
    command += ["--seats", "medium,random", "--games", "2000", "--seed", "1"]
    shared, alone = (
        json.loads(subprocess.check_output([*command, "--workers", count], cwd=ROOT))
        for count in "21"
    )
    assert shared["win_rate"] == alone["win_rate"]
    assert shared["win_interval"][0][0] > 0.5


@pytest.mark.slow
def test_mypy_sees_a_missing_part(tmp_path):
    manifest = (
        shutil.copytree(PROJECT / "src/cherry_pick", tmp_path / "cherry_pick") / "__init__.py"
    )
    manifest.write_text(manifest.read_text().replace("def terminal(", "def console("))
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path / "cache", manifest]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert 'abstract class "Manifest" with abstract attribute "terminal"' in done.stdout


def test_the_command_line_says_what_it_lacks(run, tmp_path):
    record = tmp_path / "game.json"
    record.write_text(json.dumps(after(NAME, "deal cherry-4; keep; deal cherry-2; keep").record()))
    assert "Cherry Pick has no score pad." in run("score", NAME, "cherry-1", status=2).err
    assert "Cherry Pick has no rules text." in run("rules", NAME, status=2).err
    assert "Cherry Pick has no rules text." in run("rules", NAME, "who wins?", status=2).err
    assert "Cherry Pick has no coach." in run("review", record, status=2).err
    assert "Choose from: random, medium." in run("play", NAME, "--seats", "you,hard", status=2).err


def test_it_is_played_in_a_browser_with_no_link_to_what_it_lacks(chromium, tmp_path):
    visit, dealer = Visitors(chromium), Dealer()
    dealer.reset("cherry-3", "cherry-4", "cherry-5")
    with serving(tmp_path, pace=0, deal=dealer) as server:
        page = visit(server.url, locale="fr")
        unoffered = page.locator(
            "a[href*='/rules/'], a[href*='/score/'], #hint, [href*='/review/']"
        )
        card = page.get_by_role("form", name="Cherry Pick")
        expect(card).to_contain_text("Garde ta carte")
        expect(card.get_by_role("link")).to_have_count(0)
        card.locator("[value=bots]").click()
        page.click("#skip")
        expect(connected(page).locator("#move-swap")).to_have_text("Échanger cette carte")
        expect(page.locator("#board .card[aria-label]")).to_have_count(1)
        expect(unoffered).to_have_count(0)
        check_screen(page)

        finish(page)
        expect(page.locator("#board.over .card[aria-label]")).to_have_count(2)
        expect(unoffered).to_have_count(0)
        page.locator("#look-back").click()
        page.wait_for_url("**/replay/*")
        expect(unoffered).to_have_count(0)

        review = page.url.replace("/replay/", "/review/")
        for url in (f"{server.url}/rules/{NAME}", f"{server.url}/score/{NAME}", review):
            assert httpx.get(url, trust_env=False).status_code == 404
        visit.close()
    assert visit.problems == []
