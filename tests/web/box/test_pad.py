"""The score pad, in a browser."""

import json
import re
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from fruitbowl.box.editor.links import pack
from fruitbowl.games import CATALOGUE
from tests import extremes
from tests.api import BLUFF, GAMES, MEMORY, RACE
from tests.serving import PATIENCE
from tests.web.pages.visitors import (
    DESKTOP,
    PHONE,
    check_screen,
    press,
    started,
    switch_language,
    token,
)

FULL_PADS = {
    BLUFF: "cards0=yellow+3+3,camera,green+5+5&cards1=bomb,coconut&last=mango&name0=" + "W" * 24,
    MEMORY: "cards0=passion+1+to+7&cards1=fig+1+1&cards2=&cards3=&cards4=",
    RACE: "cards0=apple+15+10&cards1=pear+5&games=2&wins0=2&points0=200&typed1=xyzzy&aside1=kiwi-5",
}
RELEASED = Path(__file__).parents[2] / "fixtures" / "pad-links-0.1.0.json"
LOOKS = [(PHONE, "light", "en"), (PHONE, "dark", "fr"), (DESKTOP, "light", "fr")]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def scores(page):
    return page.locator("#players b")


def field(page, label):
    return page.get_by_label(label, exact=True).locator("visible=true")


def upload(page, text):
    file = {"name": "ma boîte.toml", "mimeType": "text/plain", "buffer": text.encode("cp1252")}
    if not page.locator("#settings[open]").count():
        page.locator("#settings summary").click()
    with page.expect_navigation(url=re.compile("."), wait_until="load"):
        page.get_by_label("Open a file").set_input_files(file)


def fetch(server, path, **more):
    return httpx.get(server.url + path, timeout=PATIENCE, trust_env=False, **more)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "look"), list(zip(GAMES, LOOKS, strict=True)))
def test_the_pad_is_accessible_and_fits(server, visit, game, look):
    size, scheme, language = look
    address = f"{server.url}/score/{game}?{FULL_PADS[game]}&lang={language}"
    page = visit(address, size=size, color_scheme=scheme)
    page.locator("#settings summary").click()
    check_screen(page)


def test_tapping_in_a_game_of_fifty_fruity(server, visit):
    page = visit(f"{server.url}/score/{BLUFF}")
    field(page, "Name").fill("<b>Kiki")
    for card in ("1 camera", "3 green bananas", "5 yellow bananas", "5 yellow bananas"):
        button(page, f"Add {card}").click()
    expect(page.locator("#hand-title-0")).to_have_text("<b>Kiki: 4 cards")
    question = page.get_by_label("say which card that was")
    expect(question).to_be_in_viewport(ratio=1)
    question.select_option("mango")
    expect(scores(page)).to_have_text(["13", "0"])
    button(page, "Add a player").click()
    button(page, "Add 1 coconut").click()
    expect(scores(page)).to_have_text(["13", "0", "9"])
    expect(page.locator("#verdict")).to_have_text("<b>Kiki wins!")
    expect(page.locator("#result")).to_contain_text("3 bananas ripened by mango")
    page.locator("#player-0").click()
    page.locator("#remove-0-yellow-5").click()
    expect(page.locator("#verdict")).to_have_text("Player 3 wins!")

    page.reload()
    switch_language(page, "Français")
    expect(scores(page)).to_have_text(["8", "0", "9"])
    page.locator("#clear").click()
    expect(scores(page)).to_have_text(["0", "0", "0"])
    page.get_by_role("link", name="Annuler").click()
    expect(scores(page)).to_have_text(["8", "0", "9"])


def test_taps_faster_than_the_network_all_count(server, visit):
    page = visit(f"{server.url}/score/{RACE}")
    page.evaluate("""() => {
      for (const value of ["add apple-15", "add apple-15", "player 1", "add pear-5", "add pear-10"])
        document.querySelector(`[value="${value}"]`).click();
    }""")
    expect(scores(page)).to_have_text(["30", "15"])
    expect(page.locator("#result")).to_contain_text("Needs exactly 70 more")


def test_a_typing_mistake_is_named_and_nothing_is_lost(server, visit):
    page = visit(f"{server.url}/score/{BLUFF}?cards0=chili&cards1=")
    typed = field(page, "Or type cards")
    typed.fill("coconut, 3 bananas")
    typed.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text('"3 bananas" can mean two things')
    expect(typed).to_have_value("coconut, 3 bananas")
    typed.fill("coconut, 3 bananes jaunes")
    typed.press("Enter")
    expect(scores(page)).to_have_text(["17", "0"])
    expect(typed).to_have_value("")
    expect(typed).to_be_focused()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_keyboard_keeps_its_place_and_hears_the_score(server, visit):
    page = visit(f"{server.url}/score/{MEMORY}")
    press(page, '[value="add coconut-1"]')
    expect(page.get_by_role("status")).to_have_text("Player 1: 1 card. Score: 2.")
    expect(button(page, "Add coconut 1")).to_be_focused()
    press(page, "#remove-0-coconut-1")
    expect(page.locator("#hand-title-0")).to_be_focused()


