"""The owner's page: who is refused, what it can do, and what reaches a log."""

import logging
import re
from contextlib import ExitStack

import pytest

from fruitbowl.tables.store import snapshots
from fruitbowl.tables.store.owner import owner_secrets
from fruitbowl.web.owner import access, pages
from fruitbowl.web.server.settings import Limits
from tests.api import BLUFF, RACE, Api, Direct
from tests.nginx import behind_nginx
from tests.serving import ServerProcess, serving
from tests.web.pages.visitors import Visitors, started, token
from tests.web.pages.wire import Wire

ROUTES = [
    (*route.methods, route.path)
    for route in (*pages.router.routes, *access.router.routes)
    if route.path != "/admin/enter"
]


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path, pace=0, club=True) as server:
        yield server


@pytest.fixture
def owner(server):
    with Api(server.url) as browser:
        yield let_in(browser, server)


def let_in(browser, server):
    link, _ = server.tables.owner.issue_secrets(server.url)
    assert browser.post("/admin/enter", data={"secret": link}).status_code == 303
    return browser


def device(server, name):
    return Api(server.url, headers={"Cookie": f"fruitbowl-token={token(name)}"})


@pytest.mark.parametrize("who", ["player", "loopback", "guesser", "other site", "other port"])
def test_every_route_refuses_all_but_the_owner(server, owner, who):
    table = started(server, RACE, "Ada", "Bo")
    ada, bo = (seat.player for seat in table.seats)
    session, before = (
        f"fruitbowl-owner={owner.cookies['fruitbowl-owner']}",
        owner.get("/admin").text,
    )
    headers = {
        "player": {"Cookie": f"fruitbowl-token={token('Ada')}; fruitbowl-owner={token('Ada')}"},
        "loopback": {},
        "guesser": {"Cookie": "fruitbowl-owner=; fruitbowl-owner=admin"},
        "other site": {"Cookie": session, "Sec-Fetch-Site": "cross-site"},
        "other port": {
            "Cookie": session,
            "Origin": "http://127.0.0.1:1",
            "Sec-Fetch-Site": "same-site",
        },
    }[who]
    form = {"player": [ada, bo], "name": "Eve", "kept": ada, "merged": bo}
    assert len(ROUTES) > 10
    with Api(server.url, headers=headers) as intruder:
        for method, path in ROUTES:
            answer = intruder.request(
                method, path.format(player_id=ada, table_id=table.id), data=form
            )
            assert (path, answer.status_code) == (path, 403)
            assert "Ada" not in answer.text
    assert (
        owner.get("/admin").text.partition('id="players"')[2] == before.partition('id="players"')[2]
    )


def test_a_visitor_without_the_link_is_told_how_the_owner_gets_one(server):
    with Api(server.url) as visitor:
        for secret in ("", "wrong"):
            assert visitor.post("/admin/enter", data={"secret": secret}).status_code == 403
        assert "fruitbowl admin" in visitor.get("/admin").text


def test_the_cookie_is_for_this_page_alone_and_locking_ends_it(server, owner):
    (cookie,) = owner.cookies.jar
    assert (cookie.path, cookie._rest) == ("/admin", {"HttpOnly": None, "SameSite": "strict"})
    owner.post("/admin/leave")
    assert owner.get("/admin").status_code == 403


def test_links_expire_and_wrong_links_and_keys_are_limited(tmp_path, monkeypatch):
    monkeypatch.setitem(owner_secrets.LIFETIMES, "link", -1)
    with serving(tmp_path, limits=Limits(guesses=4, loopback=1)) as server:
        expired, _ = server.tables.owner.issue_secrets(server.url)
        tries = [("/admin/enter", {"secret": expired}), ("/continue", {"code": "apple " * 6})] * 3
        with device(server, "Eve") as eve:
            statuses = [eve.post(path, data=form).status_code for path, form in tries]
    assert statuses == [403, 404, 403, 404, 429, 429]


