// Over HTTPS, this lets the site be installed and show its own page when the server is down.
// Fruitbowl Lite, which frames the pages, has a service worker of its own.

if (location.protocol === "https:" && !window.frameElement) {
  const worker = new URL("../../service-worker.js", import.meta.url);
  worker.search = `lang=${document.documentElement.lang}`;
  // A private window refuses service workers, and the site works without one.
  navigator.serviceWorker?.register(worker).catch(() => {});
}
