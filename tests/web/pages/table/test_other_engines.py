"""A whole game of each at the fullest table, in WebKit and in Firefox, measured at every turn."""

import os
import time
from functools import partial
from itertools import cycle

import pytest
from selenium.webdriver.common.by import By

from fruitbowl.games import CATALOGUE
from tests.api import BLUFF, GAMES, MEMORY, RACE, Direct
from tests.boards.hands import IMPATIENT, MOST_TAPS
from tests.serving import wait_for
from tests.web.pages import engines
from tests.web.pages.bench import GEOMETRY
from tests.web.pages.visitors import TURN, address, started, token

pytestmark = [pytest.mark.slow, pytest.mark.browser]
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

NAME = "Annemarie Wollstonecraft"
OPTIONS = {
    BLUFF: {"modules": "draft"},
    MEMORY: {"set_aside": 60, "open_piles": [0]},
    RACE: {"target": 50},
}
SIZES = [(500, 600), (740, 340), (1280, 720)]
NOTES_ERRORS = """window.errors = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(kind, (it) => errors.push(String(it.message ?? it.reason ?? it.blockedURI)));
}"""


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def browser(request):
    with getattr(engines, request.param)() as browser:
        yield browser


def call(browser, function, *arguments):
    return browser.execute_script(f"return ({function})(...arguments)", *arguments)


def find(browser, selector):
    return wait_for(lambda: browser.find_elements(By.CSS_SELECTOR, selector))[0]


def lasting_faults(browser, names):
    """On a busy machine, a resized window can take more than two frames to settle."""
    measure = partial(call, browser, "names => geometry.faults(names)", names)
    if not measure():
        return []
    time.sleep(1)
    return measure()


def follow_the_hint(browser):
    find(browser, "#hint").click()
    for _ in range(MOST_TAPS):
        control = find(browser, ".pointed")
        last = control.get_dom_attribute("data-move")
        control.click()
        if last:
            return
    raise AssertionError("the pointing hand never reaches a move")


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game(server, dealer, seeded_bots, browser, game):
    dealer.reset()
    bots = ["easy"] * (CATALOGUE[game].players[-1] - 1)
    table, faults = started(server, game, NAME, *bots, options=OPTIONS[game]), set()
    browser.get(server.url)
    browser.add_cookie({"name": "fruitbowl-token", "value": token(NAME)})
    browser.get(address(server, table))
    find(browser, "#table[data-live]")
    browser.execute_script(";".join([NOTES_ERRORS, IMPATIENT, GEOMETRY]))
    find(browser, "dialog[open] #just-play").click()
    assert not find(browser, ".outdated").is_displayed()

    sizes = cycle(SIZES)
    while True:
        turn = wait_for(lambda: call(browser, TURN))
        if not turn["automatic"]:
            engines.resize(browser, *(size := next(sizes)))
            faults.update(f"{size}: {fault}" for fault in lasting_faults(browser, table.names))
            if not turn["legal"]:
                break
            follow_the_hint(browser)
        find(browser, f'#table:not([data-step="{turn["step"]}"])')

    table = Direct(server).get(table.id)
    crowned = browser.find_elements(By.CSS_SELECTOR, ".seat:has(.winner)")
    assert {int(it.get_dom_attribute("data-seat")) for it in crowned} == set(table.outcome.winners)
    assert browser.execute_script("return errors") == []
    assert faults == set()
