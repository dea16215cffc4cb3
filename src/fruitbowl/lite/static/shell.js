// Shows the pages in a frame, and joins them to Python, which runs in a worker.

import { chooseLanguage, onButton, say, saying, showProgress, showTapKept } from "./status.js";
import { storedDatabase } from "./storage.js";
import { changeOver, hasUpdate, install, lookForUpdate, VERSION } from "./versions.js";

const ROOT = new URL("../app", import.meta.url).pathname;
const FOLLOW_MS = 300;
const QUIET_MS = 1500;
const frame = document.createElement("iframe");
let worker = null;
let isReady = false;
let keptTap = null; // what to do once Python is ready
let frontPageTimer = 0;
let isTouched = false; // whether anybody has used the page in the frame

/** The route in the frame, or null for the front page that the builder drew. */
function place() {
  const { pathname, search, hash } = frame.contentWindow.location;
  return pathname.startsWith(`${ROOT}/`) ? pathname.slice(ROOT.length) + search + hash : null;
}

function isAtTheFront() {
  return /^\/($|[?#])/.test(place() ?? "/");
}

function go(route) {
  frame.contentWindow.location.replace(ROOT + route);
}

function saveFile(name, content) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

function stop(reason, cause) {
  worker?.terminate();
  worker = null;
  isReady = false;
  frame.remove();
  if (reason) say(reason, cause);
}

/** This is what socket.js uses of a WebSocket. */
frame.connect = (url) => {
  const { port1, port2 } = new MessageChannel();
  const socket = {
    readyState: WebSocket.OPEN,
    send: (text) => port1.postMessage(text),
    close: () => port1.postMessage(null),
  };
  port1.onmessage = (event) => (event.data ? socket.onmessage?.(event) : socket.onclose?.());
  worker.postMessage({ socket: url.pathname.slice(ROOT.length) + url.search }, [port2]);
  return socket;
};

/** Browsers differ over downloads that a service worker answers, so the shell saves those itself. */
function askPython({ request, navigates }, reply) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => {
    port1.close();
    const headers = new Headers(data.headers);
    const name = /^attachment; filename(?:\*=utf-8''|=")([^"]+)/i.exec(
      headers.get("content-disposition"),
    );
    if (!name || !navigates) return reply.postMessage(data);
    const type = headers.get("content-type");
    saveFile(decodeURIComponent(name[1]), new Blob([data.body], { type }));
    reply.postMessage({ status: 204 });
  };
  worker.postMessage({ request }, [port2]);
}

function keepTap(event, repeat) {
  if (isReady) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  keptTap = repeat;
  showTapKept();
}

function onClick(event) {
  const link = event.target.closest("a[href]:not([href^='#'])");
  link?.removeAttribute("download"); // With it, Chromium goes round the service worker.
  if (link) keepTap(event, () => link.click());
}

function onSubmit(event) {
  const { target, submitter } = event;
  keepTap(event, () => target.requestSubmit(submitter));
}

/** A page is watched from its first moment, since it can be tapped before it has loaded. */
const watched = new WeakSet();
function watchPage() {
  const page = frame.contentDocument;
  if (!page || watched.has(page)) return;
  watched.add(page);
  isTouched = false;
  page.addEventListener("click", onClick, true);
  page.addEventListener("submit", onSubmit, true);
  for (const kind of ["click", "keydown", "scroll"]) {
    page.addEventListener(kind, () => (isTouched = true));
  }
}

function watchUntilLoaded() {
  watchPage();
  if (frame.isConnected && !frame.contentDocument?.title) setTimeout(watchUntilLoaded, 10);
}

/** The service worker keeps the answer for the next start. This also downloads the language. */
function refreshFrontPageSoon() {
  clearTimeout(frontPageTimer);
  frontPageTimer = setTimeout(() => isReady && fetch(`${ROOT}/`), QUIET_MS);
}

