"""The welcome, the guided games and hints."""

import pytest
from playwright.sync_api import expect

from fruitbowl.games import CATALOGUE
from tests.api import GAMES, MEMORY, Direct
from tests.boards.hands import MOST_TAPS, play
from tests.serving import wait_for
from tests.web.pages.bench import GEOMETRY
from tests.web.pages.visitors import (
    address,
    at_step,
    check_screen,
    connected,
    started,
    take_turn,
    token,
)

LESSON_OR_END = "#table:not([data-busy]) :is(#guide p, #for-real)"
SIDEWAYS = {"width": 740, "height": 340}


def goal_of(game):
    return str(CATALOGUE[game].tutorial().goal)


def follow_the_hand(page):
    """Taps where the finger points, and says whether that was a move."""
    expect(page.locator("#pointer")).to_be_visible()
    x, y, last = page.locator("#pointer").evaluate("""(hand) => [
      parseFloat(hand.style.left),
      parseFloat(hand.style.top),
      Boolean(document.querySelector(".pointed[data-move]")),
    ]""")
    page.mouse.click(x, y)
    return last


@pytest.mark.slow
@pytest.mark.parametrize(
    "browser",
    [
        pytest.param({}, id="upright"),
        pytest.param({"size": SIDEWAYS, "locale": "fr"}, id="sideways", marks=pytest.mark.slow),
    ],
)
@pytest.mark.parametrize("game", GAMES)
def test_the_pointing_hand_leads_through_a_guided_game_to_a_win(server, visit, game, browser):
    page = visit("about:blank", new=True, patient=True, **browser)
    page.clock.install()
    page.goto(f"{server.url}/learn/{game}")
    page.evaluate("document.fonts.ready.then(() => {})")
    page.evaluate(GEOMETRY)
    learner, lessons, faults = page.text_content("#own bdi"), [], set()
    for _ in range(1000):
        if not page.locator(LESSON_OR_END).count():
            page.clock.run_for(1000)
            continue
        faults.update(page.evaluate("names => geometry.faults(names)", [learner, "Pip"]))
        if page.locator("#for-real").count():
            break
        lessons.append(page.text_content("#guide"))
        follow_the_hand(page)
    assert browser or lessons[0] == goal_of(game)
    assert 5 < len(set(lessons)) < 16
    assert page.locator(".seat:has(.winner) .name").all_text_contents() == [learner]
    assert faults == set()

    page.locator("#for-real button").click()
    page.click("#begin")
    expect(connected(page).locator("#board")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_guided_game_refuses_other_moves_kindly(server, visit):
    page = visit("about:blank")
    page.goto(f"{server.url}/learn/{MEMORY}")
    check_screen(page)
    while page.wait_for_selector(LESSON_OR_END) and page.locator("#go-on").count():
        page.click("#go-on")
    lesson = page.text_content("#guide")
    page.locator(".decks [data-move]").first.click()
    expect(page.locator("#toast")).to_contain_text("follow the pointing hand")
    expect(page.locator("#guide")).to_have_text(lesson)


def test_the_guided_game_accepts_any_deck_where_it_says_so(server, visit):
    page = visit("about:blank")
    page.goto(f"{server.url}/learn/{MEMORY}")
    page.click("#go-on")
    play(page, "take")
    expect(page.locator("#guide")).to_contain_text("Tap a deck")
    before = int(page.text_content("[data-place=deck-right]"))
    play(page, "draw right")
    expect(page.locator("#guide")).to_contain_text("Keep the fig 3")
    assert int(page.text_content("[data-place=deck-right]")) == before - 1


@pytest.mark.parametrize(
    "game", [GAMES[0], *(pytest.param(game, marks=pytest.mark.slow) for game in GAMES[1:])]
)
def test_a_newcomer_is_told_the_goal_and_can_skip_the_guide_and_find_it_again(server, visit, game):
    link = address(server, started(server, game, "Ada", "Bo"))
    page = visit(link, name="Ada", new=True)
    for sheet in ("#sheet-welcome", "#sheet-rules"):
        expect(page.locator(sheet).get_by_text(goal_of(game))).to_be_in_viewport(ratio=1)
        page.locator(sheet).get_by_role("link", name="Learn by playing").click()
        expect(page.locator("#guide")).to_have_text(goal_of(game))
        page.get_by_role("button", name="Skip").click()
        page.wait_for_url(link)
        connected(page).get_by_role("button", name="Rules").click()


def test_the_welcome_holds_the_moves_until_it_is_closed(server, visit):
    tables, table = Direct(server), started(server, MEMORY, "Ada", "Bo")
    page = visit(address(server, table), name="Bo", new=True)
    expect(page.get_by_role("dialog", name="New to Fruit Passion?")).to_be_visible()
    check_screen(page)
    later = tables.move(table.id, token("Ada"), table.step, "take")
    tables.react(table.id, token("Ada"), "wow", 0)  # it follows the move down the socket
    expect(page.locator("#announcer")).to_have_text("Ada: Wow!")
    expect(page.locator("#table")).to_have_attribute("data-step", f"1.{table.step}")
    page.get_by_role("button", name="Just play").click()
    at_step(page, later)
    expect(page.locator("#news")).to_contain_text("Ada")


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_points_the_way_to_its_move(server, visit, game):
    options = {"open_piles": [0]} if game == MEMORY else {}
    tables, table = Direct(server), started(server, game, "Ada", "easy", options=options)
    page = visit(address(server, table), name="Ada")
    page.wait_for_selector("#hint")
    if page.locator("[data-auto]").count():
        take_turn(page)
    # While the coach is being compiled, its answers have no move, and the page asks again.
    with page.expect_response(
        lambda it: "/hint?" in it.url and "move" in it.json(), timeout=240_000
    ) as answer:
        page.click("#board:not([data-legal='[]'], :has([data-auto])) #hint")
    hint, step = answer.value.json(), tables.get(table.id).step
    expect(page.locator("#guide b")).to_be_visible()
    assert "%" not in hint["reason"]
    assert any(follow_the_hand(page) for _ in range(MOST_TAPS))
    assert wait_for(lambda: tables.get(table.id).moves[step:])[0] == hint["move"]
