"""What a player must be able to see and tell apart, whatever their name, colours or browser."""

import re

import pytest
from playwright.sync_api import expect

from fruitbowl.web.assets import asset
from tests.api import BLUFF, MEMORY, RACE, Direct
from tests.boards.scenes import positions
from tests.positions import after
from tests.web.pages.bench import Bench
from tests.web.pages.visitors import DESKTOP, address, open_menu, started, token

HAND = "deal apple-5; deal apple-10; deal apple-15; deal pear-5; deal pear-10; deal pear-15;"
BANKED = "draw; deal grape-10; bank grape-10;"
# What forced colours leave of an element's looks.
MARKS = """(it) => {
  const style = getComputedStyle(it);
  const outline = style.outlineStyle === "none" ? "" : style.outline;
  return [outline, style.borderWidth, style.borderStyle, style.textDecorationLine].join();
}"""


def test_victims_are_picked_with_their_scores_in_view(server, visit):
    bench = Bench(server, visit, RACE)
    bench.show(after(RACE, f"{HAND * 4} {BANKED * 4} draw; deal cantaloupe-apple-banana", 4), 0)
    bench.page.click("[name=hand][value^=cantaloupe]")
    victims = bench.page.locator(".seat:has(.seat-choice:visible)")
    expect(victims.locator(".score")).to_have_text(["10"] * 3)
    for score in victims.locator(".score").all():
        expect(score).to_be_in_viewport(ratio=1)


def test_a_cards_value_and_the_new_total_are_told_apart(server, visit):
    bench = Bench(server, visit, RACE)
    bench.show(after(RACE, f"{HAND * 2} {BANKED * 2} draw; deal grape-5"), 0)
    bench.page.click("[name=hand][value=grape-5]")
    expect(bench.page.locator("#buttons .primary:visible")).to_have_text("Bank the 5 that makes 15")


def test_say_it_is_in_view_with_two_of_a_kind(server, visit):
    bench = Bench(server, visit, BLUFF)
    bench.show(after(BLUFF, "deal coconut; deal coconut", 6), 1)
    expect(bench.page.get_by_role("button", name="Say it")).to_be_in_viewport(ratio=1)


def test_the_speakers_two_cards_are_large_among_six_players(server, visit):
    bench = Bench(server, visit, BLUFF)
    bench.show(after(BLUFF, "deal yellow-2; deal coconut", 6), 1)
    cards = bench.page.locator(".pair .card:visible")
    assert [card.bounding_box()["width"] >= 70 for card in cards.all()] == [True, True]


def test_a_television_fills_two_players_boxes_with_their_cards(server, visit):
    bench = Bench(server, visit, BLUFF, size=DESKTOP)
    state = list(positions(BLUFF, 2))[10]
    frame = bench.frame(state, None) | {"watching": True}
    bench.page.evaluate("frame => bench.show(frame)", frame)
    seat = bench.page.locator("#place-0")
    box, card = seat.bounding_box(), seat.locator(".won .card").last.bounding_box()
    assert card["width"] > box["width"] / 5
    assert box["y"] + box["height"] - card["y"] < 1.5 * card["height"]


def test_truth_is_stamped_in_green_and_a_fib_in_purple_not_the_red_of_failure(server, visit):
    bench = Bench(server, visit, BLUFF, patient=True)
    bench.show(state := after(BLUFF, "deal yellow-2; deal coconut; say 2 bananas, 1 banana"), 1)
    state.play("keep first")
    frame = bench.frame(state, 1)
    stamps = [cue for cue in frame["cues"] if cue["kind"] == "stamp"]
    frame["cues"] = [*stamps, {"kind": "pause", "ms": 3_600_000}]
    bench.page.evaluate("frame => { bench.show(frame, 'enqueue') }", frame)
    for word in ("Truth", "Fib"):
        stamp = bench.page.locator(".stamp", has_text=word)
        colour = stamp.evaluate("it => getComputedStyle(it).backgroundColor")
        red, green, blue = map(int, re.findall(r"\d+", colour))
        assert green > 2 * red if word == "Truth" else blue > red > green


def test_the_away_badge_leaves_the_smallest_faces_clear(server, visit):
    table = started(server, BLUFF, "Ada", "Bo", "Cy", "Di", "Ed", "Flo")
    portraits = visit(address(server, table), name="Ada").locator("#others .portrait.away")
    expect(portraits).to_have_count(5)
    face, badge = (portraits.first.locator(it).bounding_box() for it in (".avatar", ".status"))
    for start, length in (("x", "width"), ("y", "height")):
        assert badge[start] - face[start] > 2 / 3 * face[length]


def test_a_name_is_whole_and_untranslated_and_its_avatar_is_a_picture(server, visit):
    tables, names = Direct(server), ["🇭🇺 Bori", "👩🏽‍🍳 Chef", "Hope"]
    table = tables.create(MEMORY, ["human"] * 3, token("Ada"), autostart=True)
    for name in names:
        table = tables.join(table.id, token("Ada"), name)
    tables.move(table.id, token("Ada"), table.step, "take")
    page = visit(address(server, table))
    open_menu(page)
    assert page.locator(".seat .name").all_text_contents() == names
    assert set(page.locator(".avatar").all_text_contents()) == {""}
    assert page.locator(".avatar").count() == page.locator(".avatar svg").count()
    translated = page.evaluate("""() => [...document.querySelectorAll("body *")]
      .filter((it) => it.translate && !it.closest(".visually-hidden"))
      .flatMap((it) => [...it.childNodes].map((node) => node.data ?? "")).join()""")
    assert not re.findall("Bori|Chef|Hope", translated)


def test_forced_colours_show_the_turn_and_the_choices(server, visit):
    bench = Bench(server, visit, RACE, forced_colors="active")
    bench.show(after(RACE, f"{HAND * 3} draw; deal cantaloupe-apple-banana", 3), 0)
    page = bench.page
    page.click("[name=hand][value^=cantaloupe]")
    page.click("#place-1 .seat-choice")
    page.evaluate("document.activeElement.blur()")
    for marked, plain in [
        (".seat.active", ".seat:not(.active)"),
        (".pick:has(:checked)", ".pick:not(:has(:checked))"),
        (".seat-choice.chosen", ".seat-choice:not(.chosen)"),
    ]:
        assert page.locator(marked).evaluate(MARKS) != page.locator(plain).first.evaluate(MARKS)


def test_forced_colours_show_the_pads_chosen_tab(server, visit):
    page = visit(f"{server.url}/score/{RACE}", forced_colors="active")
    tabs = page.locator("#players [aria-pressed]")
    marks = [tab.evaluate(MARKS) for tab in tabs.all()]
    assert marks[0] not in marks[1:]


@pytest.mark.parametrize("place", ["front", "table"])
def test_only_an_old_browser_is_told_that_it_is(server, visit, place):
    link = address(server, started(server, MEMORY, "Ada", "Bo")) if place == "table" else server.url
    page = visit(link)
    notice = page.get_by_text(re.compile("too old.*Safari"))
    expect(notice).to_be_hidden()
    unknown = asset("shared/base.css").replace(b":has(", b":unheard-of(")
    page.route("**/base.css*", lambda route: route.fulfill(body=unknown, content_type="text/css"))
    page.reload()
    notice.click()  # so it is in view, and nothing covers it
