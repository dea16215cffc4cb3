import json
import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.api import BLUFF, MEMORY, RACE, Direct
from tests.positions import finished
from tests.web.pages.visitors import (
    DESKTOP,
    PHONE,
    SMALL,
    address,
    check_screen,
    finish,
    press,
    started,
    take_turn,
    token,
)


def ask(server, table, name, step=None):
    cookies = {"fruitbowl-token": token(name)} if name else {}
    link = f"{address(server, table)}/hint?step={table.step if step is None else step}"
    return httpx.get(link, cookies=cookies, timeout=120)


def kept(server, record):
    return server.call(server.tables.saved_games.upload("Uploader", json.loads(json.dumps(record))))


def test_a_hint_is_shown_spoken_and_gone_with_the_move(server, visit):
    table = started(server, MEMORY, "Ada", "Bo", options={"open_piles": [0]})
    advice = ask(server, table, "Ada").json()["advice"]
    ada, bo = (visit(address(server, table), name=name) for name in ("Ada", "Bo"))
    board = ada.locator("#board").bounding_box()
    press(ada, "#hint")
    expect(ada.locator("#guide b")).to_have_text(f"{advice}.")
    expect(ada.locator("#announcer")).to_contain_text(advice)
    assert ada.locator("#board").bounding_box() == board
    check_screen(ada)
    ada.keyboard.press("Escape")
    expect(ada.locator("#guide")).to_be_hidden()

    ada.click("#hint")
    expect(ada.locator("#guide b")).to_have_text(f"{advice}.")
    Direct(server).move(table.id, token("Ada"), table.step, "draw left")
    expect(ada.locator("#guide")).to_be_hidden()
    expect(ada.locator("#guide")).to_be_empty()
    take_turn(ada, "keep")
    expect(bo.locator("#table[data-turn]")).to_be_visible()
    expect(ada.locator("#hint")).to_have_count(0)


def test_a_late_hint_is_not_shown_to_the_next_player_at_a_shared_device(server, visit):
    table = started(server, MEMORY, "Ada", "Bo@Ada", options={"open_piles": [0, 1]})
    page, held = visit(address(server, table), name="Ada", locale="fr"), []
    assert page.locator("#hint").count() == 0
    page.click("#uncover")
    page.route("**/hint?*", lambda route: held.append(route))
    with page.expect_request("**/hint?*"):
        page.get_by_role("button", name="Indice").click()
    Direct(server).move(table.id, token("Ada"), table.step, "take")
    page.click("#uncover")
    expect(page.locator("#hint")).to_be_visible()
    with page.expect_request_finished():
        held[0].fulfill(json={"advice": "Ada's secret", "reason": "."})
    page.unroute("**/hint?*")
    assert "secret" not in page.locator("body").text_content()
    page.click("#hint")
    expect(page.locator("#guide b")).to_contain_text(re.compile("Prendre|Piocher"))


def test_the_server_gives_hints_only_to_the_player_to_move(server):
    table = started(server, RACE, "Ada", "Bo")
    assert ask(server, table, "Ada").json()["advice"] == "Draw a card"
    assert [ask(server, table, name).status_code for name in ("Bo", "Eve", None)] == [403] * 3
    assert ask(server, table, "Ada", step=0).status_code == 409
    closed = ask(server, started(server, MEMORY, "Ada", "Bo"), "Ada")
    assert (closed.status_code, list(closed.json())) == (422, ["reason"])


def test_the_review_is_one_tap_from_the_end_of_a_game(server, visit):
    table = started(server, BLUFF, "Ada", "easy", **SMALL[BLUFF])
    page = visit(address(server, table), name="Ada")
    finish(page)
    page.get_by_role("link", name="Review").click(timeout=120_000)
    expect(page.get_by_role("heading", name="Winning chances")).to_be_visible()
    check_screen(page)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "players", "options", "browser"),
    [
        (MEMORY, 1, {"set_aside": 60}, {"size": PHONE, "locale": "fr"}),
        (RACE, 4, {"target": 30}, {"size": DESKTOP, "color_scheme": "dark"}),
    ],
)
def test_a_review_can_be_read_and_leads_to_the_replay(
    server, visit, game, players, options, browser
):
    names = ["<b>Ada</b>", "W" * 20, "שלום", ""][:players]
    record_id = kept(server, finished(game, players, seed=1, **options).record(names))
    link = f"{server.url}/review/{record_id}"
    assert httpx.get(link, timeout=120).status_code == 200
    page = visit(link, **browser)
    for thing in (".went-well", ".to-try", "#try-again"):
        expect(page.locator(thing)).to_be_in_viewport(ratio=1)
    page.locator("summary").first.click()
    check_screen(page)
    assert page.locator(".review-chart polyline").count() == players
    assert page.locator("thead th").nth(1).text_content() == "<b>Ada</b>"
    moments = page.locator(".review-moments h3 a")
    assert moments.count() == page.locator(".review-chart circle").count() > 0
    number = int(moments.first.text_content().split()[1])
    moments.first.click()
    expect(page.locator("#count")).to_contain_text(re.compile(rf"^\w+ {number} "))
    expect(page.locator(f"a[href$='/review/{record_id}']")).to_have_count(1)


def test_an_unfinished_or_unknown_record_has_no_review(server):
    record = finished(RACE, target=30).record()
    record_id = kept(server, {**record, "moves": record["moves"][:20]})
    refusal = httpx.get(f"{server.url}/review/{record_id}", timeout=120)
    assert (refusal.status_code, "not over" in refusal.text) == (422, True)
    assert "/review/" not in httpx.get(f"{server.url}/replay/{record_id}", timeout=120).text
    assert httpx.get(f"{server.url}/review/nothing").status_code == 404
