"""The boards' controls in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.boards.hands import play
from tests.boards.scenes import ATTACKED, HOUSE_RULES, one_of_each_phase, positions
from tests.positions import GAMES, after
from tests.web.pages.bench import Bench
from tests.web.pages.visitors import check_screen

FRUITY, PASSION, CANTALOUPE = GAMES
TWO_CARDS = "deal yellow-2; deal coconut"
SPOKEN = f"{TWO_CARDS}; say 2 bananas, 1 banana"
EVERY_KIND_OF_MOVE = {
    FRUITY: [
        ("", {"modules": "draft"}, ["add bomb"]),
        (TWO_CARDS, {}, ["say 2 yellow bananas, 3 green bananas", "say 2 bananas, 1 cactus"]),
        ("deal coconut; deal coconut", {}, ["say 1 coconut, 3 yellow bananas"]),
        (SPOKEN, {}, ["keep second"]),
    ],
    PASSION: [
        ("deal fig-1", {}, ["take", "draw middle"]),
        ("deal fig-1; draw left; deal fig-2", {}, ["keep", "discard"]),
    ],
    CANTALOUPE: [
        (ATTACKED, {}, ["draw", "pay apple-5 from pile"]),
        (
            f"{ATTACKED}; draw; deal cantaloupe-grape-pear",
            {},
            ["pay banana-10", "wipe", "attack 1 with cantaloupe-grape-pear", "discard pear-15"],
        ),
    ],
}


@pytest.fixture
def bench(server, visit):
    return lambda game, **how: Bench(server, visit, game, **how)


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_move_can_be_made_by_mouse_and_by_keyboard(bench, game):
    board = bench(game)
    for opening, options, moves in EVERY_KIND_OF_MOVE[game]:
        state = after(game, opening, **options)
        for keyboard in (False, True):
            board.show(state, state.actor)
            for move in moves:
                play(board.page, move, keyboard)
            assert board.sent == moves


@pytest.mark.parametrize("game", GAMES)
def test_every_phase_passes_axe_by_day_or_by_night(bench, game):
    board = bench(game, language="fr")
    states = one_of_each_phase(positions(game, 4, **HOUSE_RULES[game]))[1::2]
    for number, state in enumerate(states):
        board.show(state, state.actor)
        board.page.evaluate("document.querySelector('#board .pick input')?.click()")
        board.page.emulate_media(color_scheme=("light", "dark")[number % 2])
        check_screen(board.page)


def test_the_neighbour_is_told_why_a_speech_will_not_do(bench):
    board = bench(FRUITY)
    page, state = board.page, after(FRUITY, TWO_CARDS)
    board.show(state, 1)
    for move in ("say 2 yellow bananas, 2 yellow bananas", "say 5 yellow bananas, 1 banana"):
        while (control := page.evaluate_handle("it => bench.nextControl(it)", move)).is_enabled():
            control.evaluate_handle("it => it.labels[0]").click()
        expect(page.locator("[data-refuses]:visible")).to_have_text(str(state.refusal(move).phrase))
    assert board.sent == []


def test_picking_a_card_sends_nothing_and_a_double_tap_sends_once(bench):
    board = bench(FRUITY)
    board.show(after(FRUITY, SPOKEN), 0)
    board.page.get_by_role("radio", name="2 bananas").dblclick()
    assert board.sent == []
    board.page.locator("#buttons [data-move='keep first']").dblclick()
    assert board.sent == ["keep first"]


def test_the_page_draws_only_when_there_is_no_choice(bench):
    board, state = bench(CANTALOUPE), after(CANTALOUPE, ATTACKED)
    board.page.clock.install()
    board.show(state, 0)
    board.page.clock.run_for(1000)
    assert board.sent == []
    state.play("pay apple-5 from pile")
    board.show(state, 1)
    board.page.clock.run_for(1000)
    assert board.sent == ["draw"]


def test_no_request_follows_a_card(bench):
    board, requests = bench(FRUITY), []
    board.page.on("request", lambda request: requests.append(request.url.partition("?")[0]))
    for state in list(positions(FRUITY, 2, modules="random"))[::8]:
        board.show(state, state.actor)
    assert {url.rpartition("/")[2] for url in requests} <= {"art.svg", "icons.svg", "logo.svg"}
