// Runs the live table. The server sends frames, and controls marked `data-do` send commands.

import { showReaction } from "../board/reactions.js";
import { announce, hush, notify } from "../shared/announcer.js";
import { patch } from "../shared/patch.js";
import { stayAwake } from "./awake.js";
import { setClock } from "./clock.js";
import { closeHint } from "./hint.js";
import { isSubscribed } from "./push.js";
import "../shared/share.js";
import { begin, enqueue, hold, jumpTo, shown } from "../board/stage.js";
import { closeSheets, openSheet } from "../shared/sheets.js";
import { recall, remember } from "../shared/storage.js";
import { Socket } from "./socket.js";

const OFFLINE_MS = 1500;
const REACTION_GAP_MS = 700;
// These sheets close when a game starts or ends, so that they do not hide it.
const TABLE_SHEETS = ["people", "invitation", "settings", "start"];

const byId = (id) => document.getElementById(id);
const table = byId("table");
const stage = byId("stage");
const icon = document.querySelector("link[rel=icon]");
const calm = { title: document.title, icon: icon.href };

let latest = shown; // This is the newest frame. The page may still be playing earlier cues.
let pending = null; // This is the command that the server has not answered yet.
let offlineTimer = 0;
let reactedAt = -Infinity;
let welcomed = false;
let connected = false;

const address = new URL(`${location.pathname}/live${location.search}`, location.href);
address.protocol = address.protocol.replace("http", "ws");
const socket = new Socket(address, { heard, lost });

function heard(message, isFirst) {
  if (message.at) keepPlace(message);
  // The rules and the guide round the board are one game's, so another game needs its own page.
  if (message.gone || (message.game ?? table.dataset.game) !== table.dataset.game) {
    keepTypedName();
    return location.reload();
  }
  if (message.sheet) return showInSheet(message.sheet, message.html);
  if (message.error) return notify(message.error.message, { bad: true });
  if (message.reaction) return announce(`${message.name}: ${showReaction(message)}`);
  if (message.refusal) return refused(message.refusal);
  if (!message.regions) return;
  const missed = message.at.number !== latest.at.number || message.at.step !== latest.at.step;
  if (message.since && (missed || !connected || message.greeted))
    showInSheet("since", message.since);
  if (
    message.phase !== latest.phase ||
    (message.watching !== latest.watching && message.phase !== "lobby") ||
    (message.regions.overlay && !isFirst)
  ) {
    for (const sheet of TABLE_SHEETS) byId(`sheet-${sheet}`).close();
  }
  if (message.toast && (!isFirst || !connected)) {
    stage.addEventListener("idle", () => notify(message.toast), { once: true });
  }
  setClock(message);
  connected = true;
  latest = message;
  // A pending move stays pending through frames that only report somebody coming or going.
  if (!isFirst && (missed || pending?.do !== "move")) pending = null;
  if (!isFirst) return enqueue(message);
  const unanswered = pending;
  if (missed) pending = null;
  stage.addEventListener("idle", () => caughtUp(missed, unanswered), { once: true });
  jumpTo(message);
}

/** The address names a finished game, so that a reload stays with its scores. */
function keepPlace(frame) {
  const here = new URL(location.href);
  if (frame.phase === "over") here.searchParams.set("scores", frame.at.number);
  else here.searchParams.delete("scores");
  if (here.search === location.search) return;
  history.replaceState(null, "", here);
  address.search = here.search;
}

/** A guest may be typing their name just as the host picks another game. */
function keepTypedName() {
  const field = document.querySelector("#join input");
  if (field && field.value !== field.defaultValue) history.replaceState({ name: field.value }, "");
}

function restoreTypedName() {
  const field = document.querySelector("#join input");
  if (!history.state?.name) return;
  if (field) field.value = history.state.name;
  field?.focus();
  history.replaceState(null, "");
}

function showInSheet(name, html) {
  pending = null;
  patch(byId(`in-${name}`), html);
  openSheet(name);
}

