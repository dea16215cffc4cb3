// Over HTTPS, lets the page be installed, and say so itself when the server is away.

if (location.protocol === "https:") {
  const worker = new URL("../service-worker.js", import.meta.url);
  worker.search = `lang=${document.documentElement.lang}`;
  // A private window refuses, and loses nothing by it.
  navigator.serviceWorker?.register(worker).catch(() => {});
}
