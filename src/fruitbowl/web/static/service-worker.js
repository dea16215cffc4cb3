// An installed app has no address bar and no browser's error page, so it needs one of its own.
// Nothing else is kept: a table is always live.

const PAGE = `unreachable${location.search}`;
const FILES = ["static/base.css?kept", "static/logo.svg?kept"];
const BAD_GATEWAY = [502, 504]; // a proxy's word for a server that is away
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
