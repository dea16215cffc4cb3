// Reads the game aloud, for a child who cannot read yet. The whole room hears it, so it is given
// only the news, the prompt and the guided game's lessons, none of which names a hidden card.

import { isMuted } from "./sounds.js";
import { recall, remember } from "./storage.js";

const box = document.getElementById("aloud");
const language = document.documentElement.lang;

/** Only local voices are used, because a remote one would be sent the players' names. */
function ownVoice() {
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService);
  const fitting = voices.filter((voice) => voice.lang.toLowerCase().startsWith(language));
  return fitting.find((voice) => voice.default) ?? fitting[0];
}

export function speak(text) {
  const voice = box.checked && !isMuted() && text.trim() && ownVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text.trim());
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95 }));
}

export function isSpeaking() {
  return box.checked && Boolean(globalThis.speechSynthesis?.speaking);
}

export function stopSpeaking() {
  if (isSpeaking()) speechSynthesis.cancel();
}

/** Safari lets a page speak only after it has spoken once during a tap. */
function unlockSpeech() {
  if (box.checked) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

function offerSetting() {
  document.getElementById("aloud-setting").hidden = !ownVoice();
}

if ("speechSynthesis" in globalThis) {
  box.checked = recall("aloud") === "yes";
  speechSynthesis.addEventListener("voiceschanged", offerSetting);
  offerSetting();
  document.addEventListener("click", unlockSpeech, { capture: true, once: true });
  box.addEventListener("change", () => {
    remember("aloud", box.checked ? "yes" : "no");
    speechSynthesis.cancel();
    speak(document.getElementById("prompt").textContent);
  });
}
