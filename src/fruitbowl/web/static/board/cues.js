// Plays the cues of boards/cues.py over the table. It knows no game: a cue names cards and places.
// With reduced motion everything is still shown, and for as long, but nothing travels.

import { playSound } from "../shared/sounds.js";
import { fit } from "./fit.js";
import { clearSpotNear } from "./placement.js";
import { showReaction } from "./reactions.js";
import { scaled, wait } from "./tempo.js";

const EASE = "cubic-bezier(.45, 0, .2, 1)";
const CONFETTI = 28;
const CARD_PLACES = ".slot, .heap";
const table = document.getElementById("table");
const layer = document.getElementById("cues");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const left = new Map(); // This holds what the cues have left lying at each place.
const lifted = new Set(); // These places hide their card, because a cue is moving it.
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

/** Gives the centre of a card that lies at a place, and its width there. */
function pose(place) {
  const { x, y, width, height } = place.getBoundingClientRect();
  const holdsOneCard = place.matches(CARD_PLACES);
  const size = holdsOneCard ? place.offsetWidth : Math.min(height / 1.5, width, 3 * em());
  return { x: x + width / 2, y: y + height / 2, size: Math.max(size, em()), turn: 0 };
}

/** Gives the pose of a card that is held up for all to see, in the middle of the table. */
function heldUp() {
  const middle = find("middle");
  const size = Math.max(Math.min(6.5 * em(), middle.clientHeight / 1.5), 2.4 * em());
  return { ...clearSpotNear(pose(middle), size, size * 1.4, 0.75 * em()), size, turn: 0 };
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

/** Makes a card at the largest size that it will have, so that it stays sharp when scaled. */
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

/**
 * Returns a function that animates a card's flight. `path` gives the later poses and their times.
 */
function flight(path) {
  return async (cue) => {
    const [source, target] = [find(cue.from), find(cue.to)];
    const start = pose(source);
    lift(settled ? target : source);
    const legs = path(start, pose(target));
    const card = loose(cue.card, [start, ...legs.map((leg) => leg.to)]);
    leave(target, card);
    let from = start;
    for (const leg of legs) {
      if (leg === (legs.find((it) => it.sounds) ?? legs[0])) playSound(cue.sound);
      const isLast = leg === legs.at(-1);
      // A card that goes to a whole seat fades into it, or it would lie on the name and the score.
      if (isLast && !target.matches(CARD_PLACES)) fadeOut(card, leg.ms);
      card.classList.toggle("arrived", isLast);
      await move(
        card,
        [card.at(from), card.at(leg.to)],
        leg.ms,
        leg.easing,
        cue.alongside && isLast,
      );
      from = leg.to;
    }
  };
}

function fadeOut(thing, ms) {
  thing.style.opacity = 0;
  if (!calm.matches) thing.animate({ opacity: [1, 1, 1, 0] }, scaled(ms));
}

async function flip(cue) {
  const place = find(cue.to);
  const at = pose(place);
  const raised = { ...at, size: at.size * 1.15 };
  lift(place);
  const back = loose(null, [raised]);
  leave(place, back);
  playSound(cue.sound);
  await move(
    back,
    [back.at(at), calm.matches ? back.at(at) : back.at(raised, 0.02)],
    90,
    "ease-in",
  );
  back.remove();
  const face = loose(cue.card, [raised]);
  leave(place, face);
  await move(face, [face.at(raised, 0.02), face.at(at)], 160, "ease-out", cue.alongside);
}

async function stamp(cue) {
  const place = find(cue.to);
  const thing = put(`stamp ${cue.tone}`, pose(place), ...(cue.symbol ? [art(cue.symbol)] : []));
  thing.append(cue.text);
  leave(place, thing);
  const [width, height] = [thing.offsetWidth + 4, thing.offsetHeight + thing.offsetWidth / 14];
  const { x, y } = clearSpotNear(pose(place), width, height, em() / 2, thing);
  Object.assign(thing.style, { left: `${x}px`, top: `${y}px` });
  playSound(cue.sound);
  await move(thing, ["rotate(-20deg) scale(2.6)", "rotate(-4deg)"], 140, "ease-in", cue.alongside);
  if (!cue.alongside) await wait(220);
}

async function shake(cue) {
  const place = find(cue.to);
  playSound(cue.sound);
  if (!calm.matches) {
    const jolts = [0, -8, 7, -5, 3, 0].map((x) => `translateX(${x}px) rotate(${x / 3}deg)`);
    place.animate({ transform: jolts }, scaled(400));
  }
  if (!cue.symbol) return wait(400);
  // The symbol bursts over the whole seat, and then comes to rest on the portrait.
  const portrait = place.querySelector(".portrait") ?? place;
  const burst = put("burst", pose(portrait), art(cue.symbol));
  burst.style.width = `${Math.min(portrait.offsetWidth * 1.2, 4 * em())}px`;
  leave(place, burst);
  await move(burst, ["scale(.5)", "scale(4)", "scale(3)", "none"], 400, "ease-out");
}

/** A banner takes the place of the news, so that the cards and the seats stay in view. */
async function banner(cue) {
  const news = document.querySelector("#talk p");
  const words = document.createElement("span");
  words.append(cue.text);
  const thing = put("banner", pose(news), art(cue.symbol), words);
  Object.assign(thing.style, { width: `${news.offsetWidth}px`, height: `${news.offsetHeight}px` });
  thing.dataset.fit = "";
  fit(layer);
  if (!cue.alongside) leave(layer, thing);
  playSound(cue.sound);
  await move(
    thing,
    ["scale(.3) rotate(-8deg)", "scale(1.08)", "none"],
    200,
    "ease-out",
    cue.alongside,
  );
  setTimeout(() => thing.remove(), scaled(cue.alongside ? 1000 : 800));
  if (!cue.alongside) await wait(800);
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
  slide: flight((_, to) => [{ to, ms: 280 }]),
  show: flight((_, to, held = heldUp()) => [
    { to: held, ms: 200 },
    { to: held, ms: 320 },
    { to, ms: 200, sounds: true },
  ]),
  throw: flight((_, to, held = heldUp()) => [
    { to: { ...held, turn: -8 }, ms: 220 },
    { to: { ...held, turn: -3 }, ms: 300 },
    { to: { ...to, turn: 372 }, ms: 240, easing: "ease-in", sounds: true },
  ]),
  blow: flight((_, to, held = heldUp()) => [
    { to: { ...held, turn: 360 }, ms: 240 },
    { to: { ...to, turn: 720 }, ms: 200 },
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
