"""A family's evening in real browsers, from the first link to the history."""

import pytest
from playwright.sync_api import expect

from fruitbowl.engine.text.language import LANGUAGES
from tests.api import BLUFF, MEMORY, NAMES, RACE, Direct
from tests.serving import serving
from tests.web.pages.visitors import (
    DESKTOP,
    SMALL,
    address,
    check_fit,
    check_screen,
    connected,
    on_lan,
    open_sheet,
    sit_down,
    started,
    take_turn,
    token,
)


def play_out(tables, table_id, pages, until=lambda table: False):
    while (table := tables.get(table_id)).phase == "playing" and not until(table):
        take_turn(pages[table.names[table.actor]])
    return table


@pytest.mark.slow
def test_two_games_a_latecomer_another_device_and_a_restart(tmp_path, visit, dealer):
    with serving(tmp_path, pace=0, deal=dealer) as server:
        tables, ada = Direct(server), visit(on_lan(server), size=DESKTOP)
        ada.get_by_role("form", name="Fruit Passion").get_by_text("Play with friends").click()
        link = connected(ada).url
        table_id, bo = link.rpartition("/")[2], visit(link)
        sit_down(bo, "Bo")
        open_sheet(ada, "settings").get_by_label("Cards left in the box").fill("88")
        ada.keyboard.press("Tab")
        expect(bo.locator("#settings")).to_contain_text("88")
        ada.keyboard.press("Escape")
        ada.locator("#join").get_by_label("Your name").fill("Ada")
        ada.locator("#start").click()  # and not "Sit down"
        expect(bo.locator("#board")).to_be_visible()

        cy = visit(link)
        cy.get_by_role("button", name="You are watching").click()
        cy.get_by_label("Your name").fill("Cy")
        cy.get_by_role("button", name="Play next").click()
        expect(ada.locator("#announcer")).to_contain_text("Cy is here for the next game")
        first = play_out(tables, table_id, {"Ada": ada, "Bo": bo})

        ada.get_by_role("button", name="Play again").click()
        ada.get_by_role("button", name="Death by Cantaloupe").click()
        ada.wait_for_selector(f"#table[data-game={RACE}][data-live]")
        expect(bo.locator("#board.over")).to_be_visible()  # Bo is still reading the scores
        bo.get_by_role("button", name="Next game").click()
        expect(bo.locator("#lobby")).to_contain_text("Death by Cantaloupe")
        open_sheet(ada, "settings").get_by_label("Points to win").fill("20")
        ada.keyboard.press("Tab")
        expect(bo.locator("#settings")).to_contain_text("20")
        ada.keyboard.press("Escape")
        ada.locator("#start").click()
        cy.wait_for_selector(f"#table[data-game={RACE}][data-live] #board")

        open_sheet(ada, "people").get_by_role("button", name="another device (Ada)").click()
        code, phone = ada.locator("#pass-code").inner_text(), visit(on_lan(server))
        check_screen(ada)
        phone.get_by_label("Got a table code?").fill(code)
        phone.get_by_role("button", name="Join").click()
        expect(phone.get_by_label("Your code")).to_have_value(code.replace(" ", ""))
        phone.get_by_role("button", name="Continue").click()
        phone.wait_for_url(link)
        ada.close()
        pages = {"Ada": phone, "Bo": bo, "Cy": cy}
        table = play_out(tables, table_id, pages, until=lambda table: table.actor == 1)
        assert table.phase == "playing"

    with serving(tmp_path, pace=0, deal=dealer, port=server.port) as server:
        for page in pages.values():
            connected(page)
        second = play_out(Direct(server), table_id, pages)
        wins = dict.fromkeys(pages, 0)
        for game in (first, second):
            for seat in game.outcome.winners:
                wins[game.names[seat]] += 1
        expect(cy.locator("#tally li")).to_have_count(3)
        tally = cy.locator("#tally li").all_text_contents()
        assert set(tally) == {f"{name} {count}" for name, count in wins.items()}

        open_sheet(cy, "people").get_by_role("link", name="Standings").click()
        expect(cy.locator("li", has_text="Ada")).to_contain_text(f"{wins['Ada']} of 2 won")
        expect(cy.locator("li", has_text="Cy")).to_contain_text(f"{wins['Cy']} of 1 won")
        check_screen(cy)
        phone.goto(on_lan(server))
        replays = phone.locator("#finished").get_by_role("link", name="Replay").all()
        ids = [it.get_attribute("href").removeprefix("/replay/") for it in replays]
        assert ids == [second.record_id, first.record_id]
        check_screen(phone)
        phone.locator("#players").get_by_role("link", name="Ada").click()
        expect(phone.locator(f"#record-{MEMORY} tbody th")).to_have_text(["Bo"])
        expect(phone.locator(f"#record-{RACE} tbody th")).to_have_count(2)
        check_screen(phone)
        visit.close()
    visit.excuse("WebSocket connection")


