"""Taking a move back, pausing, ending and conceding, on phones."""

import pytest
from playwright.sync_api import expect

from tests.api import BLUFF, MEMORY, RACE, Direct
from tests.serving import serving
from tests.web.pages.visitors import (
    SMALL,
    address,
    at_step,
    check_screen,
    connected,
    finish,
    open_menu,
    open_sheet,
    started,
    take_turn,
)


def choose(page, name):
    """Two taps: the menu, and one of its buttons."""
    open_menu(page).get_by_role("button", name=name).click()


def has_drawn(page):
    """The page draws by itself, so a test that drew for it would race with it."""
    page.wait_for_selector("#table:not([data-busy]) #board[data-legal*=discard]")


def discard(page, tables, table):
    has_drawn(page)
    before = tables.get(table.id)
    take_turn(page, next(move for move in before.legal(0) if move.startswith("discard")))
    return before


def test_a_slip_is_taken_back_at_once_against_bots(server, visit):
    tables, table = Direct(server), started(server, RACE, "Ada", "easy")
    ada = visit(address(server, table), name="Ada")
    before = discard(ada, tables, table)
    has_drawn(ada)
    choose(ada, "Take it back")
    expect(ada.locator("#news")).to_contain_text("Ada takes their last move back")
    assert tables.get(table.id).moves == before.moves
    assert take_turn(ada)


def test_a_friend_is_asked_and_the_results_say_why_the_game_is_not_rated(server, visit):
    tables, table = Direct(server), started(server, RACE, "Ada", "Bo")
    ada, bo = (visit(address(server, table), name=name) for name in ("Ada", "Bo"))
    before = discard(ada, tables, table)
    choose(ada, "Take it back")
    expect(ada.locator("#proposal")).to_contain_text("Waiting for: Bo")
    check_screen(bo)
    bo.get_by_role("button", name="Agree").click()
    at_step(ada, before)
    choose(bo, "Concede")
    expect(ada.locator("#prompt")).to_have_text("Ada wins!")
    expect(ada.locator("#news")).to_have_text("Bo concedes.")
    expect(ada.locator("#how-it-counts")).to_have_text("Not rated: a move taken back")
    check_screen(ada)


@pytest.mark.long
def test_a_game_stays_paused_over_a_restart(tmp_path, visit, dealer):
    with serving(tmp_path, pace=0, deal=dealer) as server:
        table = started(server, MEMORY, "Ada", "Bo", "easy")
        ada, bo = (visit(address(server, table), name=name) for name in ("Ada", "Bo"))
        choose(bo, "Pause")
        expect(ada.locator("#paused")).to_contain_text("Bo paused the game.")
        check_screen(ada)
    with serving(tmp_path, pace=0, deal=dealer, port=server.port) as server:
        connected(ada.reload() and ada)
        expect(ada.locator("#board")).to_have_attribute("data-legal", "[]")
        ada.get_by_role("button", name="Resume").click()
        expect(bo.locator("#paused")).to_have_count(0)
        assert take_turn(ada)
        visit.close()
    visit.excuse("WebSocket connection")


def test_the_wrong_game_is_ended_and_another_begun(server, visit):
    table = started(server, BLUFF, "Ada", "Bo")
    ada, bo = (visit(address(server, table), name=name) for name in ("Ada", "Bo"))
    choose(ada, "End this game")
    expect(bo.locator("#question")).to_have_text("Ada asks to end this game. Nobody would win.")
    bo.get_by_role("button", name="Agree").click()
    expect(bo.locator("#toast")).to_have_text("Ada ended the game. Nobody has won.")
    ada.get_by_role("button", name="Fruit Passion").click()
    ada.wait_for_selector(f"#table[data-game={MEMORY}][data-live]")
    ada.locator("#start").click()
    assert take_turn(ada)
    bo.wait_for_selector(f"#table[data-game={MEMORY}][data-live] #board")


def test_a_reload_stays_with_the_scores_after_somebody_has_gone_on(server, visit):
    tables, table = Direct(server), started(server, MEMORY, "Ada", "Bo", **SMALL[MEMORY])
    ada, bo = (visit(address(server, table), name=name) for name in ("Ada", "Bo"))
    tables.stand_in(table.id, ada.context.cookies()[0]["value"], 0)
    finish(bo)
    expect(bo.locator("#how-it-counts")).to_contain_text("Ada left, which counts as a loss.")
    ada.get_by_role("button", name="Play again").click()
    expect(ada.locator("#lobby")).to_be_visible()
    for page in (ada, bo):
        connected(page.reload() and page)
    expect(ada.locator("#lobby")).to_be_visible()
    bo.get_by_role("button", name="Next game").click()
    expect(bo.locator("#lobby")).to_be_visible()


def test_a_guest_is_told_that_the_host_is_away_and_can_start(server, visit):
    tables, table = Direct(server), started(server, RACE, "Ada", "Bo")
    ada, bo = (visit(address(server, table), name=name) for name in ("Ada", "Bo"))
    choose(bo, "Concede")
    bo.get_by_role("button", name="Play again").click()
    ada.close()
    expect(bo.locator("#prompt")).to_contain_text("The host is away")
    bo.get_by_role("button", name="Host for now").click()
    expect(open_sheet(bo, "people").get_by_role("button", name="Remove")).to_have_count(0)
    bo.keyboard.press("Escape")
    bo.locator("#start").click()
    expect(bo.locator("#board")).to_be_visible()
    assert tables.get(table.id).number == 2