@pytest.mark.long
def test_the_server_prints_a_link_and_fruitbowl_admin_replaces_it(tmp_path, run):
    def enter(link):
        return owner.post("/admin/enter", data={"secret": link.partition("secret=")[2]})

    assert "no such file" in run("admin", "--db", tmp_path / "tables.db", status=2).err
    with ServerProcess(tmp_path, "--verbose") as running, Api(running.url) as owner:
        (printed,) = re.findall(r"http\S+/admin\S+", running.log.read_text())
        assert [enter(printed).status_code for _ in range(2)] == [303, 303]
        running.kill()
        running.start()
        assert (owner.get("/admin").status_code, enter(printed).status_code) == (200, 403)
        new = run("admin", "--db", tmp_path / "tables.db").out.strip()
        assert new.startswith(f"{running.url}/admin/enter#")
        assert owner.get("/admin").status_code == 403
        enter(new)
        assert owner.get("/admin").status_code == 200
        secrets = new.partition("secret=")[2], owner.cookies["fruitbowl-owner"]
    written = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert not any(secret.encode() in written for secret in secrets)


def test_the_page_is_the_same_whatever_the_hidden_cards_are(server, owner):
    table, pages_seen = started(server, BLUFF, "Ada", "Bo"), []
    for _ in range(2):
        lists = owner.get("/admin").text.partition('id="players"')[2]
        pages_seen.append(lists + owner.get(f"/admin/players/{table.seats[0].player}").text)
        mover = token(table.names[table.actor])
        table = Direct(server).move(table.id, mover, table.step, table.legal(table.actor)[0])
    assert pages_seen[0] == pages_seen[1]
    assert "Ada" in pages_seen[0]


def test_a_code_works_once_and_the_table_is_told_even_if_it_was_away(server, owner):
    table = started(server, RACE, "Ada", "Bo")
    told = "has let .?Bo.? in on a new device"
    shown = owner.post("/admin/codes", data={"player": table.seats[1].player}).text
    (code,) = re.findall(r'class="code".*?>(.*?)<', shown)
    with ExitStack() as stack, device(server, "New") as new, device(server, "Eve") as eve:
        present = Wire(server, table, token("Ada"), stack)
        assert new.post("/continue", data={"code": code}).headers["location"] == f"/t/{table.id}"
        assert eve.post("/continue", data={"code": code}).status_code == 404
        present.until(lambda frame: re.search(told, re.sub("<.*?>", "", str(frame))))
        new.get(f"/t/{table.id}")
        table = Direct(server).move(table.id, token("Ada"), table.step, "draw")
        assert list(table.seats_of(token("New"))) == [1]
        later = Wire(server, table, token("Ada"), stack)
        assert re.search(told, re.sub("<.*?>", "", later.heard[0]))


def test_a_table_that_rests_at_its_scores_is_told_of_a_code_too(server, owner):
    tables, table = Direct(server), started(server, RACE, "Ada", "Bo")
    tables.concede(table.id, token("Ada"), 0)
    tables.passes("redeem", "New", server.call(server.tables.owner.code_for(table.seats[1].player)))
    with ExitStack() as stack:
        assert "in on a new device" in Wire(server, table, token("Ada"), stack).heard[0]


def test_the_owner_renames_finds_merges_and_deletes_players(server, owner):
    table = started(server, RACE, "Ada", "Bo")
    ada, bo = (seat.player for seat in table.seats)
    twin = started(server, RACE, "Émile", "easy").seats[0].player
    assert owner.post(f"/admin/players/{ada}/rename", data={"name": ""}).status_code == 422
    owner.post(f"/admin/players/{ada}/rename", data={"name": "<i>100%"})
    for part, found in {"%": [ada], "émi": [twin], "BO": [bo], "_": [], "x\0": []}.items():
        page = owner.get("/admin", params={"name": part}).text
        assert re.findall(r'name="player" value="(\w+)"', page) == found
    assert "&lt;i&gt;100%" in owner.get("/admin").text

    assert owner.post("/admin/merge/ask", data={"player": [bo]}).status_code == 422
    assert owner.post("/admin/merge/ask", data={"player": [bo, twin]}).is_success
    assert owner.post("/admin/merge", data={"kept": ada, "merged": bo}).status_code == 409
    owner.post("/admin/merge", data={"kept": twin, "merged": bo})
    table = Direct(server).visit(table.id, token("Émile"))
    assert (list(table.seats_of(token("Émile"))), table.seats[1].let_in_by_owner) == ([1], True)

    owner.post(f"/admin/players/{ada}/delete")
    assert Direct(server).get(table.id).names == ["A former player", "Bo"]
    for gone in (ada, bo, "x%00"):
        assert owner.get(f"/admin/players/{gone}").status_code == 404


