// Sends the score pad's form without leaving the page, one tap after another, so that quick
// fingers lose nothing. The pad also works without this script.

import { patch } from "./patch.js";

const pad = document.getElementById("pad");
const typed = () => document.getElementById("typed");
let queue = Promise.resolve();

pad.addEventListener("submit", (event) => {
  // A real visit leaves the page behind it, where Back finds it again.
  if (event.submitter.matches("[data-undoable]")) return;
  event.preventDefault();
  enqueue(event.submitter.value);
});

pad.addEventListener("change", ({ target }) => {
  if (target.form === pad && target !== typed() && target.reportValidity()) enqueue("keep");
});

function enqueue(action) {
  queue = queue
    .then(() => send(action))
    .catch(() => {
      document.getElementById("offline").hidden = false;
    });
}

async function send(action) {
  const query = new URLSearchParams(new FormData(pad));
  const sent = query.get("typed");
  query.set("do", action);
  const response = await fetch(`${pad.action}?${query}`, { signal: AbortSignal.timeout(20_000) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!page.getElementById("pad")) throw new Error(`status ${response.status}`);
  const focused = document.activeElement;
  const typing = typed().value;
  patch(document.querySelector("header"), page.querySelector("header").innerHTML, false);
  patch(document.querySelector("main"), page.querySelector("main").innerHTML, false);
  if (response.ok) history.replaceState(null, "", response.url);
  const used = response.ok && action === "type" && typing.startsWith(sent);
  typed().value = used ? typing.slice(sent.length) : typing;
  document.getElementById("mistake")?.scrollIntoView({ block: "nearest" });
  if (!focused.isConnected) document.getElementById("hand-title").focus({ preventScroll: true });
}