def test_typed_cards_stay_with_the_player_for_whom_they_were_typed(server, visit):
    page = visit(f"{server.url}/score/{RACE}")
    for seat, typed in [(1, "apple 5 15"), (0, "pear 7")]:
        field(page, "Or type cards").fill(typed)
        page.locator(f"#player-{seat}").evaluate("tab => tab.click()")  # the field keeps the focus
        expect(field(page, "Or type cards")).to_have_value("")
    expect(page.locator("#player-1").get_by_role("img")).to_have_accessible_name(
        re.compile("typed")
    )
    expect(scores(page)).to_have_text(["20", "0"])
    page.locator("#player-1").click()
    expect(field(page, "Or type cards")).to_have_value("pear 7")


def test_taps_with_no_connection_show_at_once_and_none_is_lost(server, visit):
    page = visit(f"{server.url}/score/{RACE}?cards0=apple-5&cards1=")
    page.context.set_offline(True)
    for name in ("Add pear 10", "Add pear 10", "Add a player", "Add cherry 15"):
        button(page, name).click()
    expect(page.get_by_role("alert")).to_contain_text("your taps wait here. 4")
    expect(page.locator("#remove-2-cherry-15")).to_be_visible()
    page.locator("#player-0").click()
    expect(page.locator("#add-pear-10")).to_have_attribute("data-count", "2")
    page.context.set_offline(False)
    button(page, "Add apple 5").click()
    expect(scores(page)).to_have_text(["30", "0", "15"])
    expect(page.get_by_role("alert")).to_have_count(0)
    visit.excuse("ERR_INTERNET_DISCONNECTED")


def test_a_tap_whose_answer_was_lost_counts_once_even_after_a_reload(server, visit):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page = visit(f"{server.url}/score/{RACE}", service_workers="block")
    page.route(re.compile("do="), lose_the_answer)
    button(page, "Add pear 10").click()
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    page.reload()
    expect(page.locator("#remove-0-pear-10")).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")
    expect(scores(page)).to_have_text(["10", "0"])
    visit.excuse("ERR_FAILED")


def test_the_pad_is_the_same_after_the_rules_and_in_another_language(server, visit):
    page = visit(f"{server.url}/score/{RACE}")
    button(page, "Add pear 10").click()
    field(page, "Name").fill("Zoé")
    page.get_by_role("link", name="Rules").click()
    switch_language(page, "Français")
    page.get_by_role("link", name="Scores").click()
    expect(scores(page)).to_have_text(["10", "0"])
    expect(page.locator("#player-0")).to_contain_text("Zoé")
    page.locator("#add-pear-5").click()
    switch_language(page, "English")
    expect(scores(page)).to_have_text(["15", "0"])

    page.goto(f"{server.url}/score/{RACE}?cards0=&cards1=apple-5")  # a friend's link
    expect(scores(page)).to_have_text(["0", "5"])
    page.go_back()
    expect(scores(page)).to_have_text(["15", "0"])


def test_somebodys_link_leaves_the_devices_own_pad_alone(server, visit):
    page = visit(f"{server.url}/score/{RACE}?cards0=apple-5&cards1=&games=3&wins0=3")
    page.goto(f"{server.url}/score/{RACE}?cards0=&cards1=pear-10")
    page.locator("#clear").click()
    with page.expect_navigation():
        page.get_by_role("link", name="Undo").click()
    page.wait_for_load_state()
    button(page, "Add pear 5").click()
    expect(scores(page)).to_have_text(["5", "10"])
    page.get_by_role("link", name="Back to mine").click()
    expect(scores(page)).to_have_text(["5", "0"])
    expect(page.locator("#evening-title")).to_have_text("This evening: 3 games")
    expect(page.locator("#from-link")).to_be_hidden()


def test_a_typed_total_takes_the_place_of_the_cards(server):
    page = fetch(server, f"/score/{BLUFF}?cards0=yellow-5&total0=0&cards1=yellow-2").text
    for words in ("Player 2 wins!", "The typed total counts", "only the cards entered here"):
        assert words in page


def test_an_evening_is_tallied(server, visit):
    page = visit(f"{server.url}/score/{BLUFF}?cards0=yellow-5&cards1=cactus&name0=Kiki")
    for card in ("yellow-2", None):
        page.locator("#next").click()
        expect(scores(page)).to_have_text(["0", "0"])
        if card:
            page.locator(f"#add-{card}").click()
    page.goto(f"{server.url}/score/{BLUFF}")
    expect(page.locator("#evening-title")).to_have_text("This evening: 2 games")
    expect(page.locator("#evening tbody tr > *")).to_have_text(
        ["Kiki", "2", "7", "Player 2", "0", "−2"]
    )
    button(page, "Start a new evening").click()
    expect(page.locator("#evening")).to_have_count(0)
    expect(page.locator("#player-0")).to_contain_text("Kiki")