def test_the_others_move_a_dead_phones_seat_and_everybody_is_told(server, visit, monkeypatch):
    monkeypatch.setattr("fruitbowl.tables.state.table.PATIENCE", 0)
    table = started(server, RACE, "Ada", "Bo", "Cy")
    link = f"{on_lan(server)}/t/{table.id}"
    ada, cy, new = visit(link, name="Ada"), visit(link, name="Cy"), visit(link)
    open_sheet(new, "people").get_by_label("Your name").fill("Bo")
    new.get_by_role("button", name="Play next").click()
    expect(new.locator("#sheet-namesake")).to_contain_text("Move to a new device")
    check_screen(new)

    open_sheet(ada, "people").get_by_role("button", name="Move to a new device (Bo)").click()
    expect(cy.locator("#question")).to_contain_text("Ada asks to let Bo play on a new device")
    cy.get_by_role("button", name="Agree").click()
    ada.get_by_role("button", name="Show the code for Bo").click()
    new.get_by_role("link", name="I have a key or a code").click()
    new.get_by_label("Your code").fill(ada.locator("#pass-code").inner_text())
    check_screen(new)
    new.get_by_role("button", name="Continue").click()
    expect(new.locator("#own")).to_contain_text("Bo")
    expect(cy.locator("#news")).to_contain_text("Bo continues on another device")

    old = visit(link, name="Bo")
    expect(old.locator("#no-seat")).to_have_text("Your seat is on another device now.")
    expect(old.locator("#hand .card")).to_have_count(0)
    old.get_by_role("button", name="Play as Bo on this device").click()
    expect(old.locator("#hand .card")).to_have_count(6)
    expect(new.locator("#hand .card")).to_have_count(0)


def test_a_clock_warns_and_a_bot_moves(server, visit):
    tables, table = Direct(server), started(server, RACE, "Ada", "Bo")
    ada = visit(address(server, table), name="Ada", before=lambda page: page.clock.install())
    open_sheet(ada, "settings").get_by_label("Time").select_option("30 seconds a move")
    expect(ada.locator("#clock")).to_be_visible()
    ada.keyboard.press("Escape")
    ada.clock.fast_forward(21_000)
    expect(ada.locator("#toast")).to_contain_text("Ten seconds left")
    connected(ada)
    tables.tick(31)
    expect(ada.locator("#news")).to_contain_text("Time is up: a bot moves for Ada")


def test_the_screen_stays_awake_for_a_game_and_no_longer(server, visit):
    def count_locks(page):
        page.add_init_script("""window.locks = 0;
            WakeLock.prototype.request = async () =>
              (locks++, Object.assign(new EventTarget(), { release: () => locks-- }));""")

    table = started(server, MEMORY, "Ada", "random", **SMALL[MEMORY])
    page = visit(address(server, table), name="Ada", before=count_locks)
    page.wait_for_function("() => locks === 1")
    while take_turn(page):
        pass
    page.wait_for_function("() => locks === 0")


LOBBY_FAULTS = """() => {
  const faults = [];
  for (const it of document.querySelectorAll("html, #table, #stage, #lobby, #lobby > *")) {
    if (it.scrollHeight > it.clientHeight + 4) faults.push(`${it.id || it.className} scrolls`);
  }
  for (const it of document.querySelectorAll("#lobby :is(button, input, .code, #seats bdi)")) {
    if (!it.checkVisibility()) continue;
    const { x, y, width, height } = it.getClientRects()[0];
    const touched = document.elementFromPoint(x + Math.min(width / 2, 20), y + height / 2);
    if (!(it.closest("button") ?? it).contains(touched)) faults.push(`${it.textContent} is hidden`);
  }
  return faults;
}"""


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_lobby_is_one_screen(server, visit, language):
    tables, names = Direct(server), [name.ljust(24, "m") for name in [*NAMES, "Gus", "Hal"]]
    table = tables.create(BLUFF, ["human"] * 6, token(names[0]))
    for name in names:
        tables.join(table.id, token(name), name)
    for name in (names[0], "Newcomer"):
        page = visit(f"{on_lan(server)}/t/{table.id}", name=name, locale=language)
        for width, height in ((1280, 720), (768, 960), (740, 340), (360, 600)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(LOBBY_FAULTS) == [], (name, width)
            check_fit(page)
        check_screen(page)
