// An installed app has no address bar and no browser's error page, so it needs one of its own.
// Nothing else is kept: a table is always live.

const PAGE = `unreachable${location.search}`;
const FILES = ["static/shared/base.css?kept", "static/images/logo.svg?kept"];
const BAD_GATEWAY = [502, 504]; // A proxy answers with these when the server is down.
const CACHE = `fruitbowl ${registration.scope}`;

async function kept(request) {
  return (await caches.open(CACHE)).match(request);
}

addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([PAGE, ...FILES])));
  skipWaiting();
});

function fetchOr(request, fallback) {
  return fetch(request).then(
    (answer) => (BAD_GATEWAY.includes(answer.status) ? kept(fallback) : answer),
    () => kept(fallback),
  );
}

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.url.endsWith("?kept")) event.respondWith(fetchOr(request, request));
  else if (request.mode === "navigate" && request.method === "GET") {
    event.respondWith(fetchOr(request, PAGE));
  }
});

// Safari ends the subscription of a worker that gets a push and shows nothing.
addEventListener("push", (event) => {
  const { title, body, route, tag } = event.data.json();
  const options = { body, tag, renotify: true, data: route, icon: "static/images/icon-192.png" };
  event.waitUntil(registration.showNotification(title, options));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage(new URL(event.notification.data, registration.scope)));
});

async function showPage(address) {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => new URL(url).pathname === address.pathname);
  await (open ? open.focus() : clients.openWindow(address));
}
