"""A page that notes all that it shows, sounds and says."""

from pathlib import Path

_SCRIPT = Path(__file__).with_name("witness.js")
_NOTES_THE_AUDIO = """window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; }
}"""


def witnessed(visit, url, *, aloud=True, **browser):
    return watch(visit(url, before=lambda page: prepare(page, aloud), **browser))


def prepare(page, aloud=True):
    page.add_init_script(path=_SCRIPT)
    page.add_init_script(_NOTES_THE_AUDIO)
    if aloud:
        page.add_init_script("localStorage.setItem('fruitbowl-aloud', 'yes')")


def watch(page):
    page.click("#prompt")  # no browser makes a sound before it is touched
    page.wait_for_function("() => window.audio?.state === 'running'")
    page.evaluate("witness.watch()")
    return page


def noted(page, what):
    return page.evaluate("what => witness[what]", what)
