"""How Fruitbowl Lite starts and plays in Chromium, and what it takes to download and to run.

python -m benchmarks.lite FOLDER

FOLDER is a site that `fruitbowl lite` has written.
"""

import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from platformdirs import user_cache_path
from playwright.sync_api import sync_playwright

from fruitbowl.games import CATALOGUE
from fruitbowl.lite.build import sources
from tests.lite.devices import SENSIBLE, Device, ask_for_a_game, at_the_table, serving

STARTS, GAMES = 3, 10
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
BARE_PAGE = """<script>
new Worker("bare.mjs", { type: "module" }).onmessage = () => (window.took = performance.now());
</script>"""
# Taps the front page's first button as soon as it shows, and notes when the table is live.
EAGER = """if (window === top) {
  let tapped = false;
  const timer = setInterval(() => {
    const page = frames[0]?.document;
    const button = !tapped && page?.querySelector("[value=bots]");
    if (button) [tapped] = [true, button.click()];
    if (!page?.querySelector("#table[data-live]")) return;
    window.took = performance.now();
    clearInterval(timer);
  }, 20);
}"""
# Opens a table against `medium` and plays it over a socket of its own, with no pauses. Gives the
# time from each move that ends a turn until the bot's first move, and until its turn is over.
PLAY = """async (game) => {
  const body = new URLSearchParams({ game, with: "bots", pick: "medium" });
  const { url } = await fetch("app/", { method: "POST", body });
  const socket = document.querySelector("iframe").connect(new URL(`${url}/live`));
  const times = { reply: [], turn: [] };
  let [sentAt, sentStep, botStep, replied] = [0, null, null, false];
  await new Promise((resolve, reject) => {
    socket.onmessage = ({ data }) => {
      const { at, legal, phase, actor, seat, refusal } = JSON.parse(data);
      if (refusal) reject(new Error(refusal));
      if (!at) return;
      if (phase === "over") return resolve();
      if (sentStep === null) {
        sentStep = -1;
        socket.send(JSON.stringify({ do: "pace", value: "0", ...at }));
      }
      if (at.step <= sentStep) return;
      if (actor !== seat) botStep ??= at.step;
      const counts = sentAt && botStep !== null && at.step > botStep;
      if (counts && !replied) times.reply.push(performance.now() - sentAt);
      replied ||= counts;
      if (!legal.length) return;
      if (counts) times.turn.push(performance.now() - sentAt);
      [sentAt, sentStep, botStep, replied] = [performance.now(), at.step, null, false];
      socket.send(JSON.stringify({ do: "move", value: (%s)(legal), ...at }));
    };
  });
  socket.close();
  return times;
}""".replace("%s", SENSIBLE)


def seconds_to_start(device, url):
    """Each start is in a new browser process."""
    with device:
        device.context.add_init_script(EAGER)
        device.page.goto(url)
        return device.page.wait_for_function("() => window.took").json_value() / 1000


def report_starts(device, server, bare_url):
    seconds_to_start(device, bare_url)  # This fills the browser's cache.
    pairs = [[seconds_to_start(device, it) for it in (bare_url, server.url)] for _ in range(STARTS)]
    bare, lite = map(median, zip(*pairs, strict=True))
    print(f"To a live table: {lite:.2f} s, against {bare:.2f} s for Pyodide: {lite / bare:.2f}×")


def report_games(device):
    times, heaps = {name: {"reply": [], "turn": []} for name in CATALOGUE}, []
    for number in range(GAMES):
        name = list(CATALOGUE)[number % len(CATALOGUE)]
        for kind, found in device.page.evaluate(PLAY, name).items():
            times[name][kind] += found
        heaps.append(device.page.workers[-1].evaluate("pyodide._module.HEAP8.length"))
    for name, found in times.items():
        reply, turn = median(found["reply"]), median(found["turn"])
        print(f"{name}: {reply:.0f} ms to medium's reply, {turn:.0f} ms to the end of its turn")
    print("The heap after each game, in MB:", *(round(it / 1e6) for it in heaps))


def main(site):
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        host = Path(scratch) / "host"
        cache = user_cache_path("fruitbowl", appauthor=False) / "lite"
        bare = shutil.copytree(sources.pyodide(cache), host / "bare")
        (bare / "bare.mjs").write_text(BARE_WORKER)
        (bare / "index.html").write_text(BARE_PAGE)
        device = Device(playwright, Path(scratch) / "profile")
        with serving(shutil.copytree(site, host / "lite")) as server:
            with device:
                ask_for_a_game(device.open(server.url), next(iter(CATALOGUE)))
                at_the_table(device.frame)
                files = [host / path[1:].partition("?")[0] for path in server.paths]
                size = sum(path.stat().st_size for path in files if path.is_file())
                print(f"A first visit downloads {size / 1e6:.1f} MB")
                device.go("/")
                report_games(device)
            report_starts(device, server, server.url.replace("/lite/", "/bare/"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
