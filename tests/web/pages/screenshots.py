"""Photographs real tables for the documentation. `scripts/screenshots` runs it."""

import base64
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from fruitbowl import bots
from fruitbowl.games.fifty_fruity.ui.board.claims import EXACT
from tests.api import BLUFF, MEMORY, RACE, Direct
from tests.serving import serving
from tests.web.pages.visitors import (
    DESKTOP,
    Dealer,
    Visitors,
    address,
    at_step,
    launch,
    started,
    token,
)

PLAYERS = ("Ada", "Grandpa", "Bo", "Nan")
PHONE = {"width": 360, "height": 680}
FRAME_MS, LAST_FRAME_MS, HEAVIEST_FILM = 50, 1500, 600_000
# Animations keep the camera's clock, so that a film is the same on any machine.
STOP_MOTION = """(ms) => {
  for (const animation of document.getAnimations()) {
    if (animation.playState === "running") {
      animation.pause();
      animation.currentTime = 0;
    } else animation.currentTime += ms;
    if (animation.currentTime >= animation.effect.getComputedTiming().endTime) animation.finish();
  }
}"""
SHELF = """<body style="margin: 0; padding: 20px; width: max-content; display: flex; gap: 28px">
<style>img { border: 9px solid #2b2230; border-radius: 34px }</style>"""


def played(server, dealer, game, moves, ready, actor=0):
    """Medium bots make the opening moves for the people, until the table is `ready`."""
    dealer.reset()
    tables, table = Direct(server), started(server, game, *PLAYERS)
    minds = [bots.create("medium", table.game, seat, seat) for seat in range(len(PLAYERS))]
    while moves > 0 or table.actor != actor or not ready(table):
        seat, moves = table.actor, moves - 1
        move = minds[seat].choose(table.view(seat), table.legal(seat))
        table = tables.move(table.id, token(PLAYERS[seat]), table.step, move)
        for other, mind in enumerate(minds):
            for event in table.events(other):
                mind.observe(event)
    return table


def may_attack(table):
    return any(move.startswith("attack") for move in table.legal(0))


def fibbed(server, dealer):
    """Grandpa has told Ada the truth about the first card, and a fib about the second."""
    table = played(server, dealer, BLUFF, 15, lambda it: it.view(1).phase == "say", actor=1)
    drawn = table.view(1).drawn
    fib = next(f"{n} yellow bananas" for n in (5, 4, 3) if f"yellow-{n}" not in drawn)
    move = f"say {EXACT[drawn[0]].statement}, {fib}"
    return Direct(server).move(table.id, token(PLAYERS[1]), table.step, move)


def photograph(page):
    page.wait_for_load_state("networkidle")
    return page.screenshot()


@contextmanager
def adas_page(server, visit, table, **browser):
    with ExitStack() as stack:
        for name in PLAYERS[1:]:
            stack.enter_context(Direct(server).feed(table.id, token(name)))
        page = visit(address(server, table), name=PLAYERS[0], patient=True, **browser)
        at_step(page, table)
        yield page
        page.close()


def photograph_ada(server, visit, table, tap=None, **browser):
    with adas_page(server, visit, table, **browser) as page:
        if tap:
            page.locator(tap).first.click()
        return photograph(page)


def film(server, visit, table, move):
    """The cues of one move, a frame at a time."""
    browser = {"reduced_motion": "no-preference", "before": lambda page: page.clock.install()}
    with adas_page(server, visit, table, size=PHONE, **browser) as page:
        shots = [photograph(page)]
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
        Direct(server).move(table.id, token(PLAYERS[0]), table.step, move)
        page.wait_for_selector("#table[data-busy]")
        while page.locator("#table[data-busy]").count():
            page.evaluate(STOP_MOTION, FRAME_MS)
            shots.append(page.screenshot())
            page.clock.run_for(FRAME_MS)
        return [*shots, page.screenshot(animations="disabled")]


def side_by_side(browser, phones):
    page = browser.new_page()
    images = (f'<img src="data:image/png;base64,{base64.b64encode(it).decode()}">' for it in phones)
    page.set_content(SHELF + "".join(images))
    return page.locator("body").screenshot(omit_background=True)


def as_webp(first, *rest):
    frames, file = [Image.open(BytesIO(png)) for png in (first, *rest)], BytesIO()
    if rest:
        times = [LAST_FRAME_MS, *[FRAME_MS] * (len(rest) - 1), LAST_FRAME_MS]
        more = {"save_all": True, "append_images": frames[1:], "duration": times}
        frames[0].save(file, "webp", quality=70, minimize_size=True, **more)
        assert file.tell() < HEAVIEST_FILM, f"the film weighs {file.tell():,} bytes"
    else:
        frames[0].save(file, "webp", quality=90)
    return file.getvalue()


def pictures(server, dealer, browser):
    visit = Visitors(browser)
    bluff = fibbed(server, dealer)
    memory = played(server, dealer, MEMORY, 70, lambda it: "keep" in it.legal(0))
    race = played(server, dealer, RACE, 30, may_attack)
    phones = [
        photograph_ada(server, visit, table, tap, size=PHONE)
        for table, tap in ((bluff, None), (memory, None), (race, "[value^=cantaloupe]"))
    ]
    yield "front", as_webp(photograph(visit(server.url, size=DESKTOP)))
    yield "phones", as_webp(side_by_side(browser, phones))
    yield "table", as_webp(photograph_ada(server, visit, memory, size=DESKTOP))
    yield "moment", as_webp(*film(server, visit, bluff, "keep first"))
    visit.close()


def main(folder):
    dealer = Dealer()
    with (
        tempfile.TemporaryDirectory() as scratch,
        serving(Path(scratch), deal=dealer) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for name, webp in pictures(server, dealer, browser):
            (folder / f"{name}.webp").write_bytes(webp)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
