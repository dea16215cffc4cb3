"""The rules pages and the score pad, in a browser."""

import httpx
import pytest
from playwright.sync_api import expect

from fruitbowl.games import CATALOGUE
from fruitbowl.web.box.notes import pack
from tests import extremes
from tests.api import BLUFF, GAMES, MEMORY, RACE
from tests.serving import PATIENCE
from tests.web.pages.visitors import DESKTOP, PHONE, check_screen, press

FULL_PADS = {
    BLUFF: "cards0=yellow+3+3,camera,green+5+5&cards1=bomb,coconut&last=mango&name0=" + "W" * 24,
    MEMORY: "cards0=passion+1+to+7&cards1=fig+1+1&cards2=&cards3=&cards4=",
    RACE: "cards0=apple+15+10&cards1=pear+5",
}
LOOKS = [(PHONE, "light", "en"), (PHONE, "dark", "fr"), (DESKTOP, "light", "fr")]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def scores(page):
    return page.locator("#players b")


def fetch(server, path, **more):
    return httpx.get(server.url + path, timeout=PATIENCE, trust_env=False, **more)


@pytest.mark.parametrize(("game", "look"), list(zip(GAMES, LOOKS, strict=True)))
def test_both_pages_are_accessible_and_fit(server, visit, game, look):
    size, scheme, language = look
    address = f"{server.url}/score/{game}?{FULL_PADS[game]}&lang={language}"
    page = visit(address, size=size, color_scheme=scheme)
    page.locator("summary").click()
    check_screen(page)
    page.goto(f"{server.url}/rules/{game}?q=coconut")
    check_screen(page)


def test_a_question_is_answered_and_marked_in_the_language_of_the_page(server, visit):
    page = visit(f"{server.url}/rules/{RACE}")
    question = page.get_by_role("searchbox")
    question.fill("can I go over 100")
    question.press("Enter")
    best = page.locator("#answers article").first
    expect(best).to_contain_text("No going over 100")
    expect(best).to_contain_text("Our ruling")
    page.get_by_role("link", name="Français").click()
    expect(best).to_contain_text("Interdit de dépasser 100")
    question.fill('"><img src=x> xyzzy')
    question.press("Enter")
    expect(page.locator("#answers")).to_contain_text("Rien dans les règles")
    expect(question).to_have_value('"><img src=x> xyzzy')


def test_an_answer_scores_the_cards_named_and_calls_settings_by_their_names(server, visit):
    page = visit(f"{server.url}/rules/fruit-passion?q=what+do+fig+1,+2,+3+and+5+score")
    expect(page.locator(".rules-sum")).to_contain_text("fig 1, 2, 3 and 5 scores 5 points.")
    expect(page.locator(".rules-caveat")).to_contain_text("our guess")
    check_screen(page)
    page.goto(f"{server.url}/rules/{BLUFF}?q=who+picks+which+coconut+the+bomb+takes")
    expect(page.locator("#answers")).to_contain_text("A Bomb first takes: A single coconut")


def test_tapping_in_a_game_of_fifty_fruity(server, visit):
    page = visit(f"{server.url}/score/{BLUFF}")
    page.get_by_label("Name").fill("<b>Kiki")
    for card in ("1 camera", "3 green bananas", "5 yellow bananas", "5 yellow bananas"):
        button(page, f"Add {card}").click()
    expect(page.locator("#hand-title")).to_have_text("<b>Kiki: 4 cards")
    expect(page.locator("#result")).to_contain_text("say which card that was")
    page.get_by_label("The last card").select_option("mango")
    expect(scores(page)).to_have_text(["13", "0"])
    button(page, "Add a player").click()
    button(page, "Add 1 coconut").click()
    expect(scores(page)).to_have_text(["13", "0", "9"])
    expect(page.locator("#verdict")).to_have_text("<b>Kiki wins!")
    expect(page.locator("#result")).to_contain_text("3 bananas ripened by mango")
    page.locator("#player-0").click()
    page.locator("#remove-yellow-5").click()
    expect(page.locator("#verdict")).to_have_text("Player 3 wins!")

    page.reload()
    page.get_by_role("link", name="Français").click()
    expect(scores(page)).to_have_text(["8", "0", "9"])
    page.locator("#clear").click()
    expect(scores(page)).to_have_text(["0", "0", "0"])
    page.go_back()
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
    typed = page.get_by_label("Or type cards")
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
    visit.excuse("422")


