"""A table's page with no socket: a test hands it frames, and reads the moves that it would send."""

from pathlib import Path

from fruitbowl.web.frames import RegionDiffer
from fruitbowl.web.templating import environment
from tests.boards.scenes import frame_of
from tests.web.pages.visitors import address, started

GEOMETRY = Path(__file__).with_name("geometry.js").read_text()
_INSTEAD_OF_THE_SOCKET = """
import * as stage from "../board/stage.js";
import { nextControl } from "../board/controls.js";
window.bench = {
  nextControl,
  sent: [],
  /** `how` is "enqueue" or "jumpTo". Resolves once the frame is shown. */
  show: (frame, how = "jumpTo") => new Promise((resolve) => {
    document.getElementById("stage").addEventListener("idle", resolve, { once: true });
    stage[how](frame);
  }),
};
document.addEventListener("move", (event) => bench.sent.push(event.detail));
stage.begin();
"""


class Bench:
    def __init__(self, server, visit, game, language="en", before=None, **browser):
        self.language = language
        self._differ = RegionDiffer(environment(language))
        self.page = page = visit("about:blank", locale=language, **browser)
        page.route(
            "**/static/table/table.js*",
            lambda route: route.fulfill(
                body=_INSTEAD_OF_THE_SOCKET, content_type="text/javascript"
            ),
        )
        if before:
            before(page)
        page.goto(address(server, started(server, game, "Ada", "Bo")))
        page.evaluate("document.fonts.ready.then(() => {})")

    def frame(self, state, seat):
        """What brings the page from the last position that it was given to this one."""
        return frame_of(state, seat, self.language, differ=self._differ)

    def show(self, state, seat):
        self.page.evaluate(
            "frame => { bench.sent = []; return bench.show(frame) }", self.frame(state, seat)
        )

    @property
    def sent(self):
        return self.page.evaluate("bench.sent")
