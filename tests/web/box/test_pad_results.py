"""One scoreboard for games on screen and with real cards, in a browser."""

import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import httpx
import pytest
from playwright.sync_api import expect

from fruitbowl.box.pad.scoring import read_total
from fruitbowl.tables.tokens import new_id
from fruitbowl.web.box import local_time
from tests.api import BLUFF, MEMORY, RACE, refused
from tests.serving import serving
from tests.tables.simulation import token
from tests.web.pages.visitors import address, check_screen, open_sheet, started


def tap(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()


def type_totals(page, *totals):
    if not page.locator("#typed-totals[open]").count():
        page.get_by_text("Type totals instead of cards").click()
    for seat, total in enumerate(totals):
        page.locator(f"[name=total{seat}]").fill(str(total))
    page.keyboard.press("Enter")
    expect(page.locator("#players b")).to_have_text([str(total) for total in totals])


def tally(page):
    return page.locator("#evening tbody tr > :nth-child(-n + 2)")


@pytest.mark.long
def test_a_result_is_saved_from_the_standings_then_dated_corrected_and_removed(server, visit):
    table, zone = started(server, RACE, "Una", "Vi<i>"), "Pacific/Kiritimati"
    page = visit(address(server, table), name="Una", timezone_id=zone)
    open_sheet(page, "people").get_by_role("link", name="Standings").click()
    tap(page, "Fifty Fruity", "link")
    type_totals(page, 0, -2)
    assert table.id not in page.url
    tap(page, "Save this result")
    today = datetime.now(ZoneInfo(zone)).date()
    expect(page.get_by_label("Day of the game")).to_have_value(str(today))
    page.get_by_role("button", name="Save").dblclick()
    expect(page.locator("#saved")).to_be_visible()
    page.go_back()
    tap(page, "Save")
    expect(tally(page)).to_have_text(["Una", "1", "Vi<i>", "0"])
    expect(page.locator("#from-link")).to_be_hidden()

    page.goto(server.url)
    expect(page.locator(".finished li")).to_contain_text(["Played with real cards"])
    page.goto(address(server, table) + "/standings")
    tap(page, "This week", "link")
    rows = page.locator("#standings li")
    expect(rows).to_contain_text(["With real cards: 1 of 1 won", "With real cards: 0 of 1 won"])
    check_screen(page)
    tap(page, "Change", "link")
    page.get_by_label("Score of player 2").fill("12")
    page.get_by_label("Day of the game").fill(str(today - timedelta(days=7)))
    check_screen(page)
    tap(page, "Save")
    expect(rows).to_contain_text(["Vi<i>", "Una"])
    tap(page, "This week", "link")
    expect(page.get_by_text("No finished game since Monday.")).to_be_visible()
    tap(page, "All time", "link")
    tap(page, "Change", "link")
    page.get_by_text("Remove this result").click()
    tap(page, "Delete it for good")
    expect(page.get_by_text("No finished game yet.")).to_be_visible()


def test_the_players_and_their_tally_go_from_game_to_game(server, visit):
    seats = "&".join(f"cards{seat}=&name{seat}={name}" for seat, name in enumerate("ABCDEF"))
    page = visit(f"{server.url}/score/{BLUFF}?{seats}")
    type_totals(page, 1, 2, 3, 4, 5, 6)
    page.locator("#next").click()
    tap(page, "Fruit Passion", "link")
    type_totals(page, 9, 0, 0, 0, 0)
    page.locator("#next").click()
    expect(page.locator("#evening-title")).to_have_text("This evening: 2 games")
    page.goto(f"{server.url}/score/{BLUFF}")
    expect(page.locator("#evening-title")).to_have_text("This evening: 2 games")
    expect(tally(page)).to_have_text(list("A1B0C0D0E0F1"))


def test_saving_with_no_connection_says_so_and_can_be_tried_again(server, visit):
    page = visit(f"{server.url}/score/{MEMORY}?cards0=fig-1&name0=Wim&cards1=&name1=Xia")
    for name in ("Save this result", "Save"):
        page.wait_for_load_state()
        page.context.set_offline(True)
        tap(page, name)
        expect(page.get_by_role("alert")).to_contain_text("did not reach the server")
        page.context.set_offline(False)
        with page.expect_navigation():
            tap(page, name)
    expect(tally(page)).to_have_text(["Wim", "1", "Xia", "0"])
    visit.excuse("ERR_INTERNET_DISCONNECTED")


def test_without_scripts_a_refused_result_keeps_what_was_typed(server, visit):
    address = f"{server.url}/score/{RACE}?cards0=&total0=100&name0=Yan&cards1=pear-5"
    page = visit(address, java_script_enabled=False)
    tap(page, "Save this result")
    page.get_by_label("Score of player 2").fill("85")
    tap(page, "Save")
    expect(page.get_by_role("alert")).to_have_text("Each player needs a name and a score.")
    page.get_by_label("Name of player 2").fill("Zoé")
    tap(page, "Save")
    expect(page.locator("#evening tbody tr > *")).to_have_text(
        ["Yan", "1", "100", "Zoé", "0", "85"]
    )
    visit.excuse("422")


def test_a_pad_stores_nothing_until_it_is_saved_and_a_form_sent_twice_saves_once(tmp_path):
    def dump():
        with closing(sqlite3.connect(tmp_path / "tables.db")) as database:
            return [line for line in database.iterdump() if "days_served" not in line]

    pad = "cards0=&name0=Ada&total0=5&cards1=chili&name1=Bo"
    cookies = {"fruitbowl-token": token("Ada")}
    with (
        serving(tmp_path) as server,
        httpx.Client(base_url=server.url, cookies=cookies, trust_env=False) as phone,
    ):
        before = dump()
        for path in (f"/score/{BLUFF}?{pad}&do=next", f"/score/{BLUFF}/result?{pad}"):
            assert phone.get(path).is_success
        assert dump() == before
        form = {
            "result_id": new_id(),
            "names": ["Ada", "Bo"],
            "scores": [5, 1],
            "day": "2024-02-29",
        }
        for _ in range(2):
            assert phone.post(f"/score/{BLUFF}/result?{pad}", data=form).status_code == 303
        assert sum(line.startswith('INSERT INTO "results"') for line in dump()) == 2


def test_the_table_that_has_most_of_the_players_is_suggested(server):
    started(server, RACE, "Ida", "Jo")
    table = started(server, RACE, "Ida", "Jo", "Kim")
    started(server, RACE, "Ida", "Lu")
    pad = "&".join(f"cards{n}=&name{n}={it}" for n, it in enumerate(["Ida", "Jo", "Kim", "Guest"]))
    cookies = {"fruitbowl-token": token("Ida")}
    form = httpx.get(f"{server.url}/score/{BLUFF}/result?{pad}", cookies=cookies, trust_env=False)
    assert f'value="{table.id}" selected' in form.text


def test_totals_are_read_as_people_type_them():
    assert [read_total(it) for it in (" 12 ", "−2", "– 2", "１２", "+0")] == [12, -2, -2, 12, 0]
    for typed in ("1.5", "twelve", "123456", "-"):
        with refused("bad-number"):
            read_total(typed)


@pytest.mark.parametrize(("utc_offset", "monday"), [(60, "2026-03-09"), (-480, "2026-03-02")])
def test_a_week_begins_on_the_visitors_monday(monkeypatch, utc_offset, monday):
    now = datetime.fromisoformat("2026-03-09T02:00Z").timestamp()
    monkeypatch.setattr(local_time.time, "time", lambda: now)
    assert local_time.start_of_week(utc_offset).isoformat().startswith(f"{monday}T00:00:00")
