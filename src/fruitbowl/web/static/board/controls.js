// Works a board's controls. It knows no rule: the server's markup says everything.
//
//   button[data-move]       sends that move; with data-auto, by itself after a moment
//   [data-when="a=b|c d="]  shows while radio group `a` has the value `b` or `c`, and `d` has none
//   button[data-pattern]    builds its move from the chosen [data-part] radios
//   [data-echo="part"]      repeats the picture and the words of that part's chosen radio
//   [data-refuses]          shows while that is the built move ("*": any other illegal one)

import { isSpeaking } from "../shared/speech.js";
import { fit } from "./fit.js";

const AUTO_MS = 200;
const stage = document.getElementById("stage");
const all = (selector) => [...stage.querySelectorAll(selector)];
let legal = [];
let autoTimer;

/** Opens the controls for these moves. With `fresh`, half-made choices are forgotten. */
export function offer(moves, fresh) {
  legal = moves;
  document.getElementById("board")?.setAttribute("data-legal", JSON.stringify(moves));
  if (fresh) for (const radio of all("#board [type=radio]")) radio.checked = radio.defaultChecked;
  refresh();
  planAutoMove();
}

/** Disables the controls while cues play, without changing how the board looks. */
export function withdraw() {
  legal = [];
  document.getElementById("board")?.setAttribute("data-legal", "[]");
}

/** Returns the next control to touch in order to make a move. */
export function nextControl(move) {
  const builder = stage.querySelector("[data-pattern]");
  if (!builder) return wayTo(stage.querySelector(`[data-move="${CSS.escape(move)}"]`));
  const pattern = builder.dataset.pattern.replace(/\{(\w+)\}/g, "(?<$1>.+)");
  for (const [part, value] of Object.entries(move.match(`^${pattern}$`)?.groups ?? {})) {
    if (chosen(part)?.value !== value) {
      return wayTo(all(`[data-part="${part}"]`).find((radio) => radio.value === value));
    }
  }
  return wayTo(builder);
}

function wayTo(control) {
  for (let box = control; box && box !== stage; box = box.parentElement) {
    const [group, values] = conditions(box).find((it) => !holds(it)) ?? [];
    const radio = all(`[name="${group}"]`).find((it) => values.includes(it.value));
    if (radio) return wayTo(radio);
  }
  return control;
}

function conditions(element) {
  return (element.dataset.when?.split(" ") ?? []).map((condition) => {
    const [group, values] = condition.split("=");
    return [group, values.split("|")];
  });
}

function holds([group, values]) {
  return values.includes(stage.querySelector(`[name="${group}"]:checked`)?.value ?? "");
}

function refresh() {
  for (const element of all("[data-when]")) element.hidden = !conditions(element).every(holds);
  for (const label of all("label[for]")) label.classList.toggle("chosen", label.control.checked);
  for (const echo of all("[data-echo]")) {
    const words = chosen(echo.dataset.echo)?.labels[0].querySelector("[data-words]");
    echo.replaceChildren(...(words?.cloneNode(true).childNodes ?? ["…"]));
  }
  for (const button of all("[data-pattern]")) buildMove(button);
  fit(document);
  stage.dispatchEvent(new Event("refresh"));
}

function chosen(part) {
  return all(`[data-part="${part}"]:checked`)[0];
}

function buildMove(button) {
  let complete = true;
  const move = button.dataset.pattern.replace(/\{(\w+)\}/g, (_, part) => {
    complete &&= Boolean(chosen(part));
    return chosen(part)?.value;
  });
  const allowed = legal.includes(move);
  button.disabled = !allowed;
  button.dataset.move = allowed ? move : "";

  const reasons = all("[data-refuses]");
  const reasonFor = (item) => reasons.find((it) => it.dataset.refuses === item);
  const refused = complete && legal.length && !allowed;
  const shown = refused && (reasonFor(move) ?? reasonFor("*"));
  for (const reason of reasons) reason.hidden = reason !== shown;
}

// A hidden tab waits, so that a seat open in two tabs does not move twice.
function planAutoMove() {
  clearTimeout(autoTimer);
  if (document.hidden || !legal.length || stage.closest(".learning")) return;
  if (stage.querySelector("[data-auto]")) autoTimer = setTimeout(makeAutoMove, AUTO_MS);
}

// A move stops the speech, so an automatic move waits until the news has been read out.
function makeAutoMove() {
  if (isSpeaking()) planAutoMove();
  else stage.querySelector("[data-auto]")?.click();
}

document.addEventListener("visibilitychange", planAutoMove);

stage.addEventListener("change", ({ target }) => target.closest("#board") && refresh());

stage.addEventListener("click", (event) => {
  const move = event.target.closest("[data-move]")?.dataset.move;
  // The second half of a double click would land on whatever the first one brought up.
  if (legal.includes(move) && event.detail < 2) {
    stage.dispatchEvent(new CustomEvent("move", { bubbles: true, detail: move }));
  }
});
