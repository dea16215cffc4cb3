"""Uses the Polish of ten messages that test_translations.py makes. The argument is its folder."""

import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import httpx

import fruitbowl
from fruitbowl.box.pad.card_parser import read_cards
from fruitbowl.box.terminal_output import print_answers
from fruitbowl.engine.text.language import add_locale, translations
from fruitbowl.engine.text.phrases import plural_phrase
from fruitbowl.games import find
from tests.api import GAMES, MEMORY, Direct
from tests.serving import serving
from tests.web.pages.visitors import started, token
from tests.web.pages.wire import Wire


def check_words():
    def say(noun, n):
        return plural_phrase(f"%(n)s {noun}", f"%(n)s {noun}s", n).render(translations("pl"))

    assert [say("banana", n) for n in (1, 2, 5)] == ["1 banan", "2 banany", "5 bananów"]
    assert [say("card", n) for n in (1, 2)] == ["1 card", "2 cards"]
    assert read_cards(fruitbowl.load(MEMORY), "figs 1 and 2") == ["fig-1", "fig-2"]
    print_answers(find(MEMORY), "who starts", "pl")


def check_pages(browser):
    assert "Polski" in browser.get("/", headers={"Accept-Language": "en"}).text
    pages = [f"/{page}/{game}" for page in ("rules", "score", "box", "learn") for game in GAMES]
    for address in ("/", *pages):
        assert '<html lang="pl"' in browser.get(address).raise_for_status().text, address
    page = browser.get(f"/rules/{MEMORY}", params={"q": "what do fig 1 and 2 score"}).text
    for words in ("Szukaj", "Cel gry", "figa 1 and 2 scores 3", "The rules of", "Who starts"):
        assert words in page, words


def check_tables(server):
    for game in GAMES:
        table, names = started(server, game, "Ada", "Bo"), ["Ada", "Bo"]
        with ExitStack() as stack:
            wire = Wire(server, table, token("Ada"), stack, "pl")
            for _ in range(6):
                move = table.legal(table.actor)[0]
                table = Direct(server).move(table.id, token(names[table.actor]), table.step, move)
                wire.catch_up(table)
            assert "Opcje" in wire.text


if __name__ == "__main__":
    add_locale(Path(sys.argv[1]))
    check_words()
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server:
        options = {"headers": {"Accept-Language": "pl-PL"}, "trust_env": False, "timeout": 120}
        with httpx.Client(base_url=server.url, follow_redirects=True, **options) as browser:
            check_pages(browser)
        check_tables(server)
