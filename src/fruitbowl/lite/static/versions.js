// Getting a whole version of the site into the browser, and changing over to the next one.

const { serviceWorker } = navigator;
export const VERSION = document.documentElement.dataset.version;
let registration;

function next(target, event) {
  return new Promise((resolve) => target.addEventListener(event, resolve, { once: true }));
}

/** Starts again if the service worker has another version than this page, as after a hard reload. */
async function checkVersion() {
  const { port1, port2 } = new MessageChannel();
  serviceWorker.controller.postMessage("version", [port2]);
  port1.start();
  if ((await next(port1, "message")).data === VERSION) return;
  location.reload();
  await new Promise(() => {});
}

/** Resolves once this page is served by its version, and rejects if that cannot be downloaded. */
export async function install() {
  const script = new URL("../service-worker.js", import.meta.url);
  if (serviceWorker.controller) registration = await serviceWorker.getRegistration();
  if (registration?.active?.scriptURL !== script.href) {
    registration = await serviceWorker.register(script);
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    while (worker.state !== "activated") {
      if (worker.state === "redundant") throw new Error("The download failed.");
      await next(worker, "statechange");
    }
    worker.postMessage("claim");
    while (serviceWorker.controller?.scriptURL !== script.href) {
      await next(serviceWorker, "controllerchange");
    }
  }
  await checkVersion();
}

/** A new version downloads in the background, and then waits. Without a signal nothing happens. */
export function lookForUpdate() {
  registration?.update().catch(() => {});
}

export function hasUpdate() {
  return Boolean(registration?.waiting);
}

export async function changeOver() {
  const changed = next(serviceWorker, "controllerchange");
  registration.waiting.postMessage("take-over");
  await changed;
  location.reload();
}
