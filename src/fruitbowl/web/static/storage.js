// What this browser remembers for convenience alone. Storage can be blocked; nothing depends on it.

export function recall(key) {
  try {
    return localStorage.getItem(`fruitbowl-${key}`);
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`fruitbowl-${key}`, value);
  } catch {}
}

/** Offers the name that was used last, and notes the next one. */
export function offerName() {
  for (const input of document.querySelectorAll("[data-own-name]")) {
    input.value ||= recall("name") ?? "";
  }
  document.addEventListener("submit", ({ target }) => {
    const input = target.querySelector("[data-own-name]");
    if (input) remember("name", input.value);
  });
}
