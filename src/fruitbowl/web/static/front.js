// The front page works without this. It opens one table for a double tap.

const GIVE_UP_MS = 30000;
let sentAt = -Infinity;

for (const form of document.querySelectorAll(".front-game")) {
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < GIVE_UP_MS) return event.preventDefault();
    sentAt = event.timeStamp;
  });
  // A browser cannot point at a wrong field that is folded away.
  form.addEventListener(
    "invalid",
    () => form.querySelector("details").toggleAttribute("open", true),
    true,
  );
  addEventListener("pageshow", () => {
    sentAt = -Infinity;
  });
}
