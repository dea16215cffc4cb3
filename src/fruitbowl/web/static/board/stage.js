// Plays frames one after another: a frame's cues, then its regions. No move is skipped, unless
// the page is out of sight, when it keeps to the present.

import { announce } from "../shared/announcer.js";
import { patch } from "../shared/patch.js";
import { refreshSeatSheet } from "../shared/sheets.js";
import { playSound } from "../shared/sounds.js";
import { isSpeaking, speak, stopSpeaking } from "../shared/speech.js";
import { offer, withdraw } from "./controls.js";
import { clearCues, playCue } from "./cues.js";
import { fit } from "./fit.js";
import { hurry, setSpeed, stopHurrying, wait } from "./tempo.js";

const LONGEST_SPEECH_MS = 9000;
// A tap this soon after one that hurried the cues cannot have been aimed at a control.
const STRAY_TAP_MS = 400;
const REPEATED_TAP_MS = 800; // Within this time, a tap on the same spot is still a hurrying one.
const SAME_SPOT_PX = 48;
const ALWAYS_PRESSABLE = "dialog, #bar, #overlay, #open-reactions, #steps, #skip";
const byId = (id) => document.getElementById(id);
const table = byId("table");
const stage = byId("stage");
const queue = [];
let playing = false;
let held = false;
let lastHurryingTap = { at: -Infinity };
let tapIsHurrying = false;
let tapBeganBusy = false;

/** The frame that the page shows. The stage fires "frame" before it changes, and "shown" after. */
export let shown = JSON.parse(table.dataset.frame);

export function enqueue(frame) {
  queue.push(frame);
  if (document.hidden) frame.silent = true;
  setSpeed(queue);
  drain();
}

/** Goes straight to a frame, through the regions of any that are still waiting. */
export function jumpTo(frame) {
  enqueue(Object.assign(frame, { silent: true }));
  skipAll();
}

/** Keeps the moves waiting while something covers the table. */
export function hold(on) {
  held = on;
  drain();
}

export function begin() {
  settle(shown, true);
}

function skipAll() {
  for (const frame of queue) frame.silent = true;
  if (playing) hurry();
}

async function drain() {
  if (playing) return;
  playing = true;
  while (queue.length && !(held && queue[0].cues.length && !queue[0].silent)) {
    try {
      await play(queue[0]);
    } finally {
      queue.shift();
      setSpeed(queue);
    }
  }
  playing = false;
  stopHurrying();
  table.toggleAttribute("data-busy", queue.length > 0);
  if (!queue.length) stage.dispatchEvent(new Event("idle"));
}

async function play(frame) {
  const fresh = isFresh(frame);
  const focused = document.activeElement;
  stage.dispatchEvent(new CustomEvent("frame", { detail: { frame, fresh } }));
  if (frame.cues.length || frame.after?.length) {
    table.dataset.busy = "";
    withdraw();
  }
  if (fresh && shown.turn) stopSpeaking(); // The prompt has been answered, here or elsewhere.
  if (!frame.cues.some((cue) => cue.kind === "tell")) tell(frame);
  await playCues(frame, frame.cues, false);
  draw(frame.regions);
  markActor(frame.actor);
  if (frame.after?.length) {
    offer([], fresh);
    await playCues(frame, frame.after, true);
    clearCues();
  }
  const before = shown;
  settle(frame, fresh);
  keepFocus(focused);
  if (frame.say || fresh) announce(frame.say ?? "");
  if (frame.silent) return;
  if (frame.turn && !before.turn) playSound("turn");
  const answersItself = stage.querySelector("[data-auto]");
  if (fresh && (frame.turn || frame.phase === "over") && !frame.lesson && !answersItself) {
    speak(byId("prompt").textContent);
    for (const sentence of stage.querySelectorAll(".closing-words p")) speak(sentence.textContent);
  }
  for (let ms = 0; queue.length > 1 && isSpeaking() && ms < LONGEST_SPEECH_MS; ms += 200) {
    await wait(200);
  }
}

