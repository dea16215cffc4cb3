// Shows a past decision on the real board. No move is played, and the coach answers each try.

import { withdraw } from "../board/controls.js";
import { hideGuide, showGuide } from "../board/guide.js";
import { begin } from "../board/stage.js";
import { announce } from "../shared/announcer.js";
import { playSound } from "../shared/sounds.js";

const byId = (id) => document.getElementById(id);
const table = byId("table");
const { number, waiting, failed } = table.dataset;
let asked = null;

/** Asks the coach to judge `choice`, or to give the solution if it is empty. */
async function ask(choice = "") {
  const query = new URLSearchParams({ move: number, choice, lang: document.documentElement.lang });
  const question = fetch(`verdict?${query}`).then((answer) => answer.json());
  asked = question;
  delete table.dataset.verdict;
  showGuide(waiting);
  const { solved, headline, reason = failed, move } = await question.catch(() => ({}));
  if (asked !== question) return;
  table.dataset.verdict = solved ? "solved" : "open";
  if (solved) finish();
  showGuide(headline ? `<b>${headline}</b> ${reason}` : reason, { move });
  announce(byId("guide").textContent);
}

function finish() {
  withdraw();
  playSound("turn");
  byId("extra").hidden = true;
  byId("buttons").replaceChildren(byId("solved").content);
  byId("onward").focus();
}

table.addEventListener("move", ({ detail }) => ask(detail));

table.addEventListener("click", ({ target }) => {
  if (target.closest("#show-me")) ask();
  else if (target.closest("#guide") && table.dataset.verdict === "open") hideGuide();
});

begin();
