"""Makes any move of any game on a page's board, with the mouse or with the keyboard alone."""

import json
import re

# The controls to work, in order, so that `element` shows and is chosen.
_STEPS = """(element) => {
  const steps = (node) => {
    const found = [];
    for (let box = node; box; box = box.parentElement) {
      if (box.matches("details:not([open])")) found.unshift(box.querySelector("summary"));
      if (box.hidden && box.dataset.when) {
        const [group, value] = box.dataset.when.split("=");
        found.unshift(...steps(document.querySelector(`[name="${group}"][value="${value}"]`)));
      }
    }
    return node.checked ? found : [...found, node];
  };
  return steps(element).map((control) => control.id);
}"""
# The next key to press on the way to a control, and whether that key works it.
_NEXT_KEY = """(id) => {
  const control = document.getElementById(id), focus = document.activeElement;
  if (control === focus) return [control.type === "radio" ? "Space" : "Enter", true];
  return [control.type === "radio" && control.name === focus.name ? "ArrowRight" : "Tab", false];
}"""


def legal_moves(page):
    """The moves that this page may make now."""
    return json.loads(page.locator("#board").get_attribute("data-legal"))


def play(page, move, keyboard=False):
    """Works the controls for `move`, and returns once it is sent."""
    if move == "draw" and not _is_a_choice(move, legal_moves(page)):
        # The page makes this move by itself, and may do so at any moment.
        if not keyboard:
            page.evaluate("document.querySelector('#board [data-auto]')?.click()")
        return
    for control in _controls(page, move):
        for name in control.evaluate(_STEPS):
            if keyboard:
                _press(page, name)
            else:
                page.click(f'[id="{name}"]')


def _is_a_choice(move, moves):
    return move in moves and len(moves) > 1


def _controls(page, move):
    builder = page.locator("#board [data-pattern]")
    if not builder.count():
        return [page.locator(f'#board [data-move="{move}"]').first]
    pattern = re.sub(r"\{(\w+)\}", r"(?P<\1>.+)", builder.get_attribute("data-pattern"))
    parts = re.fullmatch(pattern, move).groupdict()
    radios = [f'#board [data-part="{part}"][value="{value}"]' for part, value in parts.items()]
    return [*map(page.locator, radios), builder]


def _press(page, name):
    for _ in range(100):
        key, last = page.evaluate(_NEXT_KEY, name)
        page.keyboard.press(key)
        if last:
            return
    raise AssertionError(f"the keyboard never reaches #{name}")