function caughtUp(missed, unanswered) {
  table.dataset.live = "";
  clearTimeout(offlineTimer);
  offlineTimer = 0;
  byId("offline").hidden = true;
  if (missed) announce(`${byId("news")?.textContent ?? ""} ${byId("prompt").textContent}`);
  if (pending) socket.send(pending);
  else if (unanswered?.do === "move") notify(table.dataset.movedOn);
  welcome();
}

/** The tab's title and icon say whose turn it is, for a player who is looking elsewhere. */
function signal() {
  document.title = shown.turn ? `${table.dataset.yourTurn} · ${calm.title}` : calm.title;
  const wanted = shown.turn ? table.dataset.turnIcon : calm.icon;
  if (icon.getAttribute("href") !== wanted) icon.href = wanted;
  table.dataset.step = `${shown.at.number}.${shown.at.step}`;
  table.dataset.revision = shown.at.revision;
  table.toggleAttribute("data-paused", shown.paused);
  stayAwake((shown.phase === "playing" && !shown.paused) || shown.watching);
  if ("live" in table.dataset) welcome();
}

/** A newcomer is told the goal before anything moves. */
function welcome() {
  const met = `met-${table.dataset.game}`;
  const seated = shown.phase === "playing" && (shown.seat !== null || shown.turn);
  if (welcomed || !seated || recall(met) || !byId("sheet-welcome")) return;
  welcomed = true;
  remember(met, "yes");
  hold(true);
  byId("sheet-welcome").addEventListener("close", () => hold(false), { once: true });
  openSheet("welcome");
}

function refused(reason) {
  // A refused choice in a list or a tick box goes back to what the table really has.
  if (pending?.do !== "join") {
    for (const sheet of [byId("people"), byId("settings")]) patch(sheet, sheet.innerHTML, true);
  }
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

/** A command that finds the socket down leaves when it is back, if the game has not moved on. */
function send(wish) {
  const command = { ...wish, ...shown.at };
  const repeated = JSON.stringify(command) === JSON.stringify(pending);
  if (repeated || pending?.do === "move") return;
  pending = command;
  hush();
  if ("live" in table.dataset) socket.send(command);
}

function react(value) {
  closeSheets();
  if (performance.now() - reactedAt < REACTION_GAP_MS) return;
  reactedAt = performance.now();
  socket.send({ do: "react", value });
}

function sendForm(form) {
  send({ do: form.dataset.do, form: Object.fromEntries(new FormData(form)) });
}

stage.addEventListener("frame", ({ detail }) => {
  if (!detail.fresh) return;
  hush();
  closeHint();
});
stage.addEventListener("shown", signal);

// An open socket counts as looking, and whoever is looking gets no notification.
document.addEventListener("visibilitychange", () => {
  if (document.hidden && isSubscribed() && byId("menu-push")) socket.close();
});

// These sheets are emptied on closing: a code is secret, and missed moves are shown only once.
for (const name of ["pass", "since"]) {
  byId(`sheet-${name}`).addEventListener("close", () => byId(`in-${name}`).replaceChildren());
}

table.addEventListener("move", (event) => send({ do: "move", value: event.detail }));

table.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("button[data-do]");
  // The second half of a double tap would land on whatever the first one brought up.
  if (!button || detail > 1 || "idle" in button.dataset) return;
  const { do: wish, seat, seatId, value, on } = button.dataset;
  if (wish === "react") return react(value);
  if (button.closest("[data-closes-sheet]")) closeSheets();
  // A name that the user typed is sent with the command, but a prefilled one is not.
  const field = byId(button.dataset.with)?.elements.name;
  const typed = field && field.value !== field.defaultValue ? { name: field.value } : undefined;
  send({ do: wish, seat, seat_id: seatId, value, on, form: typed });
});

table.addEventListener("change", ({ target }) => {
  const { do: wish, seat } = target.dataset;
  if (wish) send({ do: wish, seat, value: target.value, on: target.checked });
  else if (target.form?.matches("[data-on-change]") && target.form.reportValidity()) {
    sendForm(target.form);
  }
});

table.addEventListener("submit", (event) => {
  if (!event.target.dataset.do) return;
  event.preventDefault();
  sendForm(event.target);
});

restoreTypedName();
begin();
