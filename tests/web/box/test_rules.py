"""The rules pages, in a browser."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.api import BLUFF, GAMES, RACE
from tests.web.pages.visitors import DESKTOP, PHONE, check_screen, switch_language

LOOKS = [(PHONE, "light", "en"), (PHONE, "dark", "fr"), (DESKTOP, "light", "fr")]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "look"), list(zip(GAMES, LOOKS, strict=True)))
def test_the_page_is_accessible_and_fits(server, visit, game, look):
    size, scheme, language = look
    address = f"{server.url}/rules/{game}?q=coconut&lang={language}"
    check_screen(visit(address, size=size, color_scheme=scheme))


def test_a_question_is_answered_and_marked_in_the_language_of_the_page(server, visit):
    page = visit(f"{server.url}/rules/{RACE}")
    question = page.get_by_role("searchbox")
    question.fill("can I go over 100")
    question.press("Enter")
    best = page.locator("#answers article").first
    expect(best).to_contain_text("No going over 100")
    expect(best).to_contain_text("Our ruling")
    switch_language(page, "Français")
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


def test_an_unknown_game_has_no_rules(server):
    page = httpx.get(f"{server.url}/rules/chess", trust_env=False)
    assert (page.status_code, "Nothing in this bowl" in page.text) == (404, True)
