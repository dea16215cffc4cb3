"""Every game, played to its end in Chromium in each way that a family would."""

import pytest
from playwright.sync_api import expect

from fruitbowl.games import CATALOGUE
from tests.api import BLUFF, GAMES, Direct
from tests.boards.hands import legal_moves
from tests.nginx import behind_nginx
from tests.web.pages.visitors import (
    DESKTOP,
    SMALL,
    address,
    check_screen,
    connected,
    finish,
    on_lan,
    press,
    reach,
    sit_down,
    started,
    take_turn,
    token,
)


def check_result(page, table):
    """The page names the winners that the engine found."""
    assert table.phase == "over"
    expect(page.locator("#board.over:not(.counting)")).to_be_visible()
    for seat in table.outcome.winners:
        expect(page.locator("#prompt")).to_contain_text(table.names[seat])


@pytest.mark.parametrize("game", GAMES)
def test_two_browsers_on_a_home_network(server, visit, game):
    tables = Direct(server)
    table = tables.create(game, ["human"] * 2, token("Ada"), **SMALL[game])
    ada = visit(f"{on_lan(server)}/t/{table.id}", name="Ada", size=DESKTOP)
    assert not ada.evaluate("isSecureContext")
    sit_down(ada, "Ada")
    bo = visit(ada.locator("#link").input_value(), color_scheme="dark")
    sit_down(bo, "Bo")
    ada.locator("#start").click()
    expect(bo.locator("#board")).to_be_visible()

    while (table := tables.get(table.id)).phase == "playing":
        take_turn((ada, bo)[table.actor])
    check_result(ada, table)
    check_result(bo, table)
    check_screen(bo)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_one_shared_device(server, visit, game):
    table = started(server, game, "Ada", "Bo@Ada", **SMALL[game])
    page, holder, covers = visit(address(server, table), name="Ada"), None, 0
    while (table := Direct(server).get(table.id)).phase == "playing":
        after_reveal = any(event.kind == "revealed" for event in table.events(None))
        if table.actor != holder or after_reveal:
            holder, name, covers = table.actor, table.names[table.actor], covers + 1
            expect(page.locator("#prompt")).to_have_text(f"Pass the device to {name}")
            assert legal_moves(page) == []
            expect(page.locator("#hand .card")).to_have_count(0)
            if covers == 2:
                check_screen(page)
            page.get_by_role("button", name=f"I'm {name}").click()
        take_turn(page)
    assert covers > 2
    check_result(page, table)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_keyboard_alone(server, visit, game):
    table = Direct(server).create(game, ["human"] * 2, token("Ada"), **SMALL[game])
    page = visit(address(server, table), name="Ada")
    reach(page, "#join input")
    page.keyboard.type("Ada\n")
    expect(page.locator("#join")).to_have_count(0)
    press(page, "#add-bot")
    expect(page.locator("#start")).to_be_enabled()
    press(page, "#start")

    take_turn(page, keyboard=True)
    check_screen(page)
    while take_turn(page, keyboard=True):
        assert page.evaluate("document.activeElement !== document.body")
    check_result(page, Direct(server).get(table.id))
    press(page, "#rematch")
    page.wait_for_selector('#table[data-step^="2."]')


@pytest.mark.slow
@pytest.mark.service
def test_a_whole_evening_behind_nginx_under_a_sub_path(tmp_path, visit):
    with behind_nginx(tmp_path, pace=0) as server:
        page, answers = visit("about:blank"), []
        page.on("response", answers.append)
        page.goto(server.url + "/")
        card = page.get_by_role("form", name=CATALOGUE[BLUFF].title)
        card.get_by_text("Bots and house rules").click()
        card.get_by_role("link", name="Enter your own box").click()
        page.get_by_text("Files, and starting again").click()
        box = b'game = "fifty-fruity"\n[deck.2]\nyellow-1 = 2\nyellow-4 = 2\ncoconut = 1\n'
        upload = {"name": "box.toml", "mimeType": "text/plain", "buffer": box}
        page.get_by_label("Open a file").set_input_files(upload)
        page.wait_for_url("**/games/box/*from=*")
        page.get_by_role("button", name="Save").click()
        page.get_by_role("button", name="Play with friends").click()
        sit_down(connected(page), "Ada")
        assert page.locator("#link").input_value() == page.url
        assert [cookie["path"] for cookie in page.context.cookies()] == ["/games"]

        watcher = visit(server.url + "/")
        watcher.get_by_label("Got a table code?").fill(page.locator("#lobby .code").inner_text())
        watcher.keyboard.press("Enter")
        watcher.wait_for_url(page.url)

        page.get_by_role("button", name="Add a bot").click()
        expect(page.locator("#seats")).to_contain_text("Lulu")
        page.locator("#start").click()
        finish(page)
        expect(watcher.locator("#board.over:not(.counting)")).to_be_visible()
        watcher.get_by_role("link", name="Replay").click()
        watcher.wait_for_url("**/replay/*")
        page.goto(watcher.url)
        page.get_by_role("link", name="Next move").click()
        expect(page.locator("#count")).to_have_text("Move 1 of 4")

        assert any(answer.url.endswith("qr.svg") for answer in answers)
        assert [it.url for it in answers if it.status >= 400 or server.url not in it.url] == []
        visit.close()