def test_the_players_of_a_table_take_the_pad_and_keep_their_cards(server, visit):
    started(server, MEMORY, "Ada", "Bo<i>", "Cy")
    page = visit(f"{server.url}/score/{RACE}?cards0=apple-5&name0=Cy&cards1=")
    page.context.add_cookies(
        [{"name": "fruitbowl-token", "value": token("Ada"), "url": server.url}]
    )
    page.reload()
    button(page, "From a table Ada, Bo<i>, Cy").click()
    expect(page.locator("#players bdi:visible")).to_have_text(["Ada", "Bo<i>", "Cy"])
    expect(scores(page)).to_have_text(["0", "0", "5"])


def test_guessed_points_are_marked_and_lead_to_the_editor(server, visit):
    cards = "cards0=fig+1+to+4,avocado+1+2,pineapple+1&cards1=passion+1+to+6,papaya+1+2+3"
    page = visit(f"{server.url}/score/{MEMORY}?{cards}&cards2=fig+1+to+5,papaya+2")
    expect(page.locator(".pad-sheet td:has(.guess)")).to_have_text(["+7", "+1", "+5", "+15"])
    expect(page.locator("#players button:has(.guess)")).to_have_count(2)
    page.get_by_role("link", name="These points are our guess").click()
    expect(page.get_by_label("fig: points up to the 4")).to_be_visible()


def test_the_pad_works_without_scripts(server, visit):
    page = visit(f"{server.url}/score/{MEMORY}", java_script_enabled=False)
    button(page, "Add fig 1").click()
    expect(scores(page)).to_have_text(["1", "0"])
    page.reload()
    field(page, "Or type cards").fill("fig 2")
    page.keyboard.press("Enter")
    expect(scores(page)).to_have_text(["3", "0"])


def test_another_box_scores_the_same_cards_again(server, visit):
    page = visit(f"{server.url}/score/{MEMORY}?cards0=fig+1+1&cards1=papaya+1+2&name1=Zoé")
    page.locator("#settings summary").click()
    page.get_by_label("The same number twice").select_option("forgiven")
    expect(scores(page)).to_have_text(["1", "3"])
    mine = """game = "fruit-passion"
        [fruits]
        pêche = { copies = [5, 5], points = [4, 40] }
        fig = { copies = [2], points = [9] }"""
    upload(page, mine.replace(", 40", ""))
    expect(page.get_by_role("alert")).to_contain_text("fruits.pêche: points has 1 entry")
    expect(scores(page)).to_have_text(["1", "3"])
    upload(page, mine)
    button(page, "Add pêche 1").click()
    expect(scores(page)).to_have_text(["13", "0"])
    expect(page.locator("#result")).to_contain_text("Zoé also has cards that this box lacks")
    expect(page.locator(".guess")).to_have_count(0)
    page.locator("#settings summary").click()
    page.get_by_label("The box").select_option(label="Our deck")
    expect(scores(page)).to_have_text(["1", "3"])
    visit.excuse("422")


@pytest.mark.parametrize("path", ["/", "/replay", f"/score/{RACE}", f"/box/{RACE}"])
def test_no_file_is_greyed_out_for_its_type(server, path):
    page = fetch(server, path)
    assert page.is_success
    assert "accept=" not in page.text


@pytest.mark.parametrize("sample", json.loads(RELEASED.read_text("utf-8")), ids=range(6))
def test_links_from_the_first_release_open(server, sample):
    page = fetch(server, sample["link"]).text
    tabs = re.findall(r"<bdi[^>]*>([^<]*)</bdi>\s*<span><b>([^<]*)</b>", page)
    assert tabs == list(zip(sample["names"], sample["scores"], strict=True))


@pytest.mark.parametrize("extreme", extremes.EXTREMES)
def test_any_edition_fits_in_an_address(server, extreme):
    game = extremes.load(extreme)
    card = next(iter(game.cards.values()))
    query = {"box": pack(game.edition.to_dict()), "do": f"add {card}"}
    page = fetch(server, f"/score/{game.name}", params=query, follow_redirects=True)
    assert "Player 1: 1 card" in page.text
    assert len(re.search('data-state="(.*?)"', page.text)[1]) < 2000


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/score/chess", 404, "Nothing in this bowl"),
        (f"/score/{BLUFF}?box=é", 422, "This link is damaged"),
        (
            f"/score/{BLUFF}?box={pack(CATALOGUE[RACE].standard.to_dict())}",
            422,
            "This edition is for",
        ),
        (f"/score/{BLUFF}?cards0=xyzzy", 422, "is not a card"),
        (f"/score/{BLUFF}?cards3=chili&at=9", 200, "Player 1: 1 card"),
        (f"/score/{BLUFF}?cards0=99x+chili&do=add+chili", 422, "more than 99 copies"),
        (f"/score/{RACE}?cards0=apple-5&target=7", 422, "a multiple of 5"),
        (f"/score/{RACE}?do=type&typed=crazy+coconut", 200, "Only fruit"),
        (f"/score/{RACE}?cards0=&wins0=many", 422, "This link is damaged"),
        (f"/score/{RACE}?do=players+[1]", 422, "This link is damaged"),
    ],
    ids=range(10),
)
def test_an_edited_address_gets_a_page_and_a_reason(server, path, status, words):
    page = fetch(server, path)
    assert (page.status_code, words in page.text) == (status, True)
