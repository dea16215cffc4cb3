// Shows a reaction as a face over its player's portrait, where it hides nothing of the game.

import { playSound } from "../shared/sounds.js";

const SHOWN_MS = 2600;
const MOST_SHOWN = 4;
const bubbles = document.getElementById("bubbles");

/** Returns the reaction's words. In a lobby there is room for them, and for the `name`. */
export function showReaction({ reaction, seat, name }) {
  const button = document.getElementById(`react-${reaction}`);
  const bubble = document.createElement("p");
  bubble.append(button.firstElementChild.cloneNode(true));
  if (document.getElementById("board")) {
    bubble.className = "reaction";
    bubble.dataset.seat = seat;
  } else {
    const sender = Object.assign(document.createElement("bdi"), { translate: false });
    sender.append(name);
    bubble.className = "bubble";
    bubble.append(button.textContent, sender);
  }
  bubbles.append(bubble);
  placeReactions();
  setTimeout(() => bubble.remove(), SHOWN_MS);
  if (bubbles.childElementCount > MOST_SHOWN) bubbles.firstElementChild.remove();
  playSound("pop");
  return button.textContent;
}

/** A watcher has no portrait, so their reaction shows on the button for reactions. */
function placeReactions() {
  for (const face of bubbles.querySelectorAll(".reaction")) {
    const portrait = document.querySelector(`#place-${face.dataset.seat} .portrait`);
    const anchor = portrait ?? document.getElementById("open-reactions");
    const { right = 0, top = 0, width = 0, height = 0 } = anchor?.getBoundingClientRect() ?? {};
    face.style.left = `${right}px`;
    face.style.top = `${top + height / 2}px`;
    face.style.fontSize = `${width}px`;
  }
}

// The seats move while a reaction shows, for instance when the count ends or the phone is turned.
document.getElementById("stage").addEventListener("refresh", placeReactions);
addEventListener("resize", () => requestAnimationFrame(placeReactions));
