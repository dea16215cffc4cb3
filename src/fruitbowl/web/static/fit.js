// The table never scrolls, so a long name or sentence gives way instead.

const SIZES = [1, 0.9, 0.8, 0.72, 0.64, 0.57, 0.48, 0.4]; // the last are for enlarged text
const WHOLE_WORDS = 0.7; // below this size, a word may be broken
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
  // Firefox sizes the middle's cards before the seats have grown, and again only if a style changes.
  const middle = root.querySelector("#middle");
  middle?.style.setProperty("--height", middle.clientHeight);
  for (const region of root.querySelectorAll("#others, #middle, #hand, .seat-body")) {
    if (overflows(region)) region.tabIndex = 0;
    else region.removeAttribute("tabindex");
  }
}

addEventListener("resize", () => fit(document));
document.fonts.ready.then(() => {
  for (const box of document.querySelectorAll("[data-fit]")) fitted.delete(box);
  fit(document);
});