/** The shell's own address and title follow the frame's, so that a reload comes back to it. */
function follow() {
  watchPage();
  if (!isReady || !frame.contentDocument?.title) return;
  document.title = frame.contentDocument.title;
  const hash = isAtTheFront() ? "" : `#${place()}`;
  if (hash !== location.hash) history.replaceState(null, "", location.pathname + hash);
  // A new version starts only here, between games, and never under somebody's finger.
  if (hasUpdate() && isAtTheFront() && !isTouched) {
    stop();
    showProgress("starting", 0);
    changeOver();
  }
}

async function onPageLoaded() {
  follow();
  frame.contentWindow?.focus();
  if (!isReady) return;
  if (place() === null) return go(`/${frame.contentWindow.location.search}`);
  refreshFrontPageSoon();
  const { lang } = frame.contentDocument.documentElement;
  localStorage.setItem("fruitbowl-lite-language", lang);
  chooseLanguage(lang);
  if (saying() === "not-kept") say(null);
  if (!isAtTheFront()) return;
  lookForUpdate();
  const hasPlayers = frame.contentDocument.getElementById("players");
  if (!hasPlayers || (await navigator.storage?.persist?.())) return;
  if (!saying() && !localStorage.getItem("fruitbowl-lite-warned") && isAtTheFront())
    say("not-kept");
}

function onReady(isNew) {
  isReady = true;
  say(null);
  navigator.storage?.persist?.();
  if (keptTap) keptTap();
  else if (!isTouched && !isNew) go("/");
  else fetch(`${ROOT}/`);
  frame.dataset.ready = "";
}

function restart(route) {
  stop();
  history.replaceState(null, "", `#${route}`);
  location.reload();
}

function startPython() {
  showProgress("starting", 0.05);
  const tabs = new BroadcastChannel(`fruitbowl-lite ${ROOT}`);
  tabs.postMessage("opened");
  tabs.onmessage = () => stop("elsewhere");
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => isReady || stop("failed", event.message);
  worker.onmessage = ({ data }) => {
    if (data.progress) showProgress("starting", data.progress);
    else if (data.ready) onReady(data.isNew);
    else if (data.failure) stop("failed", data.failure.trim().split("\n").at(-1));
    else if (data.restart) restart(data.restart);
    else if (data.say === "elsewhere") stop(data.say);
    else say(data.say);
    if (data.failure) console.error(data.failure);
  };
  worker.postMessage({ start: { root: ROOT, language: document.documentElement.lang } });
}

function isSupported() {
  try {
    return navigator.serviceWorker && WebAssembly && DecompressionStream && localStorage;
  } catch {
    return false; // The browser lacks one of these, or blocks this site's storage.
  }
}

async function start() {
  chooseLanguage();
  if (!isSupported()) return say("unsupported");
  chooseLanguage(localStorage.getItem("fruitbowl-lite-language"));
  frame.id = "pages";
  frame.title = "Fruitbowl";
  frame.src = new URL(`front-${document.documentElement.lang}.html`, import.meta.url);
  frame.addEventListener("load", onPageLoaded);
  document.getElementById("status").before(frame);
  watchUntilLoaded();
  setInterval(follow, FOLLOW_MS);
  const route = location.hash.slice(1);
  if (route.startsWith("/")) keptTap = () => go(route);
  navigator.serviceWorker.onmessage = ({ data, ports }) => {
    if (data.request && isReady && data.version === VERSION) askPython(data, ports[0]);
    else if (data.downloaded && saying() === "downloading") {
      showProgress("downloading", data.downloaded);
    }
  };
  showProgress(navigator.serviceWorker.controller ? "starting" : "downloading", 0);
  if (keptTap) showTapKept();
  try {
    await install();
  } catch (error) {
    return stop(error.name === "SecurityError" ? "unsupported" : "not-downloaded");
  }
  if (hasUpdate() && !keptTap) await changeOver();
  else startPython();
}

onButton({
  reload: () => location.reload(),
  rescue: async () => saveFile("fruitbowl.db", await storedDatabase()),
  dismiss() {
    if (saying() === "not-kept") localStorage.setItem("fruitbowl-lite-warned", "yes");
    say(null);
  },
});
addEventListener("hashchange", () => {
  const route = location.hash.slice(1) || "/";
  if (isReady && route.startsWith("/") && route !== place()) go(route);
});
start();
