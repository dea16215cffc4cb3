"""A game over days in a browser: notifications, nudges, and reactions that wait."""

import json

import pytest
from playwright.sync_api import expect, sync_playwright

from fruitbowl.tables.commands import SetClock
from fruitbowl.tables.runtime import NATIVE
from tests.api import MEMORY, Direct
from tests.push_service import PushService
from tests.serving import free_port, serving, wait_for
from tests.tables.simulation import Simulation, token
from tests.web.pages.visitors import Visitors, check_screen, launch, started, take_turn
from tests.web.server.test_caddy import caddy

# A real subscription would call the browser's own push service, so the page gets one of ours.
SUBSCRIPTION = """
const unsubscribe = async () => localStorage.removeItem("push");
const subscription = { toJSON: () => (%s), unsubscribe };
PushManager.prototype.getSubscription = async () => (localStorage.push ? subscription : null);
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  localStorage.push = applicationServerKey;
  return subscription;
};
navigator.share = async (shared) => { window.shared = shared; };
"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# No test can tap a real notification, so the worker gets the event that a tap would give it.
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  const opened = new Promise((resolve) => { clients.openWindow = async (to) => resolve(`${to}`); });
  const tap = new NotificationEvent("notificationclick", { notification });
  tap.waitUntil = () => {};
  dispatchEvent(tap);
  return [notification.title, notification.body, await opened];
}"""


@pytest.mark.browser
@pytest.mark.service
@pytest.mark.slow
def test_a_push_shows_a_notification_that_leads_to_the_table(tmp_path):
    url, upstream = f"https://localhost:{(port := free_port())}", free_port()
    with PushService() as push, sync_playwright() as playwright, caddy(tmp_path, port, upstream):
        visit = Visitors(launch(playwright, "--ignore-certificate-errors"))
        platform = NATIVE._replace(push_transport=push.transport)
        with serving(tmp_path, pace=0, public_url=url, port=upstream, platform=platform) as server:
            tables, table = Direct(server), started(server, MEMORY, "Ada", "Bo")
            tables.set_clock(table.id, token("Ada"), "no-hurry")
            script = SUBSCRIPTION % json.dumps(push.subscription("Ada"))
            link = f"{url}/t/{table.id}"
            ada = visit(
                link,
                name="Ada",
                permissions=["notifications"],
                before=lambda page: page.add_init_script(script),
            )
            expect(ada.locator("#sheet-since")).to_be_visible()
            ada.keyboard.press("Escape")
            expect(ada.locator("#offer-push")).to_have_count(0)
            take_turn(ada, "take")
            expect(ada.locator("#prompt")).to_have_text("Bo is away")
            ada.get_by_role("button", name="Nudge").click()
            assert ada.evaluate("shared") == {
                "text": "Bo, it is your turn at Fruit Passion.",
                "url": link,
            }
            check_screen(ada)
            ada.locator("#offer-push").click()
            ada.get_by_role("button", name="Turn notifications on").click()
            ada.get_by_role("button", name="Send a test").click()
            expect(ada.locator("#push-result")).to_contain_text("took the test")
            assert ada.evaluate("localStorage.push") == push.taken[0]["key"]
            check_screen(ada)

            ada.evaluate(HIDE)
            wait_for(lambda: not tables.get(table.id).present)
            tables.move(table.id, token("Bo"), tables.get(table.id).step, "take")
            (message,) = wait_for(lambda: push.messages("Ada")[1:])
            ada.goto(url)
            devtools, registrations = ada.context.new_cdp_session(ada), []
            devtools.on(
                "ServiceWorker.workerRegistrationUpdated",
                lambda it: registrations.extend(it["registrations"]),
            )
            devtools.send("ServiceWorker.enable")
            wait_for(lambda: ada.wait_for_timeout(10) or registrations)
            target = {"origin": url, "registrationId": registrations[0]["registrationId"]}
            (worker,) = ada.context.service_workers

            # Chromium can drop a notification that is listed while it is still being shown, so
            # each try delivers the message again. Its tag leaves only one.
            def deliver_and_count():
                data = {"data": json.dumps(message)}
                devtools.send("ServiceWorker.deliverPushMessage", target | data)
                ada.wait_for_timeout(1000)
                return worker.evaluate("async () => (await registration.getNotifications()).length")

            assert wait_for(deliver_and_count, 30) == 1
            assert worker.evaluate(TAP) == ["Fruit Passion", "Ada, it is your turn.", link]
            visit.close()
    assert visit.problems == []


def test_a_reaction_waits_for_an_absent_player_and_greets_them_once():
    with Simulation() as server:
        table = server.started(MEMORY, ["Ada", "Bo"])
        server.send(table.id, "Ada", SetClock(clock="no-hurry"))
        for name, reaction in (("Ada", "laugh"), ("Ada", "heart"), ("Watcher", "oops")):
            server.open_page(table.id, token(name)).send("react", value=reaction)
        server.restart()
        first, second = (server.open_page(table.id, token("Bo")).frames[0] for _ in range(2))
    assert [words in first["since"] for words in ("Ada", "Love it!", "Ha ha!", "Oops!")] == [
        True,
        True,
        False,
        False,
    ]
    assert "Love it!" not in second["since"]
