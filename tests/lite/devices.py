"""A build of Lite, a plain file server, and a browser with a profile that outlives it."""

import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil

from fruitbowl.games import CATALOGUE
from tests.boards.hands import IMPATIENT
from tests.web.pages.visitors import HAS_MET, PHONE, UNWANTED_FEATURES

ROOT = Path(__file__).parents[2]
PATIENCE_MS = 240_000
# This is `visitors.sensible` in JavaScript.
SENSIBLE = """(legal) => ["bank", "wipe", "pay", "draw", "discard"]
  .map((verb) => legal.find((move) => move.startsWith(verb)))
  .find(Boolean) ?? legal.at(-1)"""
# The menu's fastest pace is still too slow for a test.
NO_PAUSES = """() => {
  const pace = document.getElementById("pace");
  pace.add(new Option("", "0", true, true));
  pace.dispatchEvent(new Event("change", { bubbles: true }));
}"""

# Works the board's controls until the game ends. It runs in the page, which costs far less than
# sending each tap to the browser.
PLAYS_ON = """async () => {
  const { nextControl } = await import(document.querySelector("[href$='/controls.js']").href);
  const table = document.getElementById("table").dataset;
  let answered;
  while (table.phase !== "over") {
    await new Promise((resolve) => setTimeout(resolve, 10));
    if (!("busy" in table)) document.getElementById("uncover")?.click();
    const legal = JSON.parse(document.getElementById("board")?.dataset.legal ?? "[]");
    if ("busy" in table || !legal.length || table.step === answered) continue;
    const move = (%s)(legal);
    const control = nextControl(move);
    if (control.dataset.move === move) answered = table.step;
    control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
}""".replace("%s", SENSIBLE)


def build(folder, **environment):
    environment = os.environ | {"UV": str(ROOT / "scripts" / "uv")} | environment
    subprocess.run([sys.executable, "-m", "fruitbowl", "lite", folder], check=True, env=environment)
    return folder


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.gate and self.path.endswith("python.archive.packed"):
            self.server.gate.wait(PATIENCE_MS / 1000)
        with suppress(ConnectionError):  # A browser may be closed in the middle of a download.
            super().do_GET()

    def log_message(self, *_):
        self.server.paths.append(self.path)


@contextmanager
def serving(folder):
    """Serves the folder's parent, so that the site is under a sub-path.

    `paths` lists what was asked for. An event in `gate` holds the largest download until it is set.
    """
    handler = partial(_Handler, directory=folder.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler, bind_and_activate=False) as server:
        server.request_queue_size, server.paths, server.gate = 128, [], None
        server.server_bind()
        server.server_activate()
        server.url = f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Device:
    """`page` is the shell, and `frame` holds the pages that a server would send."""

    def __init__(self, playwright, profile, **options):
        self._playwright, self._profile = playwright, profile
        self._options = {"viewport": PHONE, "reduced_motion": "reduce", **options}
        self.problems, self.context = [], None

    def launch(self):
        self.context = self._playwright.chromium.launch_persistent_context(
            self._profile,
            executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium")),
            args=["--no-proxy-server", f"--disable-features={UNWANTED_FEATURES}"],
            **self._options,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(HAS_MET % json.dumps(list(CATALOGUE)))
        self.context.add_init_script(IMPATIENT)
        self.context.on("weberror", lambda error: self.problems.append(error.error.stack))
        self.context.on("console", self._heard)
        self.page = self.context.pages[0]
        return self

    def _heard(self, line):
        is_a_failed_request = line.text.startswith(("Failed to load", "An unknown error occurred"))
        if line.type in ("error", "warning") and not is_a_failed_request:
            self.problems.append(line.text)

    def __enter__(self):
        return self.launch()

    def __exit__(self, *_):
        self.close()

    @property
    def frame(self):
        return self.page.wait_for_selector("iframe").content_frame()

    def open(self, url):
        self.page.goto(url)
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("iframe[data-ready], #status [data-do=reload]")
        assert self.page.locator("iframe").count(), (self.page.inner_text("body"), self.problems)
        return self.frame

    @contextmanager
    def restarting(self):
        """Waits until what is done inside has made Lite start again."""
        with self.page.expect_event("domcontentloaded"):
            yield
        self.ready()

    def go(self, route):
        frame = self.frame
        frame.goto(f"{self.page.url.partition('#')[0]}app{route}")
        return frame

    def python(self, code):
        """Runs code in Lite's own Python, and gives the value of its last line."""
        return self.page.workers[-1].evaluate("code => pyodide.runPython(code)", code)

    def kill(self):
        """SIGKILL for every process of this browser, as when a phone runs short of memory."""
        flag = f"--user-data-dir={self._profile}"
        with self.context.expect_event("close"):
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    if flag in " ".join(process.cmdline()):
                        for member in [process, *process.children(recursive=True)]:
                            with suppress(psutil.Error):
                                member.send_signal(signal.SIGKILL)
        self.context = None

    def close(self):
        if self.context:
            self.context.close()
        self.context = None


def ask_for_a_game(frame, game, **fields):
    """Fills in a game's form on the front page, and sends it."""
    form = frame.locator(f"form[aria-labelledby={game}]")
    if fields:
        form.locator(".front-rules summary").click()
    for name, value in fields.items():
        control = form.locator(f"[name={name}]")
        control.check() if value is True else control.fill(value)
    form.locator("[value=bots]").click()


def at_the_table(frame, name="Ada"):
    """Waits for the live table, and gives a name if that is asked for first."""
    if frame.wait_for_selector("#table[data-live], #welcome").get_attribute("id") == "welcome":
        frame.fill("[name=name]", name)
        frame.click("#begin")
        frame.wait_for_selector("#table[data-live]")
    frame.evaluate(NO_PAUSES)
    return frame


def new_game(device, game, **fields):
    frame = device.go("/")
    ask_for_a_game(frame, game, **fields)
    return at_the_table(frame)


def play_to_the_end(frame):
    frame.evaluate(f"() => void ({PLAYS_ON})()")
    frame.wait_for_selector("#table[data-phase=over]:not([data-busy])")


def route_of(frame):
    return "/" + frame.url.partition("/app/")[2].partition("?")[0]
