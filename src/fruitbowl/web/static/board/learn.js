// Plays the scripted frames of the guided game, and waits for the learner at each lesson.

import { announce, hush, notify } from "../shared/announcer.js";
import { speak, stopSpeaking } from "../shared/speech.js";
import { remember } from "../shared/storage.js";
import { hideGuide, showGuide } from "./guide.js";
import { begin, enqueue, shown } from "./stage.js";

const BEAT_MS = 500;
const table = document.getElementById("table");
const stage = document.getElementById("stage");
let script = JSON.parse(document.getElementById("script").textContent);
const { back, home, backLabel, elsewhere, failed, game } = table.dataset;
const movesMade = [];
let waiting = false;

function goOn() {
  waiting = false;
  hideGuide();
  hush();
  enqueue(script.shift());
}

function teach() {
  if (shown.lesson) {
    waiting = true;
    showGuide(shown.lesson.words, shown.lesson);
    const words = document.getElementById("guide").textContent;
    announce(`${shown.say} ${words}`);
    speak(words);
  } else if (script.length) setTimeout(goOn, BEAT_MS);
  else if (back) document.querySelector("#for-real span").textContent = backLabel;
}

stage.addEventListener("idle", teach);

/**
 * The page has frames only for the suggested move, so those for another allowed move are fetched.
 */
async function fetchRest(moves) {
  const query = new URLSearchParams(moves.map((move) => ["move", move]));
  query.set("lang", document.documentElement.lang);
  const answer = await fetch(`${location.pathname}/frames?${query}`);
  return (await answer.json()).slice(-script.length);
}

table.addEventListener("move", async ({ detail: move }) => {
  if (!waiting) return;
  if (!shown.lesson.accepted.includes(move)) return notify(elsewhere);
  if (move !== shown.lesson.move) {
    waiting = false;
    const rest = await fetchRest([...movesMade, move]).catch(() => null);
    waiting = true;
    if (!rest) return notify(failed, { bad: true });
    script = rest;
  }
  movesMade.push(move);
  goOn();
});

table.addEventListener("click", ({ target, detail }) => {
  if (target.closest("#skip")) location.assign(back || home);
  if (!(target.closest("#go-on") && waiting && detail < 2)) return;
  stopSpeaking();
  goOn();
});

table.addEventListener("submit", (event) => {
  if (event.target.id !== "for-real" || !back) return;
  event.preventDefault();
  location.assign(back);
});

remember(`met-${game}`, "yes");
begin();
teach();
