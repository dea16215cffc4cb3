"""The front page, the lobby and the replay, in Chromium."""

import json

import pytest
from playwright.sync_api import expect

import fruitbowl
from tests.api import BLUFF, MEMORY, Direct
from tests.serving import wait_for
from tests.web.pages.visitors import (
    DESKTOP,
    SMALL,
    address,
    check_fit,
    check_screen,
    connected,
    on_lan,
    open_menu,
    open_sheet,
    sit_down,
    started,
    switch_language,
    token,
)

ODD_NAMES = [
    "<img src=x onerror=a()>",
    "שרה 1",
    "W" * 24,
    "👩‍👩‍👧 %(x)s {{7}}",
    "Z" + "\u0301" * 40,
]


def table_of(server, page):
    return Direct(server).get(page.url.rpartition("/")[2])


def test_two_taps_start_a_game_and_the_first_load_is_light(server, visit):
    page, requests = visit("about:blank"), []
    page.on("requestfinished", requests.append)
    page.goto(server.url, wait_until="networkidle")
    page.get_by_role("form", name="Death by Cantaloupe").locator("[value=bots]").click()
    page.get_by_role("button", name="Skip").click()
    connected(page).wait_for_load_state("networkidle")
    expect(page.locator("#prompt")).to_contain_text("Your turn")

    sizes = [request.sizes() for request in requests]
    weight = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"The front page and a first table weigh {weight / 1000:.0f} kB.")
    assert 30_000 < weight < 200_000
    assert all(request.url.startswith(server.url) for request in requests)

    link = page.url
    open_menu(page).get_by_role("link", name="Back to the games").click()
    page.get_by_text("Bots and house rules").nth(1).click()
    check_screen(page)
    page.get_by_role("link", name="Death by Cantaloupe Guest").click()
    assert page.url == link


def test_the_host_arranges_the_table(server, visit):
    host = visit(on_lan(server), size=DESKTOP, color_scheme="dark")
    check_screen(host)
    card = host.get_by_role("form", name="Fruit Passion")
    card.get_by_text("Bots and house rules").click()
    card.get_by_label("Quick game").check()
    card.get_by_role("button", name="Play with friends").click()
    sit_down(connected(host), "Ada")
    host.get_by_role("button", name="Send the link").click()
    host.get_by_role("button", name="Copy").click()
    expect(host.locator("#toast")).to_have_text("Link copied.")
    host.keyboard.press("Escape")

    guest = visit(on_lan(server))
    guest.get_by_label("Got a table code?").fill(host.locator("#lobby .code").inner_text().lower())
    guest.get_by_role("button", name="Join").click()
    connected(guest).get_by_label("Your name").fill("Grandm")
    host.get_by_role("button", name="Add a bot").click()
    expect(guest.locator("#seats")).to_contain_text("Peep")
    check_screen(guest)
    guest.keyboard.type("a\n")  # the half-typed name and the focus have survived
    expect(host.locator("#announcer")).to_have_text("Grandma sits down.")

    def arrange(action, result):
        action()
        expect(guest.locator("#table")).to_contain_text(result)
        expect(host.locator("#table")).to_have_attribute(
            "data-revision", str(table_of(server, host).revision)
        )

    open_sheet(host, "people").get_by_label("Their name").fill("Kit")
    arrange(lambda: host.keyboard.press("Enter"), "Kit")
    expect(host.get_by_label("Their name")).to_have_value("")
    arrange(lambda: host.get_by_label("Level of Peep").select_option("easy"), "Bot: Easy")
    arrange(host.get_by_label("May look through their piles (Kit)").check, "May look")
    host.get_by_role("button", name="Goes first (Kit)").click()
    expect(guest.locator("#seat-0")).to_contain_text("Kit")
    host.get_by_role("button", name="Remove a free seat").click()
    arrange(host.get_by_role("button", name="Add a seat").click, "1 free seat")
    check_screen(host)
    open_sheet(host, "settings")
    arrange(lambda: host.get_by_label("same number twice").select_option("forgiven"), "forgiven")
    check_screen(host)
    host.keyboard.press("Escape")

    host.locator("#start").click()
    expect(host.locator("#prompt")).to_have_text("Pass the device to Kit")
    table = table_of(server, host)
    assert table.names == ["Kit", "Ada", "Biscuit", "Grandma"]
    assert table.game.options.to_dict() == {
        "set_aside": 8,
        "genius": True,
        "duplicates": "forgiven",
        "open_piles": [0],
    }


