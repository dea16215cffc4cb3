"""Everything that a family does, on a device that has loaded Lite once and now has no signal."""

import json
import re

import pytest

import fruitbowl
from tests.api import BLUFF, GAMES, MEMORY, RACE
from tests.lite.devices import NO_PAUSES, Device, new_game, play_to_the_end, route_of, serving

pytestmark = [pytest.mark.slow, pytest.mark.browser, pytest.mark.timeout(1200)]

SHORT = {BLUFF: {}, MEMORY: {"set_aside": "89"}, RACE: {"target": "20"}}
SEEDED_GAMES = """
import json
import fruitbowl
from fruitbowl import bots

def moves(name, seed):
    game = fruitbowl.load(name, 3)
    levels = ("medium", "easy", "random")
    players = [bots.create(level, game, seat, seed) for seat, level in enumerate(levels)]
    outcome = bots.Driver(players).play(state := game.new(seed))
    return state.record()["moves"], outcome.scores

played = json.dumps([moves(name, seed) for name in %r for seed in (1, 2)])
""".replace("%r", repr(list(GAMES)))
# Follows every link from the front page, once for each kind of address, and gives each status.
# A form is not sent: its route answers 405 to another method, where a missing one answers 404.
CRAWL = """async (front) => {
  const kindOf = ({ pathname, searchParams }) =>
    `${pathname.replace(/[0-9a-f]{24}/g, "ID")}?${[...new Set(searchParams.keys())]}`;
  const [statuses, commands, waiting] = [{}, new Set(), [["GET", new URL(front)]]];
  for (const [method, url] of waiting) {
    const kind = `${method} ${kindOf(url).replace(new URL(front).pathname, "/")}`;
    if (kind in statuses || url.searchParams.has("lang") || url.protocol === "data:") continue;
    if (url.origin !== location.origin) statuses[kind] = url.origin;
    else {
      const answer = await fetch(url, { method });
      statuses[kind] = answer.status;
      if (!answer.ok || !answer.headers.get("content-type").includes("html")) continue;
      const page = new DOMParser().parseFromString(await answer.text(), "text/html");
      for (const name of ["href", "src", "action", "formaction", "data-address"]) {
        for (const it of page.querySelectorAll(`[${name}]`)) {
          const target = new URL(it.getAttribute(name), answer.url);
          waiting.push([name.endsWith("action") ? "PUT" : "GET", target]);
        }
      }
      for (const it of page.querySelectorAll("[data-do]")) commands.add(it.dataset.do);
    }
  }
  return [statuses, [...commands]];
}"""


@pytest.fixture(scope="module")
def offline(playwright, site, tmp_path_factory):
    with Device(playwright, tmp_path_factory.mktemp("profile")) as device:
        with serving(site) as server:
            device.open(server.url)
        device.close()
        device.launch().open(server.url)
        yield device


@pytest.fixture
def device(offline):
    offline.problems.clear()
    yield offline
    assert offline.problems == []


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_against_the_ladder_leaves_a_review_and_a_record(device, game):
    frame = new_game(device, game, **SHORT[game])
    frame.wait_for_selector("#table:not([data-busy]) #board:not([data-legal='[]'])")
    table, step = route_of(frame), frame.get_attribute("#table", "data-step").partition(".")[2]
    play_to_the_end(frame)
    crowned = frame.locator(".seat:has(.winner)").evaluate_all("all => all.map(it => it.dataset)")

    frame.locator("a[href*='/review/']").first.click()
    frame.wait_for_selector("#short-review")
    frame.click("nav a[href*='/replay/']")
    frame.click("#open-menu")
    with device.page.expect_download() as download:
        frame.click("a[href$='/download']")
    end = fruitbowl.replay(json.loads(download.value.path().read_text("utf-8")))
    assert (end.game.name, end.step > int(step)) == (game, True)
    assert {int(seat["seat"]) for seat in crowned} == set(end.outcome.winners)
    assert device.go("/").locator(f"a[href$='{table}']").count() == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_points_at_a_move(device, game):
    frame = new_game(device, game, **{"open_piles": True} if game == MEMORY else {})
    while not frame.locator(".pointed").count():
        frame.click("#table:not([data-busy]) #hint")
        frame.wait_for_selector(".pointed, #table[data-busy]")


