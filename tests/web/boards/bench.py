"""A browser page that holds one board, without a table or a socket behind it."""

from urllib.parse import urlsplit

from fruitbowl.web.assets import MEDIA_TYPES, asset
from fruitbowl.web.templating import environment
from tests.web.boards.scenes import board_of

ROOT = "/games"
_PAGE = """{% extends "base.html" %}
{% block head %}{% for sheet in sheets %}<link rel="stylesheet" href="{{ static(sheet) }}">
{% endfor %}{% endblock %}
{% block main %}<h1>{{ board.prompt }}</h1><div id="cloth">{{ board.html }}</div>{% endblock %}"""
_START = """async (script) => {
  window.hooks = await import(script);
  window.sent = [];
  document.addEventListener("move", (event) => sent.push(event.detail));
  hooks.after(document.body, null);
  await document.fonts.ready;
}"""
_REPLACE = """(html) => {
  document.querySelector("#cloth").innerHTML = html;
  sent.length = 0;
  hooks.after(document.body, null);
}"""
_REDRAW = """([html, argument]) => {
  const snapshot = hooks.before(document.body);
  document.querySelector("#cloth").innerHTML = html;
  hooks.after(document.body, snapshot);
  return (%s)(argument);
}"""


class Bench:
    """Serves the page from memory, under a sub-path and a strict content policy."""

    def __init__(self, page):
        self.page, self.html, self.loaded, self.problems = page, "", None, []
        page.route("**/*", self._serve)
        page.on("pageerror", self.problems.append)
        page.on("console", lambda line: line.type == "error" and self.problems.append(line.text))

    def show(self, state, seat, language="en", **how):
        """Loads the page anew only for another game or language."""
        env = environment(language, ROOT)
        sheets = [
            "cards.css",
            "board.css",
            "pieces.css",
            f"{state.game.name}/board.css",
        ]
        board = board_of(state, seat, language, ROOT, **how)
        if self.loaded == (sheets, language):
            self.page.evaluate(_REPLACE, str(board.html))
            return
        self.loaded = sheets, language
        self.html = env.from_string(_PAGE).render(board=board, sheets=sheets, other_languages=[])
        self.page.goto(f"http://localhost{ROOT}/")
        self.page.evaluate(_START, env.globals["static"]("board.js"))

    def redraw(self, state, seat, then="() => {}", argument=None):
        """Gives the result of the script `then`, run before any time has passed."""
        html = str(board_of(state, seat, root=ROOT).html)
        return self.page.evaluate(_REDRAW % then, [html, argument])

    @property
    def sent(self):
        return self.page.evaluate("sent")

    def _serve(self, route):
        path = urlsplit(route.request.url).path
        if path == f"{ROOT}/":
            policy = {"Content-Security-Policy": "default-src 'self'"}
            route.fulfill(body=self.html, content_type="text/html", headers=policy)
        else:
            name = path.removeprefix(f"{ROOT}/static/")
            route.fulfill(body=asset(name), content_type=MEDIA_TYPES[name.rpartition(".")[2]])
