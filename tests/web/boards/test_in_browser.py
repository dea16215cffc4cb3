"""The boards in Chromium: their controls, their flights, and their most crowded positions."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.positions import GAMES, after
from tests.web.boards.bench import Bench
from tests.web.boards.hands import play
from tests.web.boards.scenes import ATTACKED, largest_cantaloupe, largest_passion, positions
from tests.web.pages.visitors import PHONE, check_fit, check_screen

FRUITY, PASSION, CANTALOUPE = GAMES
TWO_CARDS = "deal yellow-2; deal coconut"
CROWDS = {
    "fruity": (FRUITY, 6, {"modules": "draft"}),
    "passion": (PASSION, 5, {"open_piles": [0, 1]}),
    "largest passion": (PASSION, 2, {"edition": largest_passion(), "set_aside": 330}),
    "cantaloupe": (CANTALOUPE, 4, {"target": 200, "shield": True}),
    "largest cantaloupe": (CANTALOUPE, 4, {"edition": largest_cantaloupe()}),
}
# The board clips what sticks out, so a page that does not scroll sideways proves too little.
STICKING_OUT = """() => [...document.querySelectorAll(":is(.tray, .seat, .ranking) *")]
  .filter((part) => !part.closest(".visually-hidden, svg *, bdi") && part.checkVisibility())
  .filter((part) => {
    const own = part.getBoundingClientRect();
    const box = part.closest(".tray, .seat, .ranking").getBoundingClientRect();
    return own.width && (own.left < box.left - 1 || own.right > box.right + 1);
  })
  .map((part) => part.outerHTML.slice(0, 120))"""
# Where each flying card starts, as the distance from the middle of a rectangle.
TAKE_OFFS = """(from) => document.getAnimations()
  .filter((flight) => flight.constructor === Animation)
  .map((flight) => {
    flight.pause();
    flight.currentTime = 0;
    const card = flight.effect.target;
    const at = card.getBoundingClientRect();
    const x = at.x + at.width / 2 - from.x - from.width / 2;
    const y = at.y + at.height / 2 - from.y - from.height / 2;
    return [card.ariaLabel, Math.round(Math.hypot(x, y))];
  })"""


@pytest.fixture
def bench(chromium):
    page = chromium.new_page(viewport=PHONE, reduced_motion="reduce")
    bench = Bench(page)
    yield bench
    page.close()
    assert bench.problems == []


@pytest.mark.parametrize("crowd", CROWDS)
def test_crowded_tables_fit_and_pass_axe(bench, crowd):
    name, players, settings = CROWDS[crowd]
    last_of_each_phase = {s.view(None).phase: s for s in positions(name, players, **settings)}
    for state, scheme in zip(last_of_each_phase.values(), cycle(["light", "dark"])):
        bench.show(state, state.actor, "fr")
        for radio in bench.page.locator("#first-fib, .picks input, #pick-discard").all()[-1:]:
            radio.click()
        bench.page.emulate_media(color_scheme=scheme)
        for width in (1280, 320, 360):
            bench.page.set_viewport_size({**PHONE, "width": width})
            assert bench.page.evaluate(STICKING_OUT) == [], width
        # axe is slow, and another edition brings no other markup.
        (check_fit if "edition" in settings else check_screen)(bench.page)


@pytest.mark.parametrize("keyboard", [False, True], ids=["mouse", "keyboard"])
def test_every_kind_of_move_can_be_made(bench, keyboard):
    fruity, passion = after(FRUITY, TWO_CARDS), after(PASSION, "deal fig-1")
    trials = [
        (after(FRUITY, modules="draft"), ["add bomb"]),
        (fruity, ["say 2 yellow bananas, 3 green bananas", "say 2 bananas, 1 cactus"]),
        (after(FRUITY, f"{TWO_CARDS}; say 2 bananas, 1 banana"), ["keep second"]),
        (passion, ["take", "draw middle"]),
        (after(PASSION, "deal fig-1; draw left; deal fig-2"), ["keep", "discard"]),
        (after(CANTALOUPE, ATTACKED), ["draw", "pay apple-5 from pile"]),
        (
            after(CANTALOUPE, f"{ATTACKED}; draw; deal cantaloupe-grape-pear"),
            ["pay banana-10", "wipe", "attack 1 with cantaloupe-grape-pear", "discard pear-15"],
        ),
    ]
    for state, moves in trials:
        bench.show(state, state.actor)
        for move in moves:
            play(bench.page, move, keyboard)
        assert bench.sent == moves


def test_the_neighbour_is_told_why_a_speech_will_not_do(bench):
    page = bench.page
    bench.show(after(FRUITY, TWO_CARDS), 1)
    say, why = page.get_by_role("button", name="Say it"), page.get_by_role("status")
    expect(say).to_be_enabled()
    page.click("#second-fib")
    expect(say).to_be_disabled()
    page.click("#second-2-yellow-bananas")
    expect(why).to_contain_text("cannot say the same thing twice", use_inner_text=True)
    page.click("#first-fib")
    page.click("#first-5-yellow-bananas")
    expect(page.locator("#words-first")).to_have_text("5 yellow bananas")
    assert why.inner_text() == "You cannot fib twice: at least one statement must be true."
    expect(say).to_be_disabled()
    page.click("#second-truth")
    assert why.inner_text() == ""
    say.click()
    assert bench.sent == ["say 5 yellow bananas, 1 coconut"]


def test_two_of_a_kind_start_with_the_fibs_open(bench):
    bench.show(after(FRUITY, "deal coconut; deal coconut"), 1)
    bench.page.get_by_role("radio", name="3 yellow bananas").click()
    bench.page.get_by_role("button", name="Say it").click()
    assert bench.sent == ["say 1 coconut, 3 yellow bananas"]


def test_picking_a_card_sends_nothing_and_a_double_tap_sends_once(bench):
    bench.show(after(FRUITY, f"{TWO_CARDS}; say 2 bananas, 1 banana"), 0)
    bench.page.get_by_role("radio", name="2 bananas").dblclick()
    assert bench.sent == []
    bench.page.get_by_role("button", name="Keep “2 bananas”").dblclick()
    assert bench.sent == ["keep first"]


def test_the_page_draws_only_when_there_is_no_choice(bench):
    bench.page.clock.install()
    state = after(CANTALOUPE, ATTACKED)
    bench.show(state, 0)
    bench.page.clock.run_for(5000)
    assert bench.sent == []
    state.play("pay apple-5 from pile")
    bench.redraw(state, 1)
    bench.page.clock.run_for(5000)
    assert bench.sent == ["draw"]


@pytest.mark.parametrize(
    ("name", "moves", "move", "place", "card"),
    [
        (FRUITY, f"{TWO_CARDS}; say 2 bananas, 1 banana", "keep second", "drawn-1", "1 coconut"),
        (PASSION, "deal fig-1; draw left; deal fig-2", "keep", "drawn", "fig 2"),
        (PASSION, "deal fig-1", "take", "discard", "fig 1"),
        (CANTALOUPE, f"{ATTACKED}; draw; deal pear-5", "pay banana-10", "hand-0", "banana 10"),
        (CANTALOUPE, ATTACKED, "pay apple-5 from pile", "pile-0-apple-5", "apple 5"),
    ],
    ids=["keep second", "keep", "take", "pay", "pay from pile"],
)
def test_a_card_flies_once_from_where_it_was(bench, name, moves, move, place, card):
    page, state = bench.page, after(name, moves)
    page.emulate_media(reduced_motion="no-preference")
    bench.show(state, None)
    was = page.locator(f'[data-place="{place}"]').bounding_box()
    state.play(move)
    assert [card, 0] in bench.redraw(state, None, TAKE_OFFS, was)
    assert bench.redraw(state, None, TAKE_OFFS, was) == []


def test_the_reveal_comes_into_view_for_those_who_played_the_turn(bench):
    bench.page.set_viewport_size({"width": 360, "height": 400})
    for seat, shown in (0, True), (2, False):
        state = after(FRUITY, f"{TWO_CARDS}; say 2 bananas, 1 banana", players=3)
        bench.show(state, seat)
        bench.page.evaluate("scrollTo(0, 450)")
        state.play("keep first")
        top = "() => document.querySelector('.reveal').getBoundingClientRect().top"
        assert (bench.redraw(state, seat, top) > -1) == shown


def test_nothing_moves_for_those_who_asked_for_less_motion(bench):
    state = after(FRUITY, f"{TWO_CARDS}; say 2 bananas, 1 banana")
    bench.show(state, 0)
    state.play("keep first")
    assert bench.redraw(state, 0, "() => document.getAnimations().length") == 0


def test_no_request_follows_a_card(bench):
    requests = []
    bench.page.on("request", lambda request: requests.append(request.url.partition("?")[0]))
    for state in list(positions(FRUITY, 2, modules="random"))[::8]:
        bench.show(state, state.actor)
    pictures = {url.rpartition("/")[2] for url in requests if url.endswith(".svg")}
    assert pictures - {"logo.svg"} == {"art.svg"}
