"""People with browsers, and what they do at a table."""

import json
import os
import random
import re
import shutil
import socket
from pathlib import Path

from playwright.sync_api import expect

from fruitbowl.games import CATALOGUE
from tests.api import BLUFF, MEMORY, RACE, Direct
from tests.boards.hands import IMPATIENT, play
from tests.serving import PATIENCE
from tests.tables.simulation import token

# This name leads to this computer but is no secure context, as on a home network.
LAN_HOST = socket.gethostname().lower().partition(".")[0] + ".lan"
PHONE, DESKTOP = {"width": 360, "height": 600}, {"width": 1280, "height": 720}
AXE = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"

# The address bar's two hidden pages would double what a context costs. Chromium reads one such
# list, so this one repeats what matters in Playwright's: no background traffic, no held paint.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
)

# Short games that still reach every screen.
SMALL = {
    BLUFF: {
        "edition": {
            "game": BLUFF,
            "deck": {"2": {"yellow-1": 1, "yellow-3": 1, "green-2": 1, "coconut": 2}},
        }
    },
    MEMORY: {"options": {"set_aside": 89}},
    RACE: {"options": {"target": 20}},
}

HAS_MET = """if (location.host) {
  for (const game of %s) localStorage.setItem(`fruitbowl-met-${game}`, "yes");
}"""

expect.set_options(timeout=60_000)


def launch(playwright, *flags):
    return playwright.chromium.launch(
        executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium")),
        args=[
            f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
            "--no-proxy-server",
            f"--disable-features={UNWANTED_FEATURES}",
            *flags,
        ],
    )


class Dealer:
    """Deals the cards that a test has stacked, and then from a seed."""

    def __init__(self):
        self.reset()

    def reset(self, *stacked):
        self.stacked, self.random = list(stacked), random.Random(3)

    def __call__(self, chances):
        if self.stacked:
            return f"deal {self.stacked.pop(0)}"
        return self.random.choices(list(chances), list(chances.values()))[0]


class Visitors:
    def __init__(self, browser):
        self.browser, self.contexts, self.problems = browser, [], []

    def __call__(
        self, url, *, name=None, size=PHONE, new=False, patient=False, before=None, **options
    ):
        """`name` gives the browser the token with which `started` seated that person.

        The visitor knows every game unless `new`, and hurries every cue unless `patient`.
        `before` is given the page before it loads.
        """
        options = {"viewport": size, "reduced_motion": "reduce", **options}
        context = self.browser.new_context(**options)
        context.set_default_timeout(PATIENCE * 1000 / 2)
        self.contexts.append(context)
        if not new:
            context.add_init_script(HAS_MET % json.dumps(list(CATALOGUE)))
        if not patient:
            context.add_init_script(IMPATIENT)
        if name:
            root = url.partition("/t/")[0] + "/"
            context.add_cookies([{"name": "fruitbowl-token", "value": token(name), "url": root}])
        page = context.new_page()
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.problems.append(line.text))
        if before:
            before(page)
        page.goto(url)
        return connected(page) if page.locator("#table:not(.replay)").count() else page

    def excuse(self, pattern):
        """Browsers log each refused request, also those that a test provokes."""
        self.problems[:] = [line for line in self.problems if not re.search(pattern, line)]

    def close(self):
        for context in self.contexts:
            context.close()


def on_lan(server):
    return f"http://{LAN_HOST}:{server.port}"


def started(server, game, *seats, **setup):
    """A table in play. A seat is a bot's level, a name, or "Bo@Ada" for Bo on Ada's device."""
    tables = Direct(server)
    people = [seat for seat in seats if seat[0].isupper()]
    kinds = ["human" if seat in people else seat for seat in seats]
    table = tables.create(game, kinds, token(people[0]), autostart=True, **setup)
    for person in people:
        table = tables.join(table.id, token(person.split("@")[-1]), person.split("@")[0])
    return table


def address(server, table):
    return f"{server.url}/t/{table.id}"


def connected(page):
    page.wait_for_selector("#table[data-live]")
    return page


def at_step(page, table):
    page.wait_for_selector(f'#table[data-step="{table.number}.{table.step}"]:not([data-busy])')


def open_menu(page):
    page.get_by_role("button", name="Menu").click()
    return page.get_by_role("dialog", name="Menu")


def open_sheet(page, name):
    """`people`, `invitation` or `settings`, from a lobby or a game."""
    if page.locator("dialog[open]").count():
        page.keyboard.press("Escape")
    open_menu(page).locator(f"#menu-{name}").click()
    return page.locator(f"#sheet-{name}")


def sit_down(page, name):
    page.locator("#join").get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Sit down").click()
    expect(page.locator("#join")).to_have_count(0)


def press(page, selector):
    """Reaches a control with Tab alone, and presses Enter on it."""
    reach(page, selector)
    page.keyboard.press("Enter")


def reach(page, selector):
    for _ in range(60):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def sensible(moves):
    """A move that brings the end closer, in any game."""
    for verb in ("bank", "wipe", "pay", "draw", "discard"):
        for move in moves:
            if move.startswith(verb):
                return move
    return moves[-1]


# Gives this page's turn or the end, if it has come. A move that the page would make by itself a
# moment later is made at once.
TURN = """() => {
  const { step, phase, busy } = document.getElementById("table").dataset;
  const legal = JSON.parse(document.getElementById("board")?.dataset.legal ?? "[]");
  if (busy !== undefined || !(legal.length || phase === "over")) return false;
  const automatic = document.querySelector("#board [data-auto]");
  automatic?.click();
  return { step, legal, automatic: Boolean(automatic) };
}"""


def take_turn(page, move=None, keyboard=False):
    """Waits for this page's turn, moves, and waits for the answer. False once the game is over."""
    ready = page.wait_for_function(TURN).json_value()
    if not ready["legal"]:
        return False
    if not ready["automatic"]:
        play(page, move or sensible(ready["legal"]), keyboard)
    page.wait_for_selector(f'#table:not([data-step="{ready["step"]}"])')
    return True


def finish(page, keyboard=False):
    while take_turn(page, keyboard=keyboard):
        pass


def check_screen(page):
    """No axe violation, no sideways scrolling, and no control too small for a finger."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    violations = page.evaluate("""async () => {
      const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    }""")
    assert violations == [], violations
    check_fit(page)


def check_fit(page):
    assert page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0
    too_small = page.evaluate("""() =>
      [...document.querySelectorAll("a:not(.skip), button, input, select, summary")]
        .filter((control) => control.checkVisibility())
        // A radio button that is only for the keyboard is no target.
        .filter((control) => !control.matches(".visually-hidden"))
        .filter((control) => [control, ...(control.labels ?? [])].every((target) => {
          const { width, height } = target.getBoundingClientRect();
          return Math.min(width, height) < 43.5;
        }))
        .map((control) => control.outerHTML)""")
    assert too_small == [], too_small


def switch_language(scope, name):
    scope.locator(".languages summary").click()
    scope.get_by_role("link", name=name).click()
