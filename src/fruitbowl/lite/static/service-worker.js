// Keeps one whole version of the site, and hands the pages' requests to the shell, which has
// Python. The builder puts BUILD before this: the version, and each file's size and digest.

/* global BUILD */
const SCOPE = new URL(registration.scope).pathname;
const CACHES = `fruitbowl-lite ${SCOPE} `;
const CACHE = CACHES + BUILD.version;
const LAST_FRONT = "last-front.html";
const addressOf = (name, version = BUILD.version) => `${SCOPE}${version}/${name}`;

/** Downloads a file, checks it, and keeps it unpacked, so that no host's headers matter. */
async function keep(name, onBytes = () => {}) {
  const { type, digest } = BUILD.files[name];
  // The browser's own cache would hold a second copy, and could hand back a damaged one.
  const answer = await fetch(addressOf(`${name}.packed`), { cache: "no-store" });
  if (!answer.ok) throw new Error(`${name}: ${answer.status}`);
  const chunks = [];
  for (const reader = answer.body.getReader(); ; ) {
    const { value, done } = await reader.read();
    if (done) break;
    chunks.push(value);
    onBytes(value.length);
  }
  const content = new Blob(chunks).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(content).arrayBuffer();
  const found = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (btoa(String.fromCharCode(...found)) !== digest) throw new Error(`${name} is damaged`);
  const cache = await caches.open(CACHE);
  await cache.put(addressOf(name), new Response(bytes, { headers: { "Content-Type": type } }));
}

async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHES) && name !== CACHE);
}

/** A language is downloaded when it is first used, and from then on with each new version. */
async function isWanted(name) {
  const { language } = BUILD.files[name];
  if (!language) return true;
  for (const cacheName of await otherCaches()) {
    const earlier = addressOf(`languages/${language}.archive`, cacheName.slice(CACHES.length));
    if (await caches.match(earlier, { cacheName })) return true;
  }
  return false;
}

async function install() {
  const names = [];
  for (const name of Object.keys(BUILD.files)) if (await isWanted(name)) names.push(name);
  const total = names.reduce((sum, name) => sum + BUILD.files[name].size, 0);
  const shells = await clients.matchAll({ includeUncontrolled: true });
  let received = 0;
  const report = (bytes) => {
    received += bytes;
    for (const shell of shells) shell.postMessage({ downloaded: received / total });
  };
  await Promise.all(names.map((name) => keep(name, report)));
}

async function kept(name) {
  const find = () => caches.match(addressOf(name), { cacheName: CACHE });
  if (!Object.hasOwn(BUILD.files, name)) return new Response(null, { status: 404 });
  return (await find()) ?? keep(name).then(find);
}

/** Until Python is ready, a returning player sees the front page as it last was. */
async function frontPage(name) {
  const last = await caches.match(addressOf(LAST_FRONT), { cacheName: CACHE });
  return last ?? kept(name).catch(() => kept("front-en.html"));
}

async function keepFrontPage(answer) {
  const cache = await caches.open(CACHE);
  await cache.put(addressOf(LAST_FRONT), new Response(answer.body, answer));
}

/** Only the shell that holds the database answers. */
async function askPython(request, address) {
  const body = await request.arrayBuffer();
  const headers = ["accept", "content-type"].map((name) => [name, request.headers.get(name) ?? ""]);
  const question = { method: request.method, address, headers, body };
  const shells = (await clients.matchAll()).filter((client) => client.frameType === "top-level");
  const answer = await new Promise((resolve) => {
    for (const shell of shells) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      const navigates = request.mode === "navigate";
      shell.postMessage({ request: question, navigates, version: BUILD.version }, [port2]);
    }
  });
  const isFrontPage = request.method === "GET" && address === "/" && answer.status === 200;
  if (isFrontPage) keepFrontPage(answer).catch(() => {}); // Nothing depends on this copy.
  const onward = new Headers(answer.headers).get("location");
  if (onward) return Response.redirect(new URL(onward, request.url), answer.status);
  return new Response(answer.body?.length ? answer.body : null, answer);
}

function answerTo(request) {
  const { origin, pathname, search } = new URL(request.url);
  if (origin !== location.origin || !pathname.startsWith(SCOPE)) return null;
  const [folder, ...rest] = pathname.slice(SCOPE.length).split("/");
  const name = rest.join("/");
  if (folder === "" || folder === "index.html") return kept("shell.html");
  if (folder === BUILD.version) return name.startsWith("front-") ? frontPage(name) : kept(name);
  if (folder !== "app") return null;
  if (name.startsWith("static/")) return kept(name);
  if (request.destination !== "document") return askPython(request, `/${name}${search}`);
  return Response.redirect(`${registration.scope}#/${name}${search}`); // A page needs its shell.
}

addEventListener("install", (event) => event.waitUntil(install()));

addEventListener("activate", (event) => {
  event.waitUntil(otherCaches().then((names) => Promise.all(names.map((it) => caches.delete(it)))));
});

addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(skipWaiting());
  if (event.data === "claim") event.waitUntil(clients.claim());
  if (event.data === "version") event.ports[0].postMessage(BUILD.version);
});

addEventListener("fetch", (event) => {
  const answer = answerTo(event.request);
  if (answer) event.respondWith(answer);
});