def test_one_address_cannot_push_others_off_the_list_and_the_owner_removes_its_tables(
    server, owner
):
    def listed_from(address):
        table = started(server, RACE, "Ada", "Bo")
        headers = {"Cookie": f"fruitbowl-token={token('Ada')}", "X-Forwarded-For": address}
        with owner.socket(f"/t/{table.id}/live", additional_headers=headers) as live:
            live.next()
            live.send(do="listed", on=True)
            live.until(lambda frame: frame["at"]["revision"] > table.revision)
        return table.id

    def on_the_list():
        return set(re.findall(r'href="/t/(\w+)"', owner.get("/").text))

    real, spam = listed_from("203.0.113.6"), [listed_from("203.0.113.5") for _ in range(21)]
    assert on_the_list() == {real, *spam[-Limits.listed :]}
    owner.post(f"/admin/tables/{spam[-1]}/unlist")
    owner.post(f"/admin/tables/{spam[-2]}/delete")
    assert on_the_list() == {real, *spam[-Limits.listed - 2 : -2]}
    assert [owner.get(f"/t/{it}").status_code for it in spam[-2:]] == [404, 200]


def test_a_downloaded_backup_is_sound_and_counts_as_the_last(server, owner, tmp_path):
    started(server, RACE, "Ada", "Bo")
    assert 'id="last-backup">never' in owner.get("/admin").text
    (saved := tmp_path / "download.db").write_bytes(owner.post("/admin/backup").content)
    assert snapshots.check(saved)
    assert b"Ada" in saved.read_bytes()
    assert 'id="last-backup">1 minute ago' in owner.get("/admin").text


def test_the_page_works_on_postgresql(postgres, tmp_path, run):
    url = postgres.database()
    with serving(tmp_path, db=url, club=True) as server, Api(server.url) as browser:
        owner, table = let_in(browser, server), started(server, RACE, "Ada", "Bo")
        Direct(server).set_listed(table.id, token("Ada"), True)
        assert table.id in owner.get("/").text
        page = owner.get("/admin", params={"name": "ad"}).text
        assert all(it in page for it in (table.id, table.seats[0].player, "fruitbowl backup"))
        assert owner.post("/admin/backup").status_code == 422
        assert run("admin", "--db", url).out.startswith(server.url)
        assert owner.get("/admin").status_code == 403


@pytest.mark.service
def test_no_key_code_or_link_reaches_a_proxys_log_or_ours(tmp_path, chromium, caplog):
    for name in ("fruitbowl", "uvicorn"):
        caplog.set_level(logging.DEBUG, name)
    visit = Visitors(chromium)
    with behind_nginx(tmp_path) as server:
        ada = started(server, RACE, "Ada", "Bo").seats[0].player
        words = server.call(server.tables.keys.make(token("Ada"), ada))
        link, _ = server.tables.owner.issue_secrets(server.url)
        owner = visit(f"{server.url}/admin/enter#secret={link}")
        owner.locator(f'[value="{ada}"]').check()
        owner.click("#codes")
        code = owner.locator(".code").inner_text().replace(" ", "")
        for scanned in ("-".join(words), code):
            phone = visit(f"{server.url}/continue#{scanned}")
            phone.get_by_role("button", name="Continue").click()
            phone.wait_for_selector("#table[data-live]")
        phone = visit(f"{server.url}/")
        phone.get_by_label("Got a table code?").fill(" ".join(words))
        phone.keyboard.press("Enter")
        phone.get_by_role("button", name="Continue").click()
        phone.wait_for_selector("#table[data-live]")
        visit.close()
    log = (tmp_path / "nginx" / "access.log").read_text()
    assert "POST /games/admin/enter" in log
    key = ".{0,3}".join(words[:2])
    assert not re.search("|".join((link, code, key)), log + caplog.text)
    assert visit.problems == []
