// The hint button. The next frame from the server replaces it, and so takes the hint away.

import { announce } from "./voice.js";

const byId = (id) => document.getElementById(id);

function show({ advice = "", reason }) {
  const move = document.createElement("b");
  move.textContent = advice;
  byId("hint-text").replaceChildren(move, reason);
}

function setOpen(open) {
  byId("hint")?.setAttribute("aria-expanded", open);
  byId("hint-text")?.toggleAttribute("hidden", !open);
}

async function ask(button) {
  const { address, waiting, failed } = button.dataset;
  show({ reason: waiting });
  setOpen(true);
  const hint = await fetch(address)
    .then((response) => response.json())
    .catch(() => ({ reason: failed }));
  // A late answer may be about another move, or another player's cards.
  if (byId("hint")?.dataset.address !== address) return;
  show(hint);
  announce([hint.advice, hint.reason].filter(Boolean).join(". "));
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#hint[aria-expanded=false]");
  if (button) ask(button);
  else setOpen(false);
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") setOpen(false);
});
