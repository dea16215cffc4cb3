// Announces messages to screen readers, and shows toasts.

const TOAST_MS = 6000;
const announcer = document.getElementById("announcer");
const toast = document.getElementById("toast");
let toastTimer;

/** Only the latest words stay in the page: a log would spoil a game of memory. */
export function announce(text) {
  const line = document.createElement("p");
  line.textContent = text;
  announcer.replaceChildren(line);
}

export function notify(text, { bad = false } = {}) {
  announce(text);
  toast.textContent = text;
  toast.classList.toggle("bad", bad);
  (document.querySelector("dialog[open]") ?? announcer.parentElement).append(toast); // An open dialog would cover it.
  toast.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hush, TOAST_MS);
}

export function hush() {
  toast.hidden = true;
  toast.textContent = "";
}
