// A hint lasts until the next move. It is never read aloud, because it names a card.

import { hideGuide, showGuide } from "../board/guide.js";
import { announce } from "../shared/announcer.js";

const table = document.getElementById("table");
let asked = null;

export function closeHint() {
  asked = null;
  document.getElementById("hint")?.setAttribute("aria-expanded", false);
  hideGuide();
}

async function ask(button) {
  const { waiting, failed } = button.dataset;
  const query = `step=${table.dataset.step.split(".")[1]}&lang=${document.documentElement.lang}`;
  const address = `${location.pathname}/hint?${query}`;
  const get = (wait) => fetch(`${address}&wait=${wait}`).then((answer) => answer.json());
  const question = get(false).then((answer) => {
    if (!answer.later || asked !== question) return answer;
    showGuide(answer.reason);
    return get(true);
  });
  asked = question;
  button.setAttribute("aria-expanded", true);
  showGuide(waiting);
  const { advice, reason = failed, move } = await question.catch(() => ({}));
  // A late answer may be about another move, or another player's cards.
  if (asked !== question) return;
  showGuide(advice ? `<b>${advice}.</b> ${reason}` : reason, { move });
  announce(document.getElementById("guide").textContent);
}

table.addEventListener("click", ({ target }) => {
  const button = target.closest("#hint");
  if (button && !asked) ask(button);
  else if (button || target.closest("#guide")) closeHint();
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && closeHint());
