// Turns this device's notifications on and off, in the sheet of a game over days.
// The table's `data-push` says what is possible, and the styles show the controls that fit.

const table = document.getElementById("table");
const sheet = document.getElementById("push");
const address = (route) => new URL(`${sheet.dataset.address}/${route}`, location.href);

/** Returns whether this device gets notifications. */
export function isSubscribed() {
  return table.dataset.push === "on";
}

async function currentSubscription() {
  return (await navigator.serviceWorker.ready).pushManager.getSubscription();
}

function say(message) {
  document.getElementById("push-result").textContent = message;
}

async function post(route, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(address(route), { method: "POST", headers, body });
  return { ok: response.ok, ...(await response.json()) };
}

async function turnOn() {
  // Safari asks for permission only as the first thing after a tap.
  if ((await Notification.requestPermission()) !== "granted") return say(sheet.dataset.denied);
  const { key } = await (await fetch(address("key"))).json();
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old subscription may have expired, or belong to the key of a database that is gone.
  await (await pushManager.getSubscription())?.unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushManager.subscribe(options);
  const { ok, message } = await post("on", JSON.stringify(subscription));
  if (ok) table.dataset.push = "on";
  else await subscription.unsubscribe();
  say(message);
}

async function turnOff() {
  const { message } = await post("off");
  await (await currentSubscription())?.unsubscribe();
  table.dataset.push = "off";
  say(message);
}

async function sendTest() {
  say((await post("test")).message);
}

/** Tells the server again of a subscription, as its address or the page's language may be new. */
async function renew() {
  const subscription = await currentSubscription();
  const { ok } = subscription ? await post("on", JSON.stringify(subscription)) : {};
  table.dataset.push = ok ? "on" : "off";
}

async function closeNotifications() {
  const registration = await navigator.serviceWorker.ready;
  const tag = location.pathname.slice(new URL(registration.scope).pathname.length);
  for (const notification of await registration.getNotifications({ tag })) notification.close();
}

if (sheet && "PushManager" in window && navigator.serviceWorker) {
  const actions = { "push-on": turnOn, "push-off": turnOff, "push-test": sendTest };
  sheet.addEventListener("click", ({ target }) => {
    const action = actions[target.closest("button")?.id];
    if (!action) return;
    say("…");
    action().catch(() => say(sheet.dataset.failed));
  });
  document.addEventListener("visibilitychange", () => document.hidden || closeNotifications());
  closeNotifications();
  renew().catch(() => {
    table.dataset.push = "off";
  });
} else if (sheet) {
  // Only Safari on an iPhone or an iPad has this property. It is false outside a home-screen app.
  table.dataset.push = navigator.standalone === false ? "install" : "impossible";
}
