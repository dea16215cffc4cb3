// The table never scrolls, so this shrinks a long name or sentence until it fits.

const SIZES = [1, 0.9, 0.8, 0.72, 0.64, 0.57, 0.48]; // The stylesheet stops the text at 12 px.
const WHOLE_WORDS = 0.7; // Below this size, a word may be broken.
const SMALLEST_CARD_PX = 33.3; // The value on a card this wide is 12 px high.
const VALUE_WIDTHS = [0, 0.35, 0.53]; // A value of so many digits takes this share of a card.
const fitted = new WeakMap();

function overflows(box) {
  return box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
}

/** Shrinks the text of each `[data-fit]` until it fits. What still does not can be scrolled. */
export function fit(root) {
  const key = (box) => `${box.clientWidth} ${box.clientHeight} ${box.textContent}`;
  let boxes = [...root.querySelectorAll("[data-fit]")].filter(
    (box) => box.clientWidth && (fitted.get(box) !== key(box) || !box.style.length),
  );
  const changed = boxes;
  // All boxes take each step together, so the page is laid out once a step.
  for (const size of SIZES) {
    for (const box of boxes) {
      box.style.setProperty("--shrink", size);
      box.style.overflowWrap = size < WHOLE_WORDS ? "anywhere" : "normal";
    }
    boxes = boxes.filter(overflows);
  }
  for (const box of changed) fitted.set(box, key(box));
  for (const row of root.querySelectorAll(".spread")) hideUnreadableValues(row);
  // Firefox sizes the middle's cards before the seats have grown, and again only if a style changes.
  const middle = root.querySelector("#middle");
  middle?.style.setProperty("--height", middle.clientHeight);
  for (const region of root.querySelectorAll("#others, #middle, #hand, .seat-body")) {
    if (overflows(region)) region.tabIndex = 0;
    else region.removeAttribute("tabindex");
  }
}

/** Small or overlapping cards show their pictures alone, since half of a 15 reads as a 1. */
function hideUnreadableValues(row) {
  const isUnreadable = (slot) => {
    const card = slot.querySelector(".card");
    const face = card && document.querySelector(card.firstElementChild.getAttribute("href"));
    const digits = Math.min(face?.querySelector(".card-index")?.textContent.length ?? 0, 2);
    const width = digits && Number.parseFloat(getComputedStyle(card).width);
    return digits && (width < SMALLEST_CARD_PX || slot.offsetWidth < width * VALUE_WIDTHS[digits]);
  };
  row.classList.toggle("pictures-only", [...row.children].some(isUnreadable));
}

addEventListener("resize", () => fit(document));
document.fonts.ready.then(() => {
  for (const box of document.querySelectorAll("[data-fit]")) fitted.delete(box);
  fit(document);
});
