// Shows each tap on the score pad at once; the scores follow from the server.
// The pad also works without this script.

import { isReachable } from "../shared/reachable.js";
import { recall, remember } from "../shared/storage.js";
import { openOutbox } from "./outbox.js";

const byId = (id) => document.getElementById(id);
const pad = byId("pad");
const tabs = () => [...pad.querySelectorAll("#players [aria-pressed]")];
const selectedSeat = () => tabs().findIndex((tab) => tab.getAttribute("aria-pressed") === "true");
const held = (card) => byId(`remove-${selectedSeat()}-${card}`);
const copies = (card) => Number(held(card)?.dataset.count ?? 0);
const focusHand = () => byId(`hand-title-${selectedSeat()}`).focus({ preventScroll: true });

function selectSeat(seat) {
  tabs().forEach((tab, index) => {
    tab.setAttribute("aria-pressed", index === seat);
    tab.hidden &&= index !== seat;
    byId(`hand-${index}`).hidden = index !== seat;
  });
}

function count(card, change) {
  const key = byId(`add-${card}`);
  const total = Math.max(copies(card) + change, 0);
  if (!held(card) && key) {
    const button = key.cloneNode(true);
    Object.assign(button, { id: `remove-${selectedSeat()}-${card}`, value: `remove ${card}` });
    button.lastElementChild.textContent = key.dataset.removal;
    byId(`held-${selectedSeat()}`).append(button);
  }
  if (!held(card)) return;
  if (!total && held(card) === document.activeElement) focusHand();
  held(card).dataset.count = total;
  held(card).classList.add("waiting");
  tabs()[selectedSeat()].classList.add("waiting");
}

function showTyped(seat, text) {
  const words = document.createElement("span");
  Object.assign(words, { className: "badge waiting", textContent: text });
  if (text) byId(`held-${seat}`).append(words);
}

function show(tap) {
  const [verb, what, ...words] = tap.split(" ");
  if (verb === "add" || verb === "remove") count(what, verb === "add" ? 1 : -1);
  else if (verb === "player") selectSeat(Number(what));
  else if (verb === "join") {
    const free = tabs().findIndex((tab) => tab.hidden);
    if (free >= 0) selectSeat(free);
  } else if (verb === "clear" || verb === "next") {
    for (const cards of pad.querySelectorAll(".pad-held")) cards.replaceChildren();
    for (const tab of tabs()) tab.classList.add("waiting");
    selectSeat(0);
  } else if (verb !== "set") return false;
  else if (what.startsWith("typed")) showTyped(what.slice("typed".length), words.join(" "));
  else if (pad.elements[what]) pad.elements[what].value = words.join(" ");
  for (const key of pad.querySelectorAll("#keys button")) {
    key.dataset.count = copies(key.id.slice("add-".length));
  }
  return true;
}

function after(taps, focused) {
  const seat = selectedSeat();
  if (taps.some((tap) => tap.startsWith("set typed"))) {
    byId(`mistake-${seat}`)?.scrollIntoView({ block: "nearest" });
  }
  if (taps.includes("next")) scrollTo(0, 0);
  if (!focused.isConnected) focusHand();
  if (!outbox.isOwn()) return;
  rememberEvening();
  if (hasNewBox()) outbox.add("latest-box");
}

/** Says whether the device has saved, changed or deleted a box since this was last asked. */
function hasNewBox() {
  const key = `${pad.dataset.storage}-box`;
  const before = recall(key);
  remember(key, pad.dataset.latestBox);
  return (before ?? "") !== (recall(key) ?? "");
}

/** The entry has the form of those in outbox.js, so that deleting a player removes it too. */
function rememberEvening() {
  const { game, evening } = pad.dataset;
  remember("pad-evening", JSON.stringify({ id: game, state: evening, taps: [] }));
}

function openingTaps(resumed) {
  const taps = hasNewBox() && resumed ? ["latest-box"] : [];
  const evening = JSON.parse(recall("pad-evening") || "null");
  const chosen = new URLSearchParams(location.search).get("do")?.startsWith("evening ");
  if (evening && evening.id !== pad.dataset.game && pad.dataset.fresh && !chosen) {
    taps.push(`evening ${evening.state}`);
  }
  return taps;
}

const outbox = openOutbox(pad, { show, after, openingTaps });
if (outbox.isOwn() && !pad.dataset.fresh && !("waiting" in pad.dataset)) {
  hasNewBox(); // A pad from a link keeps the box that the link names.
  rememberEvening();
}

// These lead to pages that are made from the pad's state, so waiting taps must reach it first.
pad.addEventListener("click", async (event) => {
  const control = event.target.closest("[formaction], #other-games a");
  if (!control) return;
  event.preventDefault();
  if (!((await outbox.settle()) && (await isReachable()))) return;
  location.assign(control.href ?? `${control.formAction}?${pad.dataset.state}`);
});
