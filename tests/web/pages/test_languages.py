"""The language switch, and what a page does in its language."""

from contextlib import ExitStack

import httpx
import pytest
from playwright.sync_api import expect

from fruitbowl.box.editor.links import pack
from fruitbowl.engine.text.language import LANGUAGES
from fruitbowl.games import CATALOGUE
from fruitbowl.web.server.settings import Limits
from tests.api import BLUFF, MEMORY
from tests.web.pages.visitors import PHONE, address, check_screen, open_menu, started, token
from tests.web.pages.wire import Wire
from tests.web.pages.witness import prepare


@pytest.fixture
def many_languages(monkeypatch):
    for code, name in {"nl": "Nederlands", "pt": "Português", "sl": "Slovenščina"}.items():
        monkeypatch.setitem(LANGUAGES, code, name)


def test_the_switch_fits_a_phone_with_many_languages(server, visit, many_languages):
    page = visit(f"{server.url}/rules/{BLUFF}", name="Ada", size=PHONE)
    page.locator(".languages summary").click()
    expect(page.get_by_role("link", name="Slovenščina")).to_be_in_viewport(ratio=1)
    assert page.locator(".masthead").bounding_box()["height"] < 60
    check_screen(page)
    page.goto(address(server, started(server, BLUFF, "Ada", "Bo")))
    open_menu(page).locator(".languages summary").click()
    expect(page.get_by_role("link", name="Slovenščina")).to_be_in_viewport(ratio=1)
    check_screen(page)


def test_the_game_is_read_aloud_by_a_voice_of_the_page_s_language(server, visit):
    def with_a_french_voice(page):
        prepare(page, aloud=False)
        page.add_init_script("""addEventListener("DOMContentLoaded", () => {
          const voices = [...speechSynthesis.getVoices(), { lang: "fr-FR", localService: true }];
          speechSynthesis.getVoices = () => voices;
          speechSynthesis.speak = ({ text, voice }) => witness.spoken.push([voice.lang, text]);
          speechSynthesis.dispatchEvent(new Event("voiceschanged"));
        })""")

    table = started(server, BLUFF, "Ada", "Bo")
    page = visit(address(server, table), name="Ada", locale="fr", before=with_a_french_voice)
    open_menu(page).locator("#aloud").check()
    assert page.evaluate("witness.spoken") == [["fr-FR", page.inner_text("#prompt")]]


def test_a_score_with_one_s_own_box_names_the_box(server):
    box = pack(CATALOGUE[MEMORY].standard.to_dict() | {"name": "Granny’s"})
    query = {"q": "what do fig 1 and 2 score", "box": box}
    page = httpx.get(f"{server.url}/rules/{MEMORY}", params=query, trust_env=False).text
    assert "With just these cards, and this box: Granny’s" in page
    assert "standard rules" not in page


def test_a_request_that_cannot_be_used_is_refused_in_the_visitor_s_language(server):
    answer = httpx.put(f"{server.url}/", headers={"Accept-Language": "fr"}, trust_env=False)
    assert answer.status_code == 405
    assert "Le serveur n’a pas pu utiliser cette demande." in answer.text


def test_a_table_s_connection_is_refused_in_the_visitor_s_language(server):
    with ExitStack() as stack:
        wire = Wire(server, started(server, BLUFF, "Ada", "Bo"), token("Ada"), stack, "fr")
        wire.live.send(do="x" * Limits().message)
        refusal = wire.until(lambda frame: "error" in frame)
    assert refusal["error"]["message"].startswith("C’est trop volumineux")
