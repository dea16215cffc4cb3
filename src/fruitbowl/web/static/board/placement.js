// Finds room over the table for what a cue shows, so that it hides nothing that must be read.

const MUST_STAY_IN_VIEW = `#prompt, #news, .name bdi, .speech, .debt, .score, .needs, .tallies > *,
  #board :not(.lifted) > .card:not(:has([href="#card-back"])), #cues :is(.stamp, .loose)`;
const REACH = 12; // This many steps are tried in each direction.
// Each step away from the preferred position costs as much as hiding this many square pixels.
const STEP_COST = 4;

function overlap(one, other) {
  const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** Of a card, only the upper part must be seen, because its value stands there. */
function rectToKeep(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const share = element.matches(".card, .loose") ? 0.36 : 1;
  return new DOMRect(x, y, width, height * share);
}

/** Gives the centre nearest to `wish` for a box of that size. `step` is in pixels. */
export function clearSpotNear(wish, width, height, step, ignored = null) {
  const elements = [...document.querySelectorAll(MUST_STAY_IN_VIEW)];
  const kept = elements.filter((it) => it !== ignored).map(rectToKeep);
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  let best = { cost: Infinity };
  for (let across = -REACH; across <= REACH; across++) {
    for (let down = -REACH; down <= REACH; down++) {
      const [x, y] = [wish.x + across * step, wish.y + down * step];
      const box = new DOMRect(x - width / 2, y - height / 2, width, height);
      let hidden = width * height - overlap(box, screen);
      for (const rect of kept) hidden += overlap(box, rect);
      const cost = hidden + STEP_COST * Math.hypot(across, down);
      if (cost < best.cost) best = { x, y, cost };
    }
  }
  return { x: best.x, y: best.y };
}
