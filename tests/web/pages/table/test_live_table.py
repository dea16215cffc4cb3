"""A table's page while people come and go, tap twice, and lose their connection."""

import re

import pytest
from playwright.sync_api import expect

from fruitbowl.tables.state.table import PATIENCE
from tests.api import BLUFF, MEMORY, RACE, Direct
from tests.boards.hands import legal_moves, play
from tests.serving import ServerProcess, wait_for
from tests.web.pages.relay import Relay
from tests.web.pages.visitors import (
    DESKTOP,
    SMALL,
    address,
    at_step,
    check_screen,
    connected,
    finish,
    open_sheet,
    started,
    take_turn,
    token,
)


def heard(region):
    """Without the marks that keep a name's direction to itself."""
    return re.sub("[\u2066-\u2069]", "", region.text_content())


def tap_twice(page, selector):
    page.locator(selector).first.evaluate("button => { button.click(); button.click(); }")


def test_a_turn_is_shown_in_the_tab_and_spoken_in_one_lasting_region(server, visit):
    tables, table = Direct(server), started(server, MEMORY, "Ada", "Bo")
    bo = visit(address(server, table), name="Bo")
    region = bo.locator("[aria-live], [role=status], [role=alert], [role=log]").element_handle()
    bo.get_by_role("button", name="Reactions").focus()
    assert "Your turn" not in bo.title()

    for move in ("draw left", "keep"):
        table = tables.move(table.id, token("Ada"), table.step, move)
        at_step(bo, table)
        sentence = table.game.announce(table.events(1)[0], table.names)
        assert heard(region).startswith(str(sentence))
    assert heard(region) == f"{sentence} {bo.locator('#prompt').inner_text()}"
    assert region.evaluate("region => region.isConnected")
    expect(bo.get_by_role("button", name="Reactions")).to_be_focused()
    assert bo.title().startswith("Your turn!")
    assert "your-turn" in bo.locator("link[rel=icon]").get_attribute("href")


def test_a_half_made_choice_survives_other_people(server, visit):
    table = started(server, BLUFF, "Ada", "Bo")
    table = Direct(server).move(table.id, token("Bo"), table.step, table.legal(1)[0])
    ada = visit(address(server, table), name="Ada")
    choice = ada.locator("#board [type=radio]").last
    choice.focus()
    ada.keyboard.press("Space")
    away = ada.locator("#board").get_by_role("img", name="away")
    expect(away).to_be_visible()

    bo = visit(address(server, table), name="Bo")
    expect(away).to_have_count(0)
    bo.get_by_role("button", name="Reactions").click()
    bo.get_by_role("button", name="Ha ha!").click()
    expect(ada.locator("#announcer")).to_have_text("Bo: Ha ha!")
    watcher = visit(address(server, table))
    expect(watcher.locator("#buttons")).to_contain_text("You are watching")
    expect(ada.locator("#watchers")).to_have_text("1 watcher")

    expect(choice).to_be_checked()
    expect(choice).to_be_focused()
    check_screen(ada)


def test_a_double_tap_acts_once_and_a_rematch_keeps_the_tally(server, visit):
    tables = Direct(server)
    table = tables.create(MEMORY, ["human", "random", "human"], token("Ada"), **SMALL[MEMORY])
    page = visit(address(server, table), name="Ada", size=DESKTOP)
    page.locator("#join").get_by_label("Your name").fill("Ada")
    tap_twice(page, "#join button")
    tap_twice(page, "#start")
    page.wait_for_selector("#board[data-legal*=draw]")
    tap_twice(page, "[data-move='draw left']")
    expect(page.locator("[data-move=keep]")).to_be_visible()
    expect(page.locator("#toast")).to_be_hidden()
    assert [move for move in tables.get(table.id).moves if "deal" not in move] == ["draw left"]

    finish(page)
    over = tables.get(table.id)
    tap_twice(page, "#rematch")
    page.wait_for_selector('#table[data-step^="2."]')
    assert tables.get(table.id).names == over.names[::-1]
    expect(page.locator("#people").get_by_text("1 win")).to_have_count(len(over.outcome.winners))
    earlier = page.get_by_text("Replay the previous game")
    expect(earlier).to_have_attribute("href", f"/replay/{over.record_id}")
    finish(page)
    setup = tables.get(table.id).setup
    tally = {f"{seat.name} {setup.wins_of(seat)}" for seat in setup.seats}
    assert set(page.locator("#tally li").all_text_contents()) == tally


def test_a_refused_move_says_why_and_the_page_plays_on(server, visit):
    table = started(server, MEMORY, "Ada", "Bo")
    page = visit(address(server, table), name="Ada")
    page.locator("#table").evaluate(
        "it => it.dispatchEvent(new CustomEvent('move', { detail: 'keep' }))"
    )
    expect(page.locator("#toast")).to_have_text(str(table.refusal(0, "keep")))
    expect(page.locator("#announcer")).to_have_text(str(table.refusal(0, "keep")))
    check_screen(page)
    take_turn(page, "draw right")
    expect(page.locator("#toast")).to_be_hidden()


