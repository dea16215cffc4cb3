// Makes the Copy button beside a link work, and buttons that hand a link to the share sheet.

import { notify } from "./announcer.js";

async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A home network has no HTTPS, and so no navigator.clipboard.
    const field = Object.assign(document.createElement("input"), { value: text });
    button.after(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    button.focus();
    if (!copied) return;
  }
  notify(button.dataset.done);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy], [data-share]");
  if (!button) return;
  const { copy: field, share: url, text } = button.dataset;
  if (field) copy(document.getElementById(field).value, button);
  else if (!navigator.share) copy(`${text} ${url}`, button);
  // The browser reports closing the share sheet as an error, which can be ignored.
  else navigator.share({ text, url }).catch(() => {});
});
