"""Invitations, codes, the home network and the club. No browser is needed."""

import logging
import re
from contextlib import ExitStack

import httpx
import pytest

from fruitbowl.web.server import listening
from fruitbowl.web.server.settings import Limits
from tests.api import BLUFF, MEMORY, RACE, Api, Direct
from tests.boards.scenes import html_in
from tests.serving import answers, serving
from tests.web.pages.visitors import started, token
from tests.web.pages.wire import Wire


def device(server, name, **options):
    return Api(server.url, cookies={"fruitbowl-token": token(name)}, **options)


@pytest.mark.parametrize("tail", [".", ")", "!", "/", "。", " ", ").", "…"])
def test_an_invitation_may_take_the_end_of_its_sentence_along(server, tail):
    table = started(server, RACE, "Ada", "Bo")
    with device(server, "Cy", follow_redirects=True) as browser:
        answer = browser.get(f"/t/{table.id}{tail.replace(' ', '%20')}")
        assert answer.raise_for_status().url.path == f"/t/{table.id}"


def test_the_code_box_takes_wide_letters_and_whole_invitations(server):
    table = started(server, RACE, "Ada", "Bo")
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in table.code)
    with device(server, "Cy") as browser:
        for typed in (f"{wide[:3]}\u3000{wide[3:]}", f"Come and play: {server.url}/t/{table.id}!"):
            assert browser.get("/", params={"code": typed}).headers["location"] == f"/t/{table.id}"


SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize("name", ["می\u200cنا", "👩\u200d🚀", "അവന്\u200d", f"{SCOTLAND} Isla"])
def test_a_name_keeps_its_joiners_at_a_table_on_the_pad_and_in_a_box(server, run, tmp_path, name):
    table = Direct(server).create(RACE, ["human"] * 2, token("Ada"))
    assert Direct(server).join(table.id, token("Ada"), name).names[0] == name
    with device(server, "Ada") as browser:
        assert (
            name
            in browser.get(
                f"/score/{MEMORY}", params={"name0": name, "cards0": "", "cards1": ""}
            ).text
        )
    box = tmp_path / "box.toml"
    box.write_text(f'game = "{BLUFF}"\nname = "{name}"\n[deck.2]\ncoconut = 3', encoding="utf-8")
    assert name in run("edition", "check", box).out


def test_without_cookies_the_page_says_that_it_needs_them(server):
    with ExitStack() as stack:
        wire = Wire(server, started(server, RACE, "Ada", "easy"), "", stack)
        assert "Allow cookies" in html_in(wire.latest)


def test_a_returning_player_is_told_what_happened_since_their_turn(server):
    tables, table = Direct(server), started(server, MEMORY, "Ada", "Bo")
    tables.set_clock(table.id, token("Ada"), "no-hurry")
    for name, move in (("Ada", "take"), ("Bo", "draw left"), ("Bo", "keep")):
        table = tables.move(table.id, token(name), table.step, move)
    with ExitStack() as stack:
        since = Wire(server, table, token("Ada"), stack).latest["since"]
        assert ("Bo" in since, "Ada" in since) == (True, False)
        assert "since" not in Wire(server, table, token("Watcher"), stack).latest


def test_the_home_network_is_opened_and_closed_from_this_computer_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(listening, "home_address", lambda: "127.0.0.2")
    with serving(tmp_path) as server, device(server, "Ada") as host:
        home, table = f"http://127.0.0.2:{server.port}", started(server, RACE, "Ada", "Bo")
        page = host.get(f"/t/{table.id}").text
        assert "Open to phones at home" in page
        assert f"{server.url}/t/" not in page

        for outside in ({"X-Forwarded-For": "127.0.0.1"}, {"Via": "1.1 proxy"}, {"Origin": home}):
            assert host.post("/home-network", data={"on": True}, headers=outside).status_code == 403
        assert "home-network" not in host.get("/", headers={"Via": "1.1 proxy"}).text
        assert not answers(f"{home}/healthz")

        host.post("/home-network", data={"on": True})
        assert f'value="{home}/t/{table.id}"' in host.get(f"/t/{table.id}").text
        assert httpx.get(f"{home}/t/{table.id}", trust_env=False).is_success
        host.post("/home-network", data={"on": False})
        assert not answers(f"{home}/healthz")


def test_guessing_codes_is_limited_and_no_code_is_logged(tmp_path, caplog):
    caplog.set_level(logging.DEBUG, "fruitbowl")
    caplog.set_level(logging.DEBUG, "uvicorn")
    with serving(tmp_path, limits=Limits(guesses=3, loopback=1)) as server:
        player = started(server, RACE, "Ada", "Bo").seats[0].player
        with device(server, "Ada") as old, device(server, "New") as new:
            shown = re.search(r'id="pass-code".*?>(.*?)<', old.post(f"/player/{player}/pass").text)
            code = shown[1].replace(" ", "")
            tries = [code, code, "AAAABBBB", "AAAACCCC", "AAAADDDD"]
            statuses = [new.post("/continue", data={"code": it}).status_code for it in tries]
    assert statuses == [303, 404, 404, 404, 429]
    assert code not in caplog.text
    assert code.encode() not in (tmp_path / "tables.db").read_bytes()


@pytest.mark.parametrize("club", [False, True])
def test_only_a_club_lists_tables_and_only_those_that_ask(tmp_path, club):
    with serving(tmp_path, club=club) as server, device(server, "Stranger") as browser:
        listed, private = (started(server, RACE, "Ada", "Bo") for _ in range(2))
        Direct(server).set_listed(listed.id, token("Ada"), True)
        front = browser.get("/").text
        assert (listed.id in front, private.id in front) == (club, False)
