"""A whole game in WebKit and in Firefox, after the site's server has stopped."""

import json
import os

import pytest
from selenium.webdriver.common.by import By

from fruitbowl.games import CATALOGUE
from tests.api import BLUFF
from tests.boards.hands import IMPATIENT
from tests.lite.devices import NO_PAUSES, PATIENCE_MS, serving
from tests.serving import wait_for
from tests.web.pages import engines
from tests.web.pages.visitors import HAS_MET

pytestmark = [pytest.mark.slow, pytest.mark.browser, pytest.mark.timeout(1200)]
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

# The drivers lose a frame that navigates, so the shell is asked what its frame shows.
SHOWS = "return Boolean(frames[0]?.document.querySelector(arguments[0]))"
# Firefox's driver would import a second copy of the page's modules, so hints show the way here.
FOLLOWS_HINTS = """setInterval(() => {
  const find = (selector) => document.querySelector(`#table:not([data-busy]) ${selector}`);
  const control = find(".pointed") ?? find("#hint[aria-expanded=false]");
  control?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}, 100)"""


@pytest.mark.parametrize("engine", ["webkit", "firefox"])
def test_a_whole_game(site, engine):
    def wait_until_ready():
        ended = "iframe[data-ready], #status [data-do=reload], #unsupported"
        (found,) = wait_for(lambda: browser.find_elements(By.CSS_SELECTOR, ended), patience)
        assert found.tag_name == "iframe", browser.find_element(By.ID, "status").text

    def wait_in_frame(selector):
        wait_for(lambda: browser.execute_script(SHOWS, selector), patience)

    def tap(selector):
        wait_in_frame(selector)
        browser.execute_script("frames[0].document.querySelector(arguments[0]).click()", selector)

    patience = PATIENCE_MS / 1000
    with getattr(engines, engine)() as browser:
        with serving(site) as server:
            browser.get(server.url)
            wait_until_ready()
        browser.execute_script(HAS_MET % json.dumps(list(CATALOGUE)))
        browser.get("about:blank")
        browser.get(server.url)
        tap(f"form[aria-labelledby={BLUFF}] [value=bots]")
        wait_until_ready()
        tap("#welcome [name=skip]")
        wait_in_frame("#table[data-live]")
        browser.switch_to.frame(0)
        browser.execute_script(f"{IMPATIENT}; ({NO_PAUSES})(); {FOLLOWS_HINTS}")
        browser.switch_to.default_content()
        wait_in_frame("#table[data-phase=over] .winner")
        tap("a[href*='/review/']")
        wait_in_frame("#short-review")