async function playCues(frame, cues, onNewBoard) {
  for (const cue of cues) {
    if (cue.kind === "tell") tell(frame);
    else if (cue.kind === "redraw") {
      if (!frame.silent) stopHurrying(); // A tap hurries only one step of the final scoring.
      draw(cue.regions);
      markActor(null);
      offer([], false);
    } else if (!frame.silent) await playCue(cue, onNewBoard).catch(reportError);
  }
}

function isFresh(frame) {
  const [now, then] = [frame.at, shown.at];
  return !now || now.number !== then.number || now.step !== then.step || frame.seat !== shown.seat;
}

/** Shows and speaks the news while the cues play, ahead of the other regions. */
function tell(frame) {
  if (!frame.told || frame.silent || !byId("news")) return;
  const all = [...frame.cues.map((cue) => cue.regions ?? {}), frame.regions];
  const html = all.find((regions) => "news" in regions || "stage" in regions);
  if (html) {
    const page = document.createElement("template");
    page.innerHTML = html.news === undefined ? html.stage : `<p id="news">${html.news}</p>`;
    patch(byId("news"), page.content.getElementById("news")?.innerHTML ?? "");
    fit(stage);
  }
  speak(byId("news").textContent);
}

function draw(regions) {
  clearCues();
  for (const [id, html] of Object.entries(regions)) patch(byId(id), html);
}

function markActor(actor) {
  for (const seat of stage.querySelectorAll(".seat")) {
    seat.classList.toggle("active", seat.dataset.seat === String(actor));
  }
}

function settle(frame, fresh) {
  shown = frame;
  markActor(frame.actor);
  table.toggleAttribute("data-turn", Boolean(frame.turn));
  table.toggleAttribute("data-watching", Boolean(frame.watching));
  table.dataset.phase = frame.phase;
  offer(frame.legal ?? [], fresh);
  refreshSeatSheet();
  stage.dispatchEvent(new Event("shown"));
}

/** When the focused control has gone, the next Tab should still lead to the next decision. */
function keepFocus(focused) {
  const gone = !focused.isConnected || focused.disabled || !focused.getClientRects().length;
  const parked = focused === stage || focused.id === "talk";
  if (!gone && !parked) return;
  const park = byId("talk") ?? stage;
  park.focus({ preventScroll: true });
}

function isBusy() {
  return playing && "busy" in table.dataset;
}

function hurryUp({ target }) {
  if (!isBusy() || target.closest("dialog, #bar")) return;
  stopSpeaking();
  hurry();
}

/** A player who taps to hurry the cues may keep tapping just after their own turn has begun. */
function noteTap(tap) {
  const now = performance.now();
  const since = now - lastHurryingTap.at;
  const distance = Math.hypot(tap.x - lastHurryingTap.x, tap.y - lastHurryingTap.y);
  const repeats = since < REPEATED_TAP_MS && distance < SAME_SPOT_PX;
  const follows = since < STRAY_TAP_MS && lastHurryingTap.wasWaiting;
  const waiting = isBusy() || (shown.phase === "playing" && !shown.turn && !shown.lesson);
  const counts = !tap.target.closest(ALWAYS_PRESSABLE);
  tapBeganBusy = counts && isBusy();
  tapIsHurrying = counts && (waiting || repeats || follows);
  if (tapIsHurrying && (waiting || repeats)) {
    lastHurryingTap = { at: now, x: tap.x, y: tap.y, wasWaiting: waiting };
  }
}

/** Ignores a click that was meant to hurry the cues. A key's or script's click has no `detail`. */
function dropHurryingClick(click) {
  const couldAct = tapBeganBusy || shown.turn || shown.phase === "over";
  if (!click.detail || !tapIsHurrying || !couldAct) return;
  click.preventDefault();
  click.stopPropagation();
}

table.addEventListener("pointerdown", noteTap);
table.addEventListener("pointerdown", hurryUp);
table.addEventListener("click", dropHurryingClick, true);
table.addEventListener("move", stopSpeaking);
document.addEventListener("keydown", hurryUp);
document.addEventListener("visibilitychange", () => document.hidden && skipAll());
