// Plays the cues of boards/cues.py over the table. It knows no game: a cue names cards and places.
// With reduced motion everything is still shown, and for as long, but nothing travels.

import { showReaction } from "./reactions.js";
import { playSound } from "./sounds.js";
import { scaled, wait } from "./tempo.js";

const EASE = "cubic-bezier(.45, 0, .2, 1)";
const CONFETTI = 28;
const table = document.getElementById("table");
const layer = document.getElementById("cues");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const left = new Map(); // by place: what cues have left lying there
const lifted = new Set(); // cards of the board that a cue has in its hands
let settled = false;

/** Plays one cue. `onNewBoard` says that the regions already show how the move ends. */
export async function playCue(cue, onNewBoard) {
  settled = onNewBoard;
  layer.dataset.cue = cue.kind;
  await PLAYERS[cue.kind](cue);
}

/** Takes away what cues have left, as the regions are about to show it themselves. */
export function clearCues() {
  for (const thing of [...left.values()].flat()) thing.remove();
  for (const card of lifted) card.classList.remove("lifted");
  left.clear();
  lifted.clear();
  delete layer.dataset.cue;
}

export function find(names) {
  for (const name of names.split(" ")) {
    const places = [...table.querySelectorAll(`#board [data-place~="${CSS.escape(name)}"]`)];
    const shown = places.filter((place) => place.getClientRects().length);
    const chosen = shown.find((place) => place.closest("label")?.control?.checked);
    if (shown.length) return chosen ?? shown[0];
  }
  return document.getElementById("middle");
}

function em() {
  return Number.parseFloat(getComputedStyle(table).fontSize);
}

/** Where a card lies at a place, and how wide it is there. */
function pose(place) {
  const { x, y, width, height } = place.getBoundingClientRect();
  const holdsOneCard = place.matches(".slot, .heap");
  const size = holdsOneCard ? place.offsetWidth : Math.min(height / 1.5, width, 3 * em());
  return { x: x + width / 2, y: y + height / 2, size: Math.max(size, em()), turn: 0 };
}

function heldUp() {
  const { x, y } = pose(find("middle"));
  return { x, y, size: Math.min(7.5 * em(), innerHeight / 3), turn: 0 };
}

function picture(className, href, box) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("class", className);
  if (box) svg.setAttribute("viewBox", box);
  svg.append(document.createElementNS(svg.namespaceURI, "use"));
  svg.firstChild.setAttribute("href", href);
  return svg;
}

function art(symbol) {
  return picture("art", `${table.dataset.art}#${symbol}`, "0 0 100 100");
}

function put(className, { x, y }, ...content) {
  const thing = document.createElement("div");
  thing.className = className;
  thing.style.left = `${x}px`;
  thing.style.top = `${y}px`;
  thing.append(...content);
  layer.append(thing);
  return thing;
}

/** A card of the largest size that it will have, so that it stays sharp as it is scaled. */
function loose(card, poses) {
  const size = Math.max(...poses.map((it) => it.size));
  const thing = put("loose", { x: 0, y: 0 }, picture("card", `#card-${card ?? "back"}`));
  thing.style.setProperty("--card", `${size}px`);
  thing.at = (it, squeeze = 1) => {
    const scale = it.size / size;
    return `translate(${it.x}px, ${it.y}px) rotate(${it.turn}deg) scale(${scale * squeeze}, ${scale})`;
  };
  return thing;
}

function leave(place, thing) {
  left.set(place, [...(left.get(place) ?? []), thing]);
}

function lift(place) {
  for (const thing of left.get(place) ?? []) thing.remove();
  left.delete(place);
  if (!place.matches(".slot")) return;
  place.classList.add("lifted");
  lifted.add(place);
}

/** Moves a thing through some transforms, and leaves it at the last. */
async function move(thing, transforms, ms, easing = EASE, alongside = false) {
  thing.style.transform = transforms.at(-1);
  const animation =
    !calm.matches && thing.animate({ transform: transforms }, { duration: scaled(ms), easing });
  await wait(alongside ? ms / 4 : ms);
  if (animation && !alongside) animation.finish();
}

