"""Plays every game every way, with only what an install brings. `scripts/versions` runs it."""

import json
import os
import re
import subprocess
import sys
import tempfile
from http.cookiejar import CookieJar
from importlib.metadata import version
from importlib.util import find_spec
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from websockets.sync.client import connect

import fruitbowl
from fruitbowl import bots, coach, lab
from fruitbowl.adapters import batch
from fruitbowl.games import CATALOGUE

FRUITBOWL = [sys.executable, "-m", "fruitbowl"]
browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))


def command(*arguments):
    return subprocess.check_output([*FRUITBOWL, *arguments], input="1\n" * 2000, text=True)


def in_a_terminal(name):
    """On the plain rules. The compiled ones must then agree."""
    command("play", name, "--seed=1", "--save=game.json")
    with open("game.json", encoding="utf-8") as file:  # noqa: PTH123
        state = fruitbowl.replay(json.load(file))
    assert json.loads(command("replay", "game.json", "--json"))["scores"] == state.outcome.scores
    assert coach.review(state, ["Ada", "Bo"]).chances
    assert command("rules", name, "who wins")
    assert command("score", name, "none")


def in_python(name):
    game = fruitbowl.load(name)
    for level in bots.names(game):
        assert lab.simulate(game, [level, "random"], 1, seed=1).decisions
    assert lab.simulate(game, ["random", "random"], 100, seed=1).games == 100
    env = batch.env(name, size=4)
    assert env.step(env.reset(1).masks.argmax(axis=1)).observations.any()
    if find_spec("pettingzoo"):
        with_the_research_extra(name)


def with_the_research_extra(name):
    from fruitbowl.adapters import gymnasium, pettingzoo

    env = pettingzoo.env(name)
    env.reset(seed=1)
    for _ in env.agent_iter():
        observation, _, over, cut_off, _ = env.last()
        env.step(None if over or cut_off else observation["action_mask"].argmax())
    assert gymnasium.env(name).reset(seed=1)


def on_a_server(name, url):
    def api(path, body):
        request = Request(f"{url}api/{path}", json.dumps(body).encode())
        request.add_header("Content-Type", "application/json")
        return json.load(browser.open(request))

    form = urlencode({"game": name, "level": "easy", "name": "Ada", "with": "bots"})
    assert b'id="board"' in browser.open(url, form.encode()).read()
    table = api("tables", {"game": name, "seats": ["human", "medium"]})["id"]
    token = api(f"tables/{table}/join", {"name": "Ada"})["token"]
    with connect(f"ws{url[4:]}api/tables/{table}/live", proxy=None) as live:
        live.send(json.dumps({"token": token}))
        moved = None
        while not (seen := json.loads(live.recv(60)))["outcome"]:
            if seen["legal"] and seen["step"] != moved:
                moved = seen["step"]
                live.send(json.dumps({"step": moved, "move": seen["legal"][0]}))


def main():
    assert "site-packages" in fruitbowl.__file__
    serve = [*FRUITBOWL, "--port=0", "--no-browser", "--db=tables.db", "--pace=0"]
    for name in CATALOGUE:
        in_a_terminal(name)
        in_python(name)
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            for name in CATALOGUE:
                on_a_server(name, url)
        finally:
            server.terminate()
    libraries = (f"{library} {version(library)}" for library in ("numba", "numpy", "fastapi"))
    print(f"Every game plays on Python {sys.version.split()[0]} with {', '.join(libraries)}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main()