def test_a_full_table_is_watched_until_a_seat_comes_free(server, visit):
    tables = Direct(server)
    table = tables.create(MEMORY, ["human", "human"], token("Ada"))
    for name in ("Ada", "Cy"):
        tables.join(table.id, token(name), name)
    host, guest = visit(address(server, table), name="Ada"), visit(address(server, table))
    sit_down(guest, "Bo")
    expect(guest.locator("#prompt")).to_contain_text("You watch this game")
    open_sheet(host, "people").get_by_role("button", name="Remove (Cy)").click()
    expect(guest.locator("#prompt")).to_contain_text("You're in!")
    open_sheet(guest, "people").get_by_role("button", name="Leave").click()
    expect(host.locator("#announcer")).to_have_text("Bo leaves the table.")

    open_sheet(host, "settings").get_by_label("Cards left in the box").fill("400")
    host.keyboard.press("Tab")
    expect(host.locator("#toast")).to_contain_text("set_aside")
    expect(host.get_by_label("Cards left in the box")).to_have_value("0")
    host.keyboard.press("Escape")

    host.locator("#start").click()
    expect(guest.locator("#buttons")).to_contain_text("You are watching")
    expect(host.locator("#board")).to_be_visible()
    open_sheet(host, "settings").get_by_label("Speed of the bots").select_option("Slow")
    wait_for(lambda: tables.get(table.id).pace == 2.5)


def test_odd_names_stay_text_and_fit_a_phone(server, visit):
    table = Direct(server).create(BLUFF, ["human"] * 6, token("Ada"))
    page = visit(address(server, table), name="Ada")
    sit_down(page, "Ada")
    open_sheet(page, "people")

    def add(name):
        page.get_by_label("Their name").evaluate("(input, name) => { input.value = name }", name)
        page.get_by_role("button", name="Add", exact=True).click()

    for name, reason in [
        ("  ", "Type a name"),
        ("x" * 500, "at most 24"),
        ("ADA", "already at this table"),
        ("\x1b[2Jboo", "control characters"),
        ("\N{CYRILLIC CAPITAL LETTER A}da", "already at this table"),
    ]:
        add(name)
        expect(page.locator("#toast")).to_contain_text(reason)
        expect(page.get_by_label("Their name")).to_have_value(name)
    for count, name in enumerate(ODD_NAMES, 2):
        add(name)
        expect(page.locator("#seats bdi")).to_have_count(count)
    assert page.locator("#seats bdi").all_text_contents()[1:5] == ODD_NAMES[:4]
    check_fit(page)

    page.keyboard.press("Escape")
    page.locator("#start").click()
    expect(page.locator("#prompt")).to_have_text(f"Pass the device to {ODD_NAMES[0]}")
    open_menu(page)
    check_fit(page)
    assert page.locator("img[src=x]").count() == 0


def test_french_follows_the_browser_until_the_switch_is_used(server, visit):
    table = started(server, MEMORY, "Ada", "Bo")
    page = visit(address(server, table), name="Bo", locale="fr-CA")
    Direct(server).move(table.id, token("Ada"), table.step, "take")
    expect(page).to_have_title("À toi de jouer ! · Fruit Passion · Fruitbowl")
    expect(page.locator("#news")).to_contain_text("Ada prend")
    check_fit(page)
    switch_language(open_menu(page), "English")
    expect(page.locator("#prompt")).to_contain_text("Your turn")
    page.goto(server.url)
    expect(page.locator("h1")).to_have_text("What shall we play?")


@pytest.mark.slow
def test_a_finished_game_is_stepped_through_downloaded_and_opened(server, visit, tmp_path):
    tables, table = Direct(server), started(server, MEMORY, "Ada", "Bo", **SMALL[MEMORY])
    while table.phase == "playing":
        name = table.names[table.actor]
        table = tables.move(table.id, token(name), table.step, table.legal(table.actor)[-1])
    last = sum(not move.startswith("deal") for move in table.moves)
    page = visit(address(server, table))
    page.get_by_role("link", name="Replay").click()
    assert table.id not in page.locator("#link").input_value()

    page.get_by_role("link", name="Next move").click()
    expect(page.locator("#count")).to_have_text(f"Move 1 of {last}")
    expect(page.locator("#announcer")).to_contain_text("Ada")
    expect(page.get_by_role("link", name="Next move")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#count")).to_have_text(f"Move 2 of {last}")
    page.reload()
    expect(page.locator("#count")).to_have_text(f"Move 2 of {last}")
    check_screen(page)
    page.get_by_role("slider").press("End")
    expect(page.locator("#board.over")).to_be_visible()

    with page.expect_download() as download:
        open_menu(page).get_by_role("link", name="Download the record").click()
    download.value.save_as(file := tmp_path / "game.json")
    assert fruitbowl.replay(json.loads(file.read_text())).outcome == table.outcome

    page.goto(server.url)
    page.get_by_role("link", name="Open a saved game").click()
    check_screen(page)
    page.get_by_label("Record file").set_input_files(file)
    page.get_by_role("button", name="Open", exact=True).click()
    expect(page.locator("#count")).to_have_text(f"Move 0 of {last}")


def test_a_dead_link_gets_a_page_that_leads_back(server, visit):
    page = visit(f"{server.url}/t/{'0' * 24}")
    expect(page.locator("h1")).to_have_text("Nothing in this bowl")
    check_screen(page)
    visit.excuse("404")