/** Every way of flying: `path` gives the poses after the first, each with the time to reach it. */
function flight(path) {
  return async (cue) => {
    const [source, target] = [find(cue.from), find(cue.to)];
    const start = pose(source);
    const legs = path(start, pose(target));
    const card = loose(cue.card, [start, ...legs.map((leg) => leg.to)]);
    if (settled) lift(target);
    else lift(source);
    leave(target, card);
    let from = start;
    for (const leg of legs) {
      if (leg === (legs.find((it) => it.sounds) ?? legs[0])) playSound(cue.sound);
      const alongside = cue.alongside && leg === legs.at(-1);
      await move(card, [card.at(from), card.at(leg.to)], leg.ms, leg.easing, alongside);
      from = leg.to;
    }
  };
}

async function flip(cue) {
  const place = find(cue.to);
  const at = pose(place);
  const raised = { ...at, size: at.size * 1.15 };
  lift(place);
  const back = loose(null, [raised]);
  leave(place, back);
  playSound(cue.sound);
  if (!calm.matches) await move(back, [back.at(at), back.at(raised, 0.02)], 170, "ease-in");
  back.remove();
  const face = loose(cue.card, [raised]);
  leave(place, face);
  await move(face, [face.at(raised, 0.02), face.at(at)], 260, "ease-out");
}

async function stamp(cue) {
  const place = find(cue.to);
  const thing = put(`stamp ${cue.tone}`, pose(place), ...(cue.symbol ? [art(cue.symbol)] : []));
  thing.append(cue.text);
  leave(place, thing);
  const { left: start, right: end } = thing.getBoundingClientRect();
  thing.style.marginLeft = `${Math.max(6 - start, 0) + Math.min(innerWidth - 6 - end, 0)}px`;
  playSound(cue.sound);
  await move(thing, ["rotate(-20deg) scale(2.6)", "rotate(-7deg)"], 180, "ease-in");
  if (!cue.alongside) await wait(480);
}

async function shake(cue) {
  const place = find(cue.to);
  playSound(cue.sound);
  if (!calm.matches) {
    const jolts = [0, -8, 7, -5, 3, 0].map((x) => `translateX(${x}px) rotate(${x / 3}deg)`);
    place.animate({ transform: jolts }, scaled(450));
  }
  if (!cue.symbol) return wait(450);
  const burst = put("burst", pose(place), art(cue.symbol));
  leave(place, burst);
  await move(burst, ["scale(.2)", "scale(1.15)", "scale(1)"], 260, "ease-out");
  await wait(520);
}

async function banner(cue) {
  const words = document.createElement("span");
  words.append(cue.text);
  const thing = put("banner", { x: innerWidth / 2, y: heldUp().y }, art(cue.symbol), words);
  leave(layer, thing);
  playSound(cue.sound);
  await move(thing, ["scale(.3) rotate(-8deg)", "scale(1.08)", "none"], 280, "ease-out");
  await wait(900);
  thing.remove();
}

function confetti(cue) {
  playSound(cue.sound);
  if (calm.matches) return;
  for (let piece = 0; piece < CONFETTI; piece++) {
    const x = ((piece + Math.random()) / CONFETTI) * innerWidth;
    const thing = put(`confetti seat-${piece % 6}`, { x, y: -20 });
    const fall = `translate(${Math.random() * 120 - 60}px, ${innerHeight + 40}px)`;
    thing.animate(
      { transform: ["none", `${fall} rotate(${Math.random() * 1400 - 700}deg)`] },
      { duration: 1800 + Math.random() * 1200, delay: Math.random() * 700, easing: "ease-in" },
    ).onfinish = () => thing.remove();
  }
}

const PLAYERS = {
  slide: flight((_, to) => [{ to, ms: 420 }]),
  show: flight((_, to) => [
    { to: heldUp(), ms: 300 },
    { to: heldUp(), ms: 420 },
    { to, ms: 340, sounds: true },
  ]),
  throw: flight((_, to) => [
    { to: { ...heldUp(), turn: -8 }, ms: 340 },
    { to: { ...heldUp(), turn: -24 }, ms: 460 },
    { to: { ...to, turn: 372 }, ms: 380, easing: "ease-in", sounds: true },
  ]),
  blow: flight((from, to) => [
    { to: { ...from, size: 4 * em(), turn: 14 }, ms: 200 },
    { to: { ...heldUp(), x: innerWidth * 0.85, size: 4 * em(), turn: 400 }, ms: 480 },
    { to: { ...to, turn: 720 }, ms: 380 },
  ]),
  flip,
  stamp,
  shake,
  banner,
  confetti,
  pause(cue) {
    playSound(cue.sound);
    return wait(cue.ms);
  },
  react: (cue) => showReaction(cue),
};
