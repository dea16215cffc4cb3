"""Makes any move of any game on a page's board, with the mouse or with the keyboard alone."""

import json

# The way to a move is the one that a hint's hand points out, so every game tests that too.
_NEXT_CONTROL = """async (move) => {
  const { nextControl } = await import(document.querySelector("[href$='/controls.js']").href);
  return nextControl(move);
}"""
# The next key to press on the way to a control, and whether that key works it.
_NEXT_KEY = """(wanted) => {
  const focus = document.activeElement;
  const same = wanted.dataset.move && focus.dataset.move === wanted.dataset.move;
  if (wanted === focus || same) return [wanted.type === "radio" ? "Space" : "Enter", true];
  if (wanted.type === "radio" && wanted.name === focus.name) return ["ArrowRight", false];
  const ahead = focus.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING;
  return [ahead || wanted.tabIndex < 0 ? "Tab" : "Shift+Tab", false];
}"""
# Presses a key for as long as cues play, as a player in a hurry does.
IMPATIENT = """setInterval(() => {
  const key = new KeyboardEvent("keydown", { key: "Shift", bubbles: true });
  document.querySelector("#table[data-busy]")?.dispatchEvent(key);
}, 8)"""
MOST_TAPS = 8


def legal_moves(page):
    """The moves that this page may make now."""
    return json.loads(page.locator("#board").get_attribute("data-legal"))


def play(page, move, keyboard=False):
    """Waits until `move` is offered, works its controls, and returns once it is sent."""
    page.wait_for_selector(f"#board[data-legal*='{json.dumps(move)}']")
    for _ in range(MOST_TAPS):
        control = page.evaluate_handle(_NEXT_CONTROL, move).as_element()
        assert control, f"no control leads to {move}"
        last = control.get_attribute("data-move") == move
        if keyboard:
            _press(page, control)
        else:
            control.evaluate_handle("it => it.labels?.[0] ?? it").click()
        if last:
            return
    raise AssertionError(f"the controls never reach {move}")


def _press(page, control):
    for _ in range(100):
        key, last = control.evaluate(_NEXT_KEY)
        page.keyboard.press(key)
        if last:
            return
    raise AssertionError(f"the keyboard never reaches {control}")
