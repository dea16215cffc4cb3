// Every sound is made on the spot from tones and noise, so there is nothing to download.

import { recall, remember } from "./storage.js";

const VIBRATIONS = {
  turn: [40],
  splat: [90, 40, 50],
  spoil: [120],
  wrong: [60],
  win: [50, 60, 50],
};
const button = document.getElementById("mute");
let muted = recall("muted") === "yes";
let audio;
let hiss;

function envelope(source, after, seconds, volume) {
  const start = audio.currentTime + after;
  const gain = audio.createGain();
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + Math.min(0.012, seconds / 4));
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  gain.connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
  return gain;
}

function glide(parameter, from, to, after, seconds) {
  parameter.setValueAtTime(from, audio.currentTime + after);
  parameter.exponentialRampToValueAtTime(to, audio.currentTime + after + seconds);
}

function tone(hertz, seconds, { after = 0, to = hertz, type = "triangle", volume = 0.22 } = {}) {
  const source = new OscillatorNode(audio, { type });
  glide(source.frequency, hertz, to, after, seconds);
  source.connect(envelope(source, after, seconds, volume));
}

function noise(hertz, seconds, { after = 0, to = hertz, volume = 0.35 } = {}) {
  const source = new AudioBufferSourceNode(audio, { buffer: hiss });
  const filter = new BiquadFilterNode(audio, { type: "bandpass" });
  glide(filter.frequency, hertz, to, after, seconds);
  source.connect(filter).connect(envelope(source, after, seconds, volume));
}

/** The notes are given in semitones above middle C. The last one rings on. */
function tune(notes, beat, options = {}) {
  notes.forEach((note, index) => {
    const seconds = beat * (index === notes.length - 1 ? 4 : 1.8);
    tone(261.63 * 2 ** (note / 12), seconds, { ...options, after: index * beat });
  });
}

export const SOUNDS = {
  deal: () => noise(1800, 0.14, { to: 4200 }),
  flip: () => noise(3800, 0.09, { to: 1500, volume: 0.45 }),
  place() {
    noise(1400, 0.12, { to: 2800, volume: 0.2 });
    tone(260, 0.09, { after: 0.3, to: 120, type: "sine", volume: 0.4 });
  },
  coin: () => tune([19, 24, 28], 0.06),
  pay: () => tune([16, 12], 0.08),
  throw: () => tone(1300, 0.38, { to: 330, type: "sine", volume: 0.3 }),
  splat() {
    tone(220, 0.3, { to: 45, volume: 0.5 });
    noise(1100, 0.35, { to: 180, volume: 0.5 });
  },
  gust() {
    noise(300, 0.8, { to: 3200, volume: 0.6 });
    tone(300, 0.6, { to: 1400, type: "sine", volume: 0.12 });
  },
  right: () => tune([12, 19], 0.09),
  wrong() {
    tone(310, 0.16, { to: 290, type: "sawtooth", volume: 0.12 });
    tone(250, 0.42, { after: 0.17, to: 170, type: "sawtooth", volume: 0.12 });
  },
  spoil: () => tune([3, 2, 1, -4], 0.1, { type: "square", volume: 0.08 }),
  count: () => tune([7, 9, 12, 14], 0.055, { volume: 0.14 }),
  shuffle() {
    for (let card = 0; card < 9; card++) noise(2400 + 150 * card, 0.06, { after: card * 0.055 });
  },
  pop: () => tone(420, 0.1, { to: 980, type: "sine" }),
  turn: () => tune([14, 21], 0.11, { type: "sine", volume: 0.28 }),
  win: () => tune([7, 12, 16, 14, 17, 21, 19, 24], 0.12),
};

export function isMuted() {
  return muted;
}

export function playSound(name) {
  if (!name || muted) return;
  if (audio?.state === "running") SOUNDS[name]();
  if (audio && name in VIBRATIONS) navigator.vibrate?.(VIBRATIONS[name]);
}

/** A browser lets a page make sounds only once it has been touched. */
function unlock() {
  if (!audio) {
    audio = new AudioContext();
    hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  if (audio.state !== "running") audio.resume();
}

for (const gesture of ["click", "keyup"]) {
  document.addEventListener(gesture, () => muted || unlock());
}
if (!muted && navigator.userActivation?.hasBeenActive) unlock();

button.setAttribute("aria-pressed", muted);
button.addEventListener("click", () => {
  muted = !muted;
  remember("muted", muted ? "yes" : "no");
  button.setAttribute("aria-pressed", muted);
  if (muted) globalThis.speechSynthesis?.cancel();
});
