"""How long a game against bots takes on a phone: minutes, taps, and the wait between turns.

    python -m benchmarks.pace

Chromium plays at a real server with the default pace, against one `medium` bot, against three, and
against the first rung where that has a shorter deck. The player makes random moves and never
hurries a cue. All tables play at once, in real time.

A wait runs from the last tap of a turn until the next decision is offered, with another player's
move in between. It fails if, against three bots, the mean of the longest wait of each round is over
five seconds. A round is one turn of each seat, and in Fifty Fruity it has two waits.
"""

import random
import statistics
import sys
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from fruitbowl.games import CATALOGUE
from fruitbowl.web.pages.opponents import deck_for
from tests.api import BLUFF, GAMES
from tests.boards.hands import play
from tests.boards.scenes import hoarding
from tests.serving import serving
from tests.web.pages.visitors import Visitors, address, launch, started

TARGET = 5.0
SECONDS_A_TAP = 2.0  # A person is assumed to take this long to decide on each tap.
# The page keeps its own times, so that the time which this script takes to move is left out.
STOPWATCH = """() => {
  const stage = document.getElementById("stage");
  const watch = (window.watch = { taps: 0, pauses: [], legal: null, over: false });
  let [since, othersMoved] = [performance.now(), false];
  function check() {
    const legal = JSON.parse(document.getElementById("board").dataset.legal);
    watch.over = document.getElementById("table").dataset.phase === "over";
    if (!since || !(watch.over || (legal.length && !stage.querySelector("[data-auto]")))) return;
    watch.pauses.push([(performance.now() - since) / 1000, othersMoved && !watch.over]);
    [since, othersMoved, watch.legal] = [null, false, legal];
  }
  addEventListener("pointerdown", () => watch.taps++);
  addEventListener("move", () => { since ??= performance.now() });
  stage.addEventListener("frame", ({ detail }) => { othersMoved ||= !detail.frame.turn });
  stage.addEventListener("idle", check);
  check();
}"""
TAKE_TURN = "() => { const { legal, over } = watch; watch.legal = null; return { legal, over } }"


@dataclass
class Sitting:
    game: str
    label: str
    bots: int
    page: Page
    dice: random.Random = field(default_factory=lambda: random.Random(1))

    def step(self):
        """Makes a move if one is due, and tells whether the game goes on."""
        turn = self.page.evaluate(TAKE_TURN)
        if turn["legal"]:
            play(self.page, hoarding(self.dice, turn["legal"]))
        return not turn["over"]

    def report(self):
        """Prints a row of the table, and gives the figure that has a target."""
        watch = self.page.evaluate("watch")
        watching = sum(seconds for seconds, _ in watch["pauses"])
        waits = [seconds for seconds, is_wait in watch["pauses"][1:] if is_wait]
        each_round = 2 if self.game == BLUFF and self.bots > 1 else 1
        longest = statistics.mean(
            max(waits[start : start + each_round])
            for start in range(0, len(waits) - each_round + 1, each_round)
        )
        total = watching + SECONDS_A_TAP * watch["taps"]
        print(
            f"| {self.game} | {self.label} | {total / 60:.1f} | {watch['taps']} |",
            f"{watching / total:.0%} | {statistics.mean(waits):.1f} s | {longest:.1f} s |",
            f"{max(waits):.1f} s |",
        )
        return longest


def line_ups(game):
    """Yields a label, the bots, and the edition and options that the front page deals them."""
    listing = CATALOGUE[game]
    for count, bot in ((1, "level:1"), (1, "medium"), (3, "medium")):
        edition, options = deck_for(listing, {}, bot)
        if listing.ladder[0].edition or bot == "medium":
            yield f"{count} `{bot}`", [bot] * count, {"edition": edition, "options": options}


def main(games):
    with (
        TemporaryDirectory() as folder,
        serving(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        visit, sittings = Visitors(launch(playwright)), []
        for game in games:
            for label, bots, setup in line_ups(game):
                table = started(server, game, "Ada", *bots, **setup)
                page = visit(address(server, table), name="Ada", patient=True)
                page.evaluate(STOPWATCH)
                sittings.append(Sitting(game, label, len(bots), page))
        playing = sittings
        while playing := [sitting for sitting in playing if sitting.step()]:
            playing[0].page.wait_for_timeout(200)
        print(
            "| Game | Bots | Minutes | Taps | Watching | Mean wait | Longest of a round | Worst |"
        )
        print("| --- " * 8 + "|")
        sys.exit(max([sitting.report() for sitting in sittings]) > TARGET)


if __name__ == "__main__":
    main(sys.argv[1:] or GAMES)
