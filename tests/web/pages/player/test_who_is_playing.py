"""A device with several players, the front page's tables, and deleting a player."""

import pytest
from playwright.sync_api import expect

from tests.api import BLUFF, MEMORY, RACE, Api, Direct
from tests.web.pages.visitors import (
    DESKTOP,
    SMALL,
    address,
    check_screen,
    connected,
    started,
    token,
)


def play_the_bots(page, game="Fruit Passion"):
    page.get_by_role("form", name=game).locator("button[value=bots]").click()


def test_a_phone_with_two_players_asks_who_is_playing_and_remembers(server, visit):
    started(server, RACE, "Mum", "Kit@Mum")
    page = visit(server.url, name="Mum")
    check_screen(page)
    play_the_bots(page)
    expect(page.get_by_role("heading", name="Who is playing?")).to_be_visible()
    check_screen(page)
    page.get_by_role("button", name="Mum").click()
    expect(connected(page).locator("#own")).to_contain_text("Mum")
    page.goto(server.url)
    page.locator("#players").get_by_role("button", name="Kit").click()
    play_the_bots(page, "Fifty Fruity")
    expect(connected(page).locator("#own")).to_contain_text("Kit")


@pytest.mark.parametrize("then", ["//other.example", "/\\other.example", "https://other.example"])
def test_the_answer_leads_to_no_other_site(server, then):
    with Api(server.url, cookies={"fruitbowl-token": token("Lost")}) as browser:
        answer = browser.post("/who", params={"then": then}, data={"newcomer": "Lost"})
    assert answer.headers["location"] == "/"


@pytest.mark.long
def test_a_review_and_a_replayed_seat_are_their_own_players(server):
    tables, table = Direct(server), started(server, MEMORY, "Dad", "Jo@Dad", **SMALL[MEMORY])
    while table.phase == "playing":
        table = tables.move(table.id, token("Dad"), table.step, table.legal(table.actor)[0])
    tables.players("choose", token("Dad"), table.seats[1].player)
    with Api(server.url, cookies={"fruitbowl-token": token("Dad")}) as browser:
        review = f"/review/{table.record_id}"
        own, first, second = (
            browser.get(review + query).text.partition("<main")[2]
            for query in ("", "?seat=0", "?seat=1")
        )
        assert own == second != first
        played_on = browser.post(f"/replay/{table.record_id}/play", data={"move": 1, "seat": 0})
        assert tables.get(played_on.headers["location"].rpartition("/")[2]).names[0] == "Dad"


def test_start_asks_a_host_who_has_no_seat_and_a_typed_name_outlives_a_change_of_game(
    server, visit
):
    tables = Direct(server)
    tables.players("named", token("Television"), "Gran")
    table = tables.create(BLUFF, ["easy", "easy", "human"], token("Television"), pace=10)
    television, guest = (
        visit(address(server, table), name="Television", size=DESKTOP),
        visit(address(server, table)),
    )
    guest.locator("#join input").fill("Ros")
    television.get_by_role("button", name="Fruit Passion").click()
    guest.wait_for_selector(f"#table[data-game={MEMORY}][data-live]")
    expect(guest.locator("#join input")).to_have_value("Ros")
    guest.get_by_role("button", name="Sit down").click()

    television.wait_for_selector(f"#table[data-game={MEMORY}][data-live]")
    television.locator("#start").click()
    expect(television.get_by_role("dialog", name="Are you playing too?")).to_be_visible()
    assert tables.get(table.id).phase == "lobby"
    television.get_by_role("button", name="only watch").click()
    expect(television.locator("#board")).to_be_visible()
    assert sorted(tables.get(table.id).names) == ["Biscuit", "Ros", "Zest"]


def test_a_waiting_friend_comes_first_the_games_stay_in_view_and_a_table_is_put_away(server, visit):
    friends = started(server, RACE, "Eve", "Bo")
    for _ in range(20):
        started(server, MEMORY, "Eve", "easy")
    page = visit(server.url, name="Eve")
    first = page.locator(".front-table").first
    expect(first.get_by_role("link")).to_have_attribute("href", f"/t/{friends.id}")
    expect(page.locator(".front-tables summary")).to_contain_text("19 wait for you")
    expect(page.locator("button[value=bots]").first).to_be_in_viewport()
    check_screen(page)
    page.get_by_role("button", name="Put this table away").nth(1).click()
    expect(page.locator(".front-tables summary")).to_contain_text("18 wait for you")


def test_a_deleted_player_is_gone_from_the_browsers_storage_and_others_stay(server, visit):
    started(server, RACE, "Zoetrope", "easy")
    page = visit(server.url, name="Zoetrope")
    page.goto(f"{server.url}/score/{RACE}?cards0=&cards1=&name0=Zoetrope")
    page.goto(f"{server.url}/score/{BLUFF}?cards0=&cards1=&name0=Gran")
    page.evaluate("localStorage.setItem('fruitbowl-name', 'Zoetrope')")  # Version 0.1.0 kept this.
    assert page.evaluate("JSON.stringify(localStorage)").count("Zoetrope") == 2
    page.goto(f"{server.url}/box/{RACE}")
    page.get_by_label("Name of this box").fill("Zoetrope box")
    page.locator("#save").click()
    page.wait_for_url("**/boxes/*")
    draft = {"id": "draft", "state": "name=Zoetrope+box", "taps": []}
    page.evaluate("it => localStorage.setItem('fruitbowl-box-draft', JSON.stringify(it))", draft)
    page.goto(server.url)
    page.locator("#players").get_by_role("link", name="Zoetrope").click()
    page.get_by_text("Download or delete this player").click()
    check_screen(page)
    page.get_by_role("button", name="Delete it for good").click()
    page.wait_for_selector("#deleted:not([data-traces])")
    stored = page.evaluate("JSON.stringify(localStorage)")
    assert ("Zoetrope" in stored, "Gran" in stored) == (False, True)
    page.get_by_role("link", name="Back to the games").click()
    expect(page.locator("#players, .front-table")).to_have_count(0)
