"""The frame rate while cues play on a phone's screen, in Chromium with the CPU slowed fourfold.

python -m benchmarks.frames

Each game is played at its fullest table. Of each way in which a move can look, the last one is
timed, since the table is then at its most crowded. The count at the end is one of them.
"""

import tempfile
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import sync_playwright

from fruitbowl.games import CATALOGUE
from tests.boards.scenes import cues_in, frame_of, positions
from tests.serving import serving
from tests.web.pages.bench import Bench
from tests.web.pages.visitors import Visitors, launch

SLOWDOWN, AIM = 4, 60
PHONE = {"device_scale_factor": 2, "is_mobile": True, "reduced_motion": "no-preference"}
# The time of each frame, from a move's first cue until the last thing has landed.
TIMES = """async (frame) => {
  const times = [];
  let playing = true;
  const tick = () => new Promise(requestAnimationFrame);
  times.push(await tick());
  bench.show(frame, "enqueue").then(() => { playing = false });
  while (playing || document.querySelector("#cues > *")) times.push(await tick());
  return [...times, await tick()];
}"""


def moments(game):
    """By its kinds of cue, each move with the position before it."""
    found = {}
    for before, state in pairwise(positions(game, CATALOGUE[game].players[-1])):
        kinds = dict.fromkeys(cue["kind"] for cue in cues_in(frame_of(state, 0)))
        if moving := [kind for kind in kinds if kind not in ("pause", "tell", "react", "redraw")]:
            found["the count" if state.outcome else ", ".join(moving)] = before, state
    return found


def timed(bench, before, state):
    """Frames a second, and the longest frame in milliseconds."""
    bench.show(before, 0)
    times = bench.page.evaluate(TIMES, bench.frame(state, 0) | {"legal": []})
    longest = max(later - earlier for earlier, later in pairwise(times))
    return 1000 * (len(times) - 1) / (times[-1] - times[0]), longest


def main():
    slowest = []
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        visit = Visitors(launch(playwright))
        for game in CATALOGUE:
            bench = Bench(server, visit, game, patient=True, **PHONE)
            browser = bench.page.context.new_cdp_session(bench.page)
            browser.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            bench.page.click("#prompt")  # so that sounds play too
            for name, move in moments(game).items():
                rate, longest = timed(bench, *move)
                print(f"{game:20} {name:28} {rate:5.1f} frames/s, the longest {longest:4.0f} ms")
                slowest.append((rate, f"{game}: {name}"))
            visit.close()
    rate, name = min(slowest)
    print(f"The busiest is {name}, at {rate:.0f} frames a second. The aim is {AIM}.")


if __name__ == "__main__":
    main()
