// Steps through a replay without reloading, so that cues play. The links also work without it.

import { announce, notify } from "../shared/announcer.js";
import "../shared/share.js";
import { begin, enqueue, jumpTo, shown } from "./stage.js";

const KEYS = { ArrowLeft: -1, ArrowRight: 1 };
const byId = (id) => document.getElementById(id);
const table = byId("table");

let loaded = shown.move;
let wanted = loaded;
let loading = false;

/** Only one request is sent at a time, so a dragged slider skips the moves that it passes. */
async function go(move) {
  wanted = Math.max(0, Math.min(move, Number(byId("slider").max)));
  if (loading) return;
  loading = true;
  try {
    while (loaded !== wanted) await load(wanted);
  } catch {
    wanted = loaded;
    byId("slider").value = loaded;
    notify(table.dataset.failed, { bad: true });
  }
  loading = false;
}

async function load(move) {
  const cues = move === loaded + 1;
  const query = new URLSearchParams({ move, cues, lang: document.documentElement.lang });
  const response = await fetch(`${location.pathname}/frame?${query}`);
  const frame = await response.json();
  loaded = move;
  if (cues) enqueue(frame);
  else jumpTo(frame);
}

function atMove(link) {
  const address = new URL(link);
  address.searchParams.set("move", shown.move);
  address.searchParams.delete("step");
  return address.href;
}

byId("stage").addEventListener("shown", () => {
  byId("slider").value = wanted;
  byId("from-move").value = shown.move;
  // Fruitbowl Lite has no link to share.
  if (byId("link")) byId("link").value = atMove(byId("link").value);
  for (const link of table.querySelectorAll("a[hreflang]")) link.href = atMove(link.href);
});

byId("stage").addEventListener("idle", () => {
  history.replaceState(null, "", atMove(location.href));
  announce(`${byId("news").textContent} ${byId("prompt").textContent}`);
});

table.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-step]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go({ first: 0, previous: wanted - 1, next: wanted + 1, last: Infinity }[link.id]);
});

table.addEventListener("input", ({ target }) => target.id === "slider" && go(target.valueAsNumber));

document.addEventListener("keydown", (event) => {
  const busy = event.target.closest("input, dialog");
  const plain = !(event.altKey || event.ctrlKey || event.metaKey || busy);
  if (plain && event.key in KEYS) go(wanted + KEYS[event.key]);
});

begin();