@pytest.mark.slow
def test_a_sleeping_phone_catches_up_and_its_move_is_not_lost(server, visit):
    tables, table = Direct(server), started(server, MEMORY, "Ada", "Bo")
    with Relay(server.port) as relay:
        bo = visit(f"{relay.url}/t/{table.id}", name="Bo")
        relay.sleep()
        table = tables.move(table.id, token("Ada"), table.step, "take")
        relay.wake()
        at_step(bo, table)
        expect(bo.locator("#announcer")).to_contain_text("Your turn")

        relay.sleep()
        play(bo, "draw middle")
        relay.wake()
        expect(bo.locator("[data-move=keep]")).to_be_visible()

        relay.close_the_dead()
        take_turn(bo, "keep")
        assert tables.get(table.id).present == {1}
        expect(bo.locator("#offline")).to_be_hidden()
        visit.close()


@pytest.mark.slow
def test_a_move_that_lost_a_race_gets_a_reason_and_a_fresh_view(server, visit):
    table = started(server, MEMORY, "Ada", "Bo")
    with Relay(server.port) as relay:
        page = visit(f"{relay.url}/t/{table.id}", name="Ada")
        relay.sleep()
        table = Direct(server).move(table.id, token("Ada"), table.step, "take")
        play(page, "draw left")
        relay.wake()
        expect(page.locator("#toast")).to_contain_text("moved on")
        at_step(page, table)
        visit.close()


@pytest.mark.slow
def test_a_killed_server_comes_back_and_everybody_plays_on(tmp_path, visit):
    with ServerProcess(tmp_path, "--pace=10") as server:
        page = visit(server.url)
        page.get_by_role("form", name="Fruit Passion").locator("[value=bots]").click()
        page.get_by_role("button", name="Skip").click()
        take_turn(connected(page), "take")
        server.kill()
        expect(page.get_by_text("Connection lost").first).to_be_visible()
        assert legal_moves(page) == []

        server.command[server.command.index("--pace=10")] = "--pace=0"
        server.start()
        assert take_turn(page, "draw left")
        expect(page.locator("#offline")).to_be_hidden()
        visit.close()
    visit.excuse("WebSocket connection")


def test_a_bot_stands_in_for_the_host_and_hands_the_seat_back(server, visit):
    tables, table = Direct(server), started(server, RACE, "Ada", "Bo")
    bo = visit(address(server, table), name="Bo")
    object.__setattr__(tables.get(table.id), "turn_began", table.turn_began - PATIENCE)
    bo.get_by_role("button", name="Let a bot play for Ada").click()
    standing_in = bo.locator("#board").get_by_role("img", name="bot stands in")
    expect(standing_in).to_be_visible()
    take_turn(bo)

    ada = visit(address(server, table), name="Ada")
    expect(standing_in).to_have_count(0)
    open_sheet(ada, "people").get_by_role("button", name="Call a bot (Ada)").click()
    expect(standing_in).to_be_visible()
    ada.keyboard.press("Escape")
    ada.get_by_role("button", name="Take my seat back").click()
    wait_for(lambda: not tables.get(table.id).seats[0].stand_in)


def test_a_bot_is_offered_for_a_player_who_keeps_everybody_waiting(server, visit):
    table = started(server, MEMORY, "Ada", "Bo")
    with Direct(server).feed(table.id, token("Ada")):
        bo = visit(address(server, table), name="Bo")
        expect(bo.locator("#stand-in")).to_have_count(0)
        object.__setattr__(Direct(server).get(table.id), "turn_began", table.turn_began - PATIENCE)
        bo.get_by_role("button", name="Let a bot play for Ada").click()
        expect(bo.locator("#prompt")).to_contain_text("Your turn")


def test_solo_keeps_a_best_score(server, visit):
    table = started(server, MEMORY, "Solo", **SMALL[MEMORY])
    page = visit(address(server, table), name="Solo")

    def play_out():
        while (now := Direct(server).get(table.id)).phase == "playing":
            Direct(server).move(table.id, token("Solo"), now.step, now.legal(0)[0])
        return now.outcome.scores[0]

    first = play_out()
    expect(page.locator("#best")).to_have_text(f"Your first score: {first}. Can you beat it?")
    page.get_by_role("button", name="Play again").click()
    page.wait_for_selector('#table[data-step^="2."]')
    beaten = play_out() > first
    words = f"Your old one was {first}." if beaten else f"Your best score is {first}."
    expect(page.locator("#best")).to_contain_text(words)
