// Keeps the screen on during a game, where the browser allows it.

let wanted = false;
let lock = null;

export function stayAwake(on) {
  wanted = on;
  if (on) {
    // A phone that is short of power refuses.
    lock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

// The browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", () => {
  lock = null;
  if (!document.hidden) stayAwake(wanted);
});
