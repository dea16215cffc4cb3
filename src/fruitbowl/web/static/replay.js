// Steps through a replay without reloading, so that cards fly. The links also work without it.

import { after, before } from "./board.js";
import { patch } from "./patch.js";
import "./share.js";
import { announce, notify } from "./voice.js";

const KEYS = { ArrowLeft: -1, ArrowRight: 1 };
const replay = document.getElementById("replay");
const slider = document.getElementById("slider");

let shown = Number(replay.dataset.move);
let wanted = shown;
let loading = false;

/** One request at a time: a dragged slider skips the moves that it has already passed. */
async function go(move) {
  wanted = Math.max(0, Math.min(move, Number(slider.max)));
  if (loading) return;
  loading = true;
  try {
    while (shown !== wanted) await load(wanted);
  } catch {
    wanted = shown;
    notify(replay.dataset.failed, { bad: true });
  }
  slider.value = shown;
  loading = false;
}

async function load(move) {
  const address = new URL(location.href);
  address.searchParams.set("move", move);
  address.searchParams.delete("step");
  const response = await fetch(address);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const snapshot = move === shown + 1 ? before(replay) : null;
  patch(replay, page.getElementById("replay").innerHTML, false);
  after(replay, snapshot);
  slider.value = wanted;
  shown = move;
  history.replaceState(null, "", address);
  announce(document.getElementById("news").textContent);
}

replay.addEventListener("click", (event) => {
  const link = event.target.closest("[data-step]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go({ first: 0, previous: wanted - 1, next: wanted + 1, last: Infinity }[link.id]);
});

slider.addEventListener("input", () => go(slider.valueAsNumber));

document.addEventListener("keydown", (event) => {
  const plain = !(event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input"));
  if (plain && event.key in KEYS) go(wanted + KEYS[event.key]);
});

after(replay, null);