def test_two_people_share_the_device(device):
    frame = device.go("/")
    frame.click(f"form[aria-labelledby={BLUFF}] [value=friends]")
    frame.wait_for_selector("#table[data-live]")
    frame.fill("#join input", "Ada")
    frame.click("#join button")
    frame.click("#add-person")
    frame.fill("#join-1 input", "Bo")
    frame.click("#join-1 button")
    frame.wait_for_selector("#join-2")
    device.page.keyboard.press("Escape")
    frame.evaluate(NO_PAUSES)
    frame.click("#start")
    play_to_the_end(frame)
    standings = device.go(f"{route_of(frame)}/standings").inner_text("main")
    assert {"Ada", "Bo"} <= set(standings.split())

    frame = device.go("/")
    assert re.findall(r"Ada|Bo", frame.inner_text("#players")) in (["Ada", "Bo"], ["Bo", "Ada"])
    frame.locator("#players > *", has_text="Ada").click()  # Later tests play as Ada.
    frame.wait_for_selector("#players [aria-current] :text('Ada'), .player-name")


def test_the_pad_scores_cards_and_saves_the_result(device):
    frame = device.go(f"/score/{MEMORY}")
    frame.click("#add-fig-1")
    frame.click("#add-fig-2")
    frame.wait_for_selector("#player-0 b:text-is('3')")
    frame.click("#save-result")
    frame.wait_for_selector(".result-form")
    frame.locator("[name=names]").nth(0).fill("Ada")
    frame.locator("[name=names]").nth(1).fill("Bo")
    frame.click("#save")
    frame.click("#saved a")
    frame.wait_for_selector("#remove")
    assert frame.locator("[name=scores]").first.input_value() == "3"
    result = route_of(frame)
    assert device.go("/").locator(f"#finished a[href$='{result}']").count() == 1


def test_a_question_about_the_rules_is_answered(device):
    frame = device.go(f"/rules/{MEMORY}")
    frame.fill("[name=q]", "who goes first?")
    frame.click(".rules-search button")
    assert frame.locator("#answers h3").first.inner_text() == "Who starts"


def test_a_guided_game_leads_to_a_win(device):
    frame = device.go(f"/learn/{RACE}")
    learner = frame.text_content("#own bdi")
    frame.evaluate("""() => setInterval(() => {
      const hand = document.querySelector("#table:not([data-busy]) #pointer");
      if (!hand?.checkVisibility()) return;
      const { left, top } = hand.style;
      const control = document.elementFromPoint(parseFloat(left), parseFloat(top));
      control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }, 100)""")
    frame.wait_for_selector("#for-real")
    assert frame.locator(".seat:has(.winner) .name").all_text_contents() == [learner]


def test_a_box_is_tried_by_bots_and_saved(device):
    frame = device.go(f"/box/{BLUFF}")
    frame.click("button[form=trial]")
    frame.wait_for_selector("#findings :text('A game lasts about')")
    frame.click("#save")
    frame.wait_for_selector("#box-name")
    with device.page.expect_download() as download:
        frame.get_by_role("link", name="Download as a file").click()
    assert f'game = "{BLUFF}"' in download.value.path().read_text("utf-8")


def test_no_link_or_button_is_dead(device):
    play_to_the_end(new_game(device, RACE, **SHORT[RACE]))
    frame = device.go("/")
    statuses, commands = frame.evaluate(CRAWL, frame.url)
    wanted = {"GET": 200, "PUT": 405}
    assert {kind: it for kind, it in statuses.items() if it != wanted[kind[:3]]} == {}
    reached = {kind.split("/")[1].partition("?")[0] for kind in statuses}
    assert reached >= {
        "t",
        "player",
        "replay",
        "review",
        "learn",
        "rules",
        "score",
        "box",
        "backup",
    }
    assert reached.isdisjoint({"continue", "admin", "home-network", "push"})
    assert "pace" in commands
    assert {"device-pass", "seat-pass", "propose-seat-move", "closed"}.isdisjoint(commands)


def test_a_bot_that_is_too_slow_here_is_not_offered(device):
    form = device.go("/").locator(f"form[aria-labelledby={MEMORY}]")
    offered = form.locator("[name=pick]").evaluate_all("all => all.map(it => it.value)")
    ladder = [rung.bot for rung in fruitbowl.load(MEMORY).listing.ladder]
    assert offered == ladder[:-1]
    assert "needs Fruitbowl on a computer" in form.locator(".opponents").text_content()


def test_a_language_that_was_never_downloaded_says_so(device):
    frame = device.go("/?lang=fr")
    device.page.click("#no-language button")
    assert frame.get_attribute("html", "lang") == "en"


def test_the_same_seeds_give_the_same_games_as_on_a_server(device):
    exec(SEEDED_GAMES, here := {})
    assert json.loads(device.python(SEEDED_GAMES + "played")) == json.loads(here["played"])
