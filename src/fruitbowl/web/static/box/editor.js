// In the deck editor, plus and minus show at once, and the server then says what is wrong.

import { isReachable } from "../shared/reachable.js";
import { openOutbox } from "./outbox.js";
import { offerTrial } from "./trial.js";

const byId = (id) => document.getElementById(id);
const form = byId("editor");

function show(tap) {
  const [verb, name, ...words] = tap.split(" ");
  const field = verb === "set" && form.elements[name];
  if (field) field[field.type === "checkbox" ? "checked" : "value"] = words.join(" ");
  return true;
}

function reveal(element) {
  const section = element.closest("details");
  if (section) section.open = true;
  element.scrollIntoView({ block: "center" });
}

function after(taps, focused) {
  const unnamed = form.querySelector('[data-unnamed="yes"]');
  if (unnamed && taps.some((tap) => tap.startsWith("press add-"))) unnamed.focus();
  else if (!focused.isConnected) openSection()?.firstElementChild.focus({ preventScroll: true });
}

const openSection = () => form.querySelector(".sheet-section[open]");
const outbox = openOutbox(form, { show, after });

/** Gives the query that names the box, if it has no fault. */
async function validQuery() {
  if (!(await outbox.settle())) return null;
  const fault = form.querySelector(".fault");
  if (!fault) return form.dataset.state;
  reveal(fault);
  fault.focus({ preventScroll: true });
  return null;
}

async function save(query) {
  const action = `${form.getAttribute("action")}/saved?${query}`;
  byId("not-saved").hidden = true;
  if (!(await isReachable())) return;
  const response = await fetch(action, { method: "POST" }).catch(() => null);
  if (response?.redirected) {
    outbox.forget();
    location.replace(response.url);
  } else if (response?.ok) {
    // The server asks who is playing, which needs a page of its own.
    Object.assign(byId("saving"), { action }).submit();
  } else {
    const page = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
    const cause = page.querySelector("main .message p") ?? byId("unreachable");
    Object.assign(byId("not-saved"), { textContent: cause.textContent, hidden: false });
  }
}

form.addEventListener("click", async ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.step) {
    const field = form.elements[button.dataset.field];
    const value = (Number.parseInt(field.value, 10) || 0) + Number(button.dataset.step);
    outbox.add(`set ${field.name} ${Math.max(0, Math.min(value, field.max))}`);
  } else if (button?.id === "first-fault") {
    validQuery();
  } else if (button?.id === "download") {
    const query = await validQuery();
    if (query && (await isReachable()))
      location.assign(`${form.getAttribute("action")}/file?${query}`);
  } else if (button?.id === "save" && !button.ariaBusy) {
    button.ariaBusy = "true";
    const query = await validQuery();
    if (query) await save(query);
    button.ariaBusy = null;
  }
});

// Selecting the old number lets a new one replace it.
form.addEventListener("focusin", ({ target }) => target.type === "number" && target.select());

// The address names the open section, for a reload and for links from guessed numbers.
function openOnly(section) {
  for (const each of form.querySelectorAll(".sheet-section")) each.open = each === section;
  history.replaceState(history.state, "", `#${section.id}`);
  section.scrollIntoView();
  section.firstElementChild.focus({ preventScroll: true });
}

form.addEventListener("click", (event) => {
  const closed = event.target.closest(".sheet-section:not([open])");
  const section = closed ?? byId(event.target.closest("[data-section]")?.dataset.section);
  if (!section) return;
  event.preventDefault();
  openOnly(section);
});
const named = byId(location.hash.slice(1));
if (named?.matches(".sheet-section")) openOnly(named);

offerTrial(validQuery);
