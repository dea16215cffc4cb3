// The front page works without this script, which keeps a double tap from opening two tables.

const GIVE_UP_MS = 30000;
let sentAt = -Infinity;

for (const form of document.querySelectorAll(".front-game, #welcome")) {
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < GIVE_UP_MS) return event.preventDefault();
    sentAt = event.timeStamp;
  });
  // A browser cannot point at a wrong field that is folded away.
  form.addEventListener(
    "invalid",
    () => form.querySelector(".front-rules")?.toggleAttribute("open", true),
    true,
  );
  addEventListener("pageshow", () => {
    sentAt = -Infinity;
  });
}

// A key that is typed in place of a table's code must not go into an address, which proxies log.
document.querySelector(".front-join")?.addEventListener("submit", (event) => {
  const typed = event.target.elements.code.value.split("#").at(-1);
  const letters = typed.replace(/[^a-z]/gi, "");
  if (letters.length < 12 || /[0-9a-f]{24}|\//i.test(typed)) return;
  event.preventDefault();
  location.assign(`${document.getElementById("continue").href}#${typed}`);
});
