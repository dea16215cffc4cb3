"""What does not fit is one tap away, in a sheet over the table."""

import pytest
from playwright.sync_api import expect

from tests.api import GAMES, MEMORY, RACE, Direct
from tests.boards.scenes import HOUSE_RULES, positions
from tests.web.pages.bench import Bench
from tests.web.pages.visitors import address, check_screen, press, started, token


def test_each_sheet_opens_over_the_table_and_gives_the_focus_back(server, visit):
    page = visit(link := address(server, started(server, MEMORY, "Ada", "Bo")), name="Ada")
    openers = {"1": "Cards", "menu": "Menu", "rules": "Fruit Passion", "reactions": "Reactions"}
    for name, title in openers.items():
        press(page, f"#open-{name}")
        sheet = page.get_by_role("dialog", name=title)
        expect(sheet).to_be_in_viewport(ratio=0.99)
        if name == "rules":
            expect(sheet.get_by_role("search")).to_be_attached()
        check_screen(page)
        assert page.locator("[target]").count() == 0
        sheet.get_by_role("button", name="Close").click()
        expect(page.locator(f"#open-{name}")).to_be_focused()
    page.click("#open-menu")
    page.mouse.click(180, 5)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert [it.url for it in page.context.pages] == [link]


def test_the_rules_are_searched_while_the_game_goes_on(server, visit):
    table = started(server, MEMORY, "Ada", "Bo")
    page = visit(link := address(server, table), name="Bo")
    page.get_by_role("button", name="Rules").click()
    page.get_by_label("Ask a question").fill("the same number twice")
    Direct(server).move(table.id, token("Ada"), table.step, "take")
    expect(page.locator("#prompt")).to_contain_text("Your turn")
    page.keyboard.press("Enter")
    best = page.locator("#answers .passage").first
    expect(best).to_contain_text("duplicate", ignore_case=True)
    expect(best).to_be_in_viewport()
    page.locator(".rules-contents a").last.click()
    expect(page.locator("#rulebook section h2").last).to_be_in_viewport()
    assert [it.url for it in page.context.pages] == [link]


@pytest.mark.parametrize("game", GAMES)
def test_a_seats_sheet_shows_its_cards_and_follows_the_game(server, visit, game):
    bench, states = Bench(server, visit, game), list(positions(game, 3, **HOUSE_RULES[game]))
    bench.show(states[0], 0)
    bench.page.click("#place-1")
    for state in (states[len(states) * 3 // 4], states[-1]):
        bench.show(state, 0)
        cards = bench.page.locator("#place-1 .card").count()
        assert bench.page.locator("#seat-in-full .card:visible").count() == cards > 0
        assert bench.page.locator("#sheet-seat .sheet-body").evaluate(
            "it => it.scrollWidth <= it.clientWidth"
        )


def test_a_reaction_pops_up_at_its_seat(server, visit):
    table = started(server, RACE, "Ada", "Bo", "Cy")
    page = visit(address(server, table), name="Bo")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)  # a bubble does not last
    Direct(server).react(table.id, token("Cy"), "clap", 2)
    expect(page.locator("#announcer")).to_have_text("Cy: Well played!")
    face, portrait = (page.locator(it).bounding_box() for it in (".reaction", "#head-2 .portrait"))
    assert face == pytest.approx(portrait, abs=4)
