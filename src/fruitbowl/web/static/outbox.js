// For a form whose whole state is its address (see web/box/taps.py). Taps wait in this browser,
// through reloads and lost connections, until the server has followed them.
//
// A button sends its value, and a field that has changed sends "set NAME VALUE".

import { patch } from "./patch.js";
import { recall, remember } from "./storage.js";

const MOST_TAPS = 20;
const RETRY_MS = 2000;
const PATIENCE_MS = 8000;

/**
 * `show(tap)` makes a waiting tap visible, and returns false if it cannot tell what follows it.
 * `after(taps)` is called when the page has caught up with those taps.
 */
export function openOutbox(form, { show, after }) {
  const key = form.dataset.storage;
  const byId = (id) => document.getElementById(id);
  const typing = new Set();
  let kept = arrive();
  let sending = null;
  let showing = true;
  let retry;
  let touched;

  /** The stored state wins over the address, unless that is a link to something else. */
  function arrive() {
    const { state, fresh } = form.dataset;
    const stored = JSON.parse(recall(key) || "null");
    if (stored && fresh) {
      stored.taps.push(...new URLSearchParams(location.search).getAll("do"));
      return stored;
    }
    const same = stored && (stored.id === history.state?.id || stored.state === state);
    return same ? stored : { id: Math.random(), state, taps: [] };
  }

  function store() {
    remember(key, JSON.stringify(kept));
    byId("waiting-taps").textContent = kept.taps.length;
    form.toggleAttribute("data-waiting", kept.taps.length > 0);
  }

  function bookmark() {
    const address = `${form.getAttribute("action")}?${kept.state}${location.hash}`;
    history.replaceState({ id: kept.id }, "", address);
  }

  function add(tap) {
    kept.taps.push(tap);
    store();
    if (showing) showing = show(tap) !== false;
    send();
  }

  function commit(field) {
    typing.delete(field);
    const value = field.type === "checkbox" && !field.checked ? "" : field.value;
    if ("once" in field.dataset) field.value = field.defaultValue = "";
    add(`set ${field.name} ${value}`);
  }

  // A tap on a button does not take the focus from a field on every phone.
  function commitTyping() {
    for (const field of typing) commit(field);
  }

  function send() {
    clearTimeout(retry);
    sending ??= catchUp()
      .then(() => true)
      .catch(() => {
        byId("offline").hidden = false;
        retry = setTimeout(send, RETRY_MS);
        return false;
      })
      .finally(() => {
        sending = null;
      });
    return sending;
  }

  async function catchUp() {
    while (kept.taps.length || kept.state !== form.dataset.state) {
      const taps = kept.taps.slice(0, MOST_TAPS);
      const query = new URLSearchParams(taps.map((tap) => ["do", tap]));
      const address = `${form.getAttribute("action")}?${kept.state}&${query}`;
      const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const answer = page.getElementById(form.id);
      if (!answer && ![414, 422].includes(response.status)) throw new Error(response.statusText);
      // What the server refuses outright it will always refuse.
      kept.state = (answer ?? form).dataset.state;
      kept.taps.splice(0, taps.length);
      if (answer) redraw(page, taps);
      store();
      bookmark();
    }
  }

  function redraw(page, taps) {
    const unsent = [...typing].map((field) => [field, field.value]);
    const top = touched?.getBoundingClientRect().top;
    const focused = document.activeElement;
    for (const part of ["header", "main"]) {
      patch(document.querySelector(part), page.querySelector(part).innerHTML, true);
    }
    showing = kept.taps.every((tap) => show(tap) !== false);
    for (const [field, value] of unsent) field.value = value;
    // What was last touched stays under the finger, whatever has appeared above it.
    if (touched?.offsetParent) scrollBy(0, touched.getBoundingClientRect().top - top);
    after(taps, focused);
  }

  /** Resolves to whether the server has followed every tap. */
  function settle() {
    commitTyping();
    return send();
  }

  form.addEventListener("click", ({ target }) => {
    touched = target.closest("button, input, select, summary");
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    commitTyping();
    if (event.submitter?.value) add(event.submitter.value);
  });
  form.addEventListener("input", ({ target }) => {
    if (target.form === form) typing.add(target);
  });
  form.addEventListener("change", async ({ target }) => {
    if (typing.has(target)) commit(target);
    if (target.type !== "file" || !target.value) return;
    const { files } = target;
    const chosen = new DataTransfer();
    chosen.items.add(files[0]);
    if (!(await settle())) return;
    target.files = chosen.files; // a redraw empties the field
    target.form.submit();
  });
  addEventListener("online", send);
  addEventListener("pagehide", commitTyping);
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    kept = arrive();
    send();
  });

  // An untouched form is not stored: it would hide a better start, such as a newly saved box.
  if (!form.dataset.fresh || recall(key) || location.search.includes("do=")) {
    store();
    bookmark();
  }
  if (kept.state === form.dataset.state) showing = kept.taps.every((tap) => show(tap) !== false);
  send();

  return {
    add(tap) {
      commitTyping();
      add(tap);
    },
    settle,
    forget: () => remember(key, ""),
  };
}
