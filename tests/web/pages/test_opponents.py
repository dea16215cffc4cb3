"""The front page's button, the newcomer's welcome and the picking of an opponent."""

import re

import pytest
from playwright.sync_api import expect

from fruitbowl import bots
from fruitbowl.games import CATALOGUE
from tests.api import BLUFF, MEMORY, Api, Direct
from tests.web.pages.visitors import address, check_screen, connected, started, token

PLAY = {"game": MEMORY, "with": "bots"}


@pytest.fixture
def browser(server):
    with Api(server.url, follow_redirects=True) as client:
        yield client


def table_at(server, url):
    return Direct(server).get(str(url).rpartition("/")[2])


def start(server, browser, **form):
    return table_at(server, browser.post("/", data=PLAY | form).raise_for_status().url)


def named_by_the_button(browser):
    card = browser.get("/").text.partition(f'value="{MEMORY}"')[2]
    return re.search(r"Play against (\w+)", card)[1]


def test_a_newcomer_picks_a_face_and_a_name_and_meets_the_first_rung(server, visit):
    page = visit(server.url, size={"width": 360, "height": 600})
    expect(page.locator("[value=bots]").first).to_be_in_viewport(ratio=1)
    card = page.get_by_role("form", name="Fruit Passion")
    card.get_by_text("Pick an opponent").click()
    check_screen(page)
    card.get_by_role("button", name="Play against Peep").click()
    expect(page.locator("#begin")).to_be_in_viewport(ratio=1)
    check_screen(page)
    page.locator("label:has([value=mango])").click()
    page.get_by_label("Your name").fill("Kit")
    page.keyboard.press("Enter")
    table = table_at(server, connected(page).url)
    seats = [(seat.name, seat.character) for seat in table.seats]
    assert seats == [("Kit", "mango"), ("Peep", "chick")]
    assert table.game.edition == CATALOGUE[MEMORY].ladder_editions[1]
    page.goto(f"{server.url}/player/{table.seats[0].player}")
    expect(page.locator(f"#ladder-{MEMORY} [aria-current]")).to_contain_text("Peep")
    check_screen(page)


def test_a_win_offers_the_beaten_face_and_the_next_opponent(server, visit):
    tables, edition = Direct(server), CATALOGUE[MEMORY].ladder_editions[1]
    table = started(server, MEMORY, "Winner", "level:1", edition=edition)
    page = visit(address(server, table), name="Winner")
    player = bots.create("medium", table.game, 0, seed=0)
    while table.phase == "playing":
        if table.actor == 0:
            move = player.choose(table.view(0), table.legal(0))
            tables.move(table.id, token("Winner"), table.step, move)
        table = tables.get(table.id)
    assert list(table.outcome.winners) == [0]
    expect(page.locator("#play-as")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text(str(CATALOGUE[MEMORY].ladder[1].habit))).to_be_in_viewport(ratio=1)
    check_screen(page)
    page.get_by_role("button", name="Play as Peep").click()
    expect(page.locator("#play-as")).to_have_count(0)
    page.get_by_role("button", name="Up next Bubbles").click()
    page.wait_for_selector('#table[data-step^="2."]')
    seats = [(seat.name, seat.character) for seat in tables.get(table.id).seats]
    assert seats == [("Bubbles", "goldfish"), ("Winner", "chick")]


def test_the_welcome_keeps_the_form_and_can_be_skipped(server, browser):
    page = browser.post("/", data=PLAY | {"welcome": "on", "bots": "3", "pick": "level:2"}).text
    fields = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page))
    table = start(server, browser, **fields, name="Kit", skip="on")
    assert table.names[0] == "Guest"
    assert [seat.bot for seat in table.seats[1:]] == ["level:2"] * 3
    assert "/t/" in str(browser.post("/", data=PLAY | {"welcome": "on"}).url)


def test_a_name_that_is_refused_comes_back_with_the_face(browser):
    answer = browser.post("/", data=PLAY | {"name": "x" * 30, "character": "fig"})
    assert answer.is_client_error
    assert "at most" in answer.text
    assert re.search(r'value="fig"[^>]* checked', answer.text)


def test_a_pick_is_remembered_for_its_player_until_it_is_handed_back(server, browser):
    ada = start(server, browser, name="Ada", pick="hard").seats[0].player
    assert named_by_the_button(browser) == "Tembo"
    assert start(server, browser).seats[1].bot == "hard"
    assert start(server, browser, game=BLUFF).seats[1].bot == "level:1"
    start(server, browser, pick="level:7")
    assert named_by_the_button(browser) == "Hoot"
    browser.post("/who", data={"newcomer": "Kit", "face": "fig"})
    assert named_by_the_button(browser) == "Peep"
    browser.post("/who", data={"chosen": ada})
    assert start(server, browser, pick="auto").seats[1].bot == "level:1"
    assert named_by_the_button(browser) == "Peep"


def test_a_deleted_player_leaves_no_pick_behind(server, browser):
    ada = start(server, browser, name="Ada", pick="hard").seats[0].player
    assert any(ada in name for name in browser.cookies)
    browser.post(f"/player/{ada}/delete").raise_for_status()
    assert not any(ada in name for name in browser.cookies)


@pytest.mark.parametrize(
    ("form", "cards"),
    [
        ({}, 30),
        ({"pick": "easy"}, 30),
        ({"pick": "medium"}, 74),
        ({"level": "easy"}, 99),
        ({"full_deck": "on"}, 99),
        ({"quick": "on"}, 74),
        ({"set_aside": "9"}, 90),
        ({"bots": "0"}, 99),
    ],
)
def test_a_rung_has_its_own_deck_unless_the_form_names_a_size(server, browser, form, cards):
    game = start(server, browser, **form).game
    assert game.edition.size_for(game.players) - game.options.set_aside == cards


def test_a_lobby_offers_the_hosts_next_opponent(browser):
    lobby = browser.post("/", data=PLAY | {"with": "friends"}).text
    assert re.search(r'id="add-bot"[^>]*data-value="(.*?)"', lobby)[1] == "level:1"
