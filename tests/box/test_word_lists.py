"""What a language's files can say that English and French have no need of."""

import pytest

import fruitbowl
from fruitbowl.box.normalising import words_of
from fruitbowl.box.pad.card_parser import read_cards
from fruitbowl.box.pad.tokenizer import lexicon_of
from fruitbowl.box.rules_search.card_mentions import Mentions
from fruitbowl.box.rules_search.vocabulary import Vocabulary
from fruitbowl.engine.text import language

FILES = {
    "words.toml": """
        number_endings = "as, es, ös"
        pad.and = "y, és"
        search = { stemmer = "", shortest_part = 4 }
        meanings = { pile = "Stapel, kupac", discards = "Ablagestapel", discard = "Ablage" }
    """,
    "fifty-fruity.toml": 'suits.green = "verde"\nsingles.mango = "mango"',
    "fruit-passion.toml": 'suits.fig = "Füge, Feige"',
}


@pytest.fixture(autouse=True)
def invented_language(monkeypatch, tmp_path):
    (tmp_path / "xx").mkdir()
    for name, text in FILES.items():
        (tmp_path / "xx" / name).write_text(text, "utf-8")
    monkeypatch.setattr(language, "LOCALE_FOLDERS", [*language.LOCALE_FOLDERS, tmp_path])
    monkeypatch.setitem(language.LANGUAGES, "xx", "Invented")
    lexicon_of.cache_clear()
    yield
    lexicon_of.cache_clear()


@pytest.mark.parametrize(
    ("game", "typed", "cards"),
    [
        ("fifty-fruity", "verde 3 y 4", "green-3 green-4"),
        ("fifty-fruity", "green 3 y 4", "green-3 yellow-4"),
        ("fifty-fruity", "mango y3", "mango yellow-3"),
        ("fruit-passion", "1-es, 3-as és 5-ös füge", "fig-1 fig-3 fig-5"),
        ("fruit-passion", "FUGE 1 es 2", "fig-1 fig-2"),
    ],
)
def test_cards_are_typed_with_a_language_s_own_short_words(game, typed, cards):
    assert read_cards(fruitbowl.load(game), typed) == cards.split()


@pytest.mark.parametrize(("question", "hands"), [("3-as füge", [["fig-3"]]), ("3 füge", None)])
def test_a_number_with_an_ending_names_a_card_in_a_question(question, hands):
    named = Mentions(Vocabulary("fruit-passion", "xx", {}), words_of(question)).named_hands()
    assert (named and named.hands) == hands


@pytest.mark.parametrize(
    ("word", "names"),
    [
        ("Feigenstapel", ["fig", "pile"]),
        ("fügekupacomban", ["fig", "pile"]),
        ("fügével", ["fig"]),
        ("Ablagestapel", ["discards"]),
        ("Feierabend", ["feierabend"]),
    ],
)
def test_listed_words_are_found_in_compounds_and_before_endings(word, names):
    terms = Vocabulary("fruit-passion", "xx", {}).terms(words_of(word))
    assert [term.name for term in terms] == names
