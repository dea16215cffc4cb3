// The browser stores these values only for convenience. Storage can be blocked, so nothing needs
// it.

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

/** Removes every entry that holds one of these texts as a whole value, such as a player's name. */
export function forgetEntriesWith(texts) {
  try {
    for (const [key, stored] of Object.entries(localStorage)) {
      const values = key.startsWith("fruitbowl-") ? valuesIn(stored) : [];
      if (texts.some((text) => values.includes(text))) localStorage.removeItem(key);
    }
  } catch {}
}

/** An entry is one value, or a form's state with its waiting taps (see outbox.js). */
function valuesIn(stored) {
  if (!stored.startsWith('{"id"')) return [stored];
  const { state, taps } = JSON.parse(stored);
  const typed = taps.map((tap) => tap.split(" ").slice(2).join(" "));
  return [...new URLSearchParams(state).values(), ...typed];
}
