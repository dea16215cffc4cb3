// Shows each tap on the score pad at once; the scores follow from the server.
// The pad also works without this script.

import { openOutbox } from "./outbox.js";

const byId = (id) => document.getElementById(id);
const pad = byId("pad");
const tabs = () => [...pad.querySelectorAll("#players [aria-pressed]")];
const seatAtWork = () => tabs().findIndex((tab) => tab.getAttribute("aria-pressed") === "true");
const held = (card) => byId(`remove-${seatAtWork()}-${card}`);
const copies = (card) => Number(held(card)?.dataset.count ?? 0);
const focusHand = () => byId(`hand-title-${seatAtWork()}`).focus({ preventScroll: true });

function turnTo(seat) {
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
    Object.assign(button, { id: `remove-${seatAtWork()}-${card}`, value: `remove ${card}` });
    button.lastElementChild.textContent = key.dataset.removal;
    byId(`held-${seatAtWork()}`).append(button);
  }
  if (!held(card)) return;
  if (!total && held(card) === document.activeElement) focusHand();
  held(card).dataset.count = total;
  held(card).classList.add("waiting");
  tabs()[seatAtWork()].classList.add("waiting");
}

function showTyped(seat, text) {
  const words = document.createElement("span");
  Object.assign(words, { className: "badge waiting", textContent: text });
  if (text) byId(`held-${seat}`).append(words);
}

function show(tap) {
  const [verb, what, ...words] = tap.split(" ");
  if (verb === "add" || verb === "remove") count(what, verb === "add" ? 1 : -1);
  else if (verb === "player") turnTo(Number(what));
  else if (verb === "join") {
    const free = tabs().findIndex((tab) => tab.hidden);
    if (free >= 0) turnTo(free);
  } else if (verb === "clear" || verb === "next") {
    for (const cards of pad.querySelectorAll(".pad-held")) cards.replaceChildren();
    for (const tab of tabs()) tab.classList.add("waiting");
    turnTo(0);
  } else if (verb !== "set") return false;
  else if (what.startsWith("typed")) showTyped(what.slice("typed".length), words.join(" "));
  else if (pad.elements[what]) pad.elements[what].value = words.join(" ");
  for (const key of pad.querySelectorAll("#keys button")) {
    key.dataset.count = copies(key.id.slice("add-".length));
  }
  return true;
}

function after(taps, focused) {
  const seat = seatAtWork();
  if (taps.some((tap) => tap.startsWith("set typed"))) {
    byId(`mistake-${seat}`)?.scrollIntoView({ block: "nearest" });
  }
  if (taps.includes("next")) scrollTo(0, 0);
  if (!focused.isConnected) focusHand();
}

openOutbox(pad, { show, after });
