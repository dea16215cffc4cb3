"""With a compiler that never finishes, all that needs none still works, and the rest says so."""

import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from playwright.sync_api import expect

import fruitbowl
from fruitbowl.engine.compiler import NotCompiled, background, kernels
from tests.api import BLUFF, GAMES, MEMORY, RACE, Api
from tests.positions import finished
from tests.serving import serving
from tests.terminal.keyboard import ASKS, Terminal, piped
from tests.web.pages.visitors import Visitors, address, press, started

ONES = "1\n" * 2000


@pytest.fixture
def stuck(tmp_path):
    """The environment of a command whose Numba never finishes loading."""
    (tmp_path / "numba.py").write_text(
        "import threading, time\n"
        "assert threading.current_thread() is not threading.main_thread(), 'waits for Numba'\n"
        "time.sleep(250)\n"
    )
    return {"PYTHONPATH": f"{tmp_path}:{fruitbowl.__path__[0]}/.."}


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_terminal_game_its_replay_and_the_rules_need_no_compiler(tmp_path, stuck, name):
    commands = ("play", name, "--save=g.json"), ("replay", "g.json"), ("rules", name)
    for command in (*commands, ("score", name, "none")):
        done = piped(tmp_path, *command, typed=ONES, **stuck)
        assert (done.returncode, done.stderr) == (0, "")
        assert command[0] != "replay" or re.search("wins|share the win", done.stdout)


@pytest.mark.long
def test_in_a_terminal_hard_says_that_it_is_getting_ready(tmp_path, stuck):
    with Terminal(tmp_path, "play", BLUFF, "--seats=hard,you", **stuck) as terminal:
        assert terminal.wait() == ASKS
        for _ in range(5):
            terminal.child.sendline("1")
        terminal.child.expect(r"\(hard\) is getting ready")


@pytest.mark.long
def test_in_a_terminal_a_hint_lets_play_go_on(tmp_path):
    cold = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    with Terminal(tmp_path, "play", RACE, "--seed=1", **cold) as terminal:
        terminal.wait()
        assert terminal.type("hint") == ASKS
        assert "The coach is getting ready" in terminal.shown
        assert terminal.type("1") == ASKS
        assert terminal.type("quit") is None
    assert (terminal.child.exitstatus, "Traceback" in terminal.output) == (0, False)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_with_the_jit_disabled_a_seed_gives_the_same_match(tmp_path, run, name):
    command = "simulate", name, "--seats=easy,random", "--games=2", "--seed=1", "--json"
    plain = piped(tmp_path, *command, NUMBA_DISABLE_JIT="1")
    assert plain.stderr == ""
    assert json.loads(plain.stdout)["score"] == json.loads(run(*command).out)["score"]


@pytest.fixture
def compiling(monkeypatch):
    """Until this event is set, no kernel is there, even one that other tests have loaded."""
    done, call, pool = threading.Event(), kernels.Kernel.__call__, ThreadPoolExecutor(1)
    ready = pool.submit(done.wait)

    def when_compiled(kernel, *arguments):
        if kernels._hurried.get() and not done.is_set():
            raise NotCompiled(ready)
        ready.result()
        return call(kernel, *arguments)

    monkeypatch.setattr(kernels.Kernel, "__call__", when_compiled)
    yield done
    done.set()
    pool.shutdown()


@pytest.mark.slow
def test_in_a_browser_what_needs_the_compiler_says_so_and_holds_up_nothing(
    tmp_path, chromium, compiling
):
    visit, record = Visitors(chromium), finished(RACE).record()
    with serving(tmp_path, pace=0) as server, Api(server.url) as api:
        try:
            assert background.current_compiler()
            table = started(server, MEMORY, "Ada", "Bo", options={"open_piles": [0]})
            player = visit(address(server, table), name="Ada")
            press(player, "#hint")
            expect(player.locator("#guide")).to_contain_text("The coach is getting ready")

            saved = server.call(server.tables.saved_games.upload("Uploader", record))
            review = f"{server.url}/review/{saved}"
            notice = httpx.get(review, headers={"Accept": "text/html"}, params={"lang": "fr"})
            assert (notice.status_code, "se prépare" in notice.text) == (202, True)
            assert notice.headers["Refresh"] == "0; url=?lang=fr&wait=true"

            against_hard = api.create(RACE, ["hard", "human"]).json()["id"]
            api.join(against_hard, "Cy").raise_for_status()
            watcher = visit(f"{server.url}/t/{against_hard}")
            expect(watcher.locator("#getting-ready")).to_contain_text("is getting ready")

            assert httpx.get(f"{server.url}/replay/{saved}?move=5").is_success
            api.play(api.seated(BLUFF, ["human", "medium"]))
        finally:
            compiling.set()
        expect(player.locator("#guide b")).to_be_visible()
        assert httpx.get(f"{review}?wait=true", timeout=200).status_code == 200
        visit.close()
    assert visit.problems == []
