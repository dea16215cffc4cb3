// Keeps the screen on during a game, where the browser allows it.

let wanted = false;
let lock = null; // This is a promise of the lock, from the request until its refusal or release.

export function stayAwake(on) {
  wanted = on;
  if (on) lock ??= requestLock();
  else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

function requestLock() {
  const forget = () => {
    if (lock === request) lock = null;
  };
  const request = navigator.wakeLock?.request("screen").then((held) => {
    held.addEventListener("release", forget);
    return held;
  }, forget);
  return request;
}

// A browser releases the lock when the page is hidden, and Safari grants one only at a tap.
document.addEventListener("visibilitychange", () => document.hidden || stayAwake(wanted));
document.addEventListener("click", () => stayAwake(wanted), true);
