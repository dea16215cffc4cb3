// Brings a board to life. It knows no rule: the server's markup says everything.
//
//   button[data-move]     sends that move; with data-auto, by itself after a moment
//   [data-when="a=b"]     shows while the radio group `a` has the value `b` ("a=": none yet)
//   button[data-pattern]  builds its move from the chosen [data-part] radios
//   [data-echo]           repeats the words of that part
//   [data-refuses]        shows while that is the built move ("*": any other illegal one)
//   [data-place]          is somewhere that a card can lie
//   [data-from]           holds a card that has just come from the first such place that exists
//   [data-spotlight]      is scrolled into view when cards move

const FLIGHT_MS = 550;
const WAIT_MS = 350; // for a place that another card is still leaving
const AUTO_MS = 900;

const calm = matchMedia("(prefers-reduced-motion: reduce)");
let autoTimer;

/** Notes where cards lie. Call it just before the board is patched. */
export function before(root) {
  const places = new Map();
  for (const place of root.querySelectorAll("[data-place]")) {
    if (!places.has(place.dataset.place) || place.closest("label")?.control?.checked) {
      places.set(place.dataset.place, locate(place));
    }
  }
  return { places, arrivals: describeArrivals(root) };
}

/** Shows the controls that apply and flies the cards that moved. `snapshot` may be null. */
export function after(root, snapshot) {
  refresh(root);
  planAutoMove();
  // A page is also redrawn when somebody comes or goes; the same cards must not fly again.
  const slots = [...root.querySelectorAll("[data-from]")];
  if (!snapshot || !slots.length || snapshot.arrivals === describeArrivals(root)) return;
  bringIntoView(root.querySelector("[data-spotlight]"));
  if (calm.matches) return;
  for (const slot of slots) {
    const occupied = slots.some((other) => other.dataset.from === slot.dataset.place);
    fly(slot, snapshot.places, occupied ? WAIT_MS : 0);
  }
}

function describeArrivals(root) {
  return [...root.querySelectorAll("[data-from]")].map((slot) => slot.outerHTML).join();
}

/** Measured from the board's corner, because the board itself moves with the text above it. */
function locate(place) {
  const { x, y, width, height } = place.getBoundingClientRect();
  const board = place.closest("#board").getBoundingClientRect();
  return { x: x + width / 2 - board.x, y: y + height / 2 - board.y, width };
}

function fly(slot, places, delay) {
  const from = places.get(slot.dataset.from.split(" ").find((name) => places.has(name)));
  const to = locate(slot);
  if (!from?.width || !to.width) return;
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
  slot
    .querySelector(".card")
    ?.animate(
      { transform: [start, "none"], zIndex: [4, 4] },
      { duration: FLIGHT_MS, delay, easing: "cubic-bezier(.45, 0, .2, 1)", fill: "backwards" },
    );
}

function bringIntoView(element) {
  element?.scrollIntoView({ behavior: calm.matches ? "auto" : "smooth", block: "nearest" });
}

function refresh(root) {
  for (const element of root.querySelectorAll("[data-when]")) {
    const [group, value] = element.dataset.when.split("=");
    element.hidden = (root.querySelector(`[name="${group}"]:checked`)?.value ?? "") !== value;
  }
  for (const echo of root.querySelectorAll("[data-echo]")) {
    echo.textContent = chosen(root, echo.dataset.echo)?.getAttribute("aria-label") ?? "…";
  }
  for (const button of root.querySelectorAll("[data-pattern]")) buildMove(root, button);
}

function chosen(root, part) {
  const radios = [...root.querySelectorAll(`[data-part="${part}"]:checked`)];
  return radios.find((radio) => !radio.closest("[hidden]"));
}

function buildMove(root, button) {
  let complete = true;
  const move = button.dataset.pattern.replace(/\{(\w+)\}/g, (_, part) => {
    const radio = chosen(root, part);
    complete &&= Boolean(radio);
    return radio?.value;
  });
  const legal = JSON.parse(button.closest("[data-legal]").dataset.legal).includes(move);
  button.disabled = !legal;
  button.dataset.move = legal ? move : "";

  const reasons = [...root.querySelectorAll("[data-refuses]")];
  const reasonFor = (item) => reasons.find((it) => it.dataset.refuses === item);
  const shown = complete && !legal && (reasonFor(move) ?? reasonFor("*"));
  for (const reason of reasons) reason.hidden = reason !== shown;
}

// A hidden tab waits, so that a seat open in two tabs does not move twice.
function planAutoMove() {
  clearTimeout(autoTimer);
  const button = document.querySelector("#board [data-auto]");
  if (button && !document.hidden) {
    autoTimer = setTimeout(() => button.matches("#board [data-auto]") && button.click(), AUTO_MS);
  }
}

document.addEventListener("visibilitychange", planAutoMove);

document.addEventListener("change", ({ target }) => {
  const board = target.closest("#board");
  if (!board) return;
  refresh(board);
  bringIntoView(board.querySelector(".confirm"));
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("#board [data-move]");
  // The second half of a double click would land on whatever the first one brought up.
  if (button && event.detail < 2) {
    button.dispatchEvent(new CustomEvent("move", { bubbles: true, detail: button.dataset.move }));
  }
});
