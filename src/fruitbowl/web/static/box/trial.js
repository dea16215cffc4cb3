// Asks the server to playtest a box with bots, and shows the results.

/** `box` gives the query that names the box, or null if it cannot be played yet. */
export function offerTrial(box) {
  const form = document.getElementById("trial");
  const findings = document.getElementById("findings");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const query = await box();
    if (!query || form.ariaBusy) return;
    form.ariaBusy = "true";
    findings.textContent = form.dataset.wait;
    try {
      const body = new URLSearchParams(new FormData(form));
      const response = await fetch(`${form.action.split("?")[0]}?${query}`, {
        method: "POST",
        body,
      });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      if (query !== (await box())) return findings.replaceChildren(); // The box has changed.
      findings.replaceChildren(...page.querySelector("main > *").querySelectorAll("p, ul"));
    } catch {
      findings.textContent = form.dataset.failed;
    } finally {
      form.ariaBusy = null;
    }
    findings.scrollIntoView({ block: "nearest" });
  });
}
