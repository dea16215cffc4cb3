// The live table. The server sends frames of HTML; controls marked `data-do` send commands.

import { after, before } from "./board.js";
import { Line } from "./line.js";
import { offerName, recall, remember } from "./memory.js";
import { patch } from "./patch.js";
import "./share.js";
import { announce, hush, notify } from "./voice.js";

const OFFLINE_MS = 1500;
const REACTION_GAP_MS = 700;
const BUBBLE_MS = 3500;
const MOST_BUBBLES = 4;

const byId = (id) => document.getElementById(id);
const table = byId("table");
const stage = byId("stage");
const icon = document.querySelector("link[rel=icon]");
const calm = { title: document.title, icon: icon.href };
const tipsKey = `tips-${table.dataset.game}`;

let shown = JSON.parse(table.dataset.frame);
let pending = null; // the command that has had no answer yet
let offlineTimer = 0;
let reactedAt = -Infinity;

const address = new URL(`${location.pathname}/live${location.search}`, location.href);
address.protocol = address.protocol.replace("http", "ws");
const line = new Line(address, { heard, lost });

function heard(message, isFirst) {
  if (message.gone) return location.reload();
  if (message.error) return notify(message.error.message, { bad: true });
  if (message.reaction) return bubble(message.reaction);
  if (message.refusal) return refused(message.refusal);
  if (!message.parts) return;
  const missed = !sameStep(message.at, shown.at);
  // Only its own result answers a move; somebody coming or going does not.
  if (!isFirst && (missed || pending?.do !== "move")) pending = null;
  const unanswered = pending;
  if (missed) pending = null;
  show(message);
  if (!isFirst) return;
  back();
  if (missed) announce(`${byId("news")?.textContent ?? ""} ${byId("prompt").textContent}`);
  if (pending) line.send(pending);
  else if (unanswered?.do === "move") notify(table.dataset.movedOn);
}

function sameStep(one, other) {
  return one.number === other.number && one.step === other.step;
}

function show(frame) {
  const fresh = !sameStep(frame.at, shown.at) || frame.seat !== shown.seat;
  const focused = document.activeElement;
  const snapshot = before(stage);
  for (const [id, html] of Object.entries(frame.parts)) {
    patch(byId(id), html, fresh && id === "stage");
  }
  if ("stage" in frame.parts) after(stage, frame.seat === shown.seat ? snapshot : null);
  if (fresh) hush();
  if (frame.phase !== shown.phase || frame.seat !== shown.seat) turnPage(frame);
  if (frame.say || fresh) announce(frame.say);
  shown = frame;
  keepFocus(focused);
  signal();
}

function turnPage(frame) {
  scrollTo(0, 0);
  if (frame.phase === "over" && recall(tipsKey) === null) setTips("off");
}

/** When the focused control has gone, the next Tab should still lead to the next decision. */
function keepFocus(focused) {
  const gone = !focused.isConnected || focused.disabled || focused.closest("[hidden]");
  const inBar = byId("bar").querySelector("#uncover, #rematch");
  const parked = focused === stage || focused.id === "bar";
  if (gone || parked) (inBar ? byId("bar") : stage).focus({ preventScroll: true });
}

/** The tab's title and icon say whose turn it is, for a player who is looking elsewhere. */
function signal() {
  document.title = shown.turn ? `${table.dataset.yourTurn} · ${calm.title}` : calm.title;
  const wanted = shown.turn ? table.dataset.turnIcon : calm.icon;
  if (icon.getAttribute("href") !== wanted) icon.href = wanted;
  table.dataset.step = `${shown.at.number}.${shown.at.step}`;
  table.dataset.revision = shown.at.revision;
  table.dataset.phase = shown.phase;
}

function refused(reason) {
  // A refused choice in a list or a tick box goes back to what the table really has.
  if (shown.phase === "lobby" && pending?.do !== "join") patch(stage, stage.innerHTML, true);
  pending = null;
  notify(reason, { bad: true });
}

function lost() {
  delete table.dataset.live;
  offlineTimer ||= setTimeout(() => {
    byId("offline").hidden = false;
    announce(byId("offline").textContent);
  }, OFFLINE_MS);
}

function back() {
  table.dataset.live = "";
  clearTimeout(offlineTimer);
  offlineTimer = 0;
  byId("offline").hidden = true;
}

/** A command that finds the line down leaves when it is back, if the game has not moved on. */
function send(wish) {
  const command = { ...wish, ...shown.at };
  const repeated = JSON.stringify(command) === JSON.stringify(pending);
  if (repeated || pending?.do === "move") return;
  pending = command;
  hush();
  if ("live" in table.dataset) line.send(command);
}

function react(value) {
  if (performance.now() - reactedAt < REACTION_GAP_MS) return;
  reactedAt = performance.now();
  line.send({ do: "react", value });
}

function bubble(html) {
  const bubbles = byId("bubbles");
  bubbles.insertAdjacentHTML("beforeend", html);
  const latest = bubbles.lastElementChild;
  announce(latest.textContent);
  setTimeout(() => latest.remove(), BUBBLE_MS);
  if (bubbles.childElementCount > MOST_BUBBLES) bubbles.firstElementChild.remove();
}

function setTips(choice) {
  remember(tipsKey, choice);
  table.classList.toggle("with-tips", choice === "on");
}

function sendForm(form) {
  send({ do: form.dataset.do, form: Object.fromEntries(new FormData(form)) });
}

table.addEventListener("move", (event) => send({ do: "move", value: event.detail }));

table.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("button[data-do], button[data-tips]");
  // The second half of a double tap would land on whatever the first one brought up.
  if (!button || detail > 1) return;
  const { do: wish, seat, value, tips } = button.dataset;
  if (wish === "react") return react(value);
  if (wish) return send({ do: wish, seat, value });
  setTips(tips);
  stage.focus({ preventScroll: tips === "off" });
});

table.addEventListener("change", ({ target }) => {
  const { do: wish, seat } = target.dataset;
  if (wish) send({ do: wish, seat, value: target.value, on: target.checked });
  else if (target.form?.matches("[data-on-change]") && target.form.reportValidity()) {
    sendForm(target.form);
  }
});

table.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target.dataset.do) sendForm(event.target);
});

table.classList.toggle("with-tips", recall(tipsKey) !== "off");
offerName();
after(stage, null);
signal();
