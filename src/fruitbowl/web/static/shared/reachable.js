// Asks whether the server answers before the page is left, because otherwise the browser would
// replace the page with its own error.

const PATIENCE_MS = 8000;

/** Shows the page's notice if the server does not answer, and hides it if it does. */
export async function isReachable() {
  const notice = document.getElementById("unreachable");
  const options = { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) };
  const response = await fetch(notice.dataset.probe, options).catch(() => null);
  notice.hidden = Boolean(response?.ok);
  return Boolean(response?.ok);
}
