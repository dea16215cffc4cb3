// A reaction pops up over the seat that it comes from.

import { playSound } from "./sounds.js";

const SHOWN_MS = 2600;
const MOST_SHOWN = 4;
const bubbles = document.getElementById("bubbles");

/** Gives the reaction's words. `name` is shown when there is no seat to point at. */
export function showReaction({ reaction, seat, name }) {
  const button = document.getElementById(`react-${reaction}`);
  const place = document.getElementById(`place-${seat}`)?.getBoundingClientRect();
  const bubble = document.createElement("p");
  bubble.className = "bubble";
  bubble.append(button.firstElementChild.cloneNode(true), button.textContent);
  if (!place && name) {
    const from = Object.assign(document.createElement("bdi"), { translate: false });
    from.append(name);
    bubble.append(from);
  }
  bubbles.append(bubble);
  const x = Math.min(place ? place.left + 24 : innerWidth, innerWidth - bubble.offsetWidth - 6);
  bubble.style.left = `${x}px`;
  bubble.style.top = `${place ? Math.max(place.top - bubble.offsetHeight + 10, 4) : 52}px`;
  setTimeout(() => bubble.remove(), SHOWN_MS);
  if (bubbles.childElementCount > MOST_SHOWN) bubbles.firstElementChild.remove();
  playSound("pop");
  return button.textContent;
}
