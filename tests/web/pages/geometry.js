// Measures a table's page. Each function gives a list of faults, in words.
// An element is named by the nearest id and its class, so that one fault is one line in any frame.

{
  const SLACK = 1.5; // This is in pixels.
  const SMALLEST_TEXT = 11.95;
  const TOUCH = 43.5;
  const CONTROLS = "button, a, label.pick, label[for]";
  const BOXES = `#bar > *, .seat, #talk p, #guide p, #middle > *, #hand, #foot > button,
    #extra > *, #buttons > :not(.seat-radios)`;

  const OPAQUE = `.card, .stamp, .banner, .burst, .reaction, .sign, .height, .new, .speech,
    #note p, #guide p`;
  const LASTING_MS = 200;

  let visible = [];
  /** Notes what can be seen. What is only for a screen reader is clipped to nothing. */
  function look() {
    const walk = (it) => {
      const { display, visibility, clipPath, opacity } = getComputedStyle(it);
      if (display === "none" || visibility === "hidden" || clipPath === "inset(50%)") return;
      if (opacity === "0" && it.matches(".loose, .sign")) return;
      if (display !== "contents") visible.push(it);
      if (it.localName !== "svg") for (const child of it.children) walk(child);
    };
    visible = [];
    for (const id of ["bar", "board", "cues", "bubbles"]) walk(document.getElementById(id));
  }
  const all = (selector) => visible.filter((it) => it.matches(selector));
  const nameOf = (it) =>
    `#${it.closest("[id]").id.replace(/\d+/, "N")}${it.id ? "" : ` .${it.classList[0] ?? it.localName}`}`;
  const rectOf = (it) => it.getBoundingClientRect();
  const wider = (it) => it.scrollWidth > it.clientWidth + 1;
  const taller = (it) => it.scrollHeight > it.clientHeight + 1;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const within = (a, b) =>
    Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom) <= SLACK;
  const inView = (rect) => within(rect, new DOMRect(0, 0, innerWidth, innerHeight));

  function* pairs(items) {
    for (const [index, one] of items.entries()) {
      for (const other of items.slice(0, index)) yield [other, one];
    }
  }

  /** What a finger in the middle of an element touches. */
  function touched(it) {
    const { x, y, width, height } = it.getClientRects()[0];
    return document.elementFromPoint(x + width / 2, y + height / 2);
  }

  /** Each line of text, without the room that a font leaves above and below its letters. */
  function* lines(selector = ":not(svg)") {
    const range = new Range();
    for (const element of all(selector)) {
      for (const node of element.childNodes) {
        if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
        range.selectNode(node);
        for (const { x, y, width, height } of range.getClientRects()) {
          yield { element, rect: new DOMRect(x, y + height / 4, width, height / 2) };
        }
      }
    }
  }

  function* pageFaults() {
    for (const it of [document.documentElement, document.getElementById("table")]) {
      if (wider(it) || taller(it)) yield "the page scrolls";
    }
    const boxes = all(BOXES).map((element) => ({ element, rect: rectOf(element) }));
    for (const [one, other] of pairs(boxes.filter((it) => it.element.matches("#bar *, #foot *")))) {
      if (meet(one.rect, other.rect)) yield `${nameOf(one.element)} overlaps ${nameOf(other.element)}`;
    }
  }

  function* controlFaults(control) {
    const rect = rectOf(control);
    if (Math.min(rect.width, rect.height) < TOUCH) yield `${nameOf(control)} is too small to touch`;
    const target = control.matches(".seat-open") ? control.closest(".seat") : control;
    if (!target.contains(touched(control))) yield `${nameOf(control)} is covered`;
  }

  /** Gives the parts of a card that must be read: its value, and the fruit that it demands. */
  function* printedOn(card) {
    const face = document.querySelector(card.firstElementChild.getAttribute("href"));
    const { x, y, width } = rectOf(card);
    const part = (...box) => {
      const [left, top, across, down] = box.map((it) => (it * width) / 100);
      return new DOMRect(x + left, y + top, across, down);
    };
    const value = face.querySelector(".card-index")?.textContent;
    if (value && getComputedStyle(card).getPropertyValue("--value-visibility") !== "hidden") {
      const size = 0.36 * Number.parseFloat(getComputedStyle(card).width);
      yield { what: "value", rect: part(14, 13, 1 + 17 * value.length, 25), size };
    }
    const shelf = face.querySelector(".card-shelf")?.y.baseVal.value;
    for (const picture of shelf ? face.querySelectorAll("use") : []) {
      const [left, top, side] = ["x", "y", "width"].map((it) => picture[it].baseVal.value);
      if (top + side / 2 < shelf) continue;
      yield { what: "demand", rect: part(left + side / 5, top + side / 5, side * 0.6, side * 0.6) };
    }
  }

  /** Tells whether `cover` is painted over `it`, even if one of them lets taps through. */
  function liesOver(cover, it, rect) {
    const other = rectOf(cover);
    const x = (Math.max(rect.left, other.left) + Math.min(rect.right, other.right)) / 2;
    const y = (Math.max(rect.top, other.top) + Math.min(rect.bottom, other.bottom)) / 2;
    for (const one of [cover, it]) one.style.pointerEvents = "auto";
    const top = document.elementsFromPoint(x, y).find((one) => cover.contains(one) || one === it);
    for (const one of [cover, it]) one.style.removeProperty("pointer-events");
    return Boolean(top) && top !== it;
  }

  /** No value, demand, name or prompt is covered. A card may land on a pile's top card. */
  function* coverFaults() {
    const covers = all(OPAQUE).map((element) => ({ element, rect: rectOf(element) }));
    const words = [...lines("#prompt, #prompt bdi, .name bdi, .heap > b, .score, .speech b")];
    const printed = all(".card").flatMap((element) =>
      [...printedOn(element)].map((part) => ({ element, ...part })),
    );
    for (const { element, rect, what = "text", size } of [...words, ...printed]) {
      if (size < SMALLEST_TEXT) yield `the value of ${nameOf(element)} is too small to read`;
      for (const cover of covers) {
        if (cover.element.contains(element) || !meet(cover.rect, rect)) continue;
        const landed = cover.element.closest(".arrived") && element.closest(".heap, .arrived");
        if (landed || !liesOver(cover.element, element, rect)) continue;
        yield `the ${what} of ${nameOf(element)} is covered by ${nameOf(cover.element)}`;
      }
    }
  }

  /** Everything is in view at once. */
  function* strictFaults(names, passing) {
    yield* pageFaults();
    yield* coverFaults();
    // Confetti is meant to fall off the screen.
    for (const it of all(":not(svg, progress, #cues:has(.confetti))")) {
      const style = getComputedStyle(it);
      if (style.overflow !== "visible" && (wider(it) || taller(it))) yield `${nameOf(it)} scrolls`;
    }
    const shown = all(".seat .name bdi");
    for (const name of names) {
      const it = shown.find((bdi) => bdi.textContent === name);
      if (!it) yield "a name is missing";
      else if (!it.closest(".seat").contains(touched(it))) yield "a name is covered";
    }
    if (!all("#buttons > *, #join-in").length && !passing) {
      yield "there is no main button";
    }
    for (const it of all(`${BOXES}, ${CONTROLS}, #board .card`)) {
      if (!inView(rectOf(it))) yield `${nameOf(it)} is out of view`;
    }
    for (const control of all(CONTROLS)) yield* controlFaults(control);

    const texts = [...lines(":is(#bar, #board) :not(svg)")];
    for (const { element, rect } of texts) {
      const size = Number.parseFloat(getComputedStyle(element).fontSize);
      if (size < SMALLEST_TEXT) yield `${nameOf(element)} is too small to read`;
      const box = element.closest(".seat, .button, #table");
      if (!within(rect, rectOf(box))) yield `${nameOf(element)} sticks out of ${nameOf(box)}`;
    }
    const measured = (selector) => all(selector).map((it) => ({ element: it, rect: rectOf(it) }));
    // A note lies over the news on purpose, but never over a control.
    const noted = measured(`#note p, #board :is(${CONTROLS})`);
    const neighbours = [
      ...pairs(measured(BOXES)),
      ...pairs(texts.filter((it) => !it.element.closest("#note"))),
      ...[...pairs(noted)].filter((pair) => pair.some((it) => it.element.matches("#note p"))),
    ];
    for (const [one, other] of neighbours) {
      if (one.element !== other.element && meet(one.rect, other.rect)) {
        yield `${nameOf(one.element)} overlaps ${nameOf(other.element)}`;
      }
    }
  }

  /** A region may scroll, but then everything in it can be reached. */
  function* lenientFaults() {
    yield* pageFaults();
    for (const it of all(".pair .card")) {
      if (!within(rectOf(it), rectOf(it.closest("#middle")))) yield `${nameOf(it)} is out of view`;
    }
    for (const it of all(":not(svg, progress)")) {
      const { overflowX, overflowY } = getComputedStyle(it);
      const hides = (overflow) => overflow === "hidden" || overflow === "clip";
      if ((hides(overflowX) && wider(it)) || (hides(overflowY) && taller(it))) {
        yield `${nameOf(it)} cuts its content off`;
      }
    }
    for (const it of all(`${CONTROLS}, .seat .name`)) {
      it.scrollIntoView({ block: "center", inline: "center" });
      if (it.matches(CONTROLS)) yield* controlFaults(it);
      else if (!it.closest(".seat").contains(touched(it))) yield "a name cannot be reached";
    }
    for (const it of all(":is(#others, #own, #middle, #hand) .card")) {
      it.scrollIntoView({ block: "center", inline: "center" });
      if (!meet(rectOf(it), rectOf(it.closest("#others, #own, #middle, #hand")))) {
        yield `${nameOf(it)} cannot be reached`;
      }
    }
  }

  /** Plays a frame's cues with no waiting, and calls `inspect` wherever one of them would last. */
  async function playAtOnce(frame, inspect) {
    const [realTimeout, stage] = [window.setTimeout, document.getElementById("stage")];
    let steps = frame.cues.filter((cue) => cue.regions).length;
    let redrawn = false;
    const noteRedraw = () => {
      redrawn = steps-- > 0;
    };
    stage.addEventListener("refresh", noteRedraw);
    window.setTimeout = (then, ms) => {
      if (ms >= LASTING_MS) inspect(redrawn);
      redrawn = false;
      queueMicrotask(then);
    };
    await bench.show(frame, "enqueue");
    window.setTimeout = realTimeout;
    stage.removeEventListener("refresh", noteRedraw);
  }

  window.geometry = {
    /** A `passing` picture is part of a cue, and needs no button. */
    faults(names, lenient, passing) {
      look();
      return [...new Set(lenient ? lenientFaults() : strictFaults(names, passing))];
    },

    /** Shows each frame, and measures those that are marked, also half-way to some moves. */
    async survey(frames, names, lenient) {
      const found = {};
      const note = (faults, where) => {
        for (const fault of faults) found[fault] ??= where;
      };
      const measure = (where, passing) => note(geometry.faults(names, lenient, passing), where);
      const measureCovering = (where) => {
        look();
        if (!lenient) note(coverFaults(), where);
      };
      let waiting = {};
      const catchUp = async (frame) => {
        const { stage, ...inner } = waiting;
        waiting = {};
        const regions = stage ? { stage, ...inner } : inner;
        await bench.show({ ...frame, cues: [], after: [], regions });
      };
      for (const [number, frame] of frames.entries()) {
        if (frame.played || frame.regions.stage) await catchUp(frames[number - 1] ?? frame);
        if (frame.played) {
          await playAtOnce(frame, (redrawn) => {
            if (redrawn) measure(`a step of frame ${number}`, true);
            else measureCovering(`a cue of frame ${number}`);
          });
        } else Object.assign(waiting, frame.regions);
        if (!frame.measured) continue;
        await catchUp(frame);
        measure(`frame ${number}`);
        for (const card of frame.pickAll ? all(".pick:has(.card) input") : []) {
          card.click();
          measureCovering(`frame ${number}, with ${card.value} picked`);
        }
        for (const move of frame.halfMade) {
          for (let taps = 0; taps < 8; taps++) {
            const control = bench.nextControl(move);
            if (!control.matches("[type=radio]")) break;
            control.click();
            measure(`frame ${number}, on the way to ${move}`);
          }
        }
      }
      return found;
    },
  };
}
