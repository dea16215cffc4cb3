"""A game from outside the package works everywhere, and what it lacks is not offered."""

import json
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import httpx
import pytest
from hypothesis import strategies as st
from pettingzoo.test import api_test
from playwright.sync_api import expect

import fruitbowl
from examples.cherry_pick import MANIFEST
from fruitbowl import games
from fruitbowl.adapters import encoding, pettingzoo
from fruitbowl.engine import internals
from fruitbowl.engine.text import language
from fruitbowl.web.templating import environment
from tests.games.conformance import Conformance
from tests.positions import after, walk
from tests.serving import serving
from tests.web.pages.visitors import Dealer, Visitors, check_screen, connected, finish

NAME = "cherry-pick"
ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module", autouse=True)
def registered():
    games.register(MANIFEST)
    environment.cache_clear()
    yield
    del games.CATALOGUE[NAME]
    language.LOCALE_FOLDERS.remove(MANIFEST.data_folder / "locale")
    language.translations.cache_clear()
    environment.cache_clear()


@st.composite
def any_game(draw):
    players = draw(st.integers(2, 4))
    copies = [2 * players, *draw(st.lists(st.integers(0, 99), max_size=4))]
    edition = draw(st.sampled_from([None, {"game": NAME, "copies": copies}]))
    return fruitbowl.load(NAME, players, edition=edition)


class TestConformance(Conformance):
    name = NAME
    games = any_game()

    def census(self, state):
        view, deck = state.open_view(), internals.position(state).deck
        cards = Counter({card: deck[number] for number, card in state.game.cards.items()})
        return cards + Counter(filter(None, view.hands + view.discards))


def test_a_swap_is_final_and_the_most_cherries_win():
    outcome = after(NAME, "deal cherry-4; swap; deal cherry-1; deal cherry-2; keep").outcome
    assert (outcome.scores, outcome.winners) == ([1, 2], [1])


def test_only_its_holder_sees_a_card():
    def told(card, seat):
        state = after(NAME, f"deal {card}")
        tensor = encoding(state.game).observe(state, seat)
        return state.view(seat), state.events(seat), tensor.tolist()

    for seat in (0, 1, None):
        twins = zip(told("cherry-1", seat), told("cherry-5", seat), strict=True)
        assert [one != other for one, other in twins] == [seat == 0] * 3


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
def test_its_own_command_simulates_it_in_worker_processes():
    command = [sys.executable, "-m", "examples.cherry_pick", "simulate", NAME, "--json"]
    command += ["--seats", "medium,random", "--games", "2000", "--seed", "1"]
    shared, alone = (
        json.loads(subprocess.check_output([*command, "--workers", count], cwd=ROOT))
        for count in "21"
    )
    assert shared["win_rate"] == alone["win_rate"]
    assert shared["win_interval"][0][0] > 0.5


@pytest.mark.slow
def test_mypy_sees_a_missing_part(tmp_path):
    manifest = shutil.copytree(MANIFEST.folder, tmp_path / "cherry_pick") / "__init__.py"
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
