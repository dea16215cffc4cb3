"""Photographs real tables for the documentation. `scripts/screenshots` runs it."""

import base64
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from fruitbowl import bots
from tests.api import BLUFF, MEMORY, RACE, Direct
from tests.serving import serving
from tests.web.pages.visitors import DESKTOP, Dealer, Visitors, address, launch, started, token

PLAYERS = ("Ada", "Grandpa", "Bo")
PHONE = {"width": 380, "height": 760}
SHELF = """<body style="margin: 0; padding: 20px; width: max-content; display: flex; gap: 28px">
<style>img { border: 9px solid #2b2230; border-radius: 34px }</style>"""


def played(server, dealer, game, moves, ready):
    """Medium bots make the opening moves for the people, until Ada is `ready` for her picture."""
    dealer.reset()
    tables, table = Direct(server), started(server, game, *PLAYERS)
    minds = [bots.create("medium", table.game, seat, seat) for seat in range(len(PLAYERS))]
    while moves > 0 or table.actor != 0 or not ready(table):
        seat, moves = table.actor, moves - 1
        move = minds[seat].choose(table.view(seat), table.legal(seat))
        table = tables.move(table.id, token(PLAYERS[seat]), table.step, move)
        for other, mind in enumerate(minds):
            for event in table.events(other):
                mind.observe(event)
    return table


def may_pay_from_the_hand(table):
    return any(move.startswith("pay") and "pile" not in move for move in table.legal(0))


def photograph(page):
    page.wait_for_load_state("networkidle")
    return page.screenshot()


def photograph_ada(server, visit, table, **browser):
    tables = Direct(server)
    with tables.feed(table.id, token(PLAYERS[1])), tables.feed(table.id, token(PLAYERS[2])):
        page = visit(address(server, table), name=PLAYERS[0], **browser)
        page.get_by_role("button", name="Hide the tips").click()
        return photograph(page)


def side_by_side(browser, phones):
    page = browser.new_page()
    images = (f'<img src="data:image/png;base64,{base64.b64encode(it).decode()}">' for it in phones)
    page.set_content(SHELF + "".join(images))
    return page.locator("body").screenshot(omit_background=True)


def as_webp(browser, png):
    """A fifth of the size, and Chromium has the encoder."""
    encoded = browser.new_page().evaluate(
        """async (png) => {
          const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
          await image.decode();
          const { width, height } = image;
          const canvas = Object.assign(document.createElement("canvas"), { width, height });
          canvas.getContext("2d").drawImage(image, 0, 0);
          return canvas.toDataURL("image/webp", 0.9).split(",")[1];
        }""",
        base64.b64encode(png).decode(),
    )
    return base64.b64decode(encoded)


def pictures(server, dealer, browser):
    visit = Visitors(browser)
    bluff = played(server, dealer, BLUFF, 10, lambda it: "keep first" in it.legal(0))
    memory = played(server, dealer, MEMORY, 50, lambda it: "keep" in it.legal(0))
    race = played(server, dealer, RACE, 30, may_pay_from_the_hand)
    phones = [
        photograph_ada(server, visit, table, size=PHONE, color_scheme=scheme)
        for table, scheme in ((bluff, "light"), (memory, "dark"), (race, "light"))
    ]
    yield "front", photograph(visit(server.url, size=DESKTOP))
    yield "phones", side_by_side(browser, phones)
    yield "table", photograph_ada(server, visit, memory, size=DESKTOP)
    visit.close()


def main(folder):
    dealer = Dealer()
    with (
        tempfile.TemporaryDirectory() as scratch,
        serving(Path(scratch), deal=dealer) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for name, png in pictures(server, dealer, browser):
            (folder / f"{name}.webp").write_bytes(as_webp(browser, png))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
