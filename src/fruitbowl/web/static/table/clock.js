// Counts down a turn clock. The server keeps the time; this only shows it, and warns.

import { notify } from "../shared/announcer.js";
import { playSound } from "../shared/sounds.js";

const WARNING_S = 10;
const clock = document.getElementById("clock");
let timer;
let warnedAt = "";

export function setClock(frame) {
  clearInterval(timer);
  clock.hidden = frame.clock === undefined;
  if (clock.hidden) return;
  const deadline = Date.now() + frame.clock * 1000;
  const turn = `${frame.at.number}.${frame.at.step}`;
  const show = () => {
    const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    clock.textContent = left;
    clock.classList.toggle("urgent", left <= WARNING_S);
    if (left > WARNING_S || !frame.turn || warnedAt === turn) return;
    warnedAt = turn;
    notify(clock.dataset.warning);
    playSound("turn");
  };
  timer = setInterval(show, 250);
  show();
}