def test_the_keyboard_keeps_its_place_and_hears_the_score(server, visit):
    page = visit(f"{server.url}/score/{MEMORY}")
    press(page, '[value="add coconut-1"]')
    expect(page.get_by_role("status")).to_have_text("Player 1: 1 card. Score: 2.")
    expect(button(page, "Add coconut 1")).to_be_focused()
    press(page, "#remove-coconut-1")
    expect(page.locator("#hand-title")).to_be_focused()


def test_a_lost_connection_is_told_and_the_cards_stay(server, visit):
    page = visit(f"{server.url}/score/{RACE}?cards0=apple-5&cards1=")
    page.context.set_offline(True)
    button(page, "Add pear 10").click()
    expect(page.get_by_role("alert")).to_contain_text("did not reach the server")
    page.context.set_offline(False)
    button(page, "Add pear 10").click()
    expect(scores(page)).to_have_text(["15", "0"])
    expect(page.get_by_role("alert")).to_have_count(0)
    visit.excuse("ERR_INTERNET_DISCONNECTED")


def test_the_pad_works_without_scripts(server, visit):
    page = visit(f"{server.url}/score/{MEMORY}", java_script_enabled=False)
    button(page, "Add fig 1").click()
    expect(scores(page)).to_have_text(["1", "0"])
    page.reload()
    page.get_by_label("Or type cards").fill("fig 2")
    page.keyboard.press("Enter")
    expect(scores(page)).to_have_text(["3", "0"])


def test_house_rules_and_a_box_of_one_s_own(server, visit):
    def upload(text):
        file = {"name": "ma boîte.toml", "mimeType": "text/plain", "buffer": text.encode("cp1252")}
        page.get_by_label("An edition file").set_input_files(file)
        button(page, "Use this box").click()

    page = visit(f"{server.url}/score/{MEMORY}?cards0=fig+1+1&cards1=")
    page.locator("summary").click()
    page.get_by_label("The same number twice").select_option("forgiven")
    expect(scores(page)).to_have_text(["1", "0"])
    mine = 'game = "fruit-passion"\n[fruits]\npêche = { copies = [5, 5], points = [4, 40] }'
    upload(mine.replace(", 40", ""))
    expect(page.get_by_role("alert")).to_contain_text("fruits.pêche: points has 1 entries")
    expect(scores(page)).to_have_text(["1", "0"])
    page.locator("summary").click()
    upload(mine)
    button(page, "Add pêche 1").click()
    button(page, "Add pêche 2").click()
    expect(scores(page)).to_have_text(["40", "0"])
    visit.excuse("422")


@pytest.mark.parametrize("extreme", extremes.EXTREMES)
def test_any_edition_fits_in_an_address(server, extreme):
    game = extremes.load(extreme)
    card = next(iter(game.cards.values()))
    query = {"box": pack(game.edition), "do": f"add {card}"}
    page = fetch(server, f"/score/{game.name}", params=query, follow_redirects=True)
    assert "Player 1: 1 card" in page.text
    assert len(str(page.url)) < 2000


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/rules/chess", 404, "Nothing in this bowl"),
        ("/score/chess", 404, "Nothing in this bowl"),
        (f"/score/{BLUFF}?box=é", 422, "This link is damaged"),
        (f"/score/{BLUFF}?box={pack(CATALOGUE[RACE].standard)}", 422, "This edition is for"),
        (f"/score/{BLUFF}?cards0=xyzzy", 422, "is not a card"),
        (f"/score/{BLUFF}?cards3=chili&at=9", 200, "Player 1: 1 card"),
        (f"/score/{BLUFF}?cards0=99x+chili&do=add+chili", 422, "more than 99 copies"),
        (f"/score/{RACE}?cards0=apple-5&target=7", 422, "a multiple of 5"),
        (f"/score/{RACE}?do=type&typed=crazy+coconut", 422, "Only fruit"),
    ],
    ids=range(9),
)
def test_an_edited_address_gets_a_page_and_a_reason(server, path, status, words):
    page = fetch(server, path)
    assert (page.status_code, words in page.text) == (status, True)
