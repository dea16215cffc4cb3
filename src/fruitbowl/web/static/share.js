// Makes the Copy button beside a link work.

import { notify } from "./announcer.js";

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const input = document.getElementById(button.dataset.copy);
  try {
    await navigator.clipboard.writeText(input.value);
  } catch {
    // A home network has no HTTPS, and so no navigator.clipboard.
    input.select();
    if (!document.execCommand("copy")) return;
    button.focus();
  }
  notify(button.dataset.done);
});
