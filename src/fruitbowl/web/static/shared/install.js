// Over HTTPS, lets the page be installed, and say so itself when the server is away.
// Fruitbowl Lite, which frames the pages, has a service worker of its own.

if (location.protocol === "https:" && !window.frameElement) {
  const worker = new URL("../../service-worker.js", import.meta.url);
  worker.search = `lang=${document.documentElement.lang}`;
  // A private window refuses, and loses nothing by it.
  navigator.serviceWorker?.register(worker).catch(() => {});
}
