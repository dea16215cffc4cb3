// What does not fit on the table opens in a sheet over it.

const table = document.getElementById("table");
const byId = (id) => document.getElementById(id);
let seatOnShow = null;

export function openSheet(name) {
  closeSheets();
  byId(`sheet-${name}`).showModal();
}

export function closeSheets() {
  for (const sheet of table.querySelectorAll("dialog[open]")) sheet.close();
}

/** A seat's sheet is a copy of the seat with its details showing, so it follows the game. */
export function refreshSeatSheet() {
  const seat = byId("sheet-seat").open && byId(`place-${seatOnShow}`);
  const holder = byId("seat-in-full");
  if (!seat) return holder.replaceChildren();
  const copy = seat.cloneNode(true);
  for (const part of copy.querySelectorAll(".seat-open, .seat-over")) part.remove();
  for (const part of [copy, ...copy.querySelectorAll("*")]) {
    for (const name of ["id", "style", "tabindex", "data-fit"]) part.removeAttribute(name);
  }
  for (const row of copy.querySelectorAll(".spread")) row.classList.remove("pictures-only");
  holder.className = byId("board").matches(".over") ? "over" : table.dataset.game;
  holder.replaceChildren(copy);
}

async function showRules(query = "", anchor = "") {
  const book = byId("rulebook");
  if (!book) return;
  // The rules must describe the table's box, and not one that this visitor has saved.
  const box = byId("packed-box")?.value ?? "";
  if (query || !book.firstElementChild || book.dataset.box !== box) {
    try {
      const answer = await fetch(`${book.dataset.address}&box=${encodeURIComponent(box)}&${query}`);
      const page = new DOMParser().parseFromString(await answer.text(), "text/html");
      page.querySelector(".rules-title").remove();
      page.querySelector(".rules-box")?.remove();
      book.dataset.box = box;
      book.replaceChildren(page.querySelector(".rules"));
    } catch {
      book.textContent = book.dataset.failed;
    }
  }
  book.querySelector(query ? "#answers" : anchor || null)?.scrollIntoView();
}

table.addEventListener("click", (event) => {
  const { target } = event;
  // A click on the dialog itself is a click on its backdrop.
  if (target.matches("dialog")) return target.close();
  const opener = target.closest("[data-sheet], #rulebook a[href^='#']");
  if (opener) {
    event.preventDefault();
    if (opener.dataset.sheet) openSheet(opener.dataset.sheet);
    byId(opener.dataset.at)?.scrollIntoView();
    if (byId("sheet-rules").open) showRules("", opener.hash);
  }
  const seat = target.closest("#board .seat");
  if (seat && !target.closest("label, input")) {
    seatOnShow = seat.dataset.seat;
    openSheet("seat");
    refreshSeatSheet();
  }
});

byId("sheet-seat").addEventListener("close", refreshSeatSheet);

byId("rulebook")?.addEventListener("submit", (event) => {
  event.preventDefault();
  showRules(String(new URLSearchParams(new FormData(event.target))));
});
