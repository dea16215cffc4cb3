// Notes all that a page shows, sounds and says, in `witness`. It stands in for the device's voice.

window.witness = { spoken: [], vibrations: [], sounds: [], cues: [], faces: [], moves: [], moved: 0, silences: 0, cancelled: 0 };

window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
Object.defineProperty(window, "speechSynthesis", {
  value: Object.assign(new EventTarget(), {
    getVoices: () => [
      { name: "remote", lang: "en-GB", localService: false, default: true },
      { name: "own", lang: "en-GB", localService: true },
    ],
    speak({ text, voice }) {
      if (!text) return witness.silences++;
      if (!voice.localService) throw new Error("a voice that runs elsewhere was used");
      witness.spoken.push(text);
    },
    cancel() {
      this.speaking = false;
      witness.cancelled = witness.spoken.length;
    },
  }),
});
navigator.vibrate = (pattern) => witness.vibrations.push(pattern);

/** Starts to watch, once the page is there. */
witness.watch = async () => {
  const byId = (id) => document.getElementById(id);
  const face = (use) => use.getAttribute("href").split("#")[1];
  const { SOUNDS } = await import(document.querySelector("[href$='/sounds.js']").href);
  for (const name in SOUNDS) SOUNDS[name] = () => witness.sounds.push(name);

  const look = (changes = []) => {
    for (const { target, addedNodes } of changes) {
      for (const thing of target.id === "cues" ? addedNodes : []) {
        const pictures = [...thing.querySelectorAll("use")].map(face);
        witness.cues.push([thing.className, ...pictures, thing.textContent].join(" ").trim());
      }
    }
    const prompt = byId("prompt").textContent;
    for (const use of document.querySelectorAll("#table use[href^='#card-']")) {
      const seen = `${face(use).replace("card-", "")} | ${prompt}`;
      if (!witness.faces.includes(seen)) witness.faces.push(seen);
    }
    witness.moved = Math.max(witness.moved, document.getAnimations().length);
  };
  look();
  new MutationObserver(look).observe(byId("table"), {
    subtree: true,
    childList: true,
    attributeFilter: ["href"],
  });
  byId("stage").addEventListener("shown", () => {
    witness.moves.push({ news: byId("news")?.textContent.trim(), cues: witness.cues.length });
  });
};
