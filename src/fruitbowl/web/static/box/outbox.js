// Sends the taps of a form whose whole state is its address (see web/box/taps.py). They wait in
// this browser, through reloads and lost connections, until the server has applied them.
//
// A button sends its value, and a field that has changed sends "set NAME VALUE".

import { patch } from "../shared/patch.js";
import { isReachable } from "../shared/reachable.js";
import { recall, remember } from "../shared/storage.js";

const MOST_TAPS = 20;
const RETRY_MS = 2000;
const PATIENCE_MS = 8000;

/**
 * `show(tap)` makes a waiting tap visible, and returns false if it cannot tell what follows it.
 * `after(taps)` is called when the page has caught up with those taps.
 * `openingTaps(resumed)` gives taps to apply first, when the device's own work is opened.
 */
export function openOutbox(form, { show, after, openingTaps = () => [] }) {
  // Work that came from somebody's link has its own key, so it never replaces the device's own.
  const ownKey = form.dataset.storage;
  const linkKey = `${ownKey}-link`;
  const byId = (id) => document.getElementById(id);
  const typing = new Set();
  const load = (name) => JSON.parse(recall(name) || "null");
  let key = ownKey;
  let work = findWork();
  let lastStored = recall(key);
  let sending = null;
  let showing = true;
  let retry;
  let touched;

  /** Chooses between the stored work and the state in the address, and sets `key` to match. */
  function findWork() {
    const { state, fresh } = form.dataset;
    const query = new URLSearchParams(location.search);
    const own = load(ownKey);
    const started = { id: Math.random(), state, taps: [] };
    if (fresh) {
      key = ownKey;
      const opening = openingTaps(Boolean(own));
      const found = own ?? started;
      // The server has applied the address's taps to a new state, but not to the stored one.
      if (own || opening.length) found.taps.push(...opening, ...query.getAll("do"));
      return found;
    }
    for (key of [ownKey, linkKey]) {
      const stored = load(key);
      if (stored && (stored.id === history.state?.id || stored.state === state)) {
        if (key === ownKey) stored.taps.push(...openingTaps(true));
        return stored;
      }
    }
    if (query.has("continued")) {
      key = recall(`${ownKey}-latest`) === linkKey ? linkKey : ownKey;
      return { ...started, id: load(key)?.id ?? started.id };
    }
    key = own ? linkKey : ownKey;
    return started;
  }

  /** Another tab may have gone on with the same work. Its taps must not be overwritten. */
  function followOtherTabs() {
    const stored = load(key);
    const changed = stored && recall(key) !== lastStored;
    if (changed && (key === ownKey || stored.id === work.id)) work = stored;
  }

  function store() {
    remember(key, JSON.stringify(work));
    remember(`${ownKey}-latest`, key);
    lastStored = recall(key);
    byId("waiting-taps").textContent = work.taps.length;
    byId("from-link").hidden = key === ownKey;
    form.toggleAttribute("data-waiting", work.taps.length > 0);
  }

  function bookmark() {
    const address = `${form.getAttribute("action")}?${work.state}${location.hash}`;
    history.replaceState({ id: work.id }, "", address);
  }

  function add(tap) {
    followOtherTabs();
    work.taps.push(tap);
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
    while (work.taps.length || work.state !== form.dataset.state) {
      const { state } = work;
      const taps = work.taps.slice(0, MOST_TAPS);
      const query = new URLSearchParams(taps.map((tap) => ["do", tap]));
      const address = `${form.getAttribute("action")}?${state}&${query}`;
      const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const answer = page.getElementById(form.id);
      if (!answer && ![414, 422].includes(response.status)) throw new Error(response.statusText);
      followOtherTabs();
      if (work.state !== state || taps.some((tap, index) => tap !== work.taps[index])) continue;
      // The taps are dropped even if the server refused them, because it would do so again.
      work.state = (answer ?? form).dataset.state;
      work.taps.splice(0, taps.length);
      store();
      if (answer) redraw(page, taps);
      store(); // This is called again, because a redraw resets the notices that it sets.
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
    showing = work.taps.every((tap) => show(tap) !== false);
    for (const [field, value] of unsent) field.value = value;
    // What was last touched stays under the finger, whatever has appeared above it.
    if (touched?.offsetParent) scrollBy(0, touched.getBoundingClientRect().top - top);
    after(taps, focused);
  }

  /** Resolves to whether the server has applied every tap. */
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
    if (!((await settle()) && (await isReachable()))) {
      target.value = ""; // Otherwise choosing the same file again would do nothing.
      return;
    }
    target.files = chosen.files; // A redraw has emptied the field.
    target.form.submit();
  });
  addEventListener("storage", () => {
    followOtherTabs();
    if (!work.taps.length) send(); // The tab that added a tap sends it.
  });
  addEventListener("online", send);
  addEventListener("pagehide", commitTyping);
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    work = findWork();
    store();
    send();
  });

  // An untouched form is not stored: it would hide a better start, such as a newly saved box.
  if (!form.dataset.fresh || recall(key) || work.taps.length || location.search.includes("do=")) {
    store();
    bookmark();
  }
  if (work.state === form.dataset.state) showing = work.taps.every((tap) => show(tap) !== false);
  send();

  return {
    add(tap) {
      commitTyping();
      add(tap);
    },
    settle,
    isOwn: () => key === ownKey,
    forget: () => remember(key, ""),
  };
}
