// The clock that cues keep. It can be hurried, but never skips a cue.

const HURRIED = 5;
let hurried = false;
let backlog = 0;
let wake = () => {};

/** How long something takes now. A long queue of moves plays a little faster. */
export function scaled(ms) {
  return ms / (hurried ? HURRIED : 1 + Math.max(backlog - 3, 0) / 4);
}

export function wait(ms) {
  return new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, scaled(ms));
  });
}

/** Ends the present cue, and speeds up the rest until `relax`. */
export function hurry() {
  hurried = true;
  wake();
}

export function relax() {
  hurried = false;
}

export function setBacklog(frames) {
  backlog = frames;
}
