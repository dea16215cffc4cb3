// Keeps time for the cues. They can be hurried, but none is ever skipped.

const HURRIED_SPEED = 5;
const NORMAL_BACKLOG = 4; // Beyond this many waiting frames, the cues speed up to catch up.
let hurried = false;
let speed = 1;
let wake = () => {};

/** Gives the time that something takes at the present speed. */
export function scaled(ms) {
  return ms / (hurried ? HURRIED_SPEED : speed);
}

export function wait(ms) {
  return new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, scaled(ms));
  });
}

/** Ends the present cue, and speeds up the rest until `stopHurrying` is called. */
export function hurry() {
  hurried = true;
  wake();
}

export function stopHurrying() {
  hurried = false;
}

/** A frame's `speed` follows the pace that its table has chosen for the bots. */
export function setSpeed(waitingFrames) {
  const catchingUp = 1 + Math.max(waitingFrames.length - NORMAL_BACKLOG, 0) / 4;
  speed = catchingUp * (waitingFrames[0]?.speed ?? 1);
}
