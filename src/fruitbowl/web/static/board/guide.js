// Shows a hint or a lesson as words in a bubble, with a hand that points at what to touch.

import { nextControl } from "./controls.js";
import { find } from "./cues.js";
import { fit } from "./fit.js";

const stage = document.getElementById("stage");
const hand = Object.assign(document.createElement("div"), { id: "pointer", hidden: true });
let shown = null;

document.getElementById("bubbles").before(hand);

/**
 * Shows HTML from the server. The hand points at the controls for `move`, and `place` is
 * outlined.
 */
export function showGuide(html, { move, place } = {}) {
  shown = { html, move, place };
  redraw();
}

export function hideGuide() {
  shown = null;
  redraw();
}

function redraw() {
  const guide = document.getElementById("guide");
  if (!guide) return;
  guide.hidden = !shown;
  guide.innerHTML = shown ? `<p data-fit><span>${shown.html}</span></p>` : "";
  fit(document);
  point();
}

function point() {
  const control = shown?.move ? nextControl(shown.move) : shown && document.getElementById("go-on");
  const target = control?.labels?.[0] ?? control;
  for (const old of stage.querySelectorAll(".pointed")) old.classList.remove("pointed");
  if (shown?.place) find(shown.place).classList.add("pointed");
  hand.hidden = !target;
  if (!target) return;
  target.classList.add("pointed");
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = target.getBoundingClientRect();
  hand.style.left = `${x + width * 0.72}px`;
  hand.style.top = `${y + height * 0.6}px`;
}

stage.addEventListener("refresh", () => shown && redraw());
addEventListener("resize", point);
